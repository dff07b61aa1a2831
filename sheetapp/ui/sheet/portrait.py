"""The portrait: click to choose one, or drop a picture on the window."""

from sheetapp.i18n import Problem, tr
from sheetapp.paper.typesetting.pictures import portrait_image, thumbnail
from sheetapp.ui.portraits.button import PortraitButton
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.view.sheet.entries import EntryView

_SIDE = 72


class Portrait(PortraitButton):
    def __init__(self, binding: Binding, view: EntryView) -> None:
        super().__init__(view.label, self._offer, _SIDE)
        self._binding, self._why_frozen = binding, view.why_frozen

    def show_view(self, view: EntryView) -> None:
        self._why_frozen, stored = view.why_frozen, view.value
        self.show_portrait(
            stored, "image-off" if stored else "user" if view.why_frozen else "image-plus"
        )
        set_tip(self, tr("Click to choose a portrait, or drop a picture here."))
        try:
            if stored and thumbnail(stored, 2 * px(_SIDE)) is None:
                portrait_image(stored)
        except Problem as problem:
            set_tip(self, tr("The portrait cannot be shown: {cause}", cause=problem.text))

    def _offer(self) -> None:
        from sheetapp.ui.portraits.picker import PortraitPicker

        PortraitPicker(self, self._binding.client, self.stored, self._why_frozen).open()
