"""Combining two edits of one character, and undoing an edit that others have followed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import Character

if TYPE_CHECKING:
    from sheetapp.model.merging.characters import Merge, Merged


def merge(
    base: Character,
    ours: Character,
    theirs: Character,
    catalog: Catalog,
    rules: type[Merge] | None = None,
) -> Merged:
    """The door to `merge_characters`. Most sessions never merge, so it loads on first use."""
    from sheetapp.model.merging.characters import merge_characters

    return merge_characters(base, ours, theirs, catalog, rules)
