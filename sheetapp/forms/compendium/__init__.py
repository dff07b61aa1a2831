"""The forms of the Compendium window: its packs, their contents, and editing those."""
