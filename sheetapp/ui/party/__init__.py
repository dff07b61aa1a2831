"""The party table. It is imported when a player first opens it."""
