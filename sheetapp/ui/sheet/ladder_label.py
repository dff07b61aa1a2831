"""A number's name on its game's ladder."""

from PySide6.QtCore import QSize

from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.labels import Label
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView


class Rung(Label):
    def __init__(self, view: EntryView | FigureView) -> None:
        super().__init__(view.rung, "small", "quiet")
        self._room = 0
        if isinstance(view, EntryView) and view.rungs:
            # Room for any of them, so that a step moves no button from under the pointer.
            widths = (text_width(self.role, str(name)) for name in view.rungs)
            self._room = min(px(90), max(widths, default=0))
            self.setMaximumWidth(self._room)

    def sizeHint(self) -> QSize:
        own = super().sizeHint()
        return QSize(self._room or own.width(), own.height())

    def show_view(self, view: EntryView | FigureView) -> None:
        self.show_text(view.rung)
