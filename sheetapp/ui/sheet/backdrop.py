"""The scrolled widget behind the cards. When one card grows, the others are not repainted."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from sheetapp.ui.widgets import paint


class Backdrop(QWidget):
    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
        whole = _Unsqueezed(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, event.rect(), 0, "desk")


class _Unsqueezed(QVBoxLayout):
    """Uses its full height at once, though the scroll area grants that one event later."""

    def setGeometry(self, rect: QRect) -> None:
        height = max(rect.height(), self.heightForWidth(rect.width()))
        super().setGeometry(QRect(rect.x(), rect.y(), rect.width(), height))
