"""The editor's first tab: the parts, the sample sheet, and the settings of the selection."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.parts import AddPart
from sheetapp.editor.warnings import banner
from sheetapp.forms.form import FormSource
from sheetapp.play.core.command import Command
from sheetapp.ui import theme
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.inspector import Inspector
from sheetapp.ui.editor.palette import Palette
from sheetapp.ui.editor.pinned_form import PinnedForm
from sheetapp.ui.editor.sample.canvas import Canvas
from sheetapp.ui.editor.sample.dragging import Dragging
from sheetapp.ui.editor.sample.selecting import Selecting
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import row, stack

_LEAST_WIDTH_FOR_WORDS = 1080


class SheetTab(QWidget):
    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self._canvas = canvas = Canvas(client)
        dragging = Dragging(canvas)
        self._palette, self._inspector = Palette(client, dragging), Inspector(client)
        Selecting(canvas, dragging).entered.connect(self._inspector.enter)
        below = stack(pad=(16, 0, 16, 12))
        below.addWidget(PinnedForm(client, FormSource("warnings", banner), {}, "gold"))
        middle = stack(canvas, below, gap=0, grows=canvas)
        row(self._palette, middle, self._inspector, on=self, gap=1, grows=middle)
        # The menu that added the part closes first, and hands the keyboard back.
        self._name_soon = single_shot(self, self._inspector.enter)
        client.performed.connect(self._name_new_part)

    def _name_new_part(self, command: Command) -> None:
        if isinstance(command, AddPart):
            self._name_soon.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._canvas.focus_selection()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._palette.fit(is_narrow=self.width() < px(_LEAST_WIDTH_FOR_WORDS))

    def paintEvent(self, event: QPaintEvent) -> None:
        left, right = self._palette.width(), self._inspector.x() - 1
        with paint.painter_on(self) as painter:
            painter.fillRect(left, 0, right - left + 1, self.height(), theme.colour("rule"))
            painter.fillRect(left + 1, 0, right - left - 1, self.height(), theme.colour("desk"))
