"""The text of a game file as nodes that know their place, and the mistakes found in it."""
