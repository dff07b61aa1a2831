"""The forms of the tabs Tables, New characters, and Rules and look."""
