"""What a sheet shows."""
