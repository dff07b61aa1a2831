"""What never scrolls away: who the character is, their health, and whose turn it is."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.i18n import Text, number, tr
from sheetapp.play.commands.effects import RemoveEffect
from sheetapp.ui import icons
from sheetapp.ui.forms.text_entries import LineEntry
from sheetapp.ui.sheet.binding import Width
from sheetapp.ui.sheet.blocks import Builder
from sheetapp.ui.sheet.portrait import Portrait
from sheetapp.ui.sheet.track import TrackWidget
from sheetapp.ui.theme import in_look, px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Icon, Label, set_colour, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.text_edits import LineEdit
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.sheet import SheetView


class Header(QWidget):
    def __init__(self, builder: Builder) -> None:
        super().__init__()
        self._binding, view = builder.binding, builder.binding.view
        self._portrait = builder.kept(view.portrait, Portrait(self._binding, view.portrait))
        self._boxes: list[LineEdit] = []
        self._health: TrackWidget | None = None
        self._is_wide = False
        name = self._line(builder, view.name, view.name.name, "ink")
        others = [self._line(builder, each, each.label, "quiet") for each in view.subtitle]
        self._turn = Label("", "small_strong", "quiet")
        self._defence = Button(
            "", self._end_defence, icon="shield", look="solid", accent="teal", height=20
        )
        # The defence lies over the portrait, so that nothing moves when a roll adds it.
        stack(None, row(None, self._defence, gap=0), on=self._portrait, gap=0)
        below = row(*others[-1:], self._turn, None, gap=6)
        names = stack(None, *(row(each, None) for each in (name, *others[:-1])), below, None, gap=0)
        identity = row(self._portrait, names, gap=12)
        self._vitals = row(identity, gap=12, grows=identity)
        self.corner = stack(gap=6)
        """Where a wide sheet has its common rolls."""
        self._emblem = Icon(icons.emblem(view.game), view.game.accent, 58)
        row(self._vitals, self.corner, self._emblem, on=self, gap=14, grows=self._vitals)

    def _line(self, builder: Builder, view: EntryView, placeholder: Text, colour: str) -> QWidget:
        box = LineEdit(view.name, "bare", "subtitle")
        box.hug_text()
        set_colour(box, colour)
        self._boxes.append(box)
        return builder.kept(view, LineEntry(self._binding, view, box, placeholder))

    def fit(self, width: Width) -> None:
        is_wide = width == "wide"
        side = px(66 if is_wide else 52)
        self._portrait.setFixedSize(side, side)
        self._boxes[0].set_role(in_look("name" if is_wide else "title", self._binding.view.game))
        self._is_wide = is_wide
        self._vitals.setStretch(0, 2 if is_wide else 1)
        self._show_emblem()
        for box in self._boxes[1:]:
            box.set_role("subtitle" if is_wide else "written")
        ways = QBoxLayout.Direction
        self._vitals.setDirection(ways.TopToBottom if width == "slim" else ways.LeftToRight)
        self._vitals.setSpacing(px(2 if width == "slim" else 12))

    def show_health(self, shown: bool) -> None:
        """The health track is built on first use, because a wide window may never need it."""
        if shown and self._health is None and (view := self._binding.view.health):
            self._health = TrackWidget(self._binding, view, "red")
            self._vitals.addWidget(self._health, 1)
        if self._health:
            self._health.setVisible(shown)
            self.show_view(self._binding.view)
        self._show_emblem()

    def _show_emblem(self) -> None:
        """The emblem hides while health is shown, to leave room for the name."""
        has_health = self._health is not None and not self._health.isHidden()
        self._emblem.setVisible(self._is_wide and not has_health)

    def show_view(self, view: SheetView) -> None:
        text, is_own = view.turn
        show_or_hide(self._turn, text, "good" if is_own else "quiet")
        self._defence.setHidden(view.extras.defence is None)
        if defence := view.extras.defence:
            self._defence.present(label=number(defence.effect.defence or 0))
            self._defence.setAccessibleName(str(defence.title))
            set_tip(self._defence, defence.effect.name, defence.summary, tr("Click to end it."))
        if self._health and view.health and not self._health.isHidden():
            self._health.show_view(view.health)

    def _end_defence(self) -> None:
        if defence := self._binding.view.extras.defence:
            self._binding.do(RemoveEffect, defence.effect.address)
