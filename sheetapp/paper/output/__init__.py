"""Turning composed pages into a PDF or a print job."""
