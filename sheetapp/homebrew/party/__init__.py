"""Reads [party]: what the party table needs to know of a game."""
