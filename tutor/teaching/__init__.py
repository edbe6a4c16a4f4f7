"""Exercises, demonstrations and progress. Nothing here knows HTML."""
