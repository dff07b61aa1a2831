"""The latest roll's card. Its height depends on the tray alone, so no roll moves a button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QSpacerItem, QWidget
from shiboken6 import isValid

from sheetapp.forms.rolls.amending import AMENDING
from sheetapp.i18n import joined, tr
from sheetapp.play.commands.roll_notes import INTO_JOURNAL, PutRollInJournal
from sheetapp.play.commands.rolls import Abandon, ThrowTheRest
from sheetapp.play.core.events import Topic
from sheetapp.play.views import LatestRoll
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px
from sheetapp.ui.tray.log_commands import copy_result
from sheetapp.ui.tray.result_body import ResultBody
from sheetapp.ui.tray.results import announce, list_offers, roll_again
from sheetapp.ui.tray.working import WORKING, show_working
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Label, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import CardFrame, clear, row, stack
from sheetapp.view.rolls.roll import ABANDON, LATEST_ROLL, THROW_FOR_ME

_PAD, _GAP, _HEADING, _FOOTER = (12, 9, 12, 8), 4, 20, 24
_SCROLL_BAR = 10


class ResultCard(CardFrame):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._is_stale = False
        self.is_in_view: Callable[[], bool] = lambda: True
        """Qt calls a dock visible though it lies behind another's tab."""
        self._latest: LatestRoll | None = None
        self._seen: tuple[int, list[list[int]]] = 0, []
        """The roll, and the faces of its dice that have tumbled."""
        self._room = self._folded_at = 0
        self._came_from: QWidget | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(str(LATEST_ROLL))
        self._title, self._who = Label("", "strong"), Label("", "small", "quiet")
        note = partial(client.do, PutRollInJournal())
        self._note = icon_button("notebook-pen", INTO_JOURNAL, note, _HEADING)
        small = partial(Button, height=_FOOTER, role="small")
        self._working = small(WORKING, look="quiet", opens=True)
        self._working.clicked.connect(lambda: show_working(self._working, client))
        self._working.setMinimumWidth(px(60))
        self._working.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._amend = small(tr("Change…"), name=tr("Change the roll"))
        self._amend.clicked.connect(lambda: open_form(client, AMENDING, self._amend))
        self._again = small("", self.roll_again, icon="rotate-cw")
        self._throw = small(THROW_FOR_ME, partial(client.do, ThrowTheRest()), look="quiet")
        self._cancel = icon_button("x", ABANDON, partial(client.do, Abandon()), _FOOTER)
        heading = row(self._title, None, self._who, self._note, gap=4)
        footer = row(
            self._working, None, self._throw, self._amend, self._again, self._cancel, gap=4
        )
        self._middle = stack()
        self._body: ResultBody | None = None
        content = stack(heading, self._middle, footer, gap=_GAP, pad=_PAD, grows=self._middle)
        self._strut = QSpacerItem(0, 0)
        row(content, on=self, gap=0).addItem(self._strut)
        client.on(self._follow_roll, Topic.ROLL)
        client.on(self._show_who, Topic.SHOWN)
        client.on(self._follow_targets, Topic.PARTY)
        self.refresh()

    def keep_to(self, room: int, fills: bool) -> None:
        """Folds the result into this height. Unless it `fills` that, a short result takes less."""
        if room == self._room:
            return
        self._room, fixed = room, QSizePolicy.Policy.Fixed
        self._strut.changeSize(0, room if fills else 0, fixed, QSizePolicy.Policy.Minimum)
        self._fold()
        if layout := self.layout():
            layout.invalidate()

    def _fold(self) -> None:
        self._folded_at = self.width()
        if self._body:
            left, top, right, bottom = _PAD
            around = px(top + _HEADING + 2 * _GAP + _FOOTER + bottom)
            is_folded = self._body.fold_to(self.width() - px(left + right), self._room - around)
            self._working.setVisible(is_folded)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Unfolding for the room that a scroll bar has left would bring that bar back, for ever.
        if not 0 <= self.width() - self._folded_at <= px(_SCROLL_BAR):
            self._fold()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        copy_result(self._client)

    def catch_up(self) -> None:
        if self._is_stale:
            self.refresh()

    def _follow_roll(self) -> None:
        """A card that is out of sight must neither take the focus nor speak."""
        self._is_stale = not (self.isVisible() and self.is_in_view())
        if not self._is_stale:
            self.refresh()
            announce(self, self._client, self._latest)

    def refresh(self) -> None:
        self._is_stale = False
        self._hand_back_focus()
        clear(self._middle)
        refusal = self._client.refusal
        self._latest = latest = None if refusal else self._client.views.latest_roll()
        self.accent = latest.view.accent if latest else ""
        title = latest.view.title if latest else refusal.title if refusal else ""
        self._title.show_text(title, self.accent or "ink")
        self._body = body = ResultBody(self, self._client, latest)
        self._middle.addWidget(body)
        self._show_buttons(latest)
        self._show_who()
        self._follow_targets()
        self._fold()
        body.show()
        body.focus_question()
        if latest:
            self._tumble(latest, body.dice)
        self.update()

    def _hand_back_focus(self) -> None:
        """Moves the focus from a question that is about to go, back to where it was before."""
        focus = self.window().focusWidget()
        if focus is None or not self.isAncestorOf(focus):
            self._came_from = focus
        elif focus in (self._again, self._amend):
            return
        elif self._came_from and isValid(self._came_from):
            pass_focus(self._came_from)

    def _show_who(self) -> None:
        about = [self._client.views.roller_name(), self._latest.tags] if self._latest else []
        show_or_hide(self._who, joined(" · ", filter(str, about)))

    def _follow_targets(self) -> None:
        if self._body and (deliver := self._body.deliver):
            was_hidden = deliver.isHidden()
            deliver.setVisible(bool(self._client.views.targets()))
            if self._body.isVisible() and deliver.isHidden() != was_hidden:
                self._fold()

    def _tumble(self, latest: LatestRoll, thrown: list[DiceView]) -> None:
        """Animates the dice that are new, or that an offer has thrown again."""
        seen = self._seen[1] if self._seen[0] == latest.number else []
        self._seen = latest.number, [[face.value for face in dice.faces] for dice in thrown]
        if self._client.stores.settings["tumble"] and not latest.has_real_dice:
            for place, (dice, values) in enumerate(zip(thrown, self._seen[1], strict=True)):
                if seen[place : place + 1] != [values]:
                    dice.tumble()

    def _show_buttons(self, latest: LatestRoll | None) -> None:
        view = latest.view if latest else None
        wants_face = bool(view and view.wanted)
        waits = wants_face or bool(view and view.question)
        self._amend.setVisible(bool(latest and latest.can_amend) and not wants_face)
        self._again.setVisible(bool(latest and latest.can_repeat))
        self._again.setAccessibleName(str(latest.again_label) if latest else "")
        set_tip(self._again, self._again.accessibleName())
        self._again.restyle("solid" if view and view.mark == "tie" else "outline")
        self._note.setVisible(view is not None and not waits)
        self._throw.setVisible(wants_face)
        self._cancel.setVisible(waits)

    def list_offers(self) -> None:
        list_offers(self._title, self._client)

    def roll_again(self) -> None:
        roll_again(self._again, self._client)
