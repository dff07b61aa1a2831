"""Arithmetic on sets of whole numbers. A result includes every number that can come of it."""

from collections.abc import Iterable
from math import inf

from sheetapp.dice.bands import Band, Bands, merged
from sheetapp.dice.spans import Span

_MOST_PAIRS = 100


def between(low: float, high: float) -> Bands:
    return Bands((Band(low, high),) if low <= high else ())


ANY_NUMBER, NOT_NEGATIVE = between(-inf, inf), between(0, inf)
NO, YES, YES_OR_NO = between(0, 0), between(1, 1), between(0, 1)


def set_of(numbers: Iterable[int]) -> Bands:
    return merged([Band(each, each) for each in numbers])


def union(*sets: Bands) -> Bands:
    return merged([band for each in sets for band in each.each])


def shared(one: Bands, other: Bands) -> Bands:
    pairs = ((max(a.low, b.low), min(a.high, b.high)) for a in one.each for b in other.each)
    return Bands(tuple(Band(low, high) for low, high in pairs if low <= high))


def ends(numbers: Bands) -> Band:
    """The set must not be empty."""
    return Band(numbers.each[0].low, numbers.each[-1].high)


def size(numbers: Bands) -> float:
    return sum(high - low + 1 for low, high in numbers.each)


def members(numbers: Bands) -> list[int]:
    """The set must be finite."""
    return [each for low, high in numbers.each for each in range(int(low), int(high) + 1)]


def combined(operator: str, left: Bands, right: Bands) -> Bands:
    """`operator` is one of + - * / min max. As in formulas, dividing by 0 gives 0."""
    if len(left.each) * len(right.each) > _MOST_PAIRS:
        left, right = between(*ends(left)), between(*ends(right))
    found = []
    if operator == "/" and right.include(0):
        found, right = [Band(0, 0)], shared(right, NO.others)
    for one in left.each:
        found += (Band(*Span(*one).combined(operator, Span(*other))) for other in right.each)
    return merged(found)
