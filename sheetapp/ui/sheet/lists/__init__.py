"""A list on the sheet, and its rows."""
