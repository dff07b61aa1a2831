"""Taking an action, from choosing it to handing out what it does."""
