"""The edits that add a table, change its lines and columns, and put it to use."""

from typing import Any

from sheetapp.dice.bands import read_bands
from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.lines import Spot, add_card
from sheetapp.editor.parts.adding import Adding, unique
from sheetapp.i18n import storable_text, tr
from sheetapp.model.tables.cells import cell_value
from sheetapp.model.tables.table import Table

SETTINGS = ("label", "roll", "columns")


def path_of(key: str) -> Path:
    return "tables", key


def is_keyed(data: Draft, key: str) -> bool:
    return isinstance(data.get(path_of(key)), dict)


def lines_in(data: Draft, key: str) -> list[str | int]:
    """The last step of each line's path: its key or, in a plain list, its index."""
    if is_keyed(data, key):
        return [each for each in data.keys(path_of(key)) if each not in SETTINGS]
    return [*range(len(data.items(path_of(key))))]


def suits(data: Draft, key: str, field: str) -> bool:
    """Whether the field has every column that the table's lines fill in."""
    lines = (data.get((*path_of(key), line)) for line in lines_in(data, key))
    filled = {column for row in lines if isinstance(row, dict) for column in row}
    return filled <= {"name", "chances", *data.keys(("fields", field, "columns"))}


def as_written(table: Table) -> dict[str, Any]:
    """A pasted table as a game file has it."""
    columns = [cell_value(str(each.label)) for each in table.columns]
    settings = {"roll": table.roll, "columns": columns}
    lines = {str(e.key.label): [*e.cells] if columns else e.cells[0] for e in table.lines}
    return {key: value for key, value in settings.items() if value} | lines


def numbered(lines: dict[str, Any] | list[Any]) -> dict[str, Any]:
    return lines if isinstance(lines, dict) else {str(n): e for n, e in enumerate(lines, 1)}


class PutTable(Edit, frozen=True):
    """Adds a table, or replaces what one holds."""

    key: str
    content: dict[str, Any] | list[Any]
    label: str = ""
    offered_in: str = ""
    """The key of a list whose picker is to offer the table's rows."""

    def apply(self, draft: Draft) -> None:
        path, content = path_of(self.key), self.content
        old = draft.get((*path, "label")) if is_keyed(draft, self.key) else None
        label = self.label or old
        draft.set(path, content)
        # A plain list has no label, so it stays one only if its key reads as its name.
        if label and (isinstance(content, dict) or draft.label(path).lower() != label.lower()):
            draft.set(path, {"label": label, **numbered(content)})
        suggest = "fields", self.offered_in, "suggest"
        if self.offered_in and self.key not in draft.items(suggest):
            draft.insert(suggest, self.key)


class AddLine(Edit, frozen=True):
    key: str

    def apply(self, draft: Draft) -> None:
        path, lines = path_of(self.key), lines_in(draft, self.key)
        if not is_keyed(draft, self.key):
            draft.insert(path, storable_text(tr("New")))
            return
        columns = draft.items((*path, "columns"))
        last = draft.get((*path, lines[-1]))
        blank: Any = [_blank_like(each) for each in last] if columns else _blank_like(last)
        draft.set((*path, _key_after([*map(str, lines)])), blank)


def _blank_like(cell: object) -> Any:
    """A column of numbers must stay one, or the formulas that look in it would be refused."""
    if isinstance(cell, dict):
        return {key: _blank_like(each) for key, each in cell.items()}
    return type(cell)() if isinstance(cell, int) else ""


def _key_after(keys: list[str]) -> str:
    """The next number, which on a table of d66 goes from 16 to 21, or else a new word."""
    found = [read_bands(each) for each in keys]
    if not all(found):
        return unique(tr("New"), keys)
    ends = [end for bands in found if bands for band in bands.each for end in (band.low, band.high)]
    finite = [int(end) for end in ends if abs(end) != float("inf")]
    is_d66 = min(finite) == 11 and all(0 < each % 10 < 7 for each in finite)
    return str(max(finite) + (5 if is_d66 and max(finite) % 10 == 6 else 1))


def in_order(lines: list[str | int]) -> list[str | int]:
    """By their lowest numbers, if all have one."""
    found = [read_bands(str(each)) for each in lines]
    lows = {line: bands.each[0].low for line, bands in zip(lines, found, strict=True) if bands}
    return sorted(lines, key=lows.__getitem__) if all(found) else lines


class SortLines(Edit, frozen=True):
    key: str

    def apply(self, draft: Draft) -> None:
        path = path_of(self.key)
        for line in in_order(lines_in(draft, self.key)):
            draft.move((*path, line), len(draft.keys(path)) - 1)


class AddColumn(Edit, frozen=True):
    key: str

    def apply(self, draft: Draft) -> None:
        path = path_of(self.key)
        columns = draft.items((*path, "columns"))
        for line in lines_in(draft, self.key):
            cells = draft.get((*path, line))
            cells = cells if columns else [cells]
            draft.set((*path, line), [*cells, _blank_like(cells[-1])])
        columns = columns or [storable_text(tr("Result"))]
        draft.set((*path, "columns"), [*columns, cell_value(_key_after([*map(str, columns)]))])


class RemoveColumn(Edit, frozen=True):
    key: str
    place: int

    def apply(self, draft: Draft) -> None:
        path = path_of(self.key)
        for step in ("columns", *lines_in(draft, self.key)):
            rest = [e for at, e in enumerate(draft.get((*path, step))) if at != self.place]
            single = None if step == "columns" else rest[0]
            draft.set((*path, step), rest if rest[1:] else single)


class AddButton(Edit, frozen=True):
    """Puts a button on the sheet that rolls on the table."""

    key: str

    def apply(self, draft: Draft) -> None:
        adding, label = Adding(draft, Spot()), draft.label(path_of(self.key))
        adding.show(("actions", adding.declare("actions", label, {"table": self.key})))


class AddTableCard(Edit, frozen=True):
    key: str

    def apply(self, draft: Draft) -> None:
        add_card(draft, {"show": [{"table": self.key}]})
