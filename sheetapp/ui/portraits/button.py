"""A portrait that can be clicked: on a sheet, in a row of the table, or among the stock faces."""

from collections.abc import Callable

from PySide6.QtGui import QImage, QPaintEvent

from sheetapp.i18n import Text
from sheetapp.paper.typesetting.pictures import thumbnail
from sheetapp.ui import icons
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button


class PortraitButton(Button):
    def __init__(self, name: Text, on_click: Callable[[], object], side: int) -> None:
        super().__init__("", on_click, name=name)
        self.setFixedSize(px(side), px(side))
        self._side, self.stored, self._stand_in = side, "", ""
        self._image: QImage | None = None

    def show_portrait(self, stored: str, stand_in: str = "user") -> None:
        """The icon `stand_in` is drawn while there is no picture."""
        if (stored, stand_in) != (self.stored, self._stand_in):
            self.stored, self._stand_in, self._image = stored, stand_in, None
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The picture is decoded when first painted, since most of a long table is out of view.
        if self._image is None:
            self._image = thumbnail(self.stored, 2 * px(self._side))
        radius, icon = px(max(6, self._side / 6.5)), px(max(16, self._side * 0.36))
        with paint.painter_on(self) as painter:
            paint.avatar(painter, self.rect(), self._image, radius)
            if self._image is None:
                left = (self.width() - icon) / 2
                icons.draw(painter, self._stand_in, "quiet", left, self.height() / 2, icon)
            if self.underMouse() and self.isEnabled():
                paint.box(painter, self.rect(), radius, None, "ink", 2)
            paint.focus_ring(painter, self)
