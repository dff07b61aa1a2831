"""What the party table shows, to the GM and to the players."""
