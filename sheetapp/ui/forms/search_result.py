"""Draws a result of a search. It is painted, and used again for the next, so that a key is fast."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click, SearchResult
from sheetapp.i18n import isolated, joined
from sheetapp.ui import icons, theme
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import row

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView

_NAME_HEIGHT, _PAD, _ICON = 26, 8, 20


class _ResultButton(Button):
    def __init__(self, part: SearchResult) -> None:
        super().__init__(wide=True)
        self.part, self._lines, self._is_detail_below = part, list[str](), False

    def show_part(self, part: SearchResult) -> None:
        self.part = part
        self.setAccessibleName(str(part.label))
        self.setAccessibleDescription(str(joined(". ", [part.detail, part.text])))
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Breaks the text into lines. A detail with no room beside the name goes under it."""
        part, count, room = self.part, len(self._lines), self.width() - 2 * px(_PAD)
        name = text_width("strong", str(part.label)) + px(_PAD + _ICON * bool(part.icon))
        self._is_detail_below = name + text_width("small", str(part.detail)) > room
        texts = part.detail if self._is_detail_below else "", part.text
        self._lines = [line for text in map(str, texts) if text for line in _wrapped(text, room)]
        if len(self._lines) != count:
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        text = len(self._lines) * theme.metrics("small").lineSpacing()
        return QSize(px(110), px(_NAME_HEIGHT) + (text and text + px(3)))

    def paintEvent(self, event: QPaintEvent) -> None:
        part, room = self.part, self.rect().adjusted(px(_PAD), 0, -px(_PAD), 0)
        with paint.painter_on(self) as painter:
            fill = theme.tint("ink") if part.is_chosen or self.underMouse() else None
            paint.box(
                painter, self.rect(), self.radius, fill, "quiet" if part.is_chosen else "rule"
            )
            if part.icon:
                icons.draw(painter, part.icon, "quiet", room.left(), px(_NAME_HEIGHT) / 2, px(14))
            name = QRect(room.left(), 0, room.width(), px(_NAME_HEIGHT))
            name.setLeft(name.left() + (px(_ICON) if part.icon else 0))
            taken = paint.text(painter, name, part.label, "strong", "ink")
            name.setLeft(name.left() + taken + px(_PAD))
            if not self._is_detail_below:
                paint.text(painter, name, part.detail, "small", "quiet", paint.RIGHT)
            room.setTop(px(_NAME_HEIGHT - 3))
            for line in self._lines:
                paint.text(
                    painter, room, isolated(line), "small", "quiet", Qt.AlignmentFlag.AlignTop
                )
                room.setTop(room.top() + theme.metrics("small").lineSpacing())
            paint.focus_ring(painter, self)


def _wrapped(text: str, width: int) -> list[str]:
    """The second line has all that is left, and is cut short when it is drawn."""
    if text_width("small", text) <= width:
        return [text]
    fitting = theme.metrics("small").elidedText(text, Qt.TextElideMode.ElideRight, width)[:-1]
    first = fitting.rpartition(" ")[0] or fitting
    return [first, text[len(first) :].lstrip()]


def draw_search_result(host: FormView, part: SearchResult) -> Drawn:
    button = _ResultButton(part)
    button.clicked.connect(lambda: host.click(button.part.click, button))
    more: Button = icon_button(
        "info", "", lambda: host.click(button.part.more or Click(), more), 26
    )
    row(button, *([more] if part.more else []), on=(holder := QWidget()), gap=2)

    def show(now: SearchResult) -> None:
        button.show_part(now)
        more.setAccessibleName(str(now.more_name))
        set_tip(more, now.more_name)

    return Drawn(holder, show)
