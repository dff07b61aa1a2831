"""Reads each entry of [actions], [offers] and [options] into a Move."""
