"""The inspectors of rolls, offers and options, which need no formulas, and Try it."""
