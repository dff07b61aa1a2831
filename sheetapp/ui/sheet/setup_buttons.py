"""The actions that make a new character, which are shown until the game refuses them."""

from PySide6.QtWidgets import QWidget

from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.widgets.layouts import keep_room, row
from sheetapp.view.sheet.sheet import SheetView


class SetupButtons(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding, self._character = binding, 0
        self._buttons = [RollButton(binding, each, height=26) for each in binding.view.setup]
        row(*self._buttons, on=self, gap=5)

    def show_view(self, view: SheetView) -> None:
        is_same = self._character == self._binding.character
        self._character = self._binding.character
        for each, button in zip(view.setup, self._buttons, strict=True):
            is_refused = bool(each.outlook.refusal)
            if not is_refused:
                button.show_view(each)
            if button.isHidden() != is_refused or not is_same:
                # A button that has done its work keeps its room, because a roll must move nothing.
                keep_room(button, is_same)
                button.setHidden(is_refused)
