"""Sentence: text with placeholders for values and draws, such as "{damage} damage to {limbs}"."""

import re
from collections.abc import Mapping
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from sheetapp.homebrew.formulas.dice_recipes import Recipe, has_dice, read_recipe, read_table_call
from sheetapp.homebrew.formulas.names import THIS, Context, Name, Scope
from sheetapp.homebrew.formulas.parser import read_formula
from sheetapp.homebrew.formulas.table_calls import TableCall, whole_call, with_own_roll
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Argument, Text
from sheetapp.model.tables.drawing import Drawing, name_of
from sheetapp.model.tables.placeholders import filled, placeholders
from sheetapp.model.tables.table import Plain, Table, dice_of
from sheetapp.model.values.fields import NO_VALUES, TextField

Drawn: TypeAlias = Table | TableCall | Recipe


class Sentence(Struct, frozen=True):
    text: Text
    names: Mapping[str, Name]
    """The values that it shows, and those that its draws depend on."""
    draws: Mapping[str, Drawn] = NO_VALUES
    is_told: bool = False
    """Whether it is a result's text, rather than something that is stored."""

    def filled(self, context: Context) -> Text:
        return (
            filled(self.text, partial(self._value, context))
            if self.names or self.draws
            else self.text
        )

    def _value(self, context: Context, key: str) -> Argument | None:
        if isinstance(source := self.draws.get(key), Recipe) and not source.notation:
            return source.bonus.value(context)
        if key in self.draws:
            draw = partial(_drawn, self.draws[key], key, context)
            # A lookup that depends on a row gives another result for each, so it is not shared.
            if context.draws and not context.row:
                return context.draws.next(key, self.is_told, draw)
            return draw(context.draws.drawing if context.draws else Drawing())
        if key not in self.names:
            return None
        return context.this if key == THIS else self.names[key].shown(context)


def _drawn(source: Drawn, written: str, context: Context, drawing: Drawing) -> Plain:
    if isinstance(source, Recipe):
        dice = source.with_bonus(context)
        total = dice if isinstance(dice, int) else drawing.total(dice.notation, dice)
        return written if total is None else total
    if isinstance(source, Table):
        return name_of(drawing.noted(drawing.draw(source)))
    cell = drawing.result(source.query.table, source.cell(context, drawing))
    return name_of(drawing.noted(cell))


def read_sentence(
    node: Node, scope: Scope, default: str | None = "", is_told: bool = False
) -> Sentence:
    text = node.prose(default)
    keys = placeholders(text)
    node.charge(ITEM_WORK * len(keys))
    shown = {key: scope.names[key] for key in keys if key in scope.names}
    with node.with_stand_in("…"):
        others = (node.with_raw(key) for key in keys if key not in shown)
        draws = {e.raw: d for e in others if (d := _read_draw(e, scope) or _read_sum(e, scope))}
        if unknown := [key for key in keys if key not in shown and key not in draws]:
            raise node.all_unknown(unknown, [*scope.names, *scope.tables])
    return _sentence(node, scope, text, shown, draws, is_told)


def names_a_table(node: Node, scope: Scope) -> bool:
    """Whether it is one table's name in braces, and nothing else."""
    name = str(node.raw).strip()[1:-1]
    return str(node.raw).strip() == f"{{{name}}}" and name in scope.tables


def read_drawing_text(node: Node, scope: Scope) -> Sentence:
    """A text in which only tables and dice are placeholders. Any other braces stay as they are."""
    text = node.prose("")
    keys = (
        k for k in placeholders(text) if k in scope.tables or dice_of(k) or whole_call(k, scope)
    )
    draws = {key: draw for key in keys if (draw := _read_draw(node.with_raw(key), scope))}
    return _sentence(node, scope, text, {}, draws, False)


def _sentence(
    node: Node,
    scope: Scope,
    text: Text,
    shown: Mapping[str, Name],
    draws: Mapping[str, Drawn],
    is_told: bool,
) -> Sentence:
    used = [key for each in draws.values() if not isinstance(each, Table) for key in each.uses]
    # Showing `tool.bonus` uses the option `tool`.
    used += (key.partition(".")[0] for key in shown)
    names = {key: scope.names[key] for key in used if key in scope.names} | dict(shown)
    if any(isinstance(name.field, TextField) and name.field.secret for name in names.values()):
        raise node.mistake(mistakes.secret_in_view())
    return Sentence(text, names, draws, is_told)


def _read_sum(node: Node, scope: Scope) -> Recipe | None:
    """A formula such as "total * 10". Returns None for a single word."""
    return None if re.fullmatch(r"\s*[\w.]*\s*", node.raw) else Recipe(read_formula(node, scope))


def _read_draw(node: Node, scope: Scope) -> Drawn | None:
    """Returns None for a placeholder that is no table, lookup or dice."""
    call = whole_call(node.raw, scope)
    draw: Drawn
    if call and (any(call.arguments) or call.column):
        draw = read_table_call(call, node, scope)
    elif table := scope.tables.get(call.table if call else node.raw.strip()):
        draw = with_own_roll(table, node)
    elif has_dice(node.raw, scope):
        draw = read_recipe(node, scope)
    else:
        return None
    if not (scope.can_throw or (isinstance(draw, TableCall) and not draw.rolls)):
        raise node.mistake(mistakes.no_dice_here())
    return draw
