"""The ways to start a new character, its packages and its setup actions, until each is used."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click
from sheetapp.forms.sheet.stored_values import PACKAGES
from sheetapp.play.commands.values import TakePackage
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import keep_room, row
from sheetapp.view.sheet.sheet import START_AS, SheetView


class StartButtons(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding, self._character, view = binding, 0, binding.view
        self._buttons = [
            Button(each.label, partial(binding.do, TakePackage, index), icon=each.icon, height=26)
            for index, each in enumerate(view.packages)
        ]
        self._packages, self._spread = QWidget(), QWidget()
        row(Caps(START_AS), *self._buttons, on=self._spread, gap=5).insertSpacing(1, 4)
        self._folded = Button(START_AS, self._offer, opens=True)
        row(self._spread, self._folded, on=self._packages, gap=0)
        self._setup = [RollButton(binding, each, height=26) for each in view.setup]
        row(self._packages, *self._setup, on=self, gap=5)
        if not (view.packages or view.setup):
            self.hide()

    def fit(self, width: int) -> None:
        """When room is short, one button opens a list of the packages."""
        is_roomy = self._spread.sizeHint().width() <= width
        self._spread.setVisible(is_roomy)
        self._folded.setVisible(not is_roomy)
        keep_room(self._packages, False)

    def show_view(self, view: SheetView) -> None:
        is_same = self._character == self._binding.character
        self._character = self._binding.character
        offered: dict[QWidget, bool] = {self._packages: view.offers_packages}
        for package, button in zip(view.packages, self._buttons, strict=True):
            button.restyle("solid" if package.taken else "outline")
        for each, roll in zip(view.setup, self._setup, strict=True):
            offered[roll] = not each.outlook.refusal
            if offered[roll]:
                roll.show_view(each)
        for widget, is_offered in offered.items():
            if widget.isHidden() == is_offered or not is_same:
                # What has done its work keeps its room, because a roll must move nothing.
                keep_room(widget, is_same)
                widget.setHidden(not is_offered)

    def _offer(self) -> None:
        self._binding.click(Click(opens=PACKAGES), self._folded)
