"""The middle of the result's card: one roll's dice, verdict, changes, questions and offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QScrollArea, QWidget

from sheetapp.forms.form import FormContext, WideButton
from sheetapp.forms.rolls.follow_ups import answer_buttons, offer_buttons
from sheetapp.forms.rolls.table_results import RESULT_CHIPS, result_chips
from sheetapp.i18n import Text, tr, trn
from sheetapp.play.views import LatestRoll
from sheetapp.ui.client import Client
from sheetapp.ui.forms.buttons import draw_wide_button
from sheetapp.ui.forms.form import FormView, run_click
from sheetapp.ui.theme import px
from sheetapp.ui.tray.change_grid import ChangeGrid
from sheetapp.ui.tray.dice_groups import place_leading_throw
from sheetapp.ui.tray.face_picker import FacePicker
from sheetapp.ui.tray.results import ask_goal, ask_targets, list_offers
from sheetapp.ui.tray.working import Odds, Steps
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.focus import pass_focus, uses_keyboard
from sheetapp.ui.widgets.labels import Icon, Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import Flow, Line, row, scrolling, stack
from sheetapp.view.rolls.roll import APPLY_TO, OFFERS, RollView, StepView
from sheetapp.view.sheet.buttons import with_ellipsis

_MARK_ICONS = {"critical": "sparkles", "fumble": "skull", "tie": "equal"}
_CHANGES_BEFORE_OFFERS = 3
_LONGEST_UNSCROLLED, _LEAST_SCROLLED_HEIGHT = 90, 36


def height_at(widget: QWidget, width: int) -> int:
    has_wrapping = widget.hasHeightForWidth()
    return widget.heightForWidth(width) if has_wrapping else widget.sizeHint().height()


class ResultBody(QWidget):
    """It is built anew for each state of a roll."""

    def __init__(self, parent: QWidget, client: Client, latest: LatestRoll | None) -> None:
        super().__init__(parent)
        self._client, self._lines = client, stack(on=self, gap=4)
        self.dice: list[DiceView] = []
        self.deliver: Button | None = None
        self._first_answer: QWidget | None = None
        self._long_summary: QScrollArea | None = None
        self._folds: list[Callable[[bool], object]] = []
        """Each folds one part away or brings it back. The part that is least missed is first."""
        self._hides_working: list[Callable[[bool], object]] = []
        if latest:
            self._add_roll(latest)
        elif client.refusal:
            self._add_message("ban", client.refusal.reason)
        else:
            self._add_message("dices", tr("Click any roll on the sheet, or build one below."))
        if earlier := client.views.earlier_choice():
            self._lines.addWidget(Line())
            self._lines.addWidget(Label(earlier.title, "strong", earlier.accent))
            self._add_question(earlier)

    def fold_to(self, width: int, height: int) -> bool:
        """Folds parts away until the rest fits. Returns whether any working is out of sight."""
        for fold in self._folds:
            fold(False)
        if area := self._long_summary:
            area.setFixedHeight(height_at(area.widget() or area, width))
        folded = 0
        while folded < len(self._folds):
            self._lines.invalidate()
            if height_at(self, width) <= height:
                break
            self._folds[folded](True)
            folded += 1
        if area:
            self._lines.invalidate()
            excess = max(0, height_at(self, width) - height)
            area.setFixedHeight(max(area.height() - excess, px(_LEAST_SCROLLED_HEIGHT)))
        return any(fold in self._hides_working for fold in self._folds[:folded])

    def focus_question(self) -> None:
        first = self._first_answer
        if first and (isinstance(first, FacePicker) or uses_keyboard(self)):
            pass_focus(first)

    def _add_message(self, icon: str, text: Text) -> None:
        words = Paragraph(text, "body", "quiet")
        words.setAlignment(paint.CENTRE)
        picture = row(None, Icon(icon, "edge", 40), None)
        self._lines.addLayout(stack(None, picture, words, None, pad=(0, 6, 0, 6)), 1)

    def _add_roll(self, latest: LatestRoll) -> None:
        view, lines = latest.view, self._lines
        if view.leading:
            lines.addLayout(leading := stack(gap=3))
            self.dice += place_leading_throw(view.leading, view.accent, leading)
        self._add_outcome(view)
        change_folds = self._add_changes(view)
        for step in view.steps:
            if isinstance(step, StepView) and not step.working:
                lines.addWidget(Paragraph(step.label, "small", "warning"))
        if not (steps := Steps(view)).is_empty:
            lines.addWidget(steps)
            self.dice += steps.dice
            self._folds.append(steps.setHidden)
        self._add_wanted(view)
        self._add_question(view)
        offer_folds = self._add_offers(latest)
        if result_chips(FormContext(self._client.session, self._client.player)):
            lines.addWidget(FormView(self._client, RESULT_CHIPS, {}))
        if not view.verdict:
            self._add_goals(latest)
        lines.addStretch(1)
        if view.chart:
            lines.addWidget(odds := Odds(view.chart, view))
            self._folds.insert(0, odds.setHidden)
        self._hides_working = [*self._folds, *change_folds]
        # Only the first few changes matter more than the offers.
        last = 1 - _CHANGES_BEFORE_OFFERS
        self._folds += [*change_folds[:last], *offer_folds, *change_folds[last:]]

    def _add_outcome(self, view: RollView) -> None:
        said = [
            (view.verdict, "title", view.tone),
            (view.summary, "strong" if view.has_long_summary else "title", "ink"),
        ]
        texts: list[QWidget] = [Paragraph(*each) for each in said if str(each[0])]
        if len(summary := str(view.summary)) > _LONGEST_UNSCROLLED or "\n" in summary:
            # A table's result can be a page long, and must not make the card grow.
            texts[-1] = self._long_summary = scrolling(texts[-1], False, tr("Result"))
        first = texts[0] if texts else None
        icon = [Icon(_MARK_ICONS[view.mark], view.tone, 20)] if view.mark in _MARK_ICONS else []
        self.deliver = deliver = Button(APPLY_TO, icon="crosshair", look="solid", height=26)
        deliver.clicked.connect(partial(ask_targets, deliver, self._client))
        line = row(*icon, first, deliver, gap=5, grows=first)
        self._lines.addLayout(stack(line, *texts[1:], gap=0))

    def _add_changes(self, view: RollView) -> list[Callable[[bool], object]]:
        if not (count := len(view.changes)):
            return []
        grid, more = ChangeGrid(view.changes), Label("", "small", "quiet")
        self._lines.addWidget(grid)
        self._lines.addWidget(more)
        more.hide()

        def fold(kept: int, is_folded: bool) -> None:
            grid.show_first(kept if is_folded else count)
            more.show_text(trn("and {n} more", "and {n} more", count - kept))
            more.setVisible(is_folded)

        return [partial(fold, kept) for kept in range(count - 2, 0, -1)]

    def _add_wanted(self, view: RollView) -> None:
        if wanted := view.wanted:
            label = Label(wanted.request[0], "strong", view.accent)
            self._lines.addLayout(row(label, DiceView(wanted.so_far, 30, view.accent), None))
            self._first_answer = FacePicker(self._client, wanted, view.accent)
            self._lines.addWidget(self._first_answer)

    def _add_question(self, view: RollView) -> None:
        if (question := view.question) is None:
            return
        self._lines.addWidget(Label(question.text))
        buttons = [*map(self._add_button, answer_buttons(view))]
        self._first_answer = self._first_answer or next(iter(buttons), None)

    def _add_button(self, part: WideButton) -> Button:
        button, show = draw_wide_button(part, partial(run_click, self._client))
        show(part)
        self._lines.addWidget(button)
        assert isinstance(button, Button)
        return button

    def _add_offers(self, latest: LatestRoll) -> list[Callable[[bool], object]]:
        """Offers first give up their second lines, and then go behind a button that lists all."""
        buttons = [*map(self._add_button, offer_buttons(latest))]
        whole = [each.content for each in buttons]

        def shorten(is_folded: bool) -> None:
            for button, content in zip(buttons, whole, strict=True):
                button.present(caption="" if is_folded else content.caption)

        if len(buttons) < 2:
            return [shorten] if buttons else []
        rest = Button(
            with_ellipsis(OFFERS),
            icon="sparkles",
            look="tint",
            accent=latest.view.accent,
            name=OFFERS,
            wide=True,
        )
        rest.clicked.connect(partial(list_offers, rest, self._client))
        self._lines.addWidget(rest)

        def fold(kept: int, is_folded: bool) -> None:
            for place, button in enumerate(buttons):
                button.setHidden(is_folded and place >= kept)
            rest.present(
                detail=str(trn("and {n} more", "and {n} more", len(buttons) - kept)) if kept else ""
            )
            rest.setVisible(is_folded)

        return [shorten, *(partial(fold, kept) for kept in range(len(buttons) - 2, -1, -1))]

    def _add_goals(self, latest: LatestRoll) -> None:
        """A throw that has no verdict yet asks for its goal here, which saves a click."""
        if not (latest.open_goals and latest.view.leading):
            return
        self._lines.addLayout(flow := Flow(gap=4))
        for goal in latest.open_goals:
            button = Button(goal.text, height=24, role="small")
            button.clicked.connect(partial(ask_goal, button, self._client, goal))
            button.setAccessibleName(str(goal.name))
            set_tip(button, tr("Told only now? Give it here; the dice stay as they fell."))
            flow.addWidget(button)
