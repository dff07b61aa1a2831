"""The outcome chart in a page's footer, derived from a game file's actions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import inf
from typing import TypeAlias

from sheetapp.dice.bands import Band, Bands, merged
from sheetapp.homebrew.formulas.names import Name
from sheetapp.homebrew.formulas.tree import InBands, Number, OfDice, OperatorChain, Part
from sheetapp.homebrew.formulas.wording import FormulaWording, without_extras
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.i18n import Text, tr
from sheetapp.model.game.teaching import Chart
from sheetapp.model.values.fields import Field

_LONGEST_CONDITION = 40

_Cells: TypeAlias = tuple[tuple[Text, Text], ...]


def outcome_charts(actions: Mapping[str, DeclaredAction]) -> tuple[Chart, ...]:
    """At most one chart: the verdicts that most rolls share, titled by the roll if only one."""
    moves: defaultdict[_Cells, list[Move]] = defaultdict(list)
    for each in actions.values():
        if cells := _verdicts(each.move):
            moves[cells].append(each.move)
    if not moves:
        return ()
    cells, own = max(moves.items(), key=lambda each: (len(each[0]) > 2, len(each[1])))
    is_general = len(set(own)) > 1 or (len(cells) > 2 and (own[1:] or own[0].rows))
    return (Chart(tr("Result") if is_general else own[0].label, cells),)


def uncharted_results(actions: Mapping[str, DeclaredAction]) -> Iterator[tuple[str, _Cells]]:
    """By key, the ranges of the rolls that are read like a table, and that the chart leaves out."""
    charted = [chart.cells for chart in outcome_charts(actions)]
    for key, each in actions.items():
        cells, tests = _verdicts(each.move), [e.when.root for e in each.move.outcomes]
        is_plain = not (each.stat or each.move.rows or each.is_follow_up)
        if is_plain and cells and cells not in charted and _bands(tests, each.move):
            yield key, cells


def _verdicts(move: Move) -> _Cells:
    """The chart's cells. Empty unless each verdict has a short condition. Two need ranges."""
    cases = [(without_extras(each.when.root), each.call.words) for each in move.outcomes]
    cases = [(when, name) for when, name in cases if when != Number(0)]
    names = [str(name) for _, name in cases]
    if not (move.throw and all(names) and len(set(names)) == len(names) > 1):
        return ()
    tests = [when for when, _ in cases]
    conditions = _bands(tests, move) or [*map(_condition, tests if tests[2:] else ())]
    if not conditions or max(map(len, conditions)) > _LONGEST_CONDITION:
        return ()
    return tuple(zip(conditions, names, strict=True))


def _bands(conditions: list[Part], move: Move) -> list[str]:
    """Ranges such as "10+", "7–9", "≤ 6": for each, what the earlier ones have left of it.

    Empty unless each condition is about the total alone, and comes to one range.
    """
    taken, found = list[Band](), []
    for own in map(_totals, conditions):
        if own is None:
            return []
        left = merged([*taken, *own.others.each]).others.each
        if left[1:] and (most := _highest_face(move)):
            left = tuple(each for each in left if each.low <= most and each.high >= 1)
        if len(left) != 1:
            return []
        found.append(str(left[0]))
        taken += own.each
    return found


def _totals(part: Part) -> Bands | None:
    match part:
        case Number():
            return Bands((Band(-inf, inf),))
        case InBands(Name(Field(key="total")), bands):
            return bands
        case OperatorChain(Name(Field(key="total")), ((sign, Number(end)),)):
            lows, highs = {">=": end, ">": end + 1, "=": end}, {"<=": end, "<": end - 1, "=": end}
            band = Band(lows.get(sign, -inf), highs.get(sign, inf))
            return Bands((band,)) if sign in lows | highs else None
    return None


def _highest_face(move: Move) -> int:
    """The most that the total can be, if it is one plain die's face. Otherwise 0."""
    throw = move.throw
    if not throw or move.counts_as or any(each.add or each.replace for each in move.offers):
        return 0
    recipes = *throw.groups.values(), *(case.recipe for case in throw.cases)
    if any(each.constant or each.bonus.uses for each in recipes):
        return 0
    dice = " ".join(re.sub(r"\{[^{}]*\}", "#", each.notation) for each in recipes).strip()
    keeps_one = throw.pool and throw.pool.keep and throw.pool.keep.number == 1
    if not re.fullmatch(r"[\d#]*d\d+([ +]+[\d#]*d\d+)*" if keeps_one else r"1?d\d+", dice):
        return 0
    return max(map(int, re.findall(r"d(\d+)", dice)))


def _condition(part: Part) -> str:
    match part:
        case InBands(Name(Field(key="total")), bands):
            return str(bands)
        case OperatorChain(Name(Field(key="total")), (("=" | ">=" as sign, Number(end)),)):
            return str(Band(end, end if sign == "=" else inf))
        case OperatorChain(Name(Field(key="natural")), (("=", Number(face)),)):
            return str(tr("Natural {face}", face=face))
        case OperatorChain(OfDice("=" | "showing", "", Number(face)), ((">=", Number(count)),)):
            return str(tr("{count}+ dice show {face}", count=count, face=face))
        case Number():
            return str(tr("Otherwise"))
    words = FormulaWording(tr("Stat")).of(part)
    return words[:1].upper() + words[1:]
