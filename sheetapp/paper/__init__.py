"""Printed sheets and PDFs, and the fonts and pictures that they share with the screen."""
