"""The journal. It is imported when a player first opens it."""
