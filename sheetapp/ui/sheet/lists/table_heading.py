"""The line above a list's rows: its own name, and those of its columns."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Caps, Label, set_tip
from sheetapp.ui.widgets.layouts import row
from sheetapp.view.sheet.tables import TableView

_WIDEST = 110
_DETAILS_BUTTON_WIDTH = 22


class TableHeading(QWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._is_titled = view.headed
        self._names = {key: Label(text, "tiny", "quiet") for key, text in view.headings.items()}
        title = [Caps(view.label)] if view.headed else []
        pad = 0, 0, _DETAILS_BUTTON_WIDTH + 2, 0
        row(*title, None, *self._names.values(), on=self, gap=2, pad=pad)
        for name in self._names.values():
            name.setAlignment(paint.CENTRE)
            set_tip(name, name.text())

    def wanted_width(self, key: str) -> int:
        return min(px(_WIDEST), self._names[key].sizeHint().width() + px(6))

    def show_columns(self, widths: Mapping[str, int]) -> None:
        for key, name in self._names.items():
            name.setHidden(key not in widths)
            name.setFixedWidth(widths.get(key, 0))
        self.setHidden(not (widths or self._is_titled))
