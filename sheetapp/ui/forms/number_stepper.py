"""A stepper for a number that stands outside any form or sheet."""

from collections.abc import Callable
from functools import partial

from sheetapp.forms.form import Click
from sheetapp.forms.pickers import number_picker
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import NumberField
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.widgets.stepper import Stepper


class NumberStepper(Stepper):
    def __init__(self, client: Client, field: NumberField, use: Callable[[int], object]) -> None:
        super().__init__(field.label, "heading")
        self._field, self._value = field, 0
        self.stepped.connect(lambda by: use(field.clamp(self._value + by)))
        picker = number_picker(
            field.key, Option(field), None, lambda n: Click(call=partial(use, n))
        )
        self.number.clicked.connect(lambda: open_form(client, picker, self))

    def show_value(self, value: int | None) -> None:
        self._value = value or 0
        self.present("–" if value is None else self._field.show(value))
