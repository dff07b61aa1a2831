"""A game's declaration, and the catalog of all games."""
