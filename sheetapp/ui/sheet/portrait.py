"""The portrait: click to choose one, or drop a picture on the window."""

from PySide6.QtGui import QPaintEvent

from sheetapp.i18n import Problem, tr
from sheetapp.paper.typesetting.pictures import portrait_image, thumbnail
from sheetapp.ui import icons
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.view.sheet.entries import EntryView

_SIDE = 72


class Portrait(Button):
    def __init__(self, binding: Binding, view: EntryView) -> None:
        super().__init__(name=view.label)
        self._binding = binding
        self.setFixedSize(px(_SIDE), px(_SIDE))
        self._stored: str | None = None
        self._why_frozen = view.why_frozen
        self.clicked.connect(self._offer)

    def show_view(self, view: EntryView) -> None:
        self._why_frozen = view.why_frozen
        if view.value != self._stored:
            self._stored = stored = view.value
            set_tip(self, tr("Click to choose a portrait, or drop a picture here."))
            try:
                if stored and thumbnail(stored, 2 * px(_SIDE)) is None:
                    portrait_image(stored)
            except Problem as problem:
                set_tip(self, tr("The portrait cannot be shown: {cause}", cause=problem.text))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        image = thumbnail(self._stored or "", 2 * px(_SIDE))
        with paint.painter_on(self) as painter:
            paint.avatar(painter, self.rect(), image, px(11))
            if image is None:
                icon = "image-off" if self._stored else "user" if self._why_frozen else "image-plus"
                ink = "ink" if self.underMouse() else "quiet"
                icons.draw(
                    painter, icon, ink, (self.width() - px(26)) / 2, self.height() / 2, px(26)
                )
            paint.focus_ring(painter, self)

    def _offer(self) -> None:
        from sheetapp.ui.portraits.picker import PortraitPicker

        PortraitPicker(self, self._binding.client, self._stored or "", self._why_frozen).open()
