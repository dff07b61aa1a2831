"""Dialogs as plain data, built without Qt. The window and the phone's page each draw them."""
