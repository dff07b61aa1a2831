"""Term: a formula reduced to a few operations on unknowns, with the values that it can take.

Sums are put in one form, so `total >= target + 5` and `total - target < 0` test the same Term.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial, reduce
from itertools import count
from typing import Any
from zlib import crc32

from msgspec import Struct

from sheetapp.dice.bands import Bands
from sheetapp.homebrew.review.reasoning.number_sets import (
    NO,
    YES,
    YES_OR_NO,
    between,
    combined,
    ends,
    members,
    set_of,
    shared,
    size,
    union,
)

_DEEPEST = 40
_NUMBERS = count()


class Term(Struct, frozen=True, cache_hash=True):
    rank: int
    """A checksum that orders a sum's operands alike in every run, as `hash` would not."""
    operation: str
    """One of: unknown, sum, in, if, pick, *, /, min, max."""
    operands: tuple[Term, ...]
    detail: Any
    """An unknown's name, a sum's factors and constant, the bands of "in", or a pick's values."""
    values: Bands
    depth: int = 0

    def given(self, operands: Sequence[Bands]) -> Bands:
        """Its values when its operands have these, none of which may be empty."""
        return _values(self.operation, self.detail, (*operands,)) if operands else self.values


@lru_cache(maxsize=2048)
def _values(operation: str, detail: Any, operands: tuple[Bands, ...]) -> Bands:
    first = operands[0]
    match operation:
        case "sum":
            factors, constant = detail
            total = between(constant, constant)
            for factor, each in zip(factors, operands, strict=True):
                scaled = each if abs(factor) == 1 else combined("*", each, set_of([abs(factor)]))
                total = combined("+" if factor > 0 else "-", total, scaled)
            return total
        case "in":
            inside = shared(first, detail)
            return YES if inside == first else YES_OR_NO if inside.each else NO
        case "if":
            return union(*(operands[2 - test] for test in members(first)))
        case "pick":
            return set_of(detail[index] for index in members(first))
    return reduce(partial(combined, operation), operands)


def _made(operation: str, operands: Sequence[Term], detail: Any = ()) -> Term:
    values = _values(operation, detail, tuple(each.values for each in operands))
    rank = hash((crc32(operation.encode()), detail, *(each.rank for each in operands)))
    depth = 1 + max(each.depth for each in operands)
    if size(values) == 1:
        return constant(int(ends(values).low))
    if depth > _DEEPEST:
        # Values can depend on each other more deeply than Python lets functions recurse.
        return unknown(f"#{next(_NUMBERS)}", values)
    return Term(rank, operation, tuple(operands), detail, values, depth)


def unknown(name: str, values: Bands, of: Term | None = None) -> Term:
    """Unknowns are the same if their names, their values and what they are `of` are."""
    rank = crc32(name.encode()) + (of.rank if of else 0)
    return Term(rank, "unknown", (), (name, of), values)


def constant(value: int) -> Term:
    return Term(value, "sum", (), ((), value), between(value, value))


TRUE, FALSE = constant(1), constant(0)


def _parts(term: Term) -> tuple[Iterable[tuple[Term, int]], int]:
    """The term as a sum: its operands with their factors, and its constant."""
    if term.operation != "sum":
        return [(term, 1)], 0
    factors, added = term.detail
    return zip(term.operands, factors, strict=True), added


def weighted_sum(terms: Iterable[tuple[Term, int]]) -> Term:
    factors, added = Counter[Term](), 0
    for term, times in terms:
        parts, own = _parts(term)
        added += own * times
        for operand, factor in parts:
            factors[operand] += factor * times
    operands = sorted((each for each in factors if factors[each]), key=lambda each: each.rank)
    detail = tuple(factors[each] for each in operands), added
    if not operands:
        return constant(added)
    return operands[0] if detail == ((1,), 0) else _made("sum", operands, detail)


def added(*terms: Term) -> Term:
    return weighted_sum((each, 1) for each in terms)


def difference(left: Term, right: Term) -> Term:
    return weighted_sum([(left, 1), (right, -1)])


def applied(operator: str, *operands: Term) -> Term:
    """`operator` is one of * / min max."""
    if operator == "*":
        for factor, other in (operands, operands[::-1]):
            if factor.operation == "sum" and not factor.operands and abs(factor.rank) <= 1_000:
                return weighted_sum([(other, factor.rank)])
    return _made(operator, operands)


@lru_cache(maxsize=2048)
def within(term: Term, bands: Bands) -> Term:
    """1 if the term's value is in `bands`, and otherwise 0."""
    if term.operation == "sum" and term.operands:
        factors, offset = term.detail
        sign = 1 if factors[0] > 0 else -1
        term = weighted_sum([(term, sign), (constant(offset), -sign)])
        bands = combined("*", combined("-", bands, set_of([offset])), set_of([sign]))
    return _made("in", [term], bands)


def as_condition(term: Term) -> Term:
    return term if term.operation == "in" else within(term, NO.others)


def negated(term: Term) -> Term:
    if term.operation == "in":
        return within(term.operands[0], term.detail.others)
    return within(term, NO)


def all_of(*conditions: Term) -> Term:
    return _joined("min", conditions, TRUE)


def any_of(*conditions: Term) -> Term:
    return _joined("max", conditions, FALSE)


def _joined(operation: str, conditions: Iterable[Term], neutral: Term) -> Term:
    tests = [test for test in map(as_condition, conditions) if test != neutral] or [neutral]
    return _made(operation, tests) if tests[1:] else tests[0]


def chosen(test: Term, then: Term, otherwise: Term) -> Term:
    if (test := as_condition(test)) in (TRUE, FALSE) or then == otherwise:
        return then if test == TRUE else otherwise
    return _made("if", [test, then, otherwise])


def picked(index: Term, values: Sequence[int]) -> Term:
    """`index` must be within the `values`."""
    return _made("pick", [index], tuple(values))
