"""Keeps a form still when a click removes a line, so that the next click lands as it was aimed."""

from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget
from shiboken6 import isValid

from sheetapp.forms.form import Click
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.focus import pass_focus, uses_keyboard
from sheetapp.ui.widgets.layouts import row, scrolling


class SteadyForm(FormView):
    def click(self, click: Click, anchor: QWidget) -> None:
        focus = self.window().focusWidget()
        had_focus = self.isAncestorOf(focus)
        # When Qt hides the focused button, it moves the focus on and scrolls to wherever that is.
        is_parked = had_focus and click.command and isinstance(focus, QAbstractButton)
        if is_parked and not uses_keyboard(self):
            self.setFocus()
        super().click(click, anchor)
        now = self.window().focusWidget()
        if is_parked and now is self and isValid(focus) and focus.isVisible():
            pass_focus(focus)
        elif had_focus and self.isVisible() and not self.isAncestorOf(now):
            # Qt has handed the keyboard to the window's first button, Undo.
            pass_focus(self)


def steady_scrolling(content: QWidget) -> QScrollArea:
    """If the content shrinks, blank room stays below it until the author scrolls back up."""
    area, strut = scrolling(whole := QWidget(), sideways=False), QWidget()
    row(content, strut, on=whole, gap=0, grows=content)
    strut.setFixedSize(0, 0)

    def hold(top: int) -> None:
        strut.setFixedHeight(top and top + area.viewport().height())

    area.verticalScrollBar().valueChanged.connect(hold)
    return area
