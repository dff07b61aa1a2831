"""NewValue: a formula, text or choice that a game file assigns to a field, cell or option."""

import re
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.homebrew.formulas import (
    Context,
    Formula,
    Name,
    Scope,
    Sentence,
    read_formula,
    read_sentence,
)
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.comparing import (
    choice_for,
    compare_by_name,
    spellings,
)
from sheetapp.homebrew.formulas.dice_recipes import Recipe, has_dice, read_recipe, read_table_call
from sheetapp.homebrew.formulas.parser import read_switch
from sheetapp.homebrew.formulas.sentences import names_a_table
from sheetapp.homebrew.formulas.table_calls import TableCall, whole_call
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import storable_text
from sheetapp.model.tables.drawing import Drawing, name_of
from sheetapp.model.values.fields import Field, NumberField, TextField, ToggleField
from sheetapp.model.values.stepping_dice import SteppingDieField


class RolledAmount(Struct, frozen=True):
    """Dice in a change, as in `lose = { hp = "d6" }`. A text's "{d6}" tells the same throw."""

    written: str
    recipe: Recipe

    @property
    def uses(self) -> frozenset[str]:
        return self.recipe.uses

    def value(self, context: Context) -> int:
        assert context.draws is not None, "it is only read where the scope can throw"
        dice = self.recipe.with_bonus(context)

        def thrown(drawing: Drawing) -> int:
            return dice if isinstance(dice, int) else drawing.total(dice.notation, dice) or 0

        total = context.draws.next(self.written, False, thrown)
        return total if isinstance(total, int) else 0


Amount: TypeAlias = Formula | RolledAmount


def read_amount(node: Node, scope: Scope) -> Amount:
    if scope.can_throw and isinstance(node.raw, str) and has_dice(node.raw, scope):
        return RolledAmount(node.raw, read_recipe(node, scope))
    return read_formula(node, scope)


class NewValue(Struct, frozen=True):
    source: Amount | Sentence | TableCall | str
    """A `str` is a choice's key."""

    @property
    def uses(self) -> frozenset[str]:
        if isinstance(self.source, Sentence):
            return frozenset(self.source.names)
        return frozenset() if isinstance(self.source, str) else self.source.uses

    def amount(self, context: Context) -> int:
        assert isinstance(self.source, Amount)
        return max(0, self.source.value(context))

    def value_for(self, field: Field, context: Context) -> Any:
        if isinstance(self.source, str):
            return self.source
        if isinstance(self.source, TableCall):
            assert isinstance(field, ValuedChoiceField)
            drawing = context.draws.drawing if context.draws else Drawing()
            return choice_for(field, name_of(self.source.cell(context, drawing)))
        if isinstance(self.source, Sentence):
            if isinstance(field, ValuedChoiceField):
                return choice_for(field, self.source.filled(context))
            assert isinstance(field, TextField)
            return storable_text(self.source.filled(context))[: field.max_length]
        value = self.source.value(context)
        name = self.source.root if isinstance(self.source, Formula) else None
        if isinstance(field, ValuedChoiceField):
            by_name = isinstance(name, Name) and compare_by_name(field, name.field) and name
            return choice_for(field, value, spellings(by_name, context) if by_name else set())
        return field.clamp(value) if isinstance(field, NumberField) else value != 0


def read_new_value(node: Node, field: Field, scope: Scope) -> NewValue:
    if isinstance(field, TextField):
        is_lookup = whole_call(str(node.raw), scope)
        return NewValue(
            read_sentence(node.with_raw(f"{{{node.raw}}}") if is_lookup else node, scope)
        )
    if isinstance(field, ValuedChoiceField) and isinstance(node.raw, str):
        if names_a_table(node, scope):
            return NewValue(read_sentence(node, scope))
        if text := whole_call(node.raw, scope):
            if (call := read_table_call(text, node, scope)).rolls and not scope.can_throw:
                raise node.mistake(mistakes.no_dice_here())
            return NewValue(call)
        is_word = node.raw.isidentifier() and node.raw not in scope.names
        if is_word or choice_key(node.raw) in field.values:
            return NewValue(node.with_raw(choice_key(node.raw)).one_of(field.values))
    if isinstance(field, SteppingDieField) and re.fullmatch(r"d\d+", str(node.raw)):
        node = node.with_raw(node.raw[1:])
    if isinstance(field, NumberField):
        return NewValue(read_amount(node, scope))
    return NewValue((read_switch if isinstance(field, ToggleField) else read_formula)(node, scope))
