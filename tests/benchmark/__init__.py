"""Measures speed and weight. docs/speed.md gives the method."""
