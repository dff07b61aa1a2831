"""The model of games and characters. It has no Qt, no file access and no random source."""
