"""What a phone shows of the party."""
