"""Fonts, text measurement, and the marks that a page is made of."""
