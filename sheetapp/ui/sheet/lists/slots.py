"""The empty slots of a list that has a limit."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.i18n import number, trn
from sheetapp.ui import icons, theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.view.sheet.tables import SlotsView

_HEIGHT = 24
_GAP = 4
_FEW = 12


class FreeSlots(Button):
    """One button that paints every free slot. A click on any of them adds a row."""

    def __init__(self, add: Callable[[], object]) -> None:
        super().__init__(on_click=add, wide=True)
        self._slots = SlotsView(0, 0)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_view(self, slots: SlotsView) -> None:
        if slots != self._slots:
            self._slots = slots
            self.setAccessibleName(str(trn("{n} free slot", "{n} free slots", slots.free)))
            self.updateGeometry()
            self.update()
        self.setHidden(not slots.free)

    def sizeHint(self) -> QSize:
        return QSize(px(110), px(_HEIGHT))

    def heightForWidth(self, width: int) -> int:
        return -(-self._slots.free // self._across(width)) * px(_HEIGHT + _GAP)

    def _across(self, width: int) -> int:
        return max(1, width // px(72 if self._slots.free <= _FEW else 38))

    def paintEvent(self, event: QPaintEvent) -> None:
        across, is_lit = self._across(self.width()), self.underMouse() and self.isEnabled()
        pitch = (self.width() + px(_GAP)) / across
        with paint.painter_on(self) as painter:
            for index in range(self._slots.free):
                x, y = index % across * pitch, index // across * px(_HEIGHT + _GAP) + px(2)
                slot = QRectF(x + 0.5, y + 0.5, pitch - px(_GAP) - 1, px(_HEIGHT) - 1)
                is_next = is_lit and index == 0
                painter.setPen(QPen(theme.colour("edge"), 1, Qt.PenStyle.DashLine))
                painter.setBrush(theme.tint("ink") if is_next else theme.colour("card"))
                painter.drawRoundedRect(slot, px(6), px(6))
                if is_next:
                    middle = slot.center()
                    icons.draw(painter, "plus", "ink", middle.x() - px(7), middle.y(), px(14))
                else:
                    own = number(self._slots.used + index + 1)
                    paint.text(painter, slot, own, "tiny", "quiet", paint.CENTRE)
            paint.focus_ring(painter, self)
