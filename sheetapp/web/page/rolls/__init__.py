"""The latest roll and the log on a phone."""
