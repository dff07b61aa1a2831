"""A small panel beside the control that opened it. It stays inside the window."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLayout, QMenu, QWidget

from sheetapp.i18n import Text
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import scrolling, stack
from sheetapp.ui.widgets.reading_order import first_tab_stop, move_focus

_RADIUS = 9


def _room_around(anchor: QWidget) -> QRect:
    """The area that a popover may cover: the real window under any open popovers or menus."""
    window = anchor.window()
    while window.windowType() == Qt.WindowType.Popup and (owner := window.parentWidget()):
        window = owner.window()
    edge = px(4)
    inside = QRect(window.mapToGlobal(QPoint()), window.size()).adjusted(edge, edge, -edge, -edge)
    # A window that is mostly off the screen, or tiny, is no use as a limit.
    shown = inside & window.screen().availableGeometry()
    is_usable = shown.width() >= px(280) and shown.height() >= px(280)
    return shown if is_usable else window.screen().availableGeometry()


def _within(room: QRect, wanted: QRect) -> QRect:
    x = max(room.left(), min(wanted.x(), room.right() + 1 - wanted.width()))
    y = max(room.top(), min(wanted.y(), room.bottom() + 1 - wanted.height()))
    return QRect(QPoint(x, y), wanted.size())


def pop_up(menu: QMenu, anchor: QWidget) -> None:
    """Shows the menu below `anchor`, and inside the window."""
    menu.aboutToShow.emit()
    below = anchor.mapToGlobal(QPoint(0, anchor.height() + 2))
    menu.popup(_within(_room_around(anchor), QRect(below, menu.sizeHint())).topLeft())


class Popover(QWidget):
    def __init__(self, anchor: QWidget, title: Text = "", width: int = 250) -> None:
        super().__init__(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The click that dismisses it must not also roll a die.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setAccessibleName(str(title))
        self._above = anchor.mapToGlobal(QPoint(0, -px(4)))
        self._below = anchor.mapToGlobal(QPoint(0, anchor.height() + px(4)))
        self._room = _room_around(anchor)
        self._width = px(width)
        content = QWidget()
        self.body = stack(on=content, pad=(14, 12, 14, 14))
        stack(scrolling(content, sideways=False), on=self).setSizeConstraint(
            QLayout.SizeConstraint.SetNoConstraint
        )
        self.title = Label(title, "heading")
        if title:
            self.body.addWidget(self.title)

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        def close_then() -> None:
            self.close()
            then()

        return close_then

    def open(self, focus: QWidget | None = None) -> None:
        self.fit()
        self.show()
        if focus:
            focus.setFocus()
        elif first := first_tab_stop(self):
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus([self], self.focusWidget(), forward)

    def fit(self) -> None:
        """Resizes it to its content. An open popover moves only to stay inside the window."""
        room = self._room
        self.body.invalidate()
        width = min(room.width(), max(self._width, self.body.minimumSize().width()))
        height = max(self.body.totalHeightForWidth(width), self.body.totalMinimumSize().height())
        if not self.body.hasHeightForWidth():
            height = self.body.totalSizeHint().height()
        if height > room.height():
            width, height = min(room.width(), width + px(10)), room.height()
        x, y = (self.pos() if self.isVisible() else self._below).toTuple()
        if y + height > room.bottom() and not self.isVisible():
            y = self._above.y() - height if self._above.y() - height >= room.top() else y
        self.setGeometry(_within(room, QRect(x, y, width, height)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.close()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # Until it is deleted, the second half of a double click can still reach it.
        for button in self.findChildren(QAbstractButton):
            button.setEnabled(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The corners are masked, because transparent ones would be black without a compositor.
        outline = QPainterPath()
        outline.addRoundedRect(self.rect(), px(_RADIUS), px(_RADIUS))
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.fillRect(self.rect(), theme.colour("edge"))
            paint.box(painter, self.rect(), px(_RADIUS), "card", "quiet")
