"""Popovers that ask for an amount."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import joined, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.values import AddToValue, SetValue
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.entries import EntryView


def ask_gain_or_loss(binding: Binding, entry: EntryView, anchor: QWidget) -> None:
    from sheetapp.ui.widgets.number_popovers import AmountPopover

    field, address = entry.field, entry.address
    assert isinstance(field, NumberField)
    if entry.frozen:
        return
    popover = AmountPopover(anchor, field.label, field.hint, signed=field.minimum < 0)
    reason = popover.ask_reason() if entry.takes_reason else str

    def change(amount: int) -> None:
        binding.perform(AddToValue, address, amount, False, reason())

    popover.remark.show_text(tr("Now {value}", value=joined(" ", [entry.value or 0, entry.rung])))
    popover.add_choice(tr("Gain"), change, "green")
    popover.add_choice(tr("Lose"), lambda amount: change(-amount), "red")
    popover.add_choice(tr("Set"), lambda value: binding.perform(SetValue, address, value, reason()))
    if field.default is None:
        clear = popover.closing(partial(binding.do, SetValue, address, None))
        popover.body.addWidget(Button(tr("Leave unset"), clear, icon="x", look="quiet"))
    popover.open(popover.keypad)


def ask_and_take(
    client: Client,
    character: int,
    button: ButtonView,
    anchor: QWidget,
    command: Callable[[Options], Command],
) -> None:
    """For an action that needs a number. Shows what it would do while the number is typed."""
    from sheetapp.ui.widgets.number_popovers import AmountPopover

    needed, name = button.asks, client.game.action(button.action).label
    assert needed is not None
    popover = AmountPopover(anchor, name)
    toggles = {each.key: Toggle(each.field.label, button.accent) for each in button.switches}

    def options(amount: int) -> Options:
        ticked = {key: toggle.isChecked() for key, toggle in toggles.items()}
        return {**button.options, **ticked, needed.key: amount}

    def foresee() -> None:
        text, refused = client.views.forecast(
            character, button.action, options(popover.keypad.value or 0)
        )
        popover.remark.show_text(text or " ", "bad" if refused else "quiet")

    for key, toggle in toggles.items():
        toggle.present(popover.draft.get(key, False))
        toggle.toggled.connect(partial(popover.draft.__setitem__, key))
        popover.body.insertWidget(popover.body.indexOf(popover.remark), toggle)
        toggle.toggled.connect(foresee)
    popover.keypad.changed.connect(foresee)
    popover.add_choice(name, lambda n: client.workspace.perform(command(options(n))), button.accent)
    popover.open(popover.keypad)
