"""The game editor's window. None of it loads until a game is made or edited."""
