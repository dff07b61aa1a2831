"""The lines of [random] that take a value from a table, or a text that draws from tables."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from sheetapp.dice import random_faces
from sheetapp.dice.bands import Band, Bands
from sheetapp.homebrew.creation.random_steps import Source, total
from sheetapp.homebrew.formulas import Context, Scope
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.homebrew.formulas.comparing import choice_for
from sheetapp.homebrew.formulas.dice_recipes import read_recipe, read_table_call
from sheetapp.homebrew.formulas.sentences import names_a_table, read_drawing_text
from sheetapp.homebrew.formulas.table_calls import whole_call, with_own_roll
from sheetapp.homebrew.formulas.text_draws import TextDraws
from sheetapp.homebrew.sheet.table_rolls import RolledTable, size_of, with_table_dice
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, storable_text
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing, name_of, text_of, thrower_of
from sheetapp.model.tables.table import Cell, Key, Line, Table, dice_of
from sheetapp.model.values.fields import Field, NumberField, TextField


def _source(field: Field, draw: Callable[[Random, Sheet, Drawing], Cell]) -> Source:
    def value(random: Random, sheet: Sheet) -> Any:
        try:
            cell = name_of(draw(random, sheet, Drawing(thrower_of(random_faces(random)))))
        except Problem:
            return field.default  # Earlier values made dice that cannot be thrown, such as a d0.
        if isinstance(field, ValuedChoiceField):
            return choice_for(field, cell)
        if isinstance(field, NumberField):
            return field.clamp(int(cell)) if isinstance(cell, int) else field.default
        assert isinstance(field, TextField)
        return storable_text(text_of(cell))[: field.max_length]

    return value


def _result(field: Field, table: Table, cell: Cell, drawing: Drawing) -> Cell:
    """For a die field, a result such as "d8" is the value itself, and is not thrown."""
    is_die = isinstance(field, ValuedChoiceField) and dice_of(cell)
    return cell if is_die else drawing.result(table, cell)


def from_table(field: Field, table: Table, node: Node, scope: Scope) -> Source:
    """Draws with the dice under `roll` in `node`, or else with the table's own."""
    roll = node["roll"]
    if not (roll or table.is_list):
        roll = roll.with_raw(with_own_roll(table, node["table"]).written_roll)
    recipe = read_recipe(with_table_dice(roll, table), scope) if roll else None
    rolled = RolledTable(table, [recipe] if recipe else [])

    def draw(random: Random, sheet: Sheet, drawing: Drawing) -> Cell:
        place = rolled.place(
            total(recipe, random, sheet) if recipe else random.randint(1, size_of(table))
        )
        line = table.lines[place]
        if not table.down.is_by_number and not isinstance(field, NumberField):
            return line.key.label
        if table.columns:
            return drawing.line(table, place)
        return _result(field, table, line.cells[0], drawing)

    return _source(field, draw)


def by_place(field: ValuedChoiceField, keys: Sequence[str], roll: Node, scope: Scope) -> Source:
    """Rolls on choices that have no values, as on a list of them."""
    bands = (Bands((Band(place, place),)) for place, _ in enumerate(keys, 1))
    lines = tuple(Line(Key("", each), (key,)) for each, key in zip(bands, keys, strict=True))
    table = Table(field.key, field.label, lines, is_list=True)
    recipe = read_recipe(with_table_dice(roll, table), scope)
    rolled = RolledTable(table, [recipe])
    return lambda random, sheet: keys[rolled.place(total(recipe, random, sheet))]


def named_in(node: Node, field: Field, scope: Scope) -> Source | None:
    """For a text or a choice that is a lookup, or has braces. A number's roll reads its own."""
    if not isinstance(field, TextField | ValuedChoiceField):
        return None
    if isinstance(node.raw, str) and (text := whole_call(node.raw, scope)):
        call = read_table_call(text, node, scope)

        def look_up(_random: Random, sheet: Sheet, drawing: Drawing) -> Cell:
            return _result(field, call.query.table, call.cell(Context(sheet), drawing), drawing)

        return _source(field, look_up)
    # In a choice's roll, braces hold a formula, as in "{level}d6".
    if isinstance(field, ValuedChoiceField) and not names_a_table(node, scope):
        return None
    if not node.is_format_2:
        return None
    sentences = [read_drawing_text(each, scope) for each in node.items()]

    def draw(random: Random, sheet: Sheet, drawing: Drawing) -> Cell:
        return random.choice(sentences).filled(Context(sheet, draws=TextDraws(drawing)))

    return _source(field, draw) if any(each.draws for each in sentences) else None
