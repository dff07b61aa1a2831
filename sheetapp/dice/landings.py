"""What one die can show under its rules, found without listing up to 10,000 faces."""

from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from sheetapp.dice.rules import D66, DieRules
from sheetapp.dice.spans import Span


class Run(NamedTuple):
    """Consecutive values that are equally likely."""

    low: int
    high: int
    weight: int  # The weight of each single value.

    @property
    def length(self) -> int:
        return self.high - self.low + 1


class Landings(NamedTuple):
    """The values that a die can show after its rerolls, split by whether they explode."""

    final: tuple[Run, ...]
    exploding: tuple[Run, ...]


@lru_cache(maxsize=256)
def landings(rules: DieRules) -> Landings:
    runs = _face_runs(rules)
    if rules.reroll_repeats:
        runs = [run for run in runs if not rules.rerolls(run.low)]
    elif rules.reroll:
        faces = sum(run.length for run in runs)
        rerolled = sum(run.length for run in runs if rules.rerolls(run.low))
        runs = [
            run._replace(weight=rerolled if rules.rerolls(run.low) else rerolled + faces)
            for run in runs
        ]
    return Landings(
        tuple(run for run in runs if not rules.explodes(run.low)),
        tuple(run for run in runs if rules.explodes(run.low)),
    )


def _face_runs(rules: DieRules) -> list[Run]:
    rows = [range(t + 1, t + 7) for t in range(10, 70, 10)] if rules.die == D66 else None
    faces = rules.die.faces
    cuts = {threshold + side for threshold in rules.thresholds for side in (0, 1)}
    return [
        Run(start, stop - 1, 1)
        for row in rows or [range(faces[0], faces[-1] + 1)]
        for start, stop in pairwise(sorted({row.start, row.stop, *filter(row.__contains__, cuts)}))
    ]


def _ends(runs: tuple[Run, ...]) -> list[int]:
    return [end for run in runs for end in (run.low, run.high)]


def _chain_span(final: list[int], exploding: list[int]) -> Span:
    """The range of any number of exploding values followed by one final value."""
    return Span(
        -inf if any(value < 0 for value in exploding) else min(final),
        inf if any(value > 0 for value in exploding) else max(final),
    )


def boundary_values(rules: DieRules) -> list[int]:
    """Values that a die can show, with one from each side of every threshold that it can reach."""
    final, exploding = map(_ends, landings(rules))
    if not (rules.compounds and exploding):
        return final + exploding
    nearby = (threshold + side for threshold in rules.thresholds for side in (-1, 0, 1))
    return final + [_chain_total_from(value, final, exploding) for value in nearby]


def _chain_total_from(value: int, final: list[int], exploding: list[int]) -> int:
    """The first total from `value` on that an exploded die can reach: d6!! skips 6 and 12.

    Chains of one length are taken to reach everything between their least and greatest totals.
    """
    if min(exploding) <= 0:  # Fate dice, whose steps of one skip nothing
        low, high = _chain_span(final, exploding)
        return int(min(max(value, low), high))
    explosions = max(1, -((max(final) - value) // max(exploding)))
    return max(value, explosions * min(exploding) + min(final))


@lru_cache(maxsize=256)
def score_span(rules: DieRules) -> Span:
    """What one die, with all that it explodes into, can add to the total."""
    final, exploding = map(_ends, landings(rules))
    if not rules.compounds:
        return _chain_span([*map(rules.score, final)], [*map(rules.score, exploding)])
    if rules.success:
        scores = [*map(rules.score, boundary_values(rules))]
        return Span(min(scores), max(scores))
    span = _chain_span(final, exploding)
    for function, clamp in ("max", rules.minimum), ("min", rules.maximum):
        if clamp is not None:
            span = span.combined(function, Span(clamp, clamp))
    return span
