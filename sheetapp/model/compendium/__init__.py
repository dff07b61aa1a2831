"""Packs of entries, random tables and foes, which are kept apart from a game's rules."""
