"""The lines of [random], or of a kit's `random`: how a random character gets each value."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.commands import Edit, Remove, Rename, Set
from sheetapp.editor.controls import Controls, box_for, formula_value
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import cross, several
from sheetapp.editor.key_help import name_of
from sheetapp.editor.mending import dealt_to
from sheetapp.editor.parts.adding import keys_of_type
from sheetapp.editor.rolls.phrases import (
    Pick,
    choose,
    icon_menu,
    menu,
    named,
    phrase,
    to_text,
    whole_number,
)
from sheetapp.editor.tabs.table_edits import suits
from sheetapp.forms.form import Divider, InLine, Input, Part, Row, Words
from sheetapp.homebrew.sheet.tables import read_value
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.tables.cells import cell_value
from sheetapp.model.values.fields import Field, TextField
from sheetapp.structs import replace

_LONGEST_COUNT = 5
"""A longer formula gets a wide box."""
_LABEL_WIDTH = 110
_ANY = "any"
_DEALT_TYPES = ("stepping_die", "number", "die")
_USUAL, _ROLLED, _PICKED, _FROM_TABLE, _OTHER = "usual", "rolled", "picked", "table", "other"


class RandomLines:
    """`path` is that of the section. A kit's shows only the values that it sets."""

    def __init__(self, c: Controls, path: Path) -> None:
        self._c, self._data, self._path = c, c.data, path
        self._lines = c.data.keys(path)
        self._tables = {key: c.data.label(("tables", key)) for key in c.data.keys(("tables",))}
        declared = c.editor.reading.stored.nodes
        # In the order of the sheet, where a stat that was added late stands with the others.
        shown = [*_words_in([c.data.get(("layout", "subtitle")), c.data.items(CARDS)])]
        ordered = dict.fromkeys([*(key for key in shown if key in declared), *declared])
        self._fields = [key for key in ordered if self._can_be_random(key)]

    def _type(self, key: str) -> str:
        return str(self._data.get(("fields", key, "type")))

    def _field(self, key: str) -> Field:
        stored = self._c.editor.reading.stored
        return stored.chosen(key) or stored.fields[key]

    def _label(self, key: str) -> Text:
        return name_of(self._data, ("fields", key))

    def _can_be_random(self, key: str) -> bool:
        is_worked_out = (
            self._type(key) == "track" and self._data.get(("fields", key, "max")) is not None
        )
        has_kits = self._path[0] == "kits" and key in (self._path[1], *self._data.keys(("kits",)))
        return not (is_worked_out or has_kits or self._type(key) in ("bag", "deck"))

    def parts(self, every_value: bool) -> Iterator[Part]:
        groups = [line for line in self._lines if dealt_to(line)[1:]]
        grouped = {key for line in groups for key in dealt_to(line)}
        for place, line in enumerate(groups):
            yield from self._group(line, tr("Values dealt out {number}", number=place + 1))
        for key in self._fields:
            if key in self._lines or (every_value and key not in grouped):
                yield from self._list(key) if self._type(key) == "list" else self._value(key)
        for line in (each for each in self._lines if each not in (*groups, *self._fields)):
            yield from self._column(line)

    def picks(self, with_values: bool) -> Iterator[Pick]:
        """What can be added."""
        dealt = {key for line in self._lines if dealt_to(line)[1:] for key in dealt_to(line)}
        free = (
            [k for k in keys_of_type(self._data, kind) if k not in dealt] for kind in _DEALT_TYPES
        )
        if stats := next((keys[:3] for keys in free if keys[1:]), None):
            yield Pick(tr("Deal out values among stats"), _Group(self._path, stats))
        for key in self._fields if with_values else ():
            if key not in self._lines and (first := self._first_way(key)) is not None:
                yield Pick(self._label(key), Set((*self._path, key), first), heading=tr("Values"))

    def _first_way(self, key: str) -> Any:
        if self._type(key) == "list":
            return next(({table: 1} for table in self._tables_for(key)), None)
        return next(value for way, (_, value) in self._ways(key).items() if way != _USUAL)

    def _box(
        self, name: Text, path: Path, shown: object, read: Callable[[str], object], width: int
    ) -> Input:
        made = self._c.line(box_for(path), name, str(shown), lambda text: Set(path, read(text)))
        return replace(made, box_width=width)

    def _formula(self, name: Text, path: Path, read: Callable[[str], object]) -> Input:
        return self._c.formula(path, "", name=name, placeholder="3d6", read=read)

    def _ways(self, key: str) -> dict[str, tuple[Text, Any]]:
        """Each way to get that value, with what its line first holds."""
        kind, field = self._type(key), self._field(key)
        suggested = isinstance(field, TextField) and field.suggestions
        is_drawn = suggested or (self._path == ("random",) and self._data.get(("kits", key)))
        usual = tr("Any of them") if is_drawn else tr("Stays as it starts")
        if kind == "choice" and not is_drawn:
            usual = tr("Always: {value}", value=field.show(field.default))
        ways: dict[str, tuple[Text, Any]] = {_USUAL: (usual, None)}
        if kind in ("number", "track", "boxes"):
            ways[_ROLLED] = tr("Roll"), "d6"
            ways[_PICKED] = tr("One of"), [field.default or 0]
        elif kind == "toggle":
            ways[_PICKED] = tr("Yes or no"), [True, False]
        elif kind == "text":
            ways[_PICKED] = tr("One of"), ["…"]
        else:
            ways |= {} if is_drawn else {_ANY: (tr("Any of them"), _ANY)}
            ways[_PICKED] = tr("One of"), [self._choices(key)[-1][0]]
        if self._tables and kind != "toggle":
            ways[_FROM_TABLE] = tr("From a table…"), None
        return ways

    def _choices(self, key: str) -> list[tuple[Any, Text]]:
        choices = getattr(self._field(key), "choices", ())
        return [(each.key, each.label) for each in choices]

    def _value(self, key: str) -> list[Part]:
        path, label, ways = (*self._path, key), self._label(key), self._ways(key)
        now = self._data.get(path)
        way = _way_of(now, ways)

        def picks() -> Iterator[Pick]:
            for own, (words, first) in ways.items():
                if own != _FROM_TABLE:
                    yield Pick(words, Set(path, now if own == way else first), own == way)
            for table, name in self._tables.items() if _FROM_TABLE in ways else ():
                is_chosen = way == _FROM_TABLE and now["table"] == table
                yield Pick(name, Set(path, {"table": table}), is_chosen, tr("From a table"))

        shown = ways[way][0] if way in ways else tr("As in the text")
        if way == _FROM_TABLE:
            shown = tr("From: {table}", table=self._tables.get(now["table"], ""))
        parts: list[InLine] = [Words(label, _LABEL_WIDTH), menu(label, shown, picks)]
        if way == _ROLLED:
            return [Row([*parts, self._formula(named(label, tr("Roll")), path, _needed)])]
        if way == _PICKED and self._choices(key):
            return [*phrase(*parts), self._some_choices(key, path)]
        if way == _PICKED and self._type(key) != "toggle":
            listed = ", ".join(map(str, now))
            read = _words if self._type(key) == "text" else _values
            parts.append(self._box(named(label, tr("One of")), path, listed, read, 220))
        elif way == _OTHER:
            parts.append(to_text(label, path))
        return phrase(*parts)

    def _some_choices(self, key: str, path: Path) -> Part:
        field = self._field(key)
        chosen = [
            read_value(Node(self._c.editor.reading.top.file, e), field)
            for e in self._data.items(path)
        ]
        chips = several(
            self._label(key), dict(self._choices(key)), chosen, lambda new: Set(path, new or None)
        )
        return replace(chips, heading="")

    def _tables_for(self, key: str) -> list[str]:
        """Those that the list offers come first."""
        fit = (table for table in self._tables if suits(self._data, table, key))
        return [*dict.fromkeys([*self._data.items(("fields", key, "suggest")), *fit])]

    def _list(self, key: str) -> Iterator[Part]:
        path, label = (*self._path, key), self._label(key)
        drawn = self._data.keys(path)
        for place, table in enumerate(drawn):
            own, name = (*path, table), named(label, self._tables.get(table, table))
            count = self._formula(named(name, tr("How many")), own, _needed)
            is_long = len(count.view.value) > _LONGEST_COUNT
            yield from phrase(
                Words("" if place else label, _LABEL_WIDTH),
                replace(count, formula=None, box_width=200 if is_long else 56),
                Words(tr("from {table}", table=self._tables.get(table, table))),
                cross(name, Remove(own if drawn[1:] else path)),
            )

        def picks() -> Iterator[Pick]:
            free = (table for table in self._tables_for(key) if table not in drawn)
            return (Pick(self._tables[table], Set((*path, table), 1)) for table in free)

        more = icon_menu(
            "plus", named(label, tr("Draw from a table")), picks, tr("Draw from a table")
        )
        yield from phrase(Words("" if drawn else label, _LABEL_WIDTH), more)

    def _group(self, line: str, name: Text) -> Iterator[Part]:
        path, keys = (*self._path, line), dealt_to(line)
        kinds = {self._type(each) for each in keys}
        among = {k: self._label(k) for k in self._fields if self._type(k) in kinds}
        now = self._data.get(path)
        ways: dict[type, Text] = {
            list: tr("Deal out these values"),
            int: tr("Share out points"),
            str: tr("Roll for each"),
        }
        first = {list: _first_values(self._data, keys), int: len(keys), str: "d6"}
        way = choose(
            name, ways, type(now), lambda new: Set(path, now if new is type(now) else first[new])
        )
        values, remove = named(name, tr("Values")), cross(name, Remove(path))
        if isinstance(now, str):
            # The "4" on the way to "4d6" must stay a text, since a number means points to share.
            box = self._formula(values, path, lambda text: str(_needed(text)))
            yield Row([way, box, remove])
        elif isinstance(now, list):
            box = self._box(values, path, ", ".join(map(str, now)), _values, 150)
            yield from phrase(way, box, remove)
        else:
            yield from phrase(way, self._box(values, path, now, whole_number, 150), remove)
        chips = several(name, among, keys, lambda new: _Regroup(path, new))
        yield from (replace(chips, heading=""), Divider())

    def _column(self, line: str) -> list[Part]:
        """A line such as "skills.level", which gives every row of a list a value."""
        rows, _, column = line.partition(".")
        label = joined(
            ": ", [self._label(rows), self._data.label(("fields", rows, "columns", column))]
        )
        path = *self._path, line
        return phrase(Words(label, _LABEL_WIDTH), to_text(label, path), cross(label, Remove(path)))


def _words_in(shown: object) -> Iterator[str]:
    if isinstance(shown, dict):
        shown = [shown.get("corner"), shown.get("show")]
    if isinstance(shown, list):
        yield from (word for each in shown for word in _words_in(each))
    elif isinstance(shown, str):
        yield shown


def _way_of(now: object, ways: dict[str, Any]) -> str:
    if now is None or now == _ANY:
        return _ANY if now and _ANY in ways else _USUAL
    if isinstance(now, dict):
        return _FROM_TABLE if "table" in now and _FROM_TABLE in ways else _OTHER
    if isinstance(now, list):
        return _OTHER if any("," in str(each) for each in now) else _PICKED
    return _ROLLED if _ROLLED in ways else _OTHER


def _needed(text: str) -> str | int:
    if (value := formula_value(text)) is None:
        raise Problem(tr("Type a number, or dice such as 3d6."))
    return value


def _words(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def _values(text: str) -> list[int | str]:
    return [cell_value(each) for each in re.split(r"[,;\s]+", text) if each]


def _first_values(data: Draft, keys: list[str]) -> list[Any]:
    """What each starts at, which is sure to be a value that it can hold."""
    starts = [data.get(("fields", key, "default")) for key in keys]
    is_die = [data.get(("fields", key, "type")) in ("die", "stepping_die") for key in keys]
    lows = [data.get(("fields", key, "min"), 0) for key in keys]
    return [
        s if s is not None else 6 if die else max(0, low)
        for s, die, low in zip(starts, is_die, lows, strict=True)
    ]


class _Group(Edit, frozen=True):
    section: Path
    keys: list[str]

    def apply(self, draft: Draft) -> None:
        for key in self.keys:
            draft.remove((*self.section, key))
        draft.set((*self.section, ", ".join(self.keys)), _first_values(draft, self.keys))


class _Regroup(Edit, frozen=True):
    """Changes which stats a line is for. A list of values keeps one for each."""

    line: Path
    keys: list[str]

    def apply(self, draft: Draft) -> None:
        if not self.keys[1:]:
            raise Problem(tr("Keep at least two, or remove the line."))
        if isinstance(values := draft.get(self.line), list):
            draft.set(self.line, [*values, *values[-1:] * len(self.keys)][: len(self.keys)])
        for key in self.keys:
            draft.remove((*self.line[:-1], key))
        Rename(self.line, ", ".join(self.keys)).apply(draft)
