"""The latest roll: its dice, arithmetic and verdict, and whatever it is waiting for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget
from shiboken6 import isValid

from sheetapp.forms.acting import amend_input
from sheetapp.forms.form import Click
from sheetapp.i18n import Text, signed, tr
from sheetapp.play.commands.rolls import Abandon, Amend, Answer, ThrowTheRest
from sheetapp.play.core.events import Topic
from sheetapp.play.views import LatestRoll
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import run_click
from sheetapp.ui.theme import px
from sheetapp.ui.tray.chart import ChartWidget, legend
from sheetapp.ui.tray.dice_groups import place_leading_throw
from sheetapp.ui.tray.dice_view import DiceView
from sheetapp.ui.tray.face_picker import FacePicker
from sheetapp.ui.tray.log_commands import copy_result
from sheetapp.ui.tray.offers import group_button, list_offers, offer_groups
from sheetapp.ui.tray.results import announce, ask_goal, ask_targets, roll_again
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.focus import pass_focus, uses_keyboard
from sheetapp.ui.widgets.labels import Icon, Label, Paragraph, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import CardFrame, Flow, Line, clear, row, stack
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.view.rolls.roll import (
    ABANDON,
    AMEND,
    LATEST_ROLL,
    THROW_FOR_ME,
    LeadingThrowView,
    RollView,
    StepView,
)

# This height fits all but a long chain of throws, so that the buttons below stay under the pointer.
_HEIGHT = 314
_MARK_ICONS = {"critical": "sparkles", "fumble": "skull", "tie": "equal"}


class ResultCard(CardFrame):
    def __init__(self, client: Client, compact: bool = False) -> None:
        """A `compact` one has no chart, and is no taller than it must be."""
        super().__init__()
        self._client, self._compact = client, compact
        self._is_stale = False
        self.is_in_view: Callable[[], bool] = lambda: True
        """Qt calls a dock visible though it lies behind another's tab."""
        self._latest: LatestRoll | None = None
        self._seen: tuple[int, list[list[int]]] = 0, []
        """The roll, and the faces of its dice that have tumbled."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._came_from: QWidget | None = None
        self._who = Label("", "small", "quiet")
        self._title = Label("", "strong")
        self._mark = Icon(side=20)
        self._verdict = Paragraph("", "title")
        self._leading, self._body, self._chart = stack(gap=3), stack(gap=3), stack(gap=2)
        self._goals = Flow(gap=4)
        self._asking = stack(gap=4)
        self._earlier = stack(gap=4)
        self._summary = Paragraph("", "title")
        self._deliver = Button(
            tr("Apply to…"),
            lambda: ask_targets(self._deliver, client),
            icon="crosshair",
            look="solid",
            height=26,
        )
        verdict = row(self._mark, self._verdict, gap=5, grows=self._verdict)
        summary = row(self._summary, self._deliver, gap=4, grows=self._summary)
        summary.setAlignment(self._deliver, paint.RIGHT)
        self.setAccessibleName(str(LATEST_ROLL))
        self._amend = Stepper(AMEND, "small_strong", 22)
        self._amend.stepped.connect(lambda by: client.do(Amend(self._modifier() + by)))
        self._amend.keep_room_for(tr("Amend"))
        self._amend.number.clicked.connect(
            lambda: run_click(
                client, Click(opens=amend_input(self._modifier()).picker), self._amend
            )
        )
        set_tip(
            self._amend.number, tr("Forgot a modifier? Change it here; the dice stay as they fell.")
        )
        self._tags = Label("", "small", "quiet")
        self._again = Button("", self.roll_again, icon="rotate-cw", height=24, role="small")
        throw = partial(client.do, ThrowTheRest())
        self._throw = Button(THROW_FOR_ME, throw, look="quiet", height=24, role="small")
        self._cancel = icon_button("x", ABANDON, partial(client.do, Abandon()), 24)
        self._copy = icon_button("copy", tr("Copy the result"), partial(copy_result, client), 18)
        heading = row(self._title, None, self._who, self._copy, gap=4)
        footer = row(self._amend, self._tags, None, self._again, self._throw, self._cancel, gap=4)
        outcome = stack(verdict, summary, gap=0)
        above = heading, self._leading, outcome, self._body, self._asking
        below = self._chart, self._goals, footer, self._earlier
        content = stack(*above, None, *below, gap=4, pad=(12, 10, 12, 8))
        row(content, on=self, gap=0).addStrut(0 if compact else px(_HEIGHT))
        client.on(self._follow_roll, Topic.ROLL)
        client.on(self._show_who, Topic.SHOWN)
        client.on(self._offer_targets, Topic.PARTY)
        self.refresh()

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
        parts = self._leading, self._body, self._chart, self._goals, self._asking, self._earlier
        for part in parts:
            clear(part)
        refusal = self._client.refusal
        self._latest = latest = None if refusal else self._client.views.latest_roll()
        self.accent = latest.view.accent if latest else ""
        self._show_footer(latest)
        self._show_who()
        self._offer_targets()
        if latest:
            self._show_roll(latest)
        elif refusal:
            self._show_message(refusal.title, "ban", refusal.reason)
        else:
            self._show_message("", "dices", tr("Click any roll on the sheet, or build one below."))
        if earlier := self._client.views.earlier_choice():
            self._earlier.addWidget(Line())
            self._earlier.addWidget(Label(earlier.title, "strong", earlier.accent))
            self._put_question(earlier, self._earlier)
        show_or_hide(self._summary, latest.view.summary if latest else "")
        self.update()

    def _hand_back_focus(self) -> None:
        """Moves the focus from a question that is about to go, back to where it was before."""
        focus = self.window().focusWidget()
        if focus is None or not self.isAncestorOf(focus):
            self._came_from = focus
        elif focus is self._again or self._amend.isAncestorOf(focus):
            return
        elif self._came_from and isValid(self._came_from):
            pass_focus(self._came_from)

    def _show_who(self) -> None:
        show_or_hide(self._who, self._client.views.roller_name() if self._latest else "")

    def _offer_targets(self) -> None:
        self._deliver.setHidden(not (self._latest and self._client.views.targets()))

    def _show_heading(
        self, title: Text, verdict: Text = "", tone: str = "ink", icon: str = ""
    ) -> None:
        self._title.show_text(title, self.accent or "ink")
        show_or_hide(self._verdict, verdict, tone)
        self._mark.show_icon(icon, tone)
        self._mark.setHidden(not icon)

    def _show_message(self, title: Text, icon: str, text: Text) -> None:
        self._show_heading(title)
        words = Paragraph(text, "body", "quiet")
        words.setAlignment(paint.CENTRE)
        above = 6 if self._compact else 56
        self._body.addLayout(
            stack(row(None, Icon(icon, "edge", 40), None), words, pad=(0, above, 0, 6))
        )

    def _show_roll(self, latest: LatestRoll) -> None:
        view = latest.view
        self._show_heading(view.title, view.verdict, view.tone, _MARK_ICONS.get(view.mark, ""))
        for change in view.changes:
            self._body.addLayout(_working(change.label, change.working, role="small_strong"))
        self._tumble(latest, [dice for step in view.steps for dice in self._show_step(step)])
        if view.left_out:
            self._body.addWidget(Label(view.left_out, "small", "quiet"))
        if wanted := view.wanted:
            label = Label(wanted.request[0], "strong", self.accent)
            self._body.addLayout(row(label, DiceView(wanted.so_far, 30, self.accent), None))
            picker = FacePicker(self._client, wanted, self.accent)
            self._asking.addWidget(picker)
            picker.show()
            pass_focus(picker)
        for goal in latest.open_goals:
            button = Button(goal.text, height=24, role="small")
            button.clicked.connect(partial(ask_goal, button, self._client, goal))
            button.setAccessibleName(str(goal.name))
            set_tip(button, tr("Told only now? Give it here; the dice stay as they fell."))
            self._goals.addWidget(button)
        self._put_question(view, self._asking)
        for group in offer_groups(view.offers):
            self._asking.addWidget(group_button(self._client, group, self.accent))

    def _tumble(self, latest: LatestRoll, thrown: list[DiceView]) -> None:
        """Animates the dice that are new, or that an offer has thrown again."""
        seen = self._seen[1] if self._seen[0] == latest.number else []
        self._seen = latest.number, [[face.value for face in dice.faces] for dice in thrown]
        if self._client.stores.settings["tumble"] and not latest.has_real_dice:
            for place, (dice, values) in enumerate(zip(thrown, self._seen[1], strict=True)):
                if seen[place : place + 1] != [values]:
                    dice.tumble()

    def _show_step(self, step: LeadingThrowView | StepView) -> list[DiceView]:
        if isinstance(step, StepView):
            small = [DiceView(step.faces, 22, self.accent, filled=True)] if step.faces else []
            self._body.addLayout(_working(step.label, step.working, *small))
            return small
        dice = place_leading_throw(step, self.accent, self._leading)
        # A long result or a question needs the room more.
        if step.chart and not self._compact and self._latest and _is_brief(self._latest):
            self._chart.addWidget(ChartWidget(step.chart, self.accent))
            self._chart.addLayout(legend(step.chart, self._latest.view.verdict))
        return dice

    def _put_question(self, view: RollView, place: QBoxLayout) -> None:
        if (question := view.question) is None:
            return
        place.addWidget(Label(question.text))
        for answer in question.answers:
            choose = partial(self._client.do, Answer(answer.key))
            button = Button(
                answer.label, choose, icon=view.icon, look="tint", accent=view.accent, wide=True
            )
            button.present(detail=str(answer.detail))
            button.setAccessibleDescription(str(answer.detail))
            place.addWidget(button)
            if answer is question.answers[0] and uses_keyboard(self):
                button.show()
                pass_focus(button)

    def _show_footer(self, latest: LatestRoll | None) -> None:
        view, can_amend = latest.view if latest else None, bool(latest and latest.can_amend)
        self._amend.setVisible(can_amend)
        self._amend.present(signed(self._modifier()) if self._modifier() else tr("Amend"))
        self._amend.number.restyle("flat" if self._modifier() else "quiet")
        self._again.setVisible(bool(latest and latest.can_repeat))
        self._again.relabel(latest.again_label if latest else "")
        self._again.restyle("solid" if view and view.mark == "tie" else "outline")
        self._copy.setVisible(bool(view and not (view.wanted or view.question)))
        self._throw.setVisible(bool(view and view.wanted))
        self._cancel.setVisible(bool(view and (view.wanted or view.question)))
        self._tags.show_text(latest.tags if latest else "")

    def _modifier(self) -> int:
        return self._latest.view.modifier if self._latest else 0

    def list_offers(self) -> None:
        list_offers(self._title, self._client)

    def roll_again(self) -> None:
        roll_again(self._again, self._client)


def _is_brief(latest: LatestRoll) -> bool:
    view = latest.view
    lines = len(view.steps) + len(view.changes)
    return lines <= 3 and lines + len(offer_groups(view.offers)) <= 4 and view.question is None


def _working(label: Text, working: Text, *dice: DiceView, role: str = "small") -> QBoxLayout:
    if not working:
        return row(Paragraph(label, "small", "warning"))
    # It wraps, since an effect's name can make it long.
    words = Paragraph(working, "small_strong")
    words.setAlignment(paint.RIGHT)
    name = Label(label, role, "quiet" if role == "small" else "ink")
    return row(name, *dice, words, gap=6, grows=words)
