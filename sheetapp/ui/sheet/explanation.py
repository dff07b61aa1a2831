"""The dark bubble that shows how a number comes about."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.ui import theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint

Line = tuple[str, str]


class Explanation(QWidget):
    """A child of the window rather than a tooltip, so that the keyboard can call it up too."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.lines: list[Line] = []
        self.anchor: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @classmethod
    def of(cls, widget: QWidget) -> Explanation:
        window = widget.window()
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        return window.findChild(cls, options=direct) or cls(window)

    def show_for(self, anchor: QWidget, lines: list[Line]) -> None:
        self.anchor, self.lines = anchor, lines
        if not lines:  # A figure can appear under the pointer before it has its value.
            self.hide()
            return
        widest = max(text_width("strong", left + right) for left, right in lines)
        self.resize(max(px(150), widest + px(48)), len(lines) * px(20) + px(18))
        window = self.window()
        corner = anchor.mapTo(window, QPoint(anchor.width(), anchor.height()))
        x = max(px(4), corner.x() - self.width())
        y = corner.y() + px(4)
        if y + self.height() > window.height():
            y -= anchor.height() + self.height() + px(8)
        self.move(x, y)
        self.raise_()
        self.show()
        self.update()

    def hide_for(self, anchor: QWidget) -> None:
        if anchor is self.anchor:
            self.anchor = None
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(8), "ink")
            line = QRect(px(11), px(7), self.width() - px(22), px(20))
            for index, (left, right) in enumerate(self.lines, 1):
                role = "body"
                if index == len(self.lines):
                    role = "strong"
                    painter.fillRect(
                        line.x(), line.y() + px(1), line.width(), 1, theme.colour("quiet")
                    )
                    line.translate(0, px(4))
                paint.text(painter, line, left, role, "card")
                paint.text(painter, line, right, role, "card", paint.RIGHT)
                line.translate(0, px(20))
