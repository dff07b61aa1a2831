"""A track: what is left of something, to click, gain or lose."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click
from sheetapp.forms.sheet.stored_values import track_pad
from sheetapp.i18n import tr
from sheetapp.play.commands.values import ChangeTrack
from sheetapp.ui.forms.host import open_picker
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.figure import Figure
from sheetapp.ui.theme import text_width
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Badge, Caps, Label, set_tip
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.pips import Pips
from sheetapp.view.sheet.tracks import TrackView


class TrackWidget(QWidget):
    def __init__(self, binding: Binding, view: TrackView, accent: str) -> None:
        super().__init__()
        self._binding, self._view = binding, view
        self._pips = Pips(view.label, accent, boxes=not view.small, side=15 if view.small else 18)
        self._pips.valueChanged.connect(partial(binding.do, ChangeTrack, view.key))
        self._status = Badge() if view.state else None
        self._count = Label("", "small", "quiet") if view.small else None
        self._figures: list[Figure] = []
        self._adjust = icon_button("diff", view.adjust_label, self._ask_amount)
        if self._count:
            row(Caps(view.label), None, self._count, self._pips, self._adjust, on=self, gap=3)
            return
        self._figures = [left, size] = [Figure(binding), Figure(binding, "subtitle", "quiet")]
        left.clicked.connect(self._ask_amount)
        size.clicked.connect(self._ask_size)
        heading = row(
            Caps(view.label), None, left, Label("/", "subtitle", "quiet"), size, self._adjust, gap=0
        )
        if self._status:
            heading.insertSpacing(1, 6)
            heading.insertWidget(2, self._status)
        stack(heading, self._pips, on=self, gap=1)

    def show_view(self, view: TrackView) -> None:
        self._view = view
        left, size = view.left.amount.total, view.size.amount.total
        self._pips.present(left, size, {size - spent: str(name) for spent, name in view.levels})
        for figure, shown in zip(self._figures, (view.left, view.size), strict=False):
            figure.show_view(shown)
        if self._count:
            self._count.show_text(view.reading(left) if size else tr("none"))
            # It keeps room for the longest number, so that a click moves no pip.
            widest = str(view.reading("0" * len(str(size))))
            self._count.setMinimumWidth(text_width("small", widest) if size else 0)
            self._pips.setHidden(size == 0)
        if self._status and view.state:
            self._status.show_text(view.state.label if view.is_alarming else "", view.state.tone)
            set_tip(self._status, view.state.meaning)

    def _ask_amount(self) -> None:
        self._binding.click(Click(opens=track_pad(self._view.key)), self._adjust)

    def _ask_size(self) -> None:
        if (size := self._view.stored_size) and not size.frozen:
            open_picker(self._binding, size, self._figures[1])
        else:
            self._ask_amount()
