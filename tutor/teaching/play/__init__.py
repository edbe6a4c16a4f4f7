"""Whole games against the computer. The learner sits in seat 0."""
