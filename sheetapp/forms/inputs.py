"""Controls for values that are not on the sheet: those of an effect, an option or a draft."""

from collections.abc import Callable
from typing import Any

from sheetapp.forms.form import Click, FormContext, Input
from sheetapp.forms.pickers import choice_picker, number_picker
from sheetapp.i18n import Text
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import ChoiceField, Field, NumberField, TextField
from sheetapp.play.core.command import Command
from sheetapp.structs import replace
from sheetapp.view.sheet.entries import value_view


def value_input(
    field: Field, value: Any, use: Callable[[Any], Click], label: Text | None = None
) -> Input:
    """A control for a number, a toggle or a choice. The field's key must be unique in the form.

    A `label` of "" shows none.
    """
    made, name = Input(value_view(field, value, label), use), f"pick/{field.key}"
    if isinstance(field, NumberField):
        picker = number_picker(name, Option(field), value, use)
        return replace(made, step=lambda by: use(field.clamp((value or 0) + by)), picker=picker)
    if isinstance(field, ChoiceField):
        choices = ((each.key, each.label) for each in field.choices)
        return replace(made, picker=choice_picker(name, field.label, choices, value, use))
    return made


def draft_input(context: FormContext, field: Field, label: Text | None = None) -> Input:
    """Like `value_input`, for a value that `context.value(field)` reads back from the draft."""
    return value_input(
        field, context.value(field), lambda value: Click(sets={field.key: str(value)}), label
    )


def text_input(
    field: TextField,
    text: str,
    write: Callable[[str, int | None, str | None], Command] | None,
    placeholder: Text = "",
) -> Input:
    """A text box that stores its text as it is typed. Without `write`, the box is read-only."""
    view = value_view(field, text, "")._replace(frozen=write is None)
    return Input(view, lambda _: Click(), write=write, placeholder=placeholder)
