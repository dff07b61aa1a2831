"""A throw's results as formulas see them: as values after the throw, and as rules before it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from operator import neg, not_

from sheetapp.dice.tallies import GroupTotal
from sheetapp.homebrew.formulas import Context, Formula
from sheetapp.homebrew.formulas.rules import rule_of
from sheetapp.homebrew.moves.consequences import ResultName
from sheetapp.homebrew.moves.move import MARGIN, Move
from sheetapp.i18n import tr
from sheetapp.model.actions.action import Refused
from sheetapp.model.actions.judging import (
    SUM,
    Applied,
    Judge,
    Rule,
    Unknown,
    applied,
    is_symbolic,
)
from sheetapp.model.actions.throws import Goal, Throw, Thrown
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.values.fields import Values
from sheetapp.structs import replace


def after(move: Move, thrown: Thrown, context: Context) -> Context:
    goal, total, success = thrown.throw.goal, thrown.total, thrown.success
    groups = move.throw.groups if move.throw else ()
    found = {
        **{group.key: thrown.value_of(GroupTotal(group.key)) for group in groups},
        "total": total,
        "natural": thrown.natural,
        "success": success is True,
        "failure": success is False,
        MARGIN: goal.margin(total, thrown.target or 0) if goal else 0,
        **(move.table.values(total, Drawing()) if move.table else {}),
    }
    return context.with_values(found)._replace(rolled=thrown.rolled)


def judged(
    move: Move, throw: Throw, context: Context, so_far: ResultName, unanswered: Values
) -> Throw:
    """Adds a Judge to the throw, with the rules for its total, its success and its verdict."""
    verdicts, places = move.verdicts(so_far)
    if not (verdicts or move.counts_as or move.succeeds):
        return throw
    assert move.throw is not None
    known = {group.key: GroupTotal(group.key) for group in move.throw.groups}
    values = {**context.values, **known, **unanswered, "natural": Unknown.NATURAL, "total": SUM}
    # `values` is updated in place below, for speed: a sheet may plan fifty throws at each edit.
    context = context._replace(values=values)
    total = None if throw.instead else _needed(move.counts_as, context)
    values["total"] = SUM if total is None else total
    if move.table:
        values |= move.table.rules(values["total"])
    for key, _, formula in move.for_success:
        values[key] = rule_of(formula.root, context)
    success = _needed(move.succeeds, context)
    if not verdicts:
        return replace(throw, judge=Judge(total, success))
    values |= _success_names(throw.goal, values["total"], success)
    for key, _, formula in move.deciding:
        values[key] = rule_of(formula.root, context)
    verdict = _outcome_rule(move, places, context)
    measure = _measure(move, throw, context)
    return replace(throw, judge=Judge(total, success, verdict, verdicts, measure))


def _measure(move: Move, throw: Throw, context: Context) -> Rule:
    """What orders the verdicts, if the total does not: a face's rank, or a worked-out value."""
    if (key := move.compared_working) and is_symbolic(context.values[key]):
        return context.values[key]
    if move.throw and (pool := move.throw.pool) and pool.keep:
        if pool.order:
            return applied(_rank, pool.order, Unknown.NATURAL)
        return None if pool.keep.highest or throw.goal else applied(neg, Unknown.NATURAL)
    return None


def _rank(order: tuple[int, ...], face: int) -> int:
    return -(*order, face).index(face)


def _needed(formula: Formula | None, context: Context) -> Rule:
    """The formula as a rule. Raises Refused if too large, as the throw cannot do without it."""
    rule = rule_of(formula.root, context) if formula else None
    if rule is Unknown.UNKNOWABLE:
        raise Refused(tr("The rule for this throw is too large. Simplify its formula."))
    return rule


def _success_names(goal: Goal | None, total: Rule, success: Rule) -> Values:
    if goal:
        success = applied(Goal.is_met, goal, Unknown.NATURAL, total, Unknown.TARGET)
    return {
        "success": applied(bool, success),
        "failure": applied(not_, success),
        MARGIN: applied(Goal.margin, goal, total, Unknown.TARGET) if goal else 0,
    }


def _outcome_rule(move: Move, places: Sequence[int], context: Context) -> Rule:
    """The rule for the verdict's index. It omits impossible outcomes, so more moves share odds."""
    conditions, reached, otherwise = [], [], places[-1]
    for outcome, place in zip(move.outcomes, places, strict=False):
        if is_symbolic(rule := rule_of(outcome.when.root, context)):
            conditions.append(rule)
            reached.append(place)
        elif rule:
            otherwise = place
            break
    if not conditions:
        return otherwise
    return Applied(_first_that_holds(tuple(reached), otherwise), tuple(conditions))


@lru_cache(maxsize=1024)
def _first_that_holds(places: tuple[int, ...], otherwise: int) -> Callable[..., int]:
    """Cached so that equal arguments give the same function, since rules compare by function."""

    @lru_cache(maxsize=256)
    def place(*conditions: int) -> int:
        return next(compress(places, conditions), otherwise)

    return place
