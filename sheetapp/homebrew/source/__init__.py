"""Parsing a game file's text into nodes that know their path, and reporting mistakes in it."""
