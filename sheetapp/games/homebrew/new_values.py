"""A value that a game gives to a field, a cell or an option."""

from typing import Any

from msgspec import Struct

from sheetapp.games.homebrew.choices import ValuedChoiceField, choice_key
from sheetapp.games.homebrew.formulas import (
    Context,
    Formula,
    Scope,
    Sentence,
    read_formula,
    read_sentence,
)
from sheetapp.games.homebrew.node import Node
from sheetapp.i18n import unmarked
from sheetapp.model.fields import Field, NumberField, TextField


class NewValue(Struct, frozen=True):
    source: Formula | Sentence | str
    """A plain text is a choice's key."""

    @property
    def uses(self) -> frozenset[str]:
        if isinstance(self.source, str):
            return frozenset()
        return (
            self.source.uses if isinstance(self.source, Formula) else frozenset(self.source.names)
        )

    def amount(self, context: Context) -> int:
        assert isinstance(self.source, Formula)
        return max(0, self.source.value(context))

    def fitted(self, field: Field, context: Context) -> Any:
        if isinstance(self.source, str):
            return self.source
        if isinstance(self.source, Sentence):
            assert isinstance(field, TextField)
            return unmarked(self.source.filled(context))[: field.max_length]
        value = self.source.value(context)
        if isinstance(field, ValuedChoiceField):
            return field.nearest(value)
        return field.clamp(value) if isinstance(field, NumberField) else value != 0


def read_new_value(node: Node, field: Field, scope: Scope) -> NewValue:
    if isinstance(field, TextField):
        return NewValue(read_sentence(node, scope))
    if isinstance(field, ValuedChoiceField) and isinstance(node.raw, str):
        is_word = node.raw.isidentifier() and node.raw not in scope.names
        if is_word or choice_key(node.raw) in field.values:
            return NewValue(node.holding(choice_key(node.raw)).one_of(field.values))
    return NewValue(read_formula(node, scope))
