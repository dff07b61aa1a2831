"""What rises from the strip: a roll's question, or the whole tray. It lies over the sheet."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sheetapp.forms.rolls.next_roll import REAL_DICE
from sheetapp.i18n import tr
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.tray.tray import Tray
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import row, stack

_WIDEST = 420
# The name and the health stay in view above it.
_HEADROOM = 130


class Drawer(QWidget):
    def __init__(self, client: Client, desk: QWidget, strip: QWidget) -> None:
        super().__init__(desk)
        self.hide()
        self._desk, self._strip = desk, strip
        self._came_from: QWidget | None = None
        self.is_whole = False
        self._heading = QWidget(self)
        self.tray = Tray(self, client, compact=True)
        real_dice = FormView(client, REAL_DICE, {})
        row(Caps(tr("Dice tray")), None, real_dice, on=self._heading, pad=(12, 0, 12, 0))
        stack(self._heading, self.tray, on=self, gap=2, pad=(1, 9, 1, 6))
        self.setAccessibleName(str(tr("Dice tray")))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        for moves_it in (desk, strip, self.tray.result):
            moves_it.installEventFilter(self)

    def rise(self, whole: bool) -> None:
        if self.isHidden():
            self._came_from = self.window().focusWidget()
        self.is_whole = whole
        self._heading.setVisible(whole)
        self.tray.tools.setVisible(whole)
        self.show()
        self.raise_()
        self._place()

    def sink(self) -> None:
        focus = self.window().focusWidget()
        if focus and self.isAncestorOf(focus) and self._came_from and isValid(self._came_from):
            pass_focus(self._came_from)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.LayoutRequest):
            self._place()
        return False

    def _place(self) -> None:
        if self.isHidden():
            return
        width, foot = min(px(_WIDEST), self._desk.width()), self._strip.y()
        height = max(px(200), foot - px(_HEADROOM))
        if not self.is_whole:
            height = min(height, self.tray.body.totalHeightForWidth(width - 2) + px(15))
        self.setGeometry(self._desk.width() - width, foot - height, width, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.sink()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            open_below = QRect(0, 0, self.width(), self.height() + px(20))
            paint.box(painter, open_below, px(14), "panel", "quiet")
