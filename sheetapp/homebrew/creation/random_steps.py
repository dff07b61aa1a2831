"""The functions that fill in a random character, one for each kind of line in [random]."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from sheetapp.dice import random_faces
from sheetapp.homebrew.formulas import Context
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.formulas.text_draws import TextDraws
from sheetapp.homebrew.sheet.tables import Draw, with_suggested
from sheetapp.i18n import Message, Problem
from sheetapp.model.sheet.changes import Replace, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing, thrower_of
from sheetapp.model.tables.table import Finder
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Field, ListField, NumberField, Values, in_words
from sheetapp.model.values.names import folded_name
from sheetapp.model.values.rows import Row, new_row

Step: TypeAlias = Callable[[Random, Sheet], Values]
"""Returns values to store, given the sheet as the earlier steps left it."""
Source: TypeAlias = Callable[[Random, Sheet], Any]
"""Returns one random value."""
_TRIES = 20


def picked(values: Sequence[Any]) -> Source:
    return lambda random, _sheet: random.choice(values)


def total(recipe: Recipe, random: Random, sheet: Sheet) -> int:
    context = Context(sheet)
    try:
        dice = recipe.dice(context)
        natural = 0 if dice is None else dice.roll(random_faces(random)).total
    except Problem:
        natural = 0  # Earlier values made dice that cannot be thrown, such as a d0.
    return natural + recipe.bonus.value(context)


def rolled(
    field: NumberField | ValuedChoiceField, recipe: Recipe, random: Random, sheet: Sheet
) -> Any:
    value = total(recipe, random, sheet)
    return field.clamp(value) if isinstance(field, NumberField) else field.nearest(value)


def fill(field: Field, source: Source) -> Step:
    return lambda random, sheet: {field.key: source(random, sheet)}


def sample_rows(
    field: ListField,
    tables: list[tuple[tuple[Draw, ...], int]],
    random: Random,
    _sheet: Sheet,
) -> Values:
    """Draws rows for a format 1 game, unchanged so that its seeds give the same characters."""
    drawn = (
        each for draws, count in tables for each in random.sample(draws, min(count, len(draws)))
    )
    return {
        field.key: tuple(
            _drawn_row(field, None, row, random) for each in drawn for row in each.rows
        )
    }


def draw_rows(
    field: ListField,
    find: Finder,
    tables: list[tuple[tuple[Draw, ...], Source]],
    random: Random,
    sheet: Sheet,
) -> Values:
    """Draws rows table by table, since a count may depend on the rows drawn before it."""
    rows = sheet.character.stored_rows(field.key)
    for draws, count in tables:
        for _ in range(count(random, apply(sheet, [Replace({field.key: tuple(rows)})]))):
            rows += _drawn(field, find, draws, rows, random)
    return {field.key: tuple(rows)}


def _drawn(
    field: ListField, find: Finder, draws: Sequence[Draw], rows: Sequence[Row], random: Random
) -> list[Row]:
    names = {folded_name(row.get(NAME, "")) for row in rows}
    left = [e for e in draws if names.isdisjoint(folded_name(str(row[NAME])) for row in e.rows)]
    left = [each for each in left if each.chances]
    # A name with braces is only known once it is drawn, and may then be one that is there.
    for _ in range(_TRIES if left else 0):
        (chosen,) = random.choices(left, [each.chances for each in left])
        drawn = [_drawn_row(field, find, row, random) for row in chosen.rows]
        if names.isdisjoint(folded_name(row[NAME]) for row in drawn):
            return [*map(new_row, drawn)]
    return []


def _drawn_row(field: ListField, find: Finder | None, row: Values, random: Random) -> Values:
    """A row with only a name is filled in from the list's suggestion. Any other is used as is."""
    drawing = Drawing(thrower_of(random_faces(random)))
    texts = {key: drawing.text(v, find) for key, v in row.items() if isinstance(v, str | Message)}
    row = in_words({**row, **texts})
    row = TextDraws(drawing).columns(field, row[NAME]) | row
    return with_suggested(field, row) if len(row) == 1 else row


def deal(hands: dict[str, list[Any]], random: Random, _sheet: Sheet) -> Values:
    order = random.sample(range(len(hands)), len(hands))
    return {key: values[at] for (key, values), at in zip(hands.items(), order, strict=True)}


def share(fields: Sequence[Field], points: int, random: Random, sheet: Sheet) -> Values:
    values = _shared(fields, [sheet[field.key] for field in fields], points, random)
    return {field.key: value for field, value in zip(fields, values, strict=True)}


def _shared(fields: Sequence[Field], values: list[Any], points: int, random: Random) -> list[Any]:
    for _ in range(points):
        raised = [_raised(field, value) for field, value in zip(fields, values, strict=True)]
        if places := [place for place, value in enumerate(values) if raised[place] != value]:
            place = random.choice(places)
            values[place] = raised[place]
    return values


def _raised(field: Field, value: Any) -> Any:
    if isinstance(field, ValuedChoiceField):
        return field.stepped(value, 1)
    has_room = isinstance(field, NumberField) and value < (field.pips or field.maximum)
    return value + 1 if has_room else value


def deal_to_rows(
    field: ListField, column: Field, values: list[Any], random: Random, sheet: Sheet
) -> Values:
    places = random.sample(range(len(sheet[field.key])), len(sheet[field.key]))
    return _with_cells(field, column, dict(zip(places, values, strict=False)), sheet)


def share_among_rows(
    field: ListField, column: Field, points: int, random: Random, sheet: Sheet
) -> Values:
    old = [row[column.key] for row in sheet[field.key]]
    new = _shared([column] * len(old), old, points, random)
    return _with_cells(field, column, dict(enumerate(new)), sheet)


def fill_rows(
    field: ListField, column: Field, source: Source, random: Random, sheet: Sheet
) -> Values:
    cells = {place: source(random, sheet) for place in range(len(sheet[field.key]))}
    return _with_cells(field, column, cells, sheet)


def _with_cells(field: ListField, column: Field, cells: dict[int, Any], sheet: Sheet) -> Values:
    rows = sheet.character.stored_rows(field.key)
    for place, value in cells.items():
        rows[place] = Row(rows[place].id, rows[place] | in_words({column.key: value}))
    return {field.key: tuple(rows)}
