"""Asks which dice an offer is to throw again."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.dice import Face
from sheetapp.model.actions.offers import Offer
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
from sheetapp.view.rolls import faces
from sheetapp.view.rolls.dice_groups import dice_groups, face_name

_SIDE = 46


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
    def __init__(self, anchor: QWidget, client: Client, offer: Offer, accent: str) -> None:
        super().__init__(anchor, offer.title, faces.rethrow_hint(offer), width=320)
        self._client, self._offer = client, offer
        self._dice: dict[int, _DieButton] = {}
        self._chosen: list[int] = []
        for group in dice_groups(offer.faces[: faces.MOST_DICE_SHOWN]):
            if str(group.label):
                self.body.addWidget(Caps(group.label, group.accent or "quiet"))
            self.body.addLayout(flow := Flow(gap=2))
            for place, face in zip(group.places, group.faces, strict=True):
                die = self._dice[place] = _DieButton(face, accent)
                die.setEnabled(place in offer.places)
                die.toggled.connect(lambda on, place=place: self._choose(place, on))
                flow.addWidget(die)
        throw = self.closing(self._take)
        self._throw = Button(faces.THROW_AGAIN, throw, look="solid", accent=accent)
        self._throw.setEnabled(False)
        self.body.addLayout(row(Label(offer.cost, "small", "quiet"), None, self._throw))
        client.on(self.close, Topic.ROLL)

    def _choose(self, place: int, is_chosen: bool) -> None:
        if is_chosen != (place in self._chosen):
            self._chosen = faces.with_die_toggled(self._offer, self._chosen, place)
            for own, die in self._dice.items():
                die.setChecked(own in self._chosen)
        self._throw.setEnabled(bool(self._chosen))

    def _take(self) -> None:
        self._client.do(TakeOffer(self._offer.id, tuple(sorted(self._chosen))))
