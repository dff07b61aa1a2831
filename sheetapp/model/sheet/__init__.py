"""Sheet, which applies a game's rules to a character, and the changes that edit one."""
