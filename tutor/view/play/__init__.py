"""The parts of the tables for whole games."""
