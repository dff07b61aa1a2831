"""A roll that was made, or is being made: its dice, arithmetic and verdict."""

from typing import Any

from msgspec import Struct

from sheetapp.dice import Dice, Face
from sheetapp.dice.bags import BagDie
from sheetapp.dice.expression import SUM, Chain, Constant
from sheetapp.i18n import Text, joined, number, tr, trn
from sheetapp.model.actions.action import Mark, Question, Remark
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.options import MODIFIER, Option
from sheetapp.model.actions.record import Affected
from sheetapp.model.actions.roll import Roll, WantedFace
from sheetapp.model.actions.throws import Thrown
from sheetapp.model.values.derived import Tone, additions, effects_in, itemised
from sheetapp.structs import replace
from sheetapp.view.rolls.changes import ChangeLine, change_lines
from sheetapp.view.rolls.chart import ChartView, chart_view
from sheetapp.view.rolls.dice_groups import die_name

_MOST_STEPS = 9
_LONGEST_HEADLINE = 24

LATEST_ROLL = tr("Latest roll")
AMEND = tr("This roll’s modifier")
THROW_FOR_ME = tr("Throw for me")
ABANDON = tr("Abandon the roll")
OFFERS = tr("Offers")
APPLY_TO = tr("Apply to…")


class LeadingThrowView(Struct, frozen=True):
    """The throw that gives the verdict."""

    faces: tuple[Face, ...]
    """The faces that the total is made of."""
    bonus: str
    terms: tuple[Text, ...]
    effects: Text
    total: str
    requirement: Text
    chart: ChartView | None
    beside: tuple[Face, ...] = ()
    """The faces of other groups of dice in the same throw, which add nothing."""
    note: Text = ""
    """Why the total is not the sum of what is shown."""


class StepView(Struct, frozen=True):
    label: Text
    working: Text
    faces: tuple[Face, ...] = ()


class GoalView(Struct, frozen=True):
    """A difficulty or an opponent's total, which can be given after the throw."""

    option: Option
    value: Any
    text: Text

    @property
    def name(self) -> Text:
        return tr("This roll: {option}", option=self.option.field.label)


class RollView(Struct, frozen=True):
    title: Text
    icon: str
    accent: str
    verdict: Text
    tone: Tone
    mark: Mark
    steps: tuple[LeadingThrowView | StepView, ...]
    changes: tuple[ChangeLine, ...]
    """What it did: a line for each target, and one for each of the roller's own values."""
    left_out: Text
    """Says how many more steps and changes are only in the log."""
    summary: Text
    announcement: Text
    """All of it in words, for a screen reader."""
    question: Question | None
    wanted: WantedFace | None
    modifier: int
    rethrow_with: Option | None
    """What to ask for before it is rolled again."""
    goals: tuple[GoalView, ...]
    headline: Text
    """The whole result in a few words."""
    working: Text
    """What it did and how it came about, in one line."""
    faces: tuple[Face, ...]
    offers: tuple[Offer, ...]

    @property
    def leading(self) -> LeadingThrowView | None:
        return next((step for step in self.steps if isinstance(step, LeadingThrowView)), None)

    @property
    def has_long_summary(self) -> bool:
        """Such a summary is a sentence to read, and is not set in a headline's type."""
        return len(str(self.summary)) > _LONGEST_HEADLINE

    @property
    def chart(self) -> ChartView | None:
        return self.leading.chart if self.leading and not self.question else None


class Seen(Struct, frozen=True):
    """The parts of a roll that depend on its state and on who is looking."""

    title: Text
    headline: Text
    changes: tuple[Affected, ...] = ()
    offers: tuple[Offer, ...] = ()
    hides_goal: bool = False
    """Whether the roll was judged against numbers that the viewer may not see."""


def roll_view(roll: Roll, seen: Seen, *, is_waiting: bool, of_group: bool) -> RollView:
    question, wanted = (roll.question, roll.wanted) if is_waiting else (None, None)
    leading, lines = None if of_group else roll.first, () if seen.hides_goal else roll.lines
    every_step = _own_throws(roll) if seen.hides_goal else roll.steps
    # A crowd's throws are all in the log; here they would push the summary out of sight.
    steps = every_step[-_MOST_STEPS:] if is_waiting else every_step[:_MOST_STEPS]
    changes = change_lines(seen.changes)
    more = len(every_step) - len(steps) + len(changes[_MOST_STEPS:])
    done = [each.text for each in seen.changes[:_MOST_STEPS]]
    rethrow = roll.outcome.rethrow_with if roll.outcome else ""
    asked = question.text if question else face_question(wanted) if wanted else ""
    labels = dict.fromkeys(offer.label for offer in seen.offers)
    offered = tr("On offer: {offers}", offers=joined(", ", labels)) if labels else ""
    goals = (each for each in roll.action.options if each.sets_goal and not seen.hides_goal)
    requirement = leading.requirement if leading and not seen.hides_goal else ""
    working = leading.working(requirement) if leading else joined(" · ", lines[:_MOST_STEPS])
    first = _leading(leading, not wanted, seen.hides_goal) if leading else None
    return RollView(
        seen.title,
        roll.action.icon,
        roll.action.accent,
        roll.verdict,
        roll.tone,
        roll.mark,
        tuple(first if first and step is leading else _step(step) for step in steps),
        changes[:_MOST_STEPS],
        trn("{n} more in the log", "{n} more in the log", more) if more else "",
        roll.outcome.summary if roll.outcome and not seen.hides_goal else "",
        joined(". ", [seen.title, seen.headline, *lines[:8], *done, asked, offered]),
        question,
        wanted,
        roll.options.get(MODIFIER.key, 0),
        next((option for option in roll.action.options if option.key == rethrow), None),
        tuple(_goal(roll, option) for option in goals),
        seen.headline,
        joined(" · ", [*done, working] if lines or leading else done),
        _faces(leading) if leading else (),
        seen.offers,
    )


def _own_throws(roll: Roll) -> list[Thrown]:
    """Without the opponent's throw and the remarks, which may name the opponent's numbers."""
    goal = roll.first.throw.goal if roll.first else None
    theirs = goal.target_throw if goal else None
    return [each for each in roll.throws if not (theirs and each.throw.label == theirs.label)]


def _goal(roll: Roll, option: Option) -> GoalView:
    label, value = option.field.label, roll.options.get(option.key, option.field.default)
    shown = "" if value is None else option.show(roll.sheet, value)
    text = tr("{label}: {value}", label=label, value=shown) if shown else label
    return GoalView(option, value, text)


def face_question(wanted: WantedFace) -> Text:
    if isinstance(wanted.die, BagDie):
        return tr("What did you draw from: {bag}?", bag=wanted.die.name)
    return tr("What does your {die} show?", die=die_name(wanted.die))


def _faces(thrown: Thrown) -> tuple[Face, ...]:
    """The dice that a pool does not count are shown as dropped."""
    return tuple(
        replace(face, dropped=True) if place in thrown.rolled.passed_over else face
        for place, face in enumerate(thrown.rolled.faces)
    )


def _written_numbers(dice: Dice) -> list[int]:
    """The numbers that the notation itself adds, such as the 5 of a typed "2d6+5"."""
    if not (isinstance(dice, Chain) and dice.binding == SUM):
        return []
    steps = ("+", dice.first), *dice.steps
    return [e.value if sign == "+" else -e.value for sign, e in steps if isinstance(e, Constant)]


def _leading(thrown: Thrown, with_chart: bool, hides_goal: bool) -> LeadingThrowView:
    throw = thrown.throw
    terms = [term for term in itemised(throw.terms) if term.value]
    faces = tuple(face for face in _faces(thrown) if face.die.group not in throw.beside)
    is_summed = bool(throw.summed or throw.instead)
    note: Text = ""
    if throw.instead:
        what = joined(" ", [throw.instead.label, throw.instead.value])
        note = tr("{what} counts in place of the dice", what=what)
        faces = tuple(replace(face, dropped=True) for face in faces)
    elif is_summed and thrown.sum != thrown.total:
        note = tr("{sum} counts as {total}", sum=thrown.sum, total=thrown.total)
    elif throw.pool and throw.pool.spoken != throw.pool.notation:
        note = throw.pool.spoken
    written = [] if throw.instead else _written_numbers(throw.dice)
    values = [*written, *(term.value for term in terms)]
    is_plain_sum = sum(values, sum(e.value for e in faces if not e.dropped)) == thrown.sum
    if is_summed and isinstance(throw.dice, Chain) and not (note or is_plain_sum):
        values, note = [], thrown.arithmetic
    # Many terms beside many dice are given as one; the tip and the log have each.
    if len(values) > 1 and len(values) + len(faces) > 4:
        values = [sum(values)]
    sign = f"{additions(filter(None, values)).strip()} =" if is_summed else "→"
    return LeadingThrowView(
        faces,
        sign if is_summed or throw.has_own_total else "",
        tuple(term.text for term in terms),
        joined(", ", [effect.text for effect in effects_in(thrown.throw.terms)]),
        number(thrown.total) if is_summed or throw.has_own_total else "",
        "" if hides_goal else thrown.requirement,
        chart_view(thrown.throw, thrown.total) if with_chart and not hides_goal else None,
        tuple(face for face in thrown.rolled.faces if face.die.group in throw.beside),
        note,
    )


def _step(step: Thrown | Remark) -> StepView:
    if isinstance(step, Remark):
        return StepView(step.label, step.working)
    result = "" if step.success is None else tr("passed") if step.success else tr("failed")
    return StepView(step.throw.label, step.working(result), step.rolled.faces)
