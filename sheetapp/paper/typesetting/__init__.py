"""Type, measures and the marks that a page is made of."""
