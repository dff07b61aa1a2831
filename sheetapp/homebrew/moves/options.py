"""Reads [options]: the values that a player can set for a roll."""

from collections.abc import Iterable, Mapping
from functools import partial

from sheetapp.homebrew.formulas.choice_fields import StatChoiceField, ValuedChoiceField
from sheetapp.homebrew.formulas.names import Context, Name, cell_names, in_action
from sheetapp.homebrew.sheet.fields import FieldReader, Keys
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.actions.action import Action, Answer, Question
from sheetapp.model.actions.options import AMOUNT, MODIFIER, Option, RowField
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
)
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace

_MOST_OFFERS = 21
_MOST_ANSWERS = 6


def read_options(
    section: Node, reader: FieldReader, lists: Mapping[str, ListField], keys: Keys
) -> dict[str, Option]:
    options = {MODIFIER.key: MODIFIER, AMOUNT.key: AMOUNT}
    for node in section.entries():
        if node["type"].raw == "row":
            rows, hint = node["list"].one_of(lists), node["hint"].prose("")
            field: Field = RowField(node.key, node.label(), rows=rows, hint=hint)
        else:
            field = reader.field(node)
        asked = node["ask"].flag()
        if isinstance(field, NumberField):
            span = range(field.minimum, field.maximum + 1)
            offers = span if len(span) <= _MOST_OFFERS else range(0)
            node.only_one("optional", "default")
            node.only_one("optional", "ask")
            field = replace(field, default=None) if node["optional"].flag() else field
            option = Option(field, required=asked, offers=offers)
        elif asked and not (isinstance(field, ChoiceField) and len(field.choices) <= _MOST_ANSWERS):
            cause = tr(
                "Only a number, or a choice of up to {limit}, can be asked.", limit=_MOST_ANSWERS
            )
            raise node["ask"].mistake(cause)
        else:
            option = Option(replace(field, default=None) if asked else field)
        options[keys.claim(node)] = option
    return options


def option_names(options: Mapping[str, Option], lists: Mapping[str, ListField]) -> dict[str, Name]:
    names = {}
    for key, option in options.items():
        if isinstance(field := option.field, RowField):
            rows = lists[field.rows]
            name = partial(_picked_name, field, rows)
            names[key] = Name(TextField(key, field.label), name, is_extra=True)
            for column, cell in cell_names(rows.columns, partial(_picked_cell, field)).items():
                names[f"{key}.{column}"] = replace(cell, is_extra=True)
        else:
            names[key] = replace(in_action(field), is_extra=_defaults_to_zero(option))
    return names


def _defaults_to_zero(option: Option) -> bool:
    if isinstance(field := option.field, ValuedChoiceField):
        return not isinstance(field, StatChoiceField) and field.values.get(field.default) == 0
    return not (option.required or field.default)


def picked_rows(rows: str, option: str, context: Context) -> list[Row]:
    """The row that an option selects, as a list of one, or an empty list."""
    row = context.sheet.rows(rows).get(context.values[option])
    return [] if row is None else [row]


def _picked_name(field: RowField, rows: ListField, context: Context) -> Text:
    return next(map(rows.row_name, picked_rows(rows.key, field.key, context)), "")


def _picked_cell(field: RowField, context: Context, column: str) -> object:
    return next((row[column] for row in picked_rows(field.rows, field.key, context)), None)


def question_for(option: Option) -> Question | None:
    """The question to ask during the roll, if the option is a choice with no default."""
    field = option.field
    if not isinstance(field, ChoiceField) or field.default is not None:
        return None
    return Question(field.key, field.label, tuple(Answer(c.key, c.label) for c in field.choices))


def tray_options(options: dict[str, Option], actions: Iterable[Action]) -> tuple[Option, ...]:
    """The options that the tray must offer, because no keypad or question asks for them."""
    wanted: set[str] = set()
    for action in actions:
        has_keypad = any(o.required and isinstance(o.field, NumberField) for o in action.options)
        on_keypad = ToggleField if has_keypad else ()
        wanted.update(o.key for o in action.options if not isinstance(o.field, on_keypad))
    own = (option for key, option in options.items() if key in wanted and option is not MODIFIER)
    return tuple(option for option in own if not (option.required or question_for(option)))
