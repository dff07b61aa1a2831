"""The Compendium window."""
