"""Popovers that ask for an amount."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.model.actions.action import Options
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.view.sheet.buttons import ButtonView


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
