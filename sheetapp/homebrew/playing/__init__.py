"""Turns each Move into an Action, and plays it."""
