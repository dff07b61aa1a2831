"""Tab follows the layout. Qt's own order is that of creation, which puts a new row last."""

from collections.abc import Iterable, Iterator

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLayout, QRadioButton, QScrollArea, QWidget

from sheetapp.ui.widgets.focus import note_keyboard
from sheetapp.ui.widgets.layouts import reveal

FIRST_STOP = "first_stop"
"""A widget's property: a child outside its layout, which Tab reaches before the others."""


def move_focus(roots: Iterable[QWidget], current: QWidget | None, forward: bool) -> bool:
    order = [widget for root in roots for widget in _within(root)]
    if not forward:
        order.reverse()
    start = order.index(current) + 1 if current in order else 0
    following = next(filter(_takes_tab, order[start:] + order[:start]), None)
    if following:
        following.setFocus(
            Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        )
        note_keyboard(following)
        reveal(following)
    return following is not None


def first_tab_stop(root: QWidget) -> QWidget | None:
    return next(filter(_takes_tab, _within(root)), None)


def _takes_tab(widget: QWidget) -> bool:
    by_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    # Of a row of segments, the chosen one takes Tab, and the arrow keys reach the others.
    unchosen = isinstance(widget, QRadioButton) and not widget.isChecked()
    return bool(by_tab) and widget.isEnabled() and not widget.focusProxy() and not unchosen


def _within(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None or not widget.isVisible():
        return
    yield widget
    yield from _within(widget.property(FIRST_STOP))
    if isinstance(widget, QDockWidget):
        yield from _within(widget.titleBarWidget())
    if isinstance(widget, QScrollArea | QDockWidget):
        yield from _within(widget.widget())
    # PySide builds a class when it is first named, and a launch has no list view.
    elif isinstance(widget, QtWidgets.QListView):
        in_rows = (each for each in widget.viewport().children() if isinstance(each, QWidget))
        for each in sorted(in_rows, key=QWidget.y):
            yield from _within(each)
    elif layout := widget.layout():
        children = [each for each in widget.children() if isinstance(each, QWidget)]
        yield from _laid_out(layout, children)


def _laid_out(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """The widgets in layout order. It avoids `itemAt`: PySide keeps its wrapper after Qt has freed
    the item, and crashes when the next object at that address is deleted.
    """
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    parts |= {layout.indexOf(each): each for each in layout.children() if isinstance(each, QLayout)}
    for index in range(layout.count()):
        part = parts.get(index)
        yield from _laid_out(part, widgets) if isinstance(part, QLayout) else _within(part)
