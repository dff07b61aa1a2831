"""The forms of a roll: before its throw, while it waits, and after it. A draw is a roll."""
