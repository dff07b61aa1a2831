"""The parser for a lookup in a formula, such as `damage(this.weapon, total - armour)`."""

from abc import ABC
from typing import NamedTuple

from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.homebrew.formulas.comparing import has_no_values
from sheetapp.homebrew.formulas.conditions import ConditionParser
from sheetapp.homebrew.formulas.names import THIS, Name
from sheetapp.homebrew.formulas.queries import Query, columns_of, example_of, read_query
from sheetapp.homebrew.formulas.tree import Lookup, Part, Word
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.tables.table import Axis, Table
from sheetapp.model.values.fields import TextField


class WordKey(NamedTuple):
    node: Node
    name: Name
    table: Table
    axis: Axis


class LookupParser(ConditionParser, ABC):
    _text_may_start_at = -1
    """The token at which a lookup may give a text, because it is another lookup's key."""

    def only_key(self, query: Query, axis: Axis) -> tuple[Part | Word, frozenset[str]]:
        """Parses the whole source as one key, and also returns the names that it uses."""
        key = self._fitting(self._key(), query, axis)
        if self._next:
            raise self._unexpected()
        return key, frozenset(self._uses)

    def _lookup(self, table: Table) -> Lookup:
        """The cursor is just past the opening bracket."""
        start = self._at - 2
        is_key = start == self._text_may_start_at
        self._words[start] = table.label
        if self._next == ")":
            raise self._node.mistake(mistakes.no_dice_here())
        keys = [self._key()]
        while self._accept(","):
            keys.append(self._key())
        if not self._accept(")"):
            raise self._unexpected()
        query = read_query(self._node, table, self._take()[1:] if self._next[:1] == "." else "")
        if len(keys) != len(query.axes):
            raise self._node.with_raw(self._source).expected(example_of(query))
        if query.kind != "number" and self._next not in ("=", "!=") and not is_key:
            raise self._node.mistake(not_a_number(query))
        fitted = (self._fitting(k, query, axis) for k, axis in zip(keys, query.axes, strict=True))
        return Lookup(query, tuple(fitted), self._wording(start))

    def _key(self) -> Part | str:
        if self._next.startswith(("'", '"')):
            return self._take()[1:-1]
        self._text_may_start_at = self._at
        return self._either()

    def _fitting(self, key: Part | str, query: Query, axis: Axis) -> Part | Word:
        """Reads a choice by its name where the table has words, and else by its value."""
        table, field = query.table.label, key.field if isinstance(key, Name) else None
        is_text = isinstance(key, str) or (isinstance(key, Lookup) and key.query.kind != "number")
        is_text = is_text or isinstance(field, TextField) or bool(field and has_no_values(field))
        has_name = isinstance(field, ValuedChoiceField) or bool(field and field.key == THIS)
        if is_text and not axis.has_words:
            raise self._node.mistake(
                _wrong_key(tr("“{table}” takes a number.", table=table), query)
            )
        if is_text or (has_name and not axis.is_by_number):
            assert isinstance(key, str | Name | Lookup)
            if isinstance(key, str) and axis.named(key) is None:
                raise self._node.unknown(key, [str(each) for each in axis.words if each])
            if isinstance(key, Name):
                self._node.file.word_keys.append(WordKey(self._node, key, query.table, axis))
            return Word(key)
        if not any(each.bands for each in axis.keys):
            cause = tr("“{table}” takes a word: a choice, a text, or one in quotes.", table=table)
            raise self._node.mistake(_wrong_key(cause, query))
        assert not isinstance(key, str)
        return key


def _wrong_key(cause: Text, query: Query) -> Text:
    return tr("{cause} Write something like: {example}", cause=cause, example=example_of(query))


def not_a_number(query: Query) -> Text:
    if query.kind == "dice":
        return mistakes.no_dice_here()
    columns = (
        each for each in columns_of(query.table) if Query(query.table, each).kind == "number"
    )
    if not query.column and (column := next(columns, "")):
        cause = tr("“{table}” gives a row, so name its column.", table=query.table.label)
        return _wrong_key(cause, Query(query.table, column))
    return tr(
        "“{table}” gives text, which is no number. Compare it with words in quotes, "
        "or put it in a text: {example}",
        table=query.table.label,
        example=f"{{{example_of(query)}}}",
    )
