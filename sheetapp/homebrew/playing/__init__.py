"""Turns each Move into an Action, and runs it."""
