"""What the compendium shows: a search of its packs, and their contents in words."""
