"""The exact odds of a throw: of each total, of success, and of each verdict."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from msgspec import Struct

from sheetapp.dice import Dice, TooCostly, distribution
from sheetapp.dice.odds.joint import joint
from sheetapp.i18n import Text
from sheetapp.model.actions.judging import (
    SUM,
    Applied,
    Columns,
    Judge,
    Leaf,
    Unknown,
    Verdict,
    leaves_of,
    parts_of,
)
from sheetapp.model.actions.throws import CRITICAL, Goal, Throw
from sheetapp.structs import replace

MOST_WORK = 400_000
"""The limit on cases times rule nodes. It is not a time limit, so every machine agrees."""
_PLAIN = Judge()
_WORST_FIRST = {"bad": 0, "warning": 1, "plain": 2, "good": 3}


class WeightedResult(Struct, frozen=True):
    total: int
    success: bool | None
    verdict: Verdict
    weight: int
    measure: int


class ThrowOdds(Struct, frozen=True):
    shares: tuple[WeightedResult, ...]
    mean: Fraction
    chance: Fraction | None
    outcomes: tuple[tuple[Verdict, Fraction], ...]
    """Each verdict's chance, worst first. Empty if there are none, or they cannot be computed."""


def odds_of(throw: Throw) -> ThrowOdds:
    """Raises TooCostly if the exact odds would take too much work."""
    if (found := _cached_odds(throw.dice, throw.bonus, throw.goal, throw.judge or _PLAIN)) is None:
        raise TooCostly
    return found


@lru_cache(maxsize=1024)
def _cached_odds(dice: Dice, bonus: int, goal: Goal | None, judge: Judge) -> ThrowOdds | None:
    try:
        shares = _results(dice, bonus, goal, judge)
    except TooCostly:
        # The chance of success may still be cheap enough without the verdicts.
        plainer = Judge(judge.total, judge.success)
        found = None if judge == plainer else _cached_odds(dice, bonus, goal, plainer)
        return found and replace(found, outcomes=())
    every = sum(share.weight for share in shares)
    mean = Fraction(sum(share.total * share.weight for share in shares), every)
    chance = None
    if shares[0].success is not None:
        chance = Fraction(sum(share.weight for share in shares if share.success), every)
        if goal and goal.confirms:
            shares = _with_criticals(shares, goal.confirms * chance)
    return ThrowOdds(tuple(shares), mean, chance, _outcomes(shares, goal))


def _results(dice: Dice, bonus: int, goal: Goal | None, judge: Judge) -> list[WeightedResult]:
    total = SUM if judge.total is None else judge.total
    success, verdict = judge.success, judge.verdict
    if goal:
        success = Applied(goal.is_met, (Unknown.NATURAL, total, Unknown.TARGET))
    is_graded = goal is not None and (goal.grade is not None or goal.fumble is not None)
    if goal and is_graded:
        verdict = Applied(goal.verdict, (Unknown.NATURAL, total, Unknown.TARGET))
    rules = total, success, verdict, total if judge.measure is None else judge.measure
    columns, weights = _cases(dice, bonus, goal, rules)
    gathered: dict[tuple[Any, ...], int] = defaultdict(int)
    for case, weight in zip(zip(*map(columns.of, rules), strict=True), weights, strict=True):
        gathered[case] += weight
    return [
        WeightedResult(n, won, own if is_graded else judge.verdicts[own].given(won), weight, by)
        for (n, won, own, by), weight in gathered.items()
    ]


def _cases(
    dice: Dice, bonus: int, goal: Goal | None, rules: tuple[Any, ...]
) -> tuple[Columns, Sequence[int]]:
    leaves = leaves_of(*rules)
    if Unknown.UNKNOWABLE in leaves:
        raise TooCostly
    tallies = tuple(leaf for leaf in leaves if not isinstance(leaf, Unknown))
    own, targets = joint(dice, tallies), _targets(goal)
    count = len(own.weights) * len(targets)
    if count * len(parts_of(*rules)) > MOST_WORK:
        raise TooCostly
    known: dict[Leaf, Sequence[Any]] = {
        leaf: [*column] * len(targets)
        for leaf, column in zip((Unknown.NATURAL, *tallies), own.columns, strict=True)
    }
    known[Unknown.BONUS] = [bonus] * count
    known[Unknown.TARGET] = [target for target in targets for _ in own.weights]
    weights = [ways * weight for ways in targets.values() for weight in own.weights]
    return Columns(known, count), own.weights if len(targets) == 1 else weights


def _targets(goal: Goal | None) -> dict[int, int]:
    if goal is None:
        return {0: 1}
    thrown = {goal.target: 1} if isinstance(goal.target, int) else distribution(goal.target).weights
    return {target + (goal.opposed or 0): ways for target, ways in thrown.items()}


def _with_criticals(shares: Iterable[WeightedResult], part: Fraction) -> list[WeightedResult]:
    split = []
    for share in shares:
        critical = share.weight * part.numerator if share.success else 0
        split.append(replace(share, weight=share.weight * part.denominator - critical))
        split.append(replace(share, verdict=CRITICAL, weight=critical))
    return [share for share in split if share.weight]


def _outcomes(
    shares: Sequence[WeightedResult], goal: Goal | None
) -> tuple[tuple[Verdict, Fraction], ...]:
    """Each verdict's chance, worst first: by tone, then by mean measure, then commonest first."""
    by_words: dict[Text, list[WeightedResult]] = defaultdict(list)
    for share in shares:
        by_words[share.verdict.words].append(share)
    if not any(by_words):
        return ()
    weights, means = {}, {}
    for alike in by_words.values():
        weight, verdict = sum(share.weight for share in alike), alike[0].verdict
        mean = sum(share.measure * share.weight for share in alike) / weight
        weights[verdict], means[verdict] = weight, round(mean, 6)
    # Without a goal, only the tones tell whether low is good.
    worst, best = (end(weights, key=lambda each: _WORST_FIRST[each.tone]) for end in (min, max))
    low_is_good = goal.under if goal else means[best] < means[worst]
    sign, every = -1 if low_is_good else 1, sum(weights.values())
    order = sorted(weights, key=lambda v: (_WORST_FIRST[v.tone], sign * means[v], -weights[v]))
    return tuple((verdict, Fraction(weights[verdict], every)) for verdict in order)
