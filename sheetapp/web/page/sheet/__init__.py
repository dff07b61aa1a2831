"""A character's sheet on a phone."""
