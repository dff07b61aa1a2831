"""The starting packages, until play has begun."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click
from sheetapp.forms.stored_values import PACKAGES
from sheetapp.play.commands.values import TakePackage
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import keep_room, row
from sheetapp.view.sheet.sheet import START_AS, SheetView


class Packages(QWidget):
    """A button for each package. When room is short, one button opens a list of them."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding, self._character = binding, 0
        self._buttons = [
            Button(each.label, partial(binding.do, TakePackage, index), icon=each.icon, height=26)
            for index, each in enumerate(binding.view.packages)
        ]
        self._spread = QWidget()
        row(Caps(START_AS), *self._buttons, on=self._spread, gap=5).insertSpacing(1, 4)
        self._folded = Button(START_AS, self._offer, opens=True)
        row(self._spread, self._folded, on=self, gap=0)

    def fit(self, width: int) -> None:
        is_roomy = self._spread.sizeHint().width() <= width
        self._spread.setVisible(is_roomy)
        self._folded.setVisible(not is_roomy)
        keep_room(self, False)

    def show_view(self, view: SheetView) -> None:
        is_same = self._character == self._binding.character
        self._character = self._binding.character
        if self.isHidden() == view.offers_packages or not is_same:
            # The packages keep their room when hidden, because a roll must move nothing.
            keep_room(self, is_same)
            self.setHidden(not view.offers_packages)
        for package, button in zip(view.packages, self._buttons, strict=True):
            button.restyle("solid" if package.taken else "outline")

    def _offer(self) -> None:
        self._binding.click(Click(opens=PACKAGES), self._folded)
