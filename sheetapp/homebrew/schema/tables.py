"""The schema of `[tables]`, `[random]` and `[kits]`."""

from typing import Any

from sheetapp.homebrew.schema.actions import CHANGES
from sheetapp.homebrew.schema.common import ANY, LABEL
from sheetapp.homebrew.schema.kinds import (
    Either,
    Entries,
    Findings,
    ListOf,
    TableKind,
    TextKind,
)
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.limits import MAX_COLUMNS, MAX_FORMULA
from sheetapp.homebrew.source.node import Node
from sheetapp.model.tables.table import MAX_TABLE_COLUMNS

_RESULT = Either({dict: Entries(ANY, MAX_COLUMNS + 3)}, ANY)
_LINES = Entries(Either({list: ListOf(_RESULT, MAX_TABLE_COLUMNS)}, _RESULT), limits.MAX_TABLE)


class _KeyedTable(TableKind, frozen=True):
    """Its `keys` are the table's settings. Every other key is one of its lines."""

    def checked(self, node: Node, findings: Findings) -> dict[str, Any]:
        settings = {key: raw for key, raw in node.raw.items() if key in self.keys}
        lines = {key: raw for key, raw in node.raw.items() if key not in self.keys}
        own = super().checked(node.with_raw(settings), findings)
        return {**own, **_LINES.checked(node.with_raw(lines), findings)}


_SETTINGS = {
    "label": LABEL,
    "roll": TextKind(MAX_FORMULA),
    "columns": ListOf(ANY, MAX_TABLE_COLUMNS),
}
RANDOM = Entries(Either({list: ListOf(ANY), dict: Entries(ANY)}, ANY))
TABLE = Either({dict: _KeyedTable(_SETTINGS)}, ListOf(_RESULT, limits.MAX_TABLE))
KIT = TableKind({**CHANGES, "random": RANDOM})
