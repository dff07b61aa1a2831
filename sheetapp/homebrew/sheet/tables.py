"""Reads [tables]: words or rows of gear to suggest, to pick at random, or to roll on."""

from itertools import chain
from typing import Any

from msgspec import Struct

from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, read_choice
from sheetapp.homebrew.formulas.comparing import spellings_of
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK, MAX_CHANCES
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    Field,
    ListField,
    NumberField,
    Suggestion,
    ToggleField,
    Values,
    in_words,
)
from sheetapp.structs import replace

NAMES = "names"
_CHANCES, _FROM, _ALL = "chances", "from", "all"


class Draw(Struct, frozen=True):
    chances: float
    rows: tuple[Values, ...]


class Tables:
    def __init__(self, section: Node) -> None:
        self._tables = {table.key: table for table in section.entries()}
        for table in self._tables.values():
            if not isinstance(table.raw, list) or not table.items():
                raise table.expected(f'{table.key} = ["Rope", "Lantern"]')
            if sum(map(_chances, table.items())) > MAX_CHANCES:
                raise table.mistake(mistakes.too_many(MAX_CHANCES))
        # Many keys may refer to one table, so parsed tables are cached.
        self._faces: dict[str, tuple[Text, ...]] = {}
        self._draws: dict[tuple[str, tuple[Field, ...]], tuple[Draw, ...]] = {}
        if names := self._tables.get(NAMES):
            # People's names are never translated.
            self._faces[NAMES] = tuple(each.string() for each in names.items())

    def names(self) -> tuple[Text, ...]:
        return self._faces.get(NAMES, ())

    def faces(self, reference: Node) -> tuple[Text, ...]:
        """The table's texts, each repeated as many times as its `chances`."""
        table = reference.among(self._tables)
        if table.key not in self._faces:
            each_once = ((_words(entry), _chances(entry)) for entry in table.items())
            self._faces[table.key] = tuple(w for w, chances in each_once for _ in range(chances))
        return self._faces[table.key]

    def words(self, reference: Node) -> tuple[Text, ...]:
        faces = self.faces(reference)
        # Format 1 keeps duplicates, since repeating an entry is how it makes one likelier.
        return tuple(filter(None, dict.fromkeys(faces) if reference.is_format_2 else faces))

    def rows(self, reference: Node, columns: tuple[Field, ...]) -> tuple[Suggestion, ...]:
        rows = [row for draw in self.draws(reference, columns) for row in draw.rows]
        if reference.is_format_2:
            rows = [row for place, row in enumerate(rows) if row not in rows[:place]]
        group = reference.among(self._tables).key_in_words()
        return tuple(Suggestion(row[NAME], row, group) for row in rows)

    def draws(self, reference: Node, columns: tuple[Field, ...]) -> tuple[Draw, ...]:
        table = reference.among(self._tables)
        if (table.key, columns) not in self._draws:
            found = (self._entry(each.spelled_out(NAME), columns) for each in table.items())
            self._draws[table.key, columns] = tuple(chain.from_iterable(found))
        return self._draws[table.key, columns]

    def _entry(self, node: Node, columns: tuple[Field, ...]) -> list[Draw]:
        node.charge(ITEM_WORK)
        # In format 1, `chances` and `from` are columns like any other.
        chances, own = (_chances(node), (_CHANCES, _FROM)) if node.is_format_2 else (1, ())
        if own and node[_FROM]:
            for each in node.entries():
                each.with_raw(each.key).one_of((_CHANCES, _FROM, _ALL))
            if any(
                each.spelled_out(NAME)[_FROM] for each in node[_FROM].among(self._tables).items()
            ):
                raise node[_FROM].mistake(mistakes.too_deep())
            draws = self.draws(node[_FROM], columns)
            node.charge(len(draws))
            if node[_ALL].flag():
                return [Draw(chances, tuple(row for draw in draws for row in draw.rows))]
            share = chances / sum(draw.chances for draw in draws)
            return [replace(draw, chances=draw.chances * share) for draw in draws]
        by_key = {column.key: column for column in columns}
        cells = [cell for cell in node.entries() if cell.key not in own]
        row = {cell.key: read_value(cell, cell.key_among(by_key)) for cell in cells}
        return [Draw(chances, (row | {NAME: node[NAME].text()},) if row or not own else ())]


def _chances(entry: Node) -> int:
    return entry[_CHANCES].number(1, 1, MAX_CHANCES) if isinstance(entry.raw, dict) else 1


def _words(entry: Node) -> Text:
    if not isinstance(entry.raw, dict):
        return entry.prose()
    for each in entry.entries():
        each.with_raw(each.key).one_of((NAME, _CHANCES))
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
