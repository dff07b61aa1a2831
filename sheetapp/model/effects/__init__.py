"""Effects: what the player adds to numbers and rolls, such as a ring or a blessing."""
