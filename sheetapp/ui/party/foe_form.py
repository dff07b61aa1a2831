"""The few numbers that make a quick foe."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.actions.options import Option
from sheetapp.model.party.prepared import MOST_OF_A_KIND
from sheetapp.model.party.quick_foes import foe_form, foe_values
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Field, NumberField, TextField, Values
from sheetapp.play.commands.preparing import AddSavedFoes
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.tray.option_picker import pick_option
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.number_popovers import NumberStepper
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.view.party.prepared import group_of

_HOW_MANY = NumberField("count", tr("How many"), default=1, minimum=1, maximum=MOST_OF_A_KIND)
_MOST_OFFERED = 30


class FoeForm(Popover):
    """For a new foe, or for the one whose `sheet` is given."""

    def __init__(
        self,
        anchor: QWidget,
        client: Client,
        command: Callable[[Values], Command],
        sheet: Sheet | None = None,
        title: Text = "",
    ) -> None:
        fields = foe_form(client.game)
        values = foe_values(sheet) if sheet else {each.key: each.default for each in fields}
        # A draft is of one foe as it was, so that it cannot undo a later change to that foe.
        super().__init__(anchor, title or tr("Foe"), width=300, about=repr(values))
        self._client, self._command = client, command
        name = values.pop(NAME, "")
        self.values = self.draft.setdefault("values", values)
        self.name = TextBox(tr("Name"), tr("Name"))
        self.name.setMaxLength(80)
        self.name.setText(name)
        self.name.returnPressed.connect(self._accept)
        self._form = QGridLayout()
        self.body.addWidget(self.name)
        self.body.addLayout(self._form)
        for field in fields:
            if field.key in self.values:
                self.add_line(field, self.values)
        done = Button(
            tr("OK") if sheet else tr("Add"), self._accept, look="solid", wide=True, height=32
        )
        done.centred = True
        self.body.addWidget(done)

    def add_line(self, field: Field, values: dict[str, Any]) -> None:
        def show(value: Any) -> None:
            values[field.key] = value
            if isinstance(control, NumberStepper):
                control.show_value(value)
            else:
                control.present(label=str(field.show(value)))

        control: NumberStepper | Button
        if isinstance(field, NumberField):
            control = NumberStepper(field, show)
        else:
            control = Button(name=field.label, opens=True, height=26)
            texts = field.suggestions if isinstance(field, TextField) else ()
            choices = [(str(each), each) for each in texts] or None
            control.clicked.connect(
                lambda: pick_option(control, Option(field), values[field.key], show, choices)
            )
        show(values[field.key])
        line = self._form.rowCount()
        self._form.addWidget(Caps(field.label), line, 0)
        self._form.addWidget(control, line, 1, paint.RIGHT)

    def _accept(self) -> None:
        # A refusal leaves the form open, with all that is in it.
        with self._client.notices.reporting():
            self._client.workspace.perform(self._command({**self.values, NAME: self.name.text()}))
            self.close()


def ask_foes(anchor: QWidget, client: Client) -> None:
    """Quick ones, or some from the bestiary."""
    form = FoeForm(anchor, client, lambda v: AddFoes(v, how_many["count"]), title=tr("Add foes"))
    how_many: dict[str, int] = form.draft.setdefault("how many", {_HOW_MANY.key: 1})
    form.name.setPlaceholderText(str(tr("Goblin ×4")))
    form.add_line(_HOW_MANY, how_many)
    preparation = client.session.preparation
    saved = [each for each in preparation.foes(client.game) if each.sheet] if preparation else []

    def add(foe: int) -> None:
        client.do(AddSavedFoes(foe, how_many["count"]))

    # The rest are a click away, under Prepare.
    own = [each for each in saved if not each.is_example][:_MOST_OFFERED]
    form.offer(
        ChipChoice(each.name, partial(add, each.id), group_of(each))
        for each in (*own, *(each for each in saved if each.is_example))
    )
    form.open()
