"""A number that is set one step at a time."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.frozen import say_why_frozen
from sheetapp.ui.widgets.layouts import row
from sheetapp.view.sheet.controls import step_names


class Stepper(QWidget):
    stepped = Signal(int)

    def __init__(
        self, name: Text, role: str = "number", height: int = 24, accent: str = "ink"
    ) -> None:
        super().__init__()
        self.number = Button(look="flat", role=role, height=height + 2, name=name, accent=accent)
        step = partial(Button, "", height=min(height, 24), repeats=True)
        less, more = step_names(name)
        self.less = step(partial(self.stepped.emit, -1), icon="minus", name=less)
        self.more = step(partial(self.stepped.emit, 1), icon="plus", name=more)
        row(self.less, self.number, self.more, on=self, gap=1)

    def keep_room_for(self, widest: Text) -> None:
        """Keeps the plus under the pointer while the number changes from click to click."""
        self.number.present(label=str(widest))
        self.number.setMinimumWidth(self.number.sizeHint().width())

    def present(self, shown: Text, why_frozen: Text = "") -> None:
        self.number.present(label=str(shown))
        self.number.setAccessibleDescription(str(shown))
        say_why_frozen(self.number, why_frozen)
        self.less.setHidden(bool(why_frozen))
        self.more.setHidden(bool(why_frozen))
