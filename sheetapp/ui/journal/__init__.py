"""The journal's page in the window, and its latest entries under the sheet."""
