"""Precursor's check, which most rolls use: its dice, options and degrees of success."""

from sheetapp.dice import OpenEnded, pool
from sheetapp.games.common import TWO_D6, opponents_bonus, opponents_throws
from sheetapp.games.precursor.sheet import SKILLS, STAT_ALIASES, STATS, skill_value
from sheetapp.i18n import Text, tr
from sheetapp.model.actions.action import Options, Outcome, Procedure, Remark, show_sum, throw
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.options import Option, modifier_terms
from sheetapp.model.actions.throws import Goal
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, nonzero, sum_of
from sheetapp.model.values.fields import ChoiceField, NumberField, ToggleField, Values
from sheetapp.structs import replace

CHECK_DICE = OpenEnded(TWO_D6, pool(1, 6, explode=True))
DEGREES = (
    tr("Marginal success"),
    tr("Basic success"),
    tr("Good success"),
    tr("Superior success"),
    tr("Excellent success"),
    tr("Incredible success"),
)
MARGIN_PER_DEGREE = 3

STAT = Option(
    ChoiceField(
        "stat",
        tr("Stat"),
        choices=STATS,
        aliases=STAT_ALIASES,
        hint=tr("In place of the skill’s own"),
    )
)
TARGET = Option(
    NumberField(
        "target",
        tr("Success Number"),
        default=8,
        minimum=-999,
        maximum=999,
        hint=tr("In a contest or against a Dodge, the opponent’s total"),
        words=opponents_throws(CHECK_DICE, range(-3, 15)),
    ),
    offers=range(4, 24),
    sets_goal=True,
    words_title=tr("Or throw for the other side"),
)
EARLIER = Option(
    NumberField(
        "earlier_actions",
        tr("Earlier actions"),
        minimum=0,
        maximum=2,
        hint=tr("Each one this round costs −2."),
    ),
    offers=range(3),
)
WAITED = Option(ToggleField("waited", tr("Waited"), hint=tr("−1 for the round.")))


def circumstances(options: Options) -> tuple[Term, ...]:
    return nonzero(
        Term(EARLIER.field.label, -2 * options["earlier_actions"]),
        Term(WAITED.field.label, -1 if options["waited"] else 0),
        *modifier_terms(options),
    )


def _degree(margin: int) -> int:
    return min(max(0, margin) // MARGIN_PER_DEGREE, len(DEGREES) - 1)


def _grade(success: bool, margin: int) -> Verdict:
    return Verdict(DEGREES[_degree(margin)] if success else "")


def make_check(label: Text, options: Options, *terms: Term) -> Procedure[Outcome]:
    target = options["target"]
    goal = Goal(target, fumble=2, grade=_grade)
    if isinstance(target, str):
        goal = replace(goal, target=CHECK_DICE, opposed=opponents_bonus(target))
    thrown = yield from throw(label, CHECK_DICE, *terms, *circumstances(options), goal=goal)
    needed = Term(TARGET.field.label, -(thrown.target or 0))
    # An opponent's natural 2 loses even to a lower total.
    margin = yield from show_sum(
        tr("Margin"), sum_of(Term(label, thrown.total), needed, floor=0 if thrown.success else None)
    )
    summary = tr("margin {margin}", margin=margin)
    if thrown.fumbled:
        yield Remark(tr("A natural 2 fails, and the GM may add a mishap"))
    if not thrown.success:
        return Outcome("", summary, {"margin": margin, "multiplier": 0})
    results = {"margin": margin, "multiplier": _degree(margin) + 1}
    return Outcome(
        thrown.verdict.words, summary, results, mark="critical" if thrown.natural > 12 else ""
    )


def skill_terms(sheet: Sheet, skill: Values, stat: str | None) -> tuple[Term, Term]:
    return sheet.term(stat or skill["stat"]), Term(SKILLS.row_name(skill), skill_value(skill))
