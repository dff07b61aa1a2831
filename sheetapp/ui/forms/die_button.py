"""Draws a die that a click chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QPaintEvent

from sheetapp.dice import Face
from sheetapp.forms.form import Click, DieButton
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.dice_view import draw_die
from sheetapp.view.rolls.dice_groups import face_name

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView

_SIDE = 46


class _DieButton(Button):
    def __init__(self, face: Face, accent: str) -> None:
        super().__init__(name=face_name(face), accent=accent, repeats=True)
        self._face = face
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(px(_SIDE), px(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            if self.isChecked() or (self.underMouse() and self.isEnabled()):
                paint.box(painter, self.rect(), px(9), None, "ink" if self.isChecked() else "edge")
            paint.focus_ring(painter, self)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.translate(self.width() / 2, self.height() / 2)
            draw_die(painter, self._face, px(_SIDE - 8), self.accent, self.isChecked())


def draw_die_button(host: FormView, part: DieButton) -> Drawn:
    button = _DieButton(part.face, host.form.accent)
    button.toggled.connect(lambda: host.click(part.click or Click(), button))

    def show(now: DieButton) -> None:
        nonlocal part
        part = now
        button.setEnabled(now.click is not None)
        with QSignalBlocker(button):
            button.setChecked(now.is_chosen)

    return Drawn(button, show)
