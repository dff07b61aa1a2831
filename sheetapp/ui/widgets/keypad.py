"""A number that is entered digit by digit, by mouse or by keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.layouts import stack


class Keypad(QWidget):
    def __init__(self, name: Text, signed: bool = False) -> None:
        super().__init__()
        self.display = QLineEdit()
        self.display.setAccessibleName(str(name))
        self.display.setFont(theme.font("number"))
        self.display.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.display.setPlaceholderText("0")
        pattern = QRegularExpression("-?[0-9]{0,10}" if signed else "[0-9]{0,10}")
        self.display.setValidator(QRegularExpressionValidator(pattern, self))
        self.setFocusProxy(self.display)

        keys = [self._key(digit, partial(self.display.insert, digit)) for digit in "1234567890"]
        keys.append(self._key("", self.display.backspace, "delete", tr("Delete a digit")))
        if signed:
            keys.append(self._key("±", self._negate, name=tr("Change the sign")))
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for index, key in enumerate(keys):
            grid.addWidget(key, index // 6, index % 6)
        stack(self.display, grid, on=self, gap=6)

    def _negate(self) -> None:
        digits = self.display.text()
        self.display.setText(digits[1:] if digits.startswith("-") else f"-{digits}")

    @staticmethod
    def _key(label: str, press: Callable[[], object], icon: str = "", name: Text = "") -> Button:
        key = Button(label, press, icon=icon, name=name, height=32, wide=True, repeats=True)
        key.centred = True
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return key
