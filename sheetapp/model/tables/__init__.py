"""Lookup and random tables, the same for a game's file and for a compendium's pack."""
