"""What a roll shows, before and after it is thrown."""
