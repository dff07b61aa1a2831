"""Reads [layout], and derives the instructions on a blank printed sheet."""
