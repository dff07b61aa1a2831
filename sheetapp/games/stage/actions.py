"""S.T.A.G.E.'s actions: the task roll, taking a hit and recovering."""

from sheetapp.dice import pool
from sheetapp.games.common import D6, opponents_bonus, opponents_throws, opponents_word
from sheetapp.games.stage.sheet import is_wounded
from sheetapp.i18n import Text, joined, tr, trc, trn
from sheetapp.model.actions.action import Action, Impact, Options, Outcome, Procedure, Remark, throw
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.options import MODIFIER, Option, RowField, modifier_terms
from sheetapp.model.actions.throws import TIE, Goal
from sheetapp.model.sheet.changes import Add
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.model.values.fields import NumberField, ToggleField

_OPPONENTS_BONUSES = range(-1, 4)
_NO_EDGE = {"die": 6, "bonus": 0}
TASK_OPTIONS = (
    Option(ToggleField("occupation", tr("Occupation"), hint=tr("Your trade: add your Rank."))),
    Option(
        ToggleField(
            "physical",
            tr("Physical"),
            default=None,
            hint=tr("Whether wounds cost the boon’s die. Unless set, the boon says."),
        )
    ),
    Option(RowField("edge", trc("advantage", "Edge"), rows="edges")),
    Option(
        NumberField(
            "difficulty",
            tr("Difficulty"),
            default=None,
            minimum=-999,
            maximum=999,
            words={"roll": tr("Throw a d6")},
        ),
        excludes="against",
        sets_goal=True,
        offers=range(1, 11),
    ),
    Option(
        NumberField(
            "against",
            tr("Contest"),
            default=None,
            minimum=-999,
            maximum=999,
            hint=tr("The opponent’s total"),
            words=opponents_throws(D6, _OPPONENTS_BONUSES),
        ),
        excludes="difficulty",
        sets_goal=True,
        words_title=tr("Or throw for the other side"),
        offers=range(15),
    ),
    Option(RowField("boon", tr("Boon"), rows="boons")),
    Option(RowField("bane", tr("Bane"), rows="banes")),
    Option(
        NumberField("extra_dice", tr("Extra dice"), minimum=-20, maximum=20), offers=range(-2, 3)
    ),
)


def _extra_dice(sheet: Sheet, options: Options) -> Procedure[int]:
    """The net number of extra dice: positive keeps the highest die, and negative the lowest."""
    count: int = options["extra_dice"] - (options["bane"] is not None)
    if options["boon"] is None:
        return count
    physical = options["physical"]
    if physical is None:
        physical = sheet.row("boons", options["boon"])["physical"]
    if physical and is_wounded(sheet):
        yield Remark(tr("Wounds cost the boon’s die"))
        return count
    return count + 1


def _tie_verdict(_success: bool, margin: int) -> Verdict:
    return Verdict() if margin else TIE


def _goal(options: Options) -> Goal | None:
    against, difficulty = options["against"], options["difficulty"]
    if isinstance(against, str):
        return Goal(D6, beat=True, opposed=opponents_bonus(against), grade=_tie_verdict)
    if against is not None:
        return Goal(against, beat=True, grade=_tie_verdict)
    return (
        None if difficulty is None else Goal(D6 if difficulty == "roll" else difficulty, beat=True)
    )


def _task(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    edge = _NO_EDGE if options["edge"] is None else sheet.row("edges", options["edge"])
    extra = yield from _extra_dice(sheet, options)
    count, sides = 1 + abs(extra), edge["die"]
    dice = pool(count, sides, highest=1) if extra > 0 else pool(count, sides, lowest=1)
    terms = nonzero(
        Term(trc("advantage", "Edge"), edge["bonus"]),
        sheet.term("rank") if options["occupation"] else Term("", 0),
        sheet.term("penalty"),
        *modifier_terms(options),
    )
    thrown = yield from throw(tr("Task"), dice, *terms, goal=_goal(options))
    if thrown.verdict == TIE:
        told = "against" if isinstance(options["against"], int) else ""
        return Outcome(TIE.words, results={"tie": True}, mark="tie", rethrow_with=told)
    # The GM decides whether the task was an attack. Every hit costs 1 Health.
    blow = None if thrown.success is False else Impact("damage", 1)
    return Outcome(results={"tie": False}, impact=blow)


def resisted_by(target: Sheet) -> Options:
    """The options for an attack on `target`: a contest against its plain task roll."""
    bonus = max(_OPPONENTS_BONUSES[0], min(_OPPONENTS_BONUSES[-1], target["penalty"]))
    return {"against": opponents_word(bonus)}


def _task_title(sheet: Sheet, options: Options) -> Text:
    rows = {"boon": "boons", "bane": "banes", "edge": "edges"}
    chosen = (sheet.row(key, options[o]) for o, key in rows.items() if options[o] is not None)
    names = [row["name"].strip() for row in chosen]
    return joined(" + ", names) if any(names) else ""


def _take_hit(sheet: Sheet, _options: Options) -> Outcome:
    left = max(0, sheet["health"] - 1)
    summary = trn("{n} Health left", "{n} Health left", left)
    return Outcome(summary=summary, changes=(Add("hits_taken", 1),) if sheet["health"] else ())


def _recover(sheet: Sheet, options: Options) -> Outcome:
    regained = min(options["amount"], sheet.stored("hits_taken"), sheet["max_health"])
    summary = trn("{n} Health back", "{n} Health back", regained)
    return Outcome(summary=summary, changes=(Add("hits_taken", -regained),))


ACTIONS = (
    Action(
        "task",
        tr("Task"),
        _task,
        (MODIFIER, *TASK_OPTIONS),
        accent="teal",
        title=_task_title,
        reminder=tr("Give a difficulty or a contest, before or after the throw, to get a verdict."),
        has_verdict=True,
    ),
    Action("take_hit", tr("Take a hit"), _take_hit, icon="heart-crack", accent="red"),
    Action(
        "recover",
        tr("Recover"),
        _recover,
        (Option(NumberField("amount", tr("Amount"), default=1, minimum=0, maximum=1_000_000)),),
        icon="heart-plus",
        accent="red",
    ),
)
