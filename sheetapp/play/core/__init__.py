"""The state of play: open characters, parties, players, undo and events."""
