"""Turns the entries of [tables] into the model's Tables, for lookups and draws."""

import re
from collections.abc import Iterator, Mapping

from sheetapp.dice.bands import Band, Bands
from sheetapp.dice.notation import NotationError
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_CHANCES, MAX_PROSE
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.tables.checks import DrawChecker, no_range
from sheetapp.model.tables.drawing import meaning, name_of
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Cell, Key, Line, Plain, Table, dice_of, folded, key_of
from sheetapp.model.values.character import NAME
from sheetapp.model.values.names import key_as_label
from sheetapp.structs import replace

NAMES = "names"
CHANCES, FROM, ALL = "chances", "from", "all"
_BRACES = re.compile(r"\{[^{}:]+\}")
_SETTINGS = ("label", "roll", "columns")


def line_nodes(table: Node) -> list[Node]:
    """The node of each of a table's lines."""
    if isinstance(table.raw, list):
        return table.items()
    return [each for each in table.entries() if each.key not in _SETTINGS]


def chances_of(entry: Node) -> int:
    return entry[CHANCES].number(1, 1, MAX_CHANCES) if isinstance(entry.raw, dict) else 1


class NamedTables(Mapping[str, Table]):
    """A table that is a list is converted on first use, since most only make suggestions."""

    def __init__(self, nodes: Mapping[str, Node], has_draws: bool) -> None:
        self._nodes = nodes
        self.find = self.get if has_draws else None
        """Returns the table that an entry names in braces. None where braces are only text."""
        keyed = (node for node in nodes.values() if isinstance(node.raw, dict))
        self._tables = {node.key: self._keyed(node) for node in keyed}
        checker = DrawChecker()
        for key, node in nodes.items() if has_draws else ():
            # In an older file, braces in a list were text. So only `check` refuses a circle there.
            if key in self._tables or (node.file.is_strict and _BRACES.search(str(node.raw))):
                self._check_draws(node, checker)

    def __getitem__(self, key: str) -> Table:
        if key not in self._tables:
            self._tables[key] = self._listed(self._nodes[key])
        return self._tables[key]

    def __contains__(self, key: object) -> bool:
        return key in self._nodes

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)

    def has_rolled(self) -> bool:
        """Whether a table with keys has dice, or anything read so far draws from a list."""
        return any(table.is_random for table in self._tables.values())

    def _check_draws(self, node: Node, checker: DrawChecker) -> None:
        table, nodes = self[node.key], line_nodes(node)
        for line, own in zip(table.lines, nodes, strict=True):
            for key in (key for text in table.texts(line) for key in placeholders(text)):
                named = meaning(key, self.get)
                if named is None and not table.is_list:
                    raise own.unknown(key, self)
                if isinstance(named, Table) and not named.written_roll:
                    raise own.mistake(mistakes.no_roll_on(named.label))
        for place, cause in checker.faults(table):
            raise nodes[place].mistake(cause)

    def _keyed(self, node: Node) -> Table:
        columns = tuple(_key(each, str(each.raw)) for each in node["columns"].items())
        if not (nodes := line_nodes(node)):
            raise node.expected(f'{node.key} = {{ 1-3 = "Rope", 4-6 = "Lantern" }}')
        lines = tuple(_line(each, len(columns)) for each in nodes)
        seen: set[str] = set()
        for own, line in zip(nodes, lines, strict=True):
            if not line.key.bands and node["roll"]:
                raise own.mistake(no_range(own.key))
            if (word := folded(line.key.label)) in seen:
                raise own.mistake(mistakes.taken(own.key))
            seen.add(word)
        roll = node["roll"].string("")
        table = Table(node.key, node.label(), lines, roll, columns, find=self.find)
        try:
            _ = table.dice
        except NotationError as error:
            advice = tr("A table’s own roll is plain dice. Put a formula in the action’s roll.")
            raise node["roll"].mistake(joined(" ", [error.text, advice])) from None
        return table

    def _listed(self, node: Node) -> Table:
        lines, low = [], 1
        for entry in node.items():
            bands = Bands((Band(low, (low := low + chances_of(entry)) - 1),))
            lines.append(Line(Key(bands.plain, bands), (self._entry(entry),)))
        return Table(node.key, node.key_in_words(), tuple(lines), find=self.find, is_list=True)

    def _entry(self, node: Node, is_nested: bool = False) -> Cell:
        """Refuses nothing, because a list's entries are checked where they are used."""
        if not isinstance(node.raw, dict):
            return _plain(node, is_translated=node.path[1] != NAMES)
        if node.is_format_2 and (source := self._nodes.get(str(node[FROM].raw))):
            if not node[ALL].raw or is_nested:
                return f"{{{source.key}}}"
            return joined(", ", [name_of(self._entry(each, True)) for each in line_nodes(source)])
        row = {each.key: _plain(each) for each in node.entries() if each.key != CHANCES}
        return row if row.keys() - {NAME} else row.get(NAME, "")


def _key(node: Node, written: str) -> Key:
    key = key_of(written)
    return key if key.bands else replace(key, label=_word(node.with_raw(written)))


def _word(node: Node) -> Text:
    """A key such as `short_sword` is put into words."""
    is_name = re.fullmatch(r"[a-z][a-z0-9_]*", node.raw) and not dice_of(node.raw)
    return node.with_raw(key_as_label(node.raw) if is_name else node.raw).text()


def _line(node: Node, columns: int) -> Line:
    key = _key(node, node.key)
    if columns and not (isinstance(node.raw, list) and len(node.items()) == columns):
        cause = tr(
            "Give one result for each of the table’s columns, of which there are {count}.",
            count=columns,
        )
        raise node.mistake(cause)
    if not columns and isinstance(node.raw, list):
        raise node.mistake(mistakes.needs("columns"))
    return Line(key, tuple(_cell(each, "" if key.bands else key.label) for each in node.items()))


def _cell(node: Node, name: Text) -> Cell:
    """A row in a line that has a word as its key is named by that word."""
    for each in node.entries() if isinstance(node.raw, dict) else [node]:
        if isinstance(each.raw, str):
            each.string("", limit=MAX_PROSE)
        elif not isinstance(each.raw, bool):
            each.number()
    if not isinstance(node.raw, dict):
        return _plain(node)
    return ({NAME: name} if name else {}) | {each.key: _plain(each) for each in node.entries()}


def _plain(node: Node, is_translated: bool = True) -> Plain:
    if isinstance(node.raw, int):
        return node.raw
    words = " ".join(node.raw.split())[:MAX_PROSE] if isinstance(node.raw, str) else ""
    has_words = re.search(r"[^\W\d]", re.sub(r"\{[^{}]*\}", "", words)) and not dice_of(words)
    return node.file.mark(words) if has_words and is_translated else words
