"""Combining two edits of one character, and undoing an edit that others have followed."""
