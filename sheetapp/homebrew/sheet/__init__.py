"""Reads what a sheet stores and derives: [fields], [derived], [tables] and [ladders]."""
