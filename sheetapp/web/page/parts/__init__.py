"""What every part of a page is built from."""
