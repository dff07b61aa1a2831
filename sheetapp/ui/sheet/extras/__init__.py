"""Effects and counters on the sheet."""
