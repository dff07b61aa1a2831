"""Reads [layout], and works out what a blank sheet says."""
