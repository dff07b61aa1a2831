"""Dragging a row of a list or of the party table to another place."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollArea, QWidget

from sheetapp.ui.deferring import single_shot
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import discard

_SCROLL_MS = 30
_SCROLL_MARGIN = 24


class _LandingLine(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), 1, "ink")


class RowDrag(QObject):
    """Watches the rows' handles. A drag starts when the pointer leaves the pressed row's height.

    A click that slips a little is therefore still a click.
    """

    dropped = Signal(object, int)
    """The row's id, and how many of the shown rows are above the gap that it was dropped in."""

    def __init__(self, holder: QWidget, rows: Callable[[], Mapping[Any, QWidget]]) -> None:
        """`rows` returns the rows that can be dragged now, by id and in order."""
        super().__init__(holder)
        self._holder, self._rows = holder, rows
        self._row_id: object = None
        self._pointer = self._pressed_at = QPoint()
        self._line: _LandingLine | None = None
        self._scroll = single_shot(self, self._follow_pointer)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, QWidget):
            return self._on_mouse(watched, event)
        if self._line and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._end()
            return True
        return False

    def _on_mouse(self, handle: QWidget, event: QMouseEvent) -> bool:
        self._pointer = handle.mapToGlobal(event.position().toPoint())
        if event.type() == QEvent.Type.MouseButtonPress:
            self._end()
            if event.button() != Qt.MouseButton.LeftButton:
                return False
            pressed = (key for key, row in self._rows().items() if row.isAncestorOf(handle))
            self._row_id, self._pressed_at = next(pressed, None), self._pointer
            # Qt sends a pointer's moves only to the widget that took the press.
            return handle in self._rows().values()
        row_id, is_dragging = self._row_id, self._line is not None
        if row_id is None or (row := self._rows().get(row_id)) is None:
            self._end()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._end()
            if is_dragging:
                self.dropped.emit(row_id, self._gap())
                # A button that is released outside itself resets, and does not click.
                return handle.rect().contains(event.position().toPoint())
        elif is_dragging or self._starts_drag(handle, row):
            if isinstance(handle, QAbstractButton):
                handle.setDown(False)
            self._follow_pointer()
            return True
        return False

    def _starts_drag(self, handle: QWidget, row: QWidget) -> bool:
        way = self._pointer - self._pressed_at
        selects_text = isinstance(handle, QLineEdit) and abs(way.x()) > abs(way.y())
        return not (selects_text or 0 <= row.mapFromGlobal(self._pointer).y() < row.height())

    def _gap(self) -> int:
        y = self._holder.mapFromGlobal(self._pointer).y()
        return sum(row.geometry().center().y() < y for row in self._rows().values())

    def _follow_pointer(self) -> None:
        """Shows the gap under the pointer, and scrolls for as long as it is near an edge."""
        if not (rows := [*self._rows().values()]) or not self._holder.isVisible():
            self._end()
            return
        if self._line is None:
            self._line = _LandingLine(self._holder)
            self._line.show()
            self._line.grabKeyboard()
            self._line.installEventFilter(self)
        gap = self._gap()
        edge = rows[gap - 1].geometry().bottom() + 1 if gap else max(0, rows[0].y() - px(3))
        edge = min(edge, self._holder.height() - px(3))
        self._line.setGeometry(0, edge, self._holder.width(), px(3))
        parent = self._holder.parentWidget()
        while parent and not isinstance(parent, QScrollArea):
            parent = parent.parentWidget()
        if isinstance(parent, QScrollArea) and (content := parent.widget()):
            y = content.mapFromGlobal(self._pointer).y()
            top = self._holder.mapTo(content, QPoint()).y()
            y = max(top, min(y, top + self._holder.height()))
            parent.ensureVisible(parent.horizontalScrollBar().value(), y, 0, px(_SCROLL_MARGIN))
        self._scroll.start(_SCROLL_MS)

    def _end(self) -> None:
        self._scroll.stop()
        if self._line:
            self._line.releaseKeyboard()
            discard(self._line)
        self._row_id, self._line = None, None
