"""What each block of a layout becomes on paper."""
