"""Free rolls: any dice notation as an Action, so it is rolled, amended and logged like one."""

from sheetapp.dice import Dice, Repeated
from sheetapp.dice.notation import parse_repeated
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.action import Action, Impact, Options, Outcome, Procedure, throw
from sheetapp.model.actions.options import MODIFIER, Option
from sheetapp.model.actions.throws import Goal, Thrown
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character, favourite_name
from sheetapp.model.values.derived import Term, Tone, nonzero
from sheetapp.model.values.fields import NumberField

FREE = ""
"""The action key of a free roll. No game's action can have it."""

# The key is not "target", because a game's own option of that name may be set for the next roll.
AT_LEAST = Option(
    NumberField("at_least", tr("Goal"), default=None, minimum=-(10**9), maximum=10**9),
    sets_goal=True,
)


def free_roll(dice: Dice, name: Text = "", times: int = 1) -> Action:
    def procedure(_sheet: Sheet, options: Options) -> Procedure[Outcome]:
        target = options[AT_LEAST.key]
        terms = nonzero(Term(MODIFIER.field.label, options[MODIFIER.key]))
        goal = None if target is None else Goal(target)
        if times > 1:
            throws = []
            for place in range(1, times + 1):
                label = tr("Roll {number}", number=place)
                throws.append((yield from throw(label, dice, *terms, goal=goal)))
            return _outcome_of_several(throws)
        thrown = yield from throw(dice.notation, dice, *terms, goal=goal)
        if goal:
            return Outcome(summary=tr("total {total}", total=thrown.total))
        # The total counts as damage, so that a GM can roll for a trap and apply it.
        return Outcome(impact=Impact("damage", thrown.total) if 0 < thrown.total < 10_000 else None)

    return Action(FREE, name or Repeated(dice, times).notation, procedure, (MODIFIER, AT_LEAST))


def _outcome_of_several(throws: list[Thrown]) -> Outcome:
    """The outcome has no Impact, because we cannot know which total goes to which target."""
    totals = [thrown.total for thrown in throws]
    summary = joined(", ", totals)
    if throws[0].success is None:
        return Outcome(summary=summary, results={"totals": totals})
    successes = sum(bool(thrown.success) for thrown in throws)
    verdict = tr("{successes} of {rolls} passed", successes=successes, rolls=len(throws))
    tone: Tone = "good" if successes == len(throws) else "warning" if successes else "bad"
    return Outcome(verdict, summary, {"totals": totals, "successes": successes}, tone=tone)


def favourite_roll(character: Character, name: str) -> tuple[Action, Options]:
    for favourite in character.favourites:
        if favourite_name(favourite) == name:
            dice, times = parse_repeated(favourite.get("expr", ""))
            target = favourite.get("target")
            return free_roll(dice, name, times), {} if target is None else {AT_LEAST.key: target}
    raise Problem(tr("That is not on offer."))
