"""Asks which dice an offer is to throw again."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.dice import Face
from sheetapp.i18n import tr, trn
from sheetapp.play.commands.rolls import TakeOffer
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.tray.dice_view import draw_die
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label
from sheetapp.ui.widgets.layouts import Flow, row
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.rolls.dice_groups import dice_groups, face_name
from sheetapp.view.rolls.offers import OfferView

_SIDE = 46
# A throw may have thousands of dice, and each costs a widget.
_MOST_SHOWN = 100


class _DieButton(Button):
    def __init__(self, face: Face, accent: str) -> None:
        super().__init__(name=face_name(face), accent=accent, repeats=True)
        self._face = face
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(px(_SIDE), px(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            if self.isChecked() or (self.underMouse() and self.isEnabled()):
                paint.box(painter, self.rect(), px(9), None, "ink" if self.isChecked() else "edge")
            paint.focus_ring(painter, self)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.translate(self.width() / 2, self.height() / 2)
            draw_die(painter, self._face, px(_SIDE - 8), self.accent, self.isChecked())


class DicePicker(Popover):
    def __init__(self, anchor: QWidget, client: Client, offer: OfferView, accent: str) -> None:
        most = min(offer.most, len(offer.places))
        hint = trn("Choose {n} die to throw again.", "Choose up to {n} dice to throw again.", most)
        super().__init__(anchor, offer.title, hint, width=320)
        self._client, self._offer = client, offer
        self._dice: dict[int, _DieButton] = {}
        self._chosen: list[int] = []
        for group in dice_groups(offer.faces[:_MOST_SHOWN]):
            if str(group.label):
                self.body.addWidget(Caps(group.label, group.accent or "quiet"))
            self.body.addLayout(flow := Flow(gap=2))
            for place, face in zip(group.places, group.faces, strict=True):
                die = self._dice[place] = _DieButton(face, accent)
                die.setEnabled(place in offer.places)
                die.toggled.connect(lambda on, place=place: self._choose(place, on))
                flow.addWidget(die)
        throw = self.closing(self._take)
        self._throw = Button(tr("Throw again"), throw, look="solid", accent=accent)
        self._throw.setEnabled(False)
        self.body.addLayout(row(Label(offer.cost, "small", "quiet"), None, self._throw))
        client.on(self.close, Topic.ROLL)

    def _choose(self, place: int, is_chosen: bool) -> None:
        """One too many takes the place of the earliest."""
        self._chosen = (
            [*self._chosen, place] if is_chosen else [*filter(place.__ne__, self._chosen)]
        )
        if len(self._chosen) > self._offer.most:
            self._dice[self._chosen[0]].setChecked(False)
        self._throw.setEnabled(bool(self._chosen))

    def _take(self) -> None:
        self._client.do(TakeOffer(self._offer.id, tuple(sorted(self._chosen))))
