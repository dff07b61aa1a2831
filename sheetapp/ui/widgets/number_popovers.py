"""Popovers that ask for a number. In each, it can simply be typed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import NumberField
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.keypad import Keypad
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import row
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.ui.widgets.text_edits import TextBox


class _NumberPopover(Popover):
    typed = Signal(str)
    """A digit or a minus that no control had a use for."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and event.text() in "0123456789-":
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)


class AmountPopover(_NumberPopover):
    """A keypad over buttons that each do something with its number. Enter takes the first."""

    def __init__(self, anchor: QWidget, title: Text, hint: Text = "", signed: bool = False) -> None:
        super().__init__(anchor, title, hint, width=270)
        self.keypad = Keypad(tr("Amount"), signed)
        self.remark = Paragraph(" ", "small", "quiet")
        self._buttons: list[Button] = []
        self._button_row = row(gap=5)
        self.body.addWidget(self.keypad)
        self.body.addWidget(self.remark)
        self.body.addLayout(self._button_row)
        self.keypad.entered.connect(lambda: self._buttons[0].click())
        self.typed.connect(self.type_on_keypad)

    def type_on_keypad(self, text: str) -> None:
        self.keypad.setFocus()
        self.keypad.display.insert(text)

    def ask_reason(self) -> Callable[[], str]:
        box = TextBox(tr("Reason"), tr("Why, for the journal (optional)"))
        box.returnPressed.connect(self.keypad.entered)
        self.body.insertWidget(self.body.indexOf(self.remark), box)
        return box.text

    def add_choice(self, label: Text, use: Callable[[int], object], accent: str = "ink") -> None:
        """`use` may raise a Problem, which is shown while the popover stays open."""
        button = Button(
            label, partial(self._use, use), look="tint", accent=accent, wide=True, height=32
        )
        button.centred = True
        self._buttons.append(button)
        self._button_row.addWidget(button)

    def _use(self, use: Callable[[int], object]) -> None:
        try:
            if self.keypad.value is None:
                raise Problem(tr("Enter a number first."))
            use(self.keypad.value)
        except Problem as problem:
            self.remark.show_text(problem.text, "bad")
        else:
            self.close()


class NumberStepper(Stepper):
    """For a number of a form: a step at a time, or typed after a click."""

    def __init__(self, field: NumberField, use: Callable[[int], object], name: Text = "") -> None:
        super().__init__(name or field.label, "heading")
        self._field, self._value = field, 0
        self.stepped.connect(lambda by: use(field.clamp(self._value + by)))
        self.number.clicked.connect(lambda: ask_number(self, Option(field), None, use))

    def show_value(self, value: int | None) -> None:
        self._value = value or 0
        self.present("–" if value is None else self._field.show(value))


def ask_number(anchor: QWidget, option: Option, now: Any, use: Callable[[Any], object]) -> None:
    """The likely numbers are one click away, and any other is on a keypad."""
    field = option.field
    assert isinstance(field, NumberField)

    def by_keypad(typed: str = "") -> None:
        keypad = AmountPopover(anchor, field.label, field.hint, signed=field.minimum < 0)
        keypad.add_choice(tr("Set"), lambda value: use(field.read(value)))
        keypad.open(keypad.keypad)
        if typed:
            keypad.type_on_keypad(typed)

    rungs = {n: name for n, name in field.ladder.rungs if n == field.clamp(n)}
    likely = sorted({*option.offers, *rungs})
    if not likely:
        by_keypad()
        return
    labels = (joined(" ", [field.show(n), rungs.get(n, "")]) for n in likely)
    offers = [
        ChipChoice(label, partial(use, n), "", n == now)
        for n, label in zip(likely, labels, strict=True)
    ]
    if len(likely) <= field.maximum - field.minimum:
        offers.append(ChipChoice(tr("Other…"), by_keypad))
    for word, label in field.words.items():
        offers.append(ChipChoice(label, partial(use, word), option.words_title, word == now))
    popover = _NumberPopover(anchor, field.label, field.hint, width=290)
    popover.typed.connect(lambda text: popover.closing(partial(by_keypad, text))())
    popover.offer(offers, "purple")
    popover.open()
