"""The compendium's files: the format of a pack, the installed packs, and importing."""
