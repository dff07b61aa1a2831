"""Reads [random] and [kits]: how a new character is made."""
