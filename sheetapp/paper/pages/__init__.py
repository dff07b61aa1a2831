"""Composing cards into whole pages."""
