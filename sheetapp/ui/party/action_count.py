"""The stepper with which the GM corrects how many actions someone has taken this round."""

from collections.abc import Callable
from functools import partial

from sheetapp.forms.form import Click
from sheetapp.forms.pickers import number_picker
from sheetapp.model.actions.options import Option
from sheetapp.model.party.fight import ACTIONS_TAKEN
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.widgets.stepper import Stepper


class ActionCount(Stepper):
    def __init__(self, client: Client, use: Callable[[int], object]) -> None:
        super().__init__(ACTIONS_TAKEN.label, "heading")
        self._value = 0
        self.stepped.connect(lambda by: use(ACTIONS_TAKEN.clamp(self._value + by)))
        option = Option(ACTIONS_TAKEN)
        picker = number_picker(option.key, option, None, lambda n: Click(call=partial(use, n)))
        self.number.clicked.connect(lambda: open_form(client, picker, self))

    def show_value(self, value: int | None) -> None:
        self._value = value or 0
        self.present("–" if value is None else ACTIONS_TAKEN.show(value))
