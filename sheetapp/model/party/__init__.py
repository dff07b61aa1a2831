"""Parties, fights and foes."""
