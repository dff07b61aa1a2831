"""A roll that was made, or is being made: its dice, arithmetic and verdict."""

from typing import Any

from msgspec import Struct

from sheetapp.dice import Face
from sheetapp.i18n import Text, joined, number, tr
from sheetapp.model.actions.action import Mark, Question, Remark
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.options import MODIFIER, Option
from sheetapp.model.actions.roll import Roll, WantedFace
from sheetapp.model.actions.throws import Thrown
from sheetapp.model.values.derived import Tone, additions, effects_in, itemised, naming_effects
from sheetapp.structs import replace
from sheetapp.view.rolls.chart import ChartView, chart_view
from sheetapp.view.rolls.dice_groups import die_name
from sheetapp.view.rolls.offers import OfferView, offer_view

_MOST_STEPS = 9


class LeadingThrowView(Struct, frozen=True):
    """The throw that gives the verdict."""

    faces: tuple[Face, ...]
    """Those that the total is made of."""
    bonus: str
    terms: tuple[Text, ...]
    effects: Text
    total: str
    requirement: Text
    chart: ChartView | None
    beside: tuple[Face, ...] = ()
    """Those of groups that were thrown with it, and add nothing."""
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


class RollView(Struct, frozen=True):
    title: Text
    icon: str
    accent: str
    verdict: Text
    tone: Tone
    mark: Mark
    steps: tuple[LeadingThrowView | StepView, ...]
    steps_left_out: int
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
    """And how it came about, in one line."""
    faces: tuple[Face, ...]
    offers: tuple[OfferView, ...]


def roll_view(
    roll: Roll, *, is_waiting: bool, of_group: bool, offers: tuple[Offer, ...] = ()
) -> RollView:
    question, wanted = (roll.question, roll.wanted) if is_waiting else (None, None)
    # A crowd's throws are all in the log; here they would push the summary out of sight.
    steps = roll.steps[-_MOST_STEPS:] if is_waiting else roll.steps[:_MOST_STEPS]
    leading = None if of_group else roll.first
    rethrow = roll.outcome.rethrow_with if roll.outcome else ""
    asked = question.text if question else face_question(wanted) if wanted else ""
    labels = dict.fromkeys(offer.label for offer in offers)
    offered = tr("On offer: {offers}", offers=joined(", ", labels)) if labels else ""
    return RollView(
        roll.title,
        roll.action.icon,
        roll.action.accent,
        roll.verdict,
        roll.tone,
        roll.mark,
        tuple(
            _leading(leading, not wanted) if leading and leading is step else _step(step)
            for step in steps
        ),
        len(roll.steps) - len(steps),
        roll.outcome.summary if roll.outcome else "",
        joined(". ", [roll.title, roll.headline, *roll.lines[:8], asked, offered]),
        question,
        wanted,
        roll.options.get(MODIFIER.key, 0),
        next((option for option in roll.action.options if option.key == rethrow), None),
        tuple(_goal(roll, option) for option in roll.action.options if option.sets_goal),
        roll.headline,
        _in_brief(roll, leading),
        leading.rolled.faces if leading else (),
        tuple(map(offer_view, offers)),
    )


def _goal(roll: Roll, option: Option) -> GoalView:
    label, value = option.field.label, roll.options.get(option.key, option.field.default)
    shown = "" if value is None else option.show(roll.sheet, value)
    return GoalView(
        option, value, tr("{label}: {value}", label=label, value=shown) if shown else label
    )


def _in_brief(roll: Roll, leading: Thrown | None) -> Text:
    if leading is None:
        return joined(" · ", roll.lines[:_MOST_STEPS])
    return naming_effects(
        joined(", ", [leading.arithmetic, leading.requirement]), leading.throw.terms
    )


def face_question(wanted: WantedFace) -> Text:
    return tr("What does your {die} show?", die=die_name(wanted.die))


def _leading(thrown: Thrown, with_chart: bool) -> LeadingThrowView:
    throw = thrown.throw
    terms = [term for term in itemised(throw.terms) if term.value]
    faces = tuple(face for face in thrown.rolled.faces if face.die.group not in throw.beside)
    note: Text = ""
    if throw.instead:
        note = tr(
            "{what} counts in place of the dice",
            what=joined(" ", [throw.instead.label, throw.instead.value]),
        )
        faces = tuple(replace(face, dropped=True) for face in faces)
    elif thrown.sum != thrown.total:
        note = tr("{sum} counts as {total}", sum=thrown.sum, total=thrown.total)
    # Many terms beside many dice are given as one; the tip and the log have each.
    crowded = len(terms) > 1 and len(terms) + len(faces) > 4
    values = [thrown.throw.bonus] if crowded else [term.value for term in terms]
    return LeadingThrowView(
        faces,
        f"{additions(filter(None, values)).strip()} =",
        tuple(term.text for term in terms),
        joined(", ", [effect.text for effect in effects_in(thrown.throw.terms)]),
        number(thrown.total),
        thrown.requirement,
        chart_view(thrown.throw, thrown.total) if with_chart else None,
        tuple(face for face in thrown.rolled.faces if face.die.group in throw.beside),
        note,
    )


def _step(step: Thrown | Remark) -> StepView:
    if isinstance(step, Remark):
        return StepView(step.label, step.working)
    result = "" if step.success is None else tr("passed") if step.success else tr("failed")
    working = naming_effects(joined(", ", [step.arithmetic, result]), step.throw.terms)
    return StepView(step.throw.label, working, step.rolled.faces)
