"""The forms that edit a sheet: its values, rows, effects and counters."""
