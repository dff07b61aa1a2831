"""Asks for the value of a roll's option."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import ChoiceField, ToggleField
from sheetapp.ui.widgets.number_popovers import ask_number
from sheetapp.ui.widgets.popover import ChipChoice, Popover

IN_FORCE = "purple"


def pick_option(
    anchor: QWidget,
    option: Option,
    now: Any,
    use: Callable[[Any], object],
    choices: Sequence[tuple[Any, Text]] | None = None,
) -> None:
    field = option.field
    if choices is None and isinstance(field, ChoiceField):
        choices = [(choice.key, choice.label) for choice in field.choices]
    if choices:
        popover = Popover(anchor, field.label, field.hint, width=290)
        popover.offer(
            (ChipChoice(label, partial(use, v), "", v == now) for v, label in choices), IN_FORCE
        )
        popover.open()
    elif isinstance(field, ToggleField):
        # One with no default of its own goes yes, no, unset.
        use(None if now is False and field.default is None else not now)
    else:
        ask_number(anchor, option, now, use)
