"""Buttons that take an action, each with its dice and its odds."""

from fractions import Fraction

from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import Click
from sheetapp.i18n import Text, joined
from sheetapp.model.actions.preview import percent
from sheetapp.model.actions.throws import formula
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import run_click
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.text_mark import TextMark
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.view.sheet.buttons import ButtonView, with_ellipsis
from sheetapp.view.sheet.outcomes import VerdictShare

_LEAST_SHARED = 140


def _wide_shares(count: int) -> tuple[VerdictShare, ...]:
    figures: list[Text] = [*["00"] * (count - 1), percent(Fraction(1))]
    return tuple(VerdictShare(each, "plain") for each in figures)


def run_roll(client: Client, click: Click, anchor: QWidget) -> None:
    """Like `run_click`, but a refused roll is shown where its result would have been."""
    if click.command:
        client.roll(click.command)
    else:
        run_click(client, click, anchor)


def run_action(client: Client, character: int, view: ButtonView, anchor: QWidget) -> None:
    from sheetapp.forms.rolls.acting import take_action

    run_roll(client, take_action(character, view), anchor)


class RollButton(Button):
    def __init__(
        self,
        binding: Binding,
        view: ButtonView,
        accent: str = "",
        in_row: bool = False,
        height: int = 31,
    ) -> None:
        self.view = view
        label = view.label if view.labelled else ""
        # An icon with no label is a variant of the button beside it, which shows the dice for both.
        self._bare = view.has_own_icon and not label
        has_icon = view.has_own_icon or (view.labelled and not (in_row and view.minor))
        super().__init__(
            with_ellipsis(label) if view.asks_first and label else label,
            icon=view.icon if has_icon else "",
            look="outline" if view.minor else "tint",
            accent=accent or view.accent,
            height=min(height, 28) if view.minor else height,
            wide=not (view.minor or self._bare),
        )
        self.clicked.connect(lambda: run_action(binding.client, binding.character, self.view, self))
        self._mark = TextMark(binding, self)

    def show_view(self, view: ButtonView) -> None:
        self.view = view
        self._mark.show_text(view.text_key, view.label)
        now, then = view.outlook, view.trial or view.outlook
        chance = str(then.chance or (then.average if self._wide else ""))
        if now.chance and then.chance and now.chance != then.chance and self.content.label:
            chance = f"{now.chance} → {chance}"
        detail = str(then.refusal or then.formula)
        self.setAccessibleName(str(view.title))
        odds = joined(", ", then.verdicts) if then.verdicts else ""
        self.setAccessibleDescription(str(joined(". ", [f"{detail} {chance}".strip(), odds])))
        if self._bare:
            self.present(muted=bool(then.refusal))
        else:
            if not self._wide and then.throw:
                # A small one has no room for both several figures and its dice.
                shares = max(len(then.shares), len(self.room_for.shares) if self.room_for else 0)
                detail = "" if shares and view.labelled else detail
                self.room_for = replace(
                    self.content,
                    detail=detail and str(formula(then.throw.dice, 40)),
                    end="" if shares else chance and str(percent(Fraction(1))),
                    shares=_wide_shares(max(3, shares)) if shares else (),
                )
            self.present(
                detail=detail,
                end=chance,
                muted=bool(then.refusal),
                shares=then.shares,
                strip=then.strip,
            )

    def yield_room(self) -> None:
        """Lets a button that shares a line elide its label before the sheet scrolls sideways."""
        if not self._wide and self.sizeHint().width() > px(_LEAST_SHARED):
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
            self.setMinimumWidth(px(_LEAST_SHARED))

    def enterEvent(self, event: QEnterEvent) -> None:
        view, outlook = self.view, self.view.outlook
        caption = self.content.caption
        set_tip(self, view.title, outlook.working, caption, *outlook.verdicts, view.reminder)
