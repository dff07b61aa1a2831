"""The game editor, without Qt: a game file, the commands that change it, and its forms."""
