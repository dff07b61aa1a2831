"""A combatant's small portrait."""

from collections.abc import Callable

from PySide6.QtGui import QImage, QPaintEvent

from sheetapp.paper.typesetting.pictures import thumbnail
from sheetapp.ui import icons
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.view.party.fight import CombatantView

_SIDE = 26


class Avatar(Button):
    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self.setFixedSize(px(_SIDE), px(_SIDE))
        self._portrait, self._stand_in = "", "user"
        self._image: QImage | None = None

    def show_view(self, each: CombatantView) -> None:
        if each.shown.portrait != self._portrait:
            self._portrait, self._image = each.shown.portrait, None
        self._stand_in = "skull" if each.is_foe else "user"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The picture is decoded when first painted, since most of a long table is out of view.
        if self._image is None:
            self._image = thumbnail(self._portrait, 2 * px(_SIDE))
        with paint.painter_on(self) as painter:
            paint.avatar(painter, self.rect(), self._image, px(6))
            if self._image is None:
                icons.draw(painter, self._stand_in, "quiet", px(5), self.height() / 2, px(16))
            paint.focus_ring(painter, self)
