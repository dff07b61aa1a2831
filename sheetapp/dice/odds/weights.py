"""The arithmetic of exact odds. Weights map each total to its number of ways."""

from collections.abc import Callable, Iterable
from itertools import accumulate, groupby
from math import comb, lcm
from operator import add, sub
from typing import TypeAlias

from sheetapp.dice.landings import Run

Weights: TypeAlias = dict[int, int]


def from_runs(runs: Iterable[Run]) -> Weights:
    weights: Weights = {}
    for low, high, weight in runs:
        for value in range(low, high + 1):
            weights[value] = weights.get(value, 0) + weight
    return weights


def _to_runs(weights: Weights) -> list[Run]:
    runs = []
    ordered = enumerate(sorted(weights.items()))
    # Consecutive values lie at a constant distance from their index.
    for (_, weight), group in groupby(ordered, lambda item: (item[1][0] - item[0], item[1][1])):
        values = [value for _, (value, _) in group]
        runs.append(Run(values[0], values[-1], weight))
    return runs


def mapped(weights: Weights, function: Callable[[int], int]) -> Weights:
    result: Weights = {}
    for value, weight in weights.items():
        total = function(value)
        result[total] = result.get(total, 0) + weight
    return result


def paired(left: Weights, right: Weights, operation: Callable[[int, int], int]) -> Weights:
    """Any operation on two independent values, by trying every pair."""
    result: Weights = {}
    for a, a_weight in left.items():
        for b, b_weight in right.items():
            total = operation(a, b)
            result[total] = result.get(total, 0) + a_weight * b_weight
    return result


def add_by_pairs(start: Weights, die: Weights, times: int) -> Weights:
    for _ in range(times):
        start = paired(die, start, add)
    return start


def add_by_running_sums(start: Weights, die: Weights, times: int) -> Weights:
    """Takes one pass for each run of equally likely faces, however long the run is."""
    runs = _to_runs(die)
    low, die_low, die_high = min(start), runs[0].low, runs[-1].high
    row = [start.get(total, 0) for total in range(low, max(start) + 1)]
    for _ in range(times):
        sums = list(accumulate(row))
        row = []
        for run in runs:
            before, after = [0] * (run.low - die_low), [0] * (die_high - run.high)
            leading = sums + sums[-1:] * (run.length - 1)
            windows: Iterable[int] = map(sub, leading, [0] * run.length + sums)
            if run.weight != 1:
                windows = map(run.weight.__mul__, windows)
            share = [*before, *windows, *after]
            row = list(map(add, row, share)) if row else share
    return {total: weight for total, weight in enumerate(row, low + die_low * times) if weight}


def kept(ranked: list[tuple[int, int]], count: int, keep: int) -> Weights:
    """The total of the best `keep` of `count` dice, given each face's score and weight, best first.

    Each face in turn is taken as the worst one kept: fewer than `keep` dice show better faces,
    and of the others no more than are dropped show worse ones.
    """
    dropped = count - keep
    worse = sum(weight for _, weight in ranked)
    better: list[Weights] = [{0: 1}, *({} for _ in range(keep - 1))]  # by number of dice
    result: Weights = {}
    for score, weight in ranked:
        worse -= weight
        ways = (worse + weight) ** dropped
        one_too_many = worse ** (dropped + 1)
        for tied in range(1, keep + 1):
            # One more die, less the ways in which it is a worse die too many.
            ways = ways * (worse + weight) - comb(dropped + tied - 1, dropped) * one_too_many
            one_too_many *= weight
            _add_shifted(result, better[keep - tied], tied * score, comb(count, keep - tied) * ways)
        for dice in range(keep - 1, 0, -1):
            factor = 1
            for tied in range(1, dice + 1):
                factor = factor * weight * (dice - tied + 1) // tied  # C(dice, tied) × weight^tied
                _add_shifted(better[dice], better[dice - tied], tied * score, factor)
    return result


def _add_shifted(target: Weights, source: Weights, shift: int, factor: int) -> None:
    for total, weight in source.items():
        target[total + shift] = target.get(total + shift, 0) + weight * factor


def explosions(face: Weights, dice: int, chance: tuple[int, int], most: int) -> Weights:
    """The sum of the exploding faces that `dice` dice show before each comes to rest.

    Their number is negative binomial, given the `chance` of one explosion as a numerator and a
    denominator. More than `most` explosions count as `most`.
    """
    exploding, every = chance
    resting = (every - exploding) ** dice
    lengths = [
        comb(dice + n - 1, n) * resting * exploding**n * every ** (most - n) for n in range(most)
    ]
    result = {0: every ** (dice + most) - sum(lengths)}
    face_ways, scale = sum(face.values()), 1
    for ways in reversed(lengths):  # Horner's rule
        scale *= face_ways
        result = paired(face, result, add)
        result[0] = result.get(0, 0) + ways * scale
    return result


def extended(top: int, base: Weights, extra: Weights) -> Weights:
    """`base`, with `extra` added where it shows `top`."""
    extra_ways = sum(extra.values())
    result = {total: weight * extra_ways for total, weight in base.items() if total != top}
    if top in base:
        _add_shifted(result, extra, top, base[top])
    return result


def looked_up(place: Callable[[int], int], base: Weights, *results: Weights) -> Weights:
    """For each total of `base`, the one of the `results` whose index `place` gives."""
    common = lcm(*(sum(each.values()) for each in results))
    found: Weights = {}
    for at, ways in mapped(base, place).items():
        _add_shifted(found, results[at], 0, ways * common // sum(results[at].values()))
    return found
