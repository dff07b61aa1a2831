"""The schema of `[layout]`."""

from sheetapp.homebrew.schema.common import COLOR, FLAG, KEY, LABEL, PROSE
from sheetapp.homebrew.schema.kinds import (
    Either,
    ListOf,
    TableKind,
    Whole,
)
from sheetapp.homebrew.source import limits

MOST_ACROSS = 4

_FIXED_TEXT = TableKind({"text": PROSE, "heading": FLAG, "as_written": FLAG}, required=("text",))
_CARD = TableKind(
    {
        "show": ListOf(
            Either({list: ListOf(KEY, limits.MAX_SIDE_BY_SIDE), dict: _FIXED_TEXT}, KEY)
        ),
        "title": LABEL,
        "color": COLOR,
        "corner": KEY,
        "page": LABEL,
        "also_on": ListOf(LABEL, limits.MAX_PAGES),
        "row": Whole(1, limits.MAX_CARDS),
        "column": Whole(1, MOST_ACROSS),
        "width": Whole(1, 12),
    }
)
LAYOUT = {
    "subtitle": ListOf(KEY, 2),
    "buttons": ListOf(KEY, MOST_ACROSS),
    "setup": ListOf(KEY, 2),
    "cards": ListOf(_CARD, limits.MAX_CARDS),
}
