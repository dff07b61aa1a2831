"""A test that several combatants take, each on their own sheet, and who passed it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import Problem, Text, joined, number, tr, trn
from sheetapp.model.actions.action import (
    NO_DICE,
    Action,
    Answer,
    Options,
    Outcome,
    Procedure,
    Remark,
    ask,
)
from sheetapp.model.actions.judging import FAILURE, SUCCESS
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.throws import Thrown
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.group_actions import after_others, run_member_action
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Tone
from sheetapp.model.values.fields import ToggleField


class Check(NamedTuple):
    """An action and its options. A row, such as a skill, is given by name, to fit any sheet."""

    action: str
    options: Options


class GroupTest(Struct, frozen=True):
    checks: tuple[Check, ...]
    """Each member takes the first of these that fits their sheet."""
    at_least: int | None = None
    """The total that passes, in a game whose rolls have no verdict."""

    def on(self, sheet: Sheet) -> tuple[Action, Options]:
        """Raises a Problem if no check fits the sheet."""
        problem = Problem(tr("That is not on offer."))
        for key, options in self.checks:
            try:
                action = sheet.game.action(key)
                return action, read_options(action.options, sheet, options)
            except Problem as error:
                problem = error
        raise problem


class Result(Struct, frozen=True):
    """How one member did."""

    words: Text
    passed: bool | None = None
    """None if the member could not take the test, or its roll has no verdict."""
    changes: tuple[Change, ...] = ()

    @property
    def tone(self) -> Tone:
        return "plain" if self.passed is None else "good" if self.passed else "bad"


def result_of(roll: Roll, at_least: int | None) -> Result:
    """A verdict that is neither success nor failure, such as a weak hit, passes unless bad."""
    first, changes = roll.first, roll.outcome.changes if roll.outcome else ()
    if first and at_least is not None:
        passed = first.total >= at_least
        return Result((SUCCESS if passed else FAILURE).words, passed, changes)
    tone = roll.tone if roll.tone != "plain" or not first else first.verdict.tone
    by_tone = None if tone == "plain" else tone != "bad"
    passed_or_none = by_tone if roll.success is None else roll.success
    return Result(roll.verdict or roll.headline, passed_or_none, changes)


def outcome_of(results: Mapping[str, Result], waiting: int) -> Outcome:
    """The outcome's `results` are the given ones, by seat id."""
    judged = [each.passed for each in results.values() if each.passed is not None]
    count = tr("{successes} of {rolls} passed", successes=sum(judged), rolls=len(judged))
    to_come = trn("{n} still to throw", "{n} still to throw", waiting) if waiting else ""
    tone: Tone = "good" if all(judged) else "warning" if any(judged) else "bad"
    # The text goes in the verdict, or the first member's would be shown as the group's.
    verdict = joined(" · ", [count if judged or not waiting else "", to_come])
    return Outcome(verdict, results=results, tone=tone if judged else "plain")


def everyone_takes(
    test: GroupTest, title: Text, members: Sequence[Combatant], waiting: int
) -> Action:
    """`waiting` counts the others, who throw for themselves."""

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        results: dict[str, Result] = {}
        for each in members:
            try:
                earlier = (change for result in results.values() for change in result.changes)
                results[each.seat.id] = yield from _take(test, after_others(each, earlier))
            except Problem as refusal:
                yield Remark(each.name, refusal.text)
                results[each.seat.id] = Result(tr("Cannot take it"))
        return outcome_of(results, waiting)

    return Action("group_test", title, procedure, accent="teal")


def _with_picked_dice(
    name: Text, action: Action, sheet: Sheet, options: Options
) -> Procedure[Options]:
    """Asks which dice go into a pool that has none until some are picked."""
    picks = [each for each in action.options if each.picks_dice]
    if not picks or preview(action, sheet, options).refusal != NO_DICE:
        return options
    picked = dict(options)
    for each in picks:
        answers = [Answer(str(count), number(count)) for count in each.offers]
        if isinstance(each.field, ToggleField):
            answers = [Answer("no", tr("No")), Answer("yes", tr("Yes"))]
        answer = yield from ask(each.key, joined(" · ", [name, each.field.label]), *answers)
        picked[each.key] = each.field.read(answer)
    return picked


def _take(test: GroupTest, each: Combatant) -> Procedure[Result]:
    assert each.sheet is not None
    (action, options), throws = test.on(each.sheet), list[Thrown]()
    options = yield from _with_picked_dice(each.name, action, each.sheet, options)
    outcome = yield from run_member_action(each, action, options, throws.append)
    own = Roll(action, each.sheet, options, steps=tuple(throws), outcome=outcome)
    return result_of(own, test.at_least)
