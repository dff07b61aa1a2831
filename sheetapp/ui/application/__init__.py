"""Starting and ending the app."""
