"""The schema of `[layout]`."""

from sheetapp.homebrew.schema.common import COLOR, FLAG, KEY, LABEL, PROSE
from sheetapp.homebrew.schema.kinds import (
    Either,
    Findings,
    ListOf,
    TableKind,
    Whole,
)
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.node import Node

MOST_ACROSS = 4


class _TextOrTable(TableKind, frozen=True):
    def checked(self, node: Node, findings: Findings) -> object:
        kind = TableKind({"table": KEY}) if node["table"] else TableKind(self.keys, ("text",))
        return kind.checked(node, findings)


_TEXT_OR_TABLE = _TextOrTable({"text": PROSE, "heading": FLAG, "as_written": FLAG, "table": KEY})
_CARD = TableKind(
    {
        "show": ListOf(
            Either({list: ListOf(KEY, limits.MAX_SIDE_BY_SIDE), dict: _TEXT_OR_TABLE}, KEY)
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
