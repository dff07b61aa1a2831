"""The table on phones, and its rolls in Discord. None of it is loaded until it is used."""
