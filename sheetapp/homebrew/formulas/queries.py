"""Query: what a formula asks of a table, such as `levels(…).hp`, apart from its keys."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.homebrew.source.node import Node
from sheetapp.model.tables.drawing import name_of, text_of
from sheetapp.model.tables.table import Axis, Cell, Table, dice_of, folded, source_of
from sheetapp.model.values.character import NAME

KeyValue: TypeAlias = int | frozenset[str]
"""A number, or the spellings of a word."""
_BLANKS = ("", "-", "–", "—")


class Query(Struct, frozen=True, eq=False, dict=True):
    table: Table
    column: str = ""
    """A column of the results that are rows, or one of the table's own `columns`."""
    equals: str | None = None
    """If given, the answer is whether the result is this text."""

    @cached_property
    def _place_across(self) -> int | None:
        return self.table.across.named(self.column) if self.column else None

    @cached_property
    def axes(self) -> tuple[Axis, ...]:
        """One for each key that it takes."""
        has_second = self.table.columns and self._place_across is None
        return (self.table.down, self.table.across) if has_second else (self.table.down,)

    @cached_property
    def grid(self) -> list[list[Cell]]:
        """The results that it can give, by their index along each axis."""
        if (at := self._place_across) is not None:
            return [[line.cells[at]] for line in self.table.lines]
        return [[*map(self.part_of, line.cells)] for line in self.table.lines]

    def part_of(self, cell: Cell) -> Cell:
        if not self.column:
            return cell
        return (cell if isinstance(cell, Mapping) else {NAME: cell}).get(self.column, "")

    @cached_property
    def kind(self) -> Literal["number", "dice", "text"]:
        others = [c for row in self.grid for c in row if not (isinstance(c, int) or _is_blank(c))]
        if not others or self.equals is not None:
            return "number"
        return "dice" if all(map(dice_of, others)) else "text"

    def cell(self, *keys: KeyValue) -> Cell:
        """Empty for a word that the table lacks."""
        down, across, *_ = *map(_place, self.axes, keys), 0
        return "" if down is None or across is None else self.grid[down][across]

    def word(self, *keys: KeyValue) -> frozenset[str]:
        """The result as the key of another lookup."""
        return frozenset({source_of(text_of(name_of(self.cell(*keys))))})

    def number(self, *keys: KeyValue) -> int:
        cell = name_of(self.cell(*keys))
        if self.equals is not None:
            return int(folded(text_of(cell)) == folded(self.equals))
        return int(cell) if isinstance(cell, int) else 0


def _is_blank(cell: Cell) -> bool:
    return not isinstance(cell, Mapping) and str(cell) in _BLANKS


def _place(axis: Axis, key: KeyValue) -> int | None:
    if isinstance(key, int):
        return axis.at(key) if axis.is_by_number else axis.named(str(key))
    return next((at for at in map(axis.named, sorted(key)) if at is not None), None)


def columns_of(table: Table) -> list[str]:
    """The names that may follow a lookup and a dot."""
    cells = (cell for line in table.lines for cell in line.cells)
    of_rows = (key for cell in cells if isinstance(cell, Mapping) for key in cell)
    return [*dict.fromkeys([*(folded(e.label) for e in table.columns if not e.bands), *of_rows])]


def read_query(node: Node, table: Table, column: str) -> Query:
    return Query(table, column and node.with_raw(column).one_of(columns_of(table)))


def example_of(query: Query) -> str:
    """A call that takes the right keys, to show in a mistake."""
    keys = ("total" if axis.is_by_number else f"'{axis.keys[0].label}'" for axis in query.axes)
    return f"{query.table.key}({', '.join(keys)})" + (query.column and f".{query.column}")
