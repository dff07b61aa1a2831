"""The outcome chart in a page's footer, derived from a game file's actions."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from math import inf
from typing import TypeAlias

from sheetapp.dice.bands import Band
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
    cells, own = max(moves.items(), key=lambda each: len(each[1]))
    return (Chart(tr("Result") if own[1:] or own[0].rows else own[0].label, cells),)


def _verdicts(move: Move) -> _Cells:
    """The chart's cells. Empty unless there are over two verdicts, each with a short condition."""
    cases = [(without_extras(each.when.root), each.call.words) for each in move.outcomes]
    cases = [(when, name) for when, name in cases if when != Number(0)]
    names = [str(name) for _, name in cases]
    if not (move.throw and all(names) and len(set(names)) == len(names) > 2):
        return ()
    conditions = _bands([when for when, _ in cases]) or [_condition(when) for when, _ in cases]
    if max(map(len, conditions)) > _LONGEST_CONDITION:
        return ()
    return tuple(zip(conditions, names, strict=True))


def _bands(conditions: list[Part]) -> list[str]:
    """Ranges such as "10+", "7–9", "≤ 6". Empty unless the conditions are bounds on the total."""
    bounds = [_bound(each) for each in conditions[:-1]]
    is_alike = len({each and each[0] for each in bounds}) == 1
    if not (is_alike and bounds[0] and isinstance(conditions[-1], Number)):
        return []
    ends, is_falling = [each[1] for each in bounds if each], bounds[0][0] == ">="
    if ends != sorted(set(ends), reverse=is_falling):
        return []
    edges = pairwise([inf, *ends, -inf] if is_falling else [-inf, *ends, inf])
    return [str(Band(b, a - 1) if is_falling else Band(a + 1, b)) for a, b in edges]


def _bound(part: Part) -> tuple[str, int] | None:
    match part:
        case OperatorChain(Name(Field(key="total")), ((">=" | "<=" as sign, Number(end)),)):
            return sign, end
    return None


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
