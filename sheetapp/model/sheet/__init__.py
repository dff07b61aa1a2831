"""A character seen through its game, and the changes that can be made to it."""
