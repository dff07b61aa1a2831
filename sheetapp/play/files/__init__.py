"""Loads and saves what is open. The client provides the timers and watches the files."""
