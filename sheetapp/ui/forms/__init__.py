"""Draws forms, and the controls that forms and sheets share."""
