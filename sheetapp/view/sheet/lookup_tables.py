"""A lookup table as a card shows it: headings and rows of plain text."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.tables.drawing import Drawing, column_label, in_full
from sheetapp.model.tables.table import Cell, Table, dice_of, source_of
from sheetapp.model.values.character import NAME

_MOST_ACROSS, _LONGEST_SHORT = 8, 5


class LookupTableView(Struct, frozen=True):
    label: Text
    """Empty if the card's title names the table."""
    headings: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    """Each starts with its key."""
    is_short: tuple[bool, ...]
    """For each column, whether it holds only numbers and the like, which are centred."""


# Weak, because a table holds on to its whole game, and the editor makes a new game at each edit.
_views: WeakKeyDictionary[Table, dict[tuple[bool, bool], LookupTableView]] = WeakKeyDictionary()


def lookup_table_view(table: Table, is_headed: bool, may_turn: bool = True) -> LookupTableView:
    known = _views.setdefault(table, {})
    if (is_headed, may_turn) not in known:
        known[is_headed, may_turn] = _new_view(table, is_headed, may_turn)
    return known[is_headed, may_turn]


def _new_view(table: Table, is_headed: bool, may_turn: bool) -> LookupTableView:
    roll = table.written_roll if table.is_random else ""
    lines = [[*line.cells] for line in table.lines]
    headings: list[Text] = [key.text for key in table.columns] or [""]
    if not table.columns and any(isinstance(cell, Mapping) for (cell,) in lines):
        records = [cell if isinstance(cell, Mapping) else {NAME: cell} for (cell,) in lines]
        keys = [*dict.fromkeys(key for record in records for key in record)]
        # In a table by words, a row's name is its key.
        keys = [key for key in keys if key != NAME or table.down.is_by_number] or keys
        headings = ["" if key == NAME else column_label(key) for key in keys]
        lines = [[record.get(key, "") for key in keys] for record in records]
    rows = [
        (line.key.text, *(_shown(table, cell) for cell in cells))
        for line, cells in zip(table.lines, lines, strict=True)
    ]
    head = (roll, *headings)
    is_small = headings == [""] and len(rows) <= _MOST_ACROSS and all(map(_are_short, rows))
    if may_turn and is_small:
        # A few numbers take less room side by side.
        head, results = zip(*([(roll, "")] if roll else []), *rows, strict=True)
        rows = [results]
    is_short = tuple(map(_are_short, zip(*rows, strict=True)))
    label = table.label if is_headed else ""
    return LookupTableView(label, head if any(head) else (), tuple(rows), is_short)


def _shown(table: Table, cell: Cell) -> Text:
    if isinstance(cell, bool):
        return "✓" if cell else ""
    if isinstance(cell, Mapping | int) or dice_of(cell):
        return in_full(cell)
    return Drawing().text(cell, table.find)


def _are_short(texts: tuple[Text, ...]) -> bool:
    return all(len(source_of(text)) <= _LONGEST_SHORT for text in texts)
