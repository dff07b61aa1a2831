"""A table's lines as boxes to type in, a page at a time."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from sheetapp.editor.commands import Edit, Remove, Rename, Set
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.common import cross
from sheetapp.editor.rolls.phrases import named, phrase
from sheetapp.editor.row_cells import Column, columns_of, row_cell
from sheetapp.editor.tabs.table_edits import (
    SETTINGS,
    AddColumn,
    AddLine,
    RemoveColumn,
    SortLines,
    in_order,
    is_keyed,
    lines_in,
    path_of,
)
from sheetapp.forms.form import Button, Chips, Click, Divider, Input, Part, Words
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.preview import percent
from sheetapp.model.tables.cells import cell_value
from sheetapp.model.tables.checks import chances_of_lines
from sheetapp.model.values.character import NAME
from sheetapp.structs import replace

PAGE = "table page"
_LINES_ON_A_PAGE = 36
_KEY_WIDTH, _WORD_WIDTH, _NAME_WIDTH, _CELL_WIDTH = 72, 150, 220, 80
_ODDS_WIDTH, _CROSS_WIDTH = 44, 24


class Grid:
    def __init__(self, c: Controls, key: str) -> None:
        self._c, self._key, self._path = c, key, path_of(key)
        self._table = c.editor.reading.tables.named[key]
        self._lines, self._is_keyed = lines_in(c.data, key), is_keyed(c.data, key)
        self._columns = c.data.items((*self._path, "columns")) if self._is_keyed else []
        self._row_columns = [] if self._columns else row_columns(c, key)
        self._key_width = _KEY_WIDTH if self._table.down.is_by_number else _WORD_WIDTH
        shows_odds = self._is_keyed and self._table.is_random
        self._chances = chances_of_lines(self._table) if shows_odds else []

    def parts(self) -> Iterator[Part]:
        last_page = (len(self._lines) - 1) // _LINES_ON_A_PAGE
        page = min(int(self._c.context.text(PAGE) or 0), last_page)
        first = page * _LINES_ON_A_PAGE
        yield from self._headings()
        for place in range(first, min(first + _LINES_ON_A_PAGE, len(self._lines))):
            yield from self._line(place)
        to_the_end = {PAGE: str(len(self._lines) // _LINES_ON_A_PAGE)}
        line = Button(
            tr("Another line"), Click(AddLine(self._key), to_the_end), "flat", icon="plus"
        )
        column = Button(tr("Another column"), Click(AddColumn(self._key)), "flat", icon="plus")
        can_widen = self._is_keyed and not self._row_columns
        buttons = [replace(line, repeats=True), *([column] if can_widen else [])]
        if in_order(self._lines) != self._lines:
            buttons.append(Button(tr("Put them in order"), Click(SortLines(self._key)), "flat"))
        yield Chips([*buttons, *(self._page_turners(page, last_page) if last_page else ())])

    def _page_turners(self, page: int, last: int) -> list[Button | Words]:
        def turner(to: int, icon: str, name: Text) -> Button:
            click = Click(sets={PAGE: str(to)}) if 0 <= to <= last else None
            return Button("", click, icon=icon, name=name, repeats=True)

        return [
            turner(page - 1, "chevron-left", tr("Earlier lines")),
            Words(f"{page + 1} / {last + 1}"),
            turner(page + 1, "chevron-right", tr("Later lines")),
        ]

    def _box(self, name: Text, shown: object, edit: Callable[[str], Edit], width: int) -> Input:
        made = self._c.line(f"{self._key}/{name}", name, str(shown), edit)
        return replace(made, box_width=width)

    def _headings(self) -> list[Part]:
        first = tr("Roll") if self._table.down.is_by_number else tr("Name")
        parts: list[Part] = [Words(first, self._key_width)] if self._is_keyed else []
        for place, column in enumerate(self._columns):
            name, path = tr("Column {number}", number=place + 1), (*self._path, "columns", place)
            box = self._box(name, column, partial(_set_cell, path), 0)
            parts += box, cross(name, RemoveColumn(self._key, place))
        parts += (Words(e.label, _row_width(e)) for e in self._row_columns if e.type != "toggle")
        if self._columns:
            parts += [Words("", _ODDS_WIDTH)] * bool(self._chances) + [Words("", _CROSS_WIDTH)]
        elif not self._row_columns:
            parts.append(Words(tr("Result")))
        return [*phrase(*parts, wraps=not self._columns), Divider()]

    def _line(self, place: int) -> list[Part]:
        line, name = self._lines[place], tr("Line {number}", number=place + 1)
        path = *self._path, line
        value, parts = self._c.data.get(path), list[Part]()
        if self._is_keyed:
            parts.append(
                self._box(named(name, tr("Roll")), line, partial(_rename, path), self._key_width)
            )
        for at, column in enumerate(self._columns):
            box = self._box(named(name, str(column)), value[at], partial(_set_cell, (*path, at)), 0)
            parts += box, Words("", _CROSS_WIDTH)
        for each in self._row_columns:
            cell = row_cell(self._c, named(name, each.label), path, each)
            if isinstance(cell, Input):
                cell = replace(cell, box_width=_row_width(each))
            parts.append(cell)
        if not (self._columns or self._row_columns):
            parts.append(self._box(named(name, tr("Result")), value, partial(_set_cell, path), 0))
        if self._chances:
            parts.append(
                Words(percent(Fraction(self._chances[place], sum(self._chances))), _ODDS_WIDTH)
            )
        parts.append(cross(name, Remove(path) if self._lines[1:] else None))
        return phrase(*parts, wraps=bool(self._row_columns))


def _row_width(column: Column) -> int:
    return _NAME_WIDTH if column.key == NAME else _CELL_WIDTH


def _set_cell(path: Path, text: str) -> Edit:
    return Set(path, cell_value(text))


def _rename(path: Path, text: str) -> Edit:
    if text.strip() in ("", *SETTINGS):
        raise Problem(tr("Type a number, a range such as 1–3 or 10+, or a word."))
    return Rename(path, text.strip())


def lists_offering(c: Controls, key: str) -> list[str]:
    fields = (("fields", each) for each in c.data.keys(("fields",)))
    lists = (path for path in fields if c.data.get((*path, "type")) == "list")
    return [path[1] for path in lists if key in c.data.items((*path, "suggest"))]


def row_columns(c: Controls, key: str) -> list[Column]:
    """For a table of rows: the columns of the lists that offer it, and any others that it has."""
    found = {e.key: e for rows in lists_offering(c, key) for e in columns_of(c.data, rows)}
    lines = (c.data.get((*path_of(key), line)) for line in lines_in(c.data, key))
    for own, value in (cell for row in lines if isinstance(row, dict) for cell in row.items()):
        label = tr("Chances") if own == "chances" else own.capitalize()
        found.setdefault(own, Column(own, label, "toggle" * isinstance(value, bool)))
    others = sorted((e for e in found.values() if e.key != NAME), key=lambda e: e.type == "toggle")
    return [Column(NAME, tr("Name"), "text"), *others] if found else []
