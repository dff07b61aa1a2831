"""Preview: a roll's dice and exact odds before it is made, or why it cannot be made."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sheetapp.dice import TooCostly
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.actions.action import Action, Options, Question
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.throw_odds import odds_of
from sheetapp.model.actions.throws import Throw
from sheetapp.model.sheet.sheet import Sheet


class Preview(NamedTuple):
    throw: Throw | None = None
    chance: Fraction | None = None
    refusal: Text = ""
    outcomes: tuple[tuple[Verdict, Fraction], ...] = ()
    mean: Fraction | None = None

    @property
    def formula(self) -> Text:
        return self.throw.formula if self.throw else ""


def preview(action: Action, sheet: Sheet, options: Options) -> Preview:
    """Runs the action up to its first throw, which is the one that decides the verdict."""
    try:
        requests = action.start(sheet, options)
        first = next((each for each in requests if isinstance(each, Throw | Question)), None)
    except Problem as refusal:
        return Preview(refusal=refusal.text)
    if not isinstance(first, Throw) or first.is_draw:
        return Preview()
    try:
        spread = odds_of(first)
    except TooCostly:
        return Preview(first)
    return Preview(first, spread.chance, "", spread.outcomes, spread.mean)


def whole_percent(chance: Fraction) -> int:
    """A half goes to the even number, so that a chance and its opposite always make 100."""
    return round(100 * chance)


@lru_cache(maxsize=512)
def percent(chance: Fraction) -> Text:
    """A rounded percentage. Only impossible and certain results show as 0% and 100%."""
    rounded = whole_percent(chance)
    if rounded == 0 and chance > 0:
        return tr("<1%")
    if rounded == 100 and chance < 1:
        return tr(">99%")
    return tr("{percent}%", percent=rounded)
