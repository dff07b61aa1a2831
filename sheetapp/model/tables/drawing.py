"""Drawing: rolls on tables, and on the tables and dice that their results name in braces."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias

from sheetapp.dice import Dice, FaceSource
from sheetapp.dice.notation import parse
from sheetapp.i18n import Argument, Problem, Text, joined, number, tr
from sheetapp.model.tables.placeholders import filled, forbids_duplicates, placeholders
from sheetapp.model.tables.table import Cell, Finder, Line, Plain, Table, Thing, dice_of
from sheetapp.model.values.character import NAME

MAX_DEPTH = 10
MAX_DRAWS = 100
_MOST_RETHROWS = 300
"""After so many a duplicate stands, because the dice may never show another line."""

Thrower: TypeAlias = Callable[[Text, Dice], int]
"""Throws dice under a label, and returns their total."""
_Drawn: TypeAlias = list[tuple[Cell, ...]]
"""The lines that one text has drawn from a table so far, by their cells."""


def thrower_of(faces: FaceSource) -> Thrower:
    return lambda _label, dice: dice.roll(faces).total


def too_many_draws() -> Text:
    return tr("One result can take at most {limit} draws. Name fewer tables.", limit=MAX_DRAWS)


def too_deep() -> Text:
    return tr("Tables can draw from each other at most {limit} deep.", limit=MAX_DEPTH)


def meaning(key: str, find: Finder | None) -> Table | Thing | Dice | None:
    """What a placeholder stands for. None if it is only text."""
    return (dice_of(key) or find(key.strip())) if find else None


def rolls_again(table: Table, line: Line) -> bool:
    """Whether the line draws from its own table, as "roll twice" does."""
    keys = (key for text in table.texts(line) for key in placeholders(text))
    return any(meaning(key, table.find) is table for key in keys)


def can_roll_again(table: Table) -> bool:
    """Not a list, since an older game file may have the list's name in braces as text."""
    return not (table.is_list or all(rolls_again(table, line) for line in table.lines))


class Drawing:
    """The draws of one roll. Without a thrower, each is shown by its name instead of being made."""

    def __init__(self, throw: Thrower | None = None) -> None:
        self._throw = throw
        self._open: list[Table] = []
        self._draws = 0
        self.things: list[Thing] = []
        """What the results have given so far."""

    def total(self, label: Text, dice: Dice) -> int | None:
        self._count()
        return self._throw(label, dice) if self._throw else None

    def draw(self, table: Table, drawn: _Drawn | None = None) -> Cell:
        """With `drawn`, a line that is among those is thrown anew, and the new one is added."""
        if table.dice is None:
            raise Problem(tr("“{table}” has no dice to roll on it.", table=table.label))
        is_sure = len(table.lines) == 1
        total = 1 if is_sure else self.total(table.label, table.dice)
        if total is None:
            return table.label
        place = self._other_than(drawn or [], table, table.down.at(total))
        if self._is_ignored(table, table.lines[place]):
            return self.draw(table, drawn)
        if drawn is not None:
            drawn.append(table.lines[place].cells)
        return self.line(table, place)

    def _is_ignored(self, table: Table, line: Line) -> bool:
        """As books rule, a second "roll twice" is ignored, so that the draws come to an end."""
        return table in self._open and rolls_again(table, line)

    def _other_than(self, drawn: _Drawn, table: Table, place: int) -> int:
        """Throws until the line is no duplicate, unless the table has no other to give."""
        others = (e for e in table.lines if not (e.cells in drawn or self._is_ignored(table, e)))
        if self._throw and table.dice and table.lines[place].cells in drawn and any(others):
            for _ in range(_MOST_RETHROWS):
                place = table.down.at(self._throw(table.label, table.dice))
                if table.lines[place].cells not in drawn:
                    break
        return place

    def line(self, table: Table, place: int) -> Cell:
        """A line's result. Named columns are all shown, and numbered ones take a second throw.

        From a table such as damage by weapon, what is drawn is the weapon.
        """
        cells, across = table.lines[place].cells, table.across
        if not table.columns:
            return self.result(table, cells[0])
        if across.is_by_number and not table.down.is_by_number:
            return table.lines[place].key.label
        if across.is_by_number and across.roll:
            total = self.total(table.label, parse(across.notation(across.roll)))
            return table.label if total is None else self.result(table, cells[across.at(total)])
        named = zip((str(key.label) for key in table.columns), map(name_of, cells), strict=True)
        return self.result(table, dict(named))

    def result(self, table: Table, cell: Cell) -> Cell:
        """One of the table's results, with its dice thrown and its placeholders drawn."""
        if len(self._open) == MAX_DEPTH:
            raise Problem(too_deep())
        self._open.append(table)
        if isinstance(cell, Mapping):
            cell = {key: self._plain(each, table.find) for key, each in cell.items()}
        elif not table.is_list and (dice := dice_of(cell)):
            cell = self._thrown(dice, cell)
        else:
            cell = self._plain(cell, table.find)
        self._open.pop()
        return cell

    def text(self, text: Text, find: Finder | None) -> Text:
        drawn = dict[Table, _Drawn]() if forbids_duplicates(text) else None
        return filled(text, partial(self._placeholder, find, drawn))

    def _plain(self, value: Plain, find: Finder | None) -> Plain:
        return value if isinstance(value, int) else self.text(value, find)

    def _thrown(self, dice: Dice, written: Plain) -> Plain:
        total = self.total(dice.notation, dice)
        return written if total is None else total

    def _placeholder(
        self, find: Finder | None, drawn: dict[Table, _Drawn] | None, key: str
    ) -> Argument | None:
        named = meaning(key, find)
        if named is None:
            return None
        # A circle of tables stays text. Older game files may have such entries.
        if named in self._open and not (named is self._open[-1] and can_roll_again(named)):
            return None
        if isinstance(named, Dice):
            return self._thrown(named, key)
        if isinstance(named, Thing) or len(named.lines) == 1:
            self._count()
        if isinstance(named, Thing):
            self.things.append(named)
            return named.name
        earlier = None if drawn is None else drawn.setdefault(named, [])
        return name_of(self.noted(self.draw(named, earlier)))

    def noted(self, cell: Cell) -> Cell:
        """Notes a row that has a name among the things that were given."""
        if isinstance(cell, Mapping) and cell.get(NAME):
            self.things.append(Thing(text_of(name_of(cell)), cell))
        return cell

    def _count(self) -> None:
        self._draws += 1
        if self._draws > MAX_DRAWS:
            raise Problem(too_many_draws())


def text_of(value: Plain) -> Text:
    return number(value) if isinstance(value, int) else value


def name_of(cell: Cell) -> Plain:
    """A result as a part of a sentence. A row goes by its name, if it has one."""
    return (cell.get(NAME) or in_full(cell)) if isinstance(cell, Mapping) else cell


def in_full(cell: Cell) -> Text:
    """A result by itself, such as "Axe · Damage: 8 · Bulky"."""
    if not isinstance(cell, Mapping):
        return text_of(cell)
    parts = [cell.get(NAME, "")]
    for key, value in cell.items():
        if key != NAME and value is not False and value != "":
            label = column_label(key)
            parts.append(label if value is True else joined(": ", [label, value]))
    return joined(" · ", parts)


def column_label(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")
