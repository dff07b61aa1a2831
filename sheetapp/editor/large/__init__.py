"""What keeps the editor quick in a game with thousands of parts."""
