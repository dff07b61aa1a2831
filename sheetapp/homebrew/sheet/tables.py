"""Reads [tables]: words or rows of gear to suggest, to pick at random, or to roll on."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import Any

from msgspec import Struct

from sheetapp.dice import random_faces
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, choice_key, read_choice
from sheetapp.homebrew.formulas.comparing import spellings_of
from sheetapp.homebrew.sheet.named_tables import (
    ALL,
    CHANCES,
    FROM,
    NAMES,
    NamedTables,
    chances_of,
    line_nodes,
)
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK, MAX_CHANCES
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, Text
from sheetapp.model.tables.checks import chances_of_lines
from sheetapp.model.tables.drawing import Drawing, name_of, text_of, thrower_of
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Table, source_of
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    Choice,
    Field,
    ListField,
    NumberField,
    Suggestion,
    ToggleField,
    Values,
    in_words,
)
from sheetapp.structs import replace

_SAMPLES = 12


class Draw(Struct, frozen=True):
    chances: float
    rows: tuple[Values, ...]


class Tables:
    def __init__(self, section: Node) -> None:
        self._tables = {table.key: table for table in section.entries()}
        for table in self._tables.values():
            if isinstance(table.raw, dict):
                continue
            if not isinstance(table.raw, list) or not table.items():
                raise table.expected(f'{table.key} = ["Rope", "Lantern"]')
            if sum(map(chances_of, table.items())) > MAX_CHANCES:
                raise table.mistake(mistakes.too_many(MAX_CHANCES))
        self.named = NamedTables(self._tables, has_draws=section.is_format_2)
        # Many keys may refer to one table, so parsed tables are cached.
        self._faces: dict[str, tuple[Text, ...]] = {}
        self._draws: dict[tuple[str, tuple[Field, ...]], tuple[Draw, ...]] = {}
        if (names := self._tables.get(NAMES)) and isinstance(names.raw, list):
            # People's names are never translated.
            self._faces[NAMES] = tuple(each.string() for each in names.items())

    def names(self) -> tuple[Text, ...]:
        if NAMES not in self._tables:
            return ()
        return self._sampled(self.faces(self._tables[NAMES].with_raw(NAMES)))

    def to_roll_on(self, reference: Node) -> Table:
        table = reference.among(self.named)
        for entry in self._tables[table.key].items() if table.is_list else ():
            if not isinstance(entry.raw, dict | int):
                entry.prose()
        return table

    def to_draw_from(self, key: object) -> Table | None:
        """The table, unless picking one of its suggestions is as good as drawing from it."""
        if not isinstance(key, str) or (node := self._tables.get(key)) is None:
            return None
        has_draws = node.is_format_2 and "{" in "".join(map(source_of, self._faces.get(key, ())))
        is_plain = isinstance(node.raw, list) and not has_draws
        return self.named[key] if not is_plain and self.named[key].is_random else None

    def listed_words(self, reference: Node) -> list[Text]:
        """What names each line: its key if that is a word, and else its result."""
        table = reference.among(self.named)
        words = (
            name_of(e.cells[0]) if e.key.bands and table.down.is_by_number else e.key.label
            for e in table.lines
        )
        return [text_of(each) for each in words]

    def choices(self, reference: Node) -> list[tuple[Choice, int]]:
        """A choice for each line. If the line's result is a number, that is the choice's value."""
        lines = zip(self.listed_words(reference), reference.among(self.named).lines, strict=True)
        found = {choice_key(source_of(word)): (word, line.cells) for word, line in lines if word}
        return [
            (Choice(key, word), int(cell) if isinstance(cell, int) and not others else 0)
            for key, (word, (cell, *others)) in found.items()
        ]

    def faces(self, reference: Node) -> tuple[Text, ...]:
        """The table's texts, each repeated as many times as its `chances`."""
        table = reference.among(self._tables)
        if table.key not in self._faces and isinstance(table.raw, dict):
            self._faces[table.key] = tuple(self.listed_words(reference))
        elif table.key not in self._faces:
            each_once = ((_words(entry), chances_of(entry)) for entry in table.items())
            self._faces[table.key] = tuple(w for w, chances in each_once for _ in range(chances))
        return self._faces[table.key]

    def words(self, reference: Node) -> tuple[Text, ...]:
        faces = self._sampled(self.faces(reference))
        # Format 1 keeps duplicates, since repeating an entry is how it makes one likelier.
        return tuple(filter(None, dict.fromkeys(faces) if reference.is_format_2 else faces))

    def _sampled(self, texts: tuple[Text, ...]) -> tuple[Text, ...]:
        """Puts a few results in the place of a text such as "{first} {last}", always the same."""
        return tuple(
            sample
            for text in texts
            for sample in dict.fromkeys(
                self._sample(text, seed) for seed in range(_SAMPLES if placeholders(text) else 1)
            )
        )

    def _sample(self, text: Text, seed: int = 0) -> Text:
        if not placeholders(text):
            return text
        try:
            return Drawing(thrower_of(random_faces(Random(seed)))).text(text, self.named.find)
        except Problem:
            return text

    def rows(self, reference: Node, columns: tuple[Field, ...]) -> tuple[Suggestion, ...]:
        rows = [row for draw in self.draws(reference, columns) for row in draw.rows]
        if reference.is_format_2:
            rows = [row for place, row in enumerate(rows) if row not in rows[:place]]
        table = reference.among(self._tables)
        group = table.label() if isinstance(table.raw, dict) else table.key_in_words()
        sampled = ({**row, NAME: self._sample(row[NAME])} for row in rows)
        return tuple(Suggestion(row[NAME], row, group) for row in sampled)

    def draws(self, reference: Node, columns: tuple[Field, ...]) -> tuple[Draw, ...]:
        table = reference.among(self._tables)
        if (table.key, columns) not in self._draws and isinstance(table.raw, dict):
            self._draws[table.key, columns] = tuple(self._lines(reference, columns))
        elif (table.key, columns) not in self._draws:
            found = (self._entry(each.spelled_out(NAME), columns) for each in table.items())
            self._draws[table.key, columns] = tuple(chain.from_iterable(found))
        return self._draws[table.key, columns]

    def _lines(self, reference: Node, columns: tuple[Field, ...]) -> Iterator[Draw]:
        """The rows of a table with keys, each as likely as the table's dice make it."""
        table, by_key = reference.among(self.named), {column.key: column for column in columns}
        nodes, names = line_nodes(reference.among(self._tables)), self.listed_words(reference)
        for node, name, chances in zip(nodes, names, chances_of_lines(table), strict=True):
            cells = node.entries() if isinstance(node.raw, dict) else ()
            row = {c.key: read_value(c, by_key[c.key]) for c in cells if c.key in by_key}
            yield Draw(chances, ({NAME: name} | row,) if name else ())

    def _entry(self, node: Node, columns: tuple[Field, ...]) -> list[Draw]:
        node.charge(ITEM_WORK)
        # In format 1, `chances` and `from` are columns like any other.
        chances, own = (chances_of(node), (CHANCES, FROM)) if node.is_format_2 else (1, ())
        if own and node[FROM]:
            for each in node.entries():
                each.with_raw(each.key).one_of((CHANCES, FROM, ALL))
            if any(
                each.spelled_out(NAME)[FROM] for each in line_nodes(node[FROM].among(self._tables))
            ):
                raise node[FROM].mistake(mistakes.too_deep())
            draws = self.draws(node[FROM], columns)
            node.charge(len(draws))
            if node[ALL].flag():
                return [Draw(chances, tuple(row for draw in draws for row in draw.rows))]
            share = chances / sum(draw.chances for draw in draws)
            return [replace(draw, chances=draw.chances * share) for draw in draws]
        by_key = {column.key: column for column in columns}
        cells = [cell for cell in node.entries() if cell.key not in own]
        row = {cell.key: read_value(cell, cell.key_among(by_key)) for cell in cells}
        return [Draw(chances, (row | {NAME: node[NAME].text()},) if row or not own else ())]


def _words(entry: Node) -> Text:
    if not isinstance(entry.raw, dict):
        return entry.prose()
    for each in entry.entries():
        each.with_raw(each.key).one_of((NAME, CHANCES))
    return entry[NAME].prose("")


def with_suggested(field: ListField, row: Values) -> Values:
    """Fills in the row's missing columns from the list's suggestion of the same name."""
    wanted = spellings_of(field.column(NAME), row.get(NAME, ""))
    found = (each.values for each in field.suggestions if wanted & spellings_of(field, each.label))
    suggested = next((values for values in found if len(values) > 1), {})
    return {**in_words(suggested), **row}


def read_value(node: Node, field: Field) -> Any:
    """Reads a value that `field` can store."""
    match field:
        case NumberField():
            return node.number(low=field.minimum, high=field.maximum)
        case ToggleField():
            return node.flag()
        case ValuedChoiceField():
            return read_choice(node, field.values)
    return node.prose("")
