"""Table: results by a range of numbers or by a word, and with columns by two such keys."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.dice.bands import Bands, read_bands
from sheetapp.dice.lookups import step_of
from sheetapp.dice.notation import NotationError, parse
from sheetapp.i18n import Message, Text
from sheetapp.model.tables.table_dice import die_to_fit, roll_for, with_digit_dice
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import NO_VALUES, Values

MAX_LINES = 10_000
MAX_TABLE_COLUMNS = 30

Plain: TypeAlias = int | Text
Cell: TypeAlias = Plain | Mapping[str, Plain]
"""A number, a text or a row. A text that is only notation, such as "2d6", is dice."""

_HAS_DIE = re.compile(r"[dD](\d|%|F)")


def source_of(text: Text) -> str:
    """The text as its file has it, before any translation."""
    return text.source if isinstance(text, Message) else text


def folded(word: Text) -> str:
    """The form in which words are compared, so that "Short sword" is `short_sword`."""
    plain = source_of(word).strip().casefold()
    # Most names are only words and spaces, and thousands of them are folded at once.
    if "-" in plain or "_" in plain:
        return re.sub(r"[\s_-]+", "_", plain)
    return "_".join(plain.split())


def dice_of(cell: Cell) -> Dice | None:
    if isinstance(cell, str) and _HAS_DIE.search(cell) and not re.search(r"[{\[#]", cell):
        with suppress(NotationError):
            return parse(cell)
    return None


class Key(Struct, frozen=True):
    label: Text
    bands: Bands | None = None
    """None for a word."""

    @property
    def text(self) -> Text:
        return str(self.bands) if self.bands else self.label


def key_of(written: str) -> Key:
    return Key(written.strip(), read_bands(written))


class Axis:
    """The keys of a table's lines, or of its columns."""

    def __init__(self, keys: Sequence[Key], row_names: Sequence[Text] = ()) -> None:
        self.keys = keys
        self.is_by_number = all(key.bands for key in keys)
        self.has_words = not self.is_by_number or any(row_names)
        self.words = row_names if self.is_by_number and self.has_words else [k.label for k in keys]
        """The word that finds each key. Where keys are numbers, that is the name of its row."""

    @cached_property
    def steps(self) -> tuple[tuple[float, ...], tuple[int, ...]]:
        """The numbers at which another key starts to hold, and that key's index.

        A gap belongs to the key below it. Where keys overlap, the one that starts later holds.
        """
        bands = [(b, at) for at, key in enumerate(self.keys) if key.bands for b in key.bands.each]
        cuts = sorted({end for band, _ in bands for end in (band.low, band.high + 1)})
        owners = [-1] * len(cuts)
        for band, place in sorted(bands, key=lambda each: (each[0].low, -each[0].high, -each[1])):
            start, stop = bisect_left(cuts, band.low), bisect_left(cuts, band.high + 1)
            owners[start:stop] = [place] * (stop - start)
        held = [(cut, owner) for cut, owner in zip(cuts, owners, strict=True) if owner >= 0]
        return tuple(cut for cut, _ in held), tuple(owner for _, owner in held)

    @cached_property
    def _by_word(self) -> dict[str, int]:
        return {folded(word): place for place, word in enumerate(self.words) if word}

    def at(self, total: int) -> int:
        """The index of the key for a number. Words are counted from 1."""
        if not self.is_by_number:
            return max(1, min(len(self.keys), total)) - 1
        starts, places = self.steps
        return places[step_of(starts, total)]

    def named(self, word: str) -> int | None:
        """The index of the key with this word, in the file's language or in the player's."""
        if (place := self._by_word.get(word := folded(word))) is not None:
            return place
        translated = ((at, own) for at, own in enumerate(self.words) if type(own) is Message)
        return next((at for at, own in translated if folded(str(own)) == word), None)

    @cached_property
    def roll(self) -> str:
        """The dice that pick one of the keys. Empty if the keys do not tell."""
        if not self.is_by_number:
            return die_to_fit(len(self.keys))
        return roll_for([band for key in self.keys if key.bands for band in key.bands.each])

    def notation(self, roll: str) -> str:
        """Reads dice such as "d666" as one die for each digit, if the keys are written so."""
        starts = self.steps[0] if self.is_by_number else (1,)
        first = next((start for start in starts if start > 0), 1)
        return with_digit_dice(roll, lambda sides: first >= int("1" * len(sides)))


class Line(Struct, frozen=True):
    key: Key
    cells: tuple[Cell, ...]
    """One result, or one for each of the table's columns."""


class Thing(Struct, frozen=True):
    """Something that a result gives, and that can be put on a sheet."""

    name: Text
    row: Values
    entry: object = None
    """The compendium's Entry, if it is one."""


Finder: TypeAlias = Callable[[str], "Table | Thing | None"]


class Table(Struct, frozen=True, eq=False, dict=True, weakref=True):
    key: str
    label: Text
    lines: tuple[Line, ...]
    roll: str = ""
    """Its dice as they were written. If empty, they are found from the keys."""
    columns: tuple[Key, ...] = ()
    find: Finder | None = NO_VALUES.get
    """Returns what a name in braces stands for in a result. With None, all braces are text."""
    is_list: bool = False
    """Whether its file gives it as a plain list. An entry such as "d6" is then text."""

    @cached_property
    def down(self) -> Axis:
        rows = (line.cells[0] if not self.columns else "" for line in self.lines)
        names = (row.get(NAME, "") if isinstance(row, Mapping) else "" for row in rows)
        words = ["" if isinstance(name, int) else name for name in names]
        return Axis([line.key for line in self.lines], words)

    @cached_property
    def across(self) -> Axis:
        return Axis(self.columns)

    @property
    def written_roll(self) -> str:
        return self.roll or self.down.roll

    @cached_property
    def dice(self) -> Dice | None:
        """None for a table that can only be looked up in."""
        return parse(self.down.notation(self.written_roll)) if self.written_roll else None

    @property
    def is_random(self) -> bool:
        """Whether it makes sense to roll on it by itself."""
        return bool(self.lines) and self.down.is_by_number and bool(self.written_roll)

    def texts(self, line: Line) -> Iterator[Text]:
        for cell in line.cells:
            values = cell.values() if isinstance(cell, Mapping) else (cell,)
            yield from (each for each in values if not isinstance(each, int))
