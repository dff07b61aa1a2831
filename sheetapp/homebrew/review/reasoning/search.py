"""Looks for a way in which a condition can hold, by trying each of its tests both ways."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from sheetapp.dice.bands import Bands
from sheetapp.homebrew.review.reasoning.number_sets import NO, YES, YES_OR_NO, shared, size
from sheetapp.homebrew.review.reasoning.terms import Term, as_condition

Limits: TypeAlias = Mapping[Term, Bands]
"""The values that some terms are held to."""


class _Contradiction(Exception):
    pass


class OutOfSteps(Exception):
    pass


class Budget:
    """The steps left for a whole file. It is a count and not a time, so every machine agrees."""

    def __init__(self) -> None:
        self.steps = 400_000

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps


class Search:
    _MOST_STEPS = 20_000
    """For one condition, so that a hard one leaves steps for the others."""

    def __init__(
        self, facts: Limits, budget: Budget, dice_allow: Callable[["Search", Limits], bool]
    ) -> None:
        """`facts` always hold. `dice_allow` says whether the dice can fall within some limits."""
        self._facts, self._budget, self._dice_allow = facts, budget, dice_allow
        self._stop_at = budget.steps - self._MOST_STEPS

    def can_hold(self, condition: Term) -> bool:
        """False only if that is proved."""
        try:
            return self._can_hold(as_condition(condition))
        except OutOfSteps:
            return True

    def is_consistent(self, limits: Limits) -> bool:
        return self._evaluated(limits) is not None

    def _can_hold(self, condition: Term) -> bool:
        waiting: list[Limits] = [{}]
        while waiting:
            known = self._evaluated(limits := waiting.pop(), condition)
            if known is None or known[condition] == NO:
                continue
            if test := known[condition] != YES and _open_test(condition, known, set()):
                term, bands = test.operands[0], test.detail
                waiting += ({**limits, term: shared(known[term], e)} for e in (bands.others, bands))
            elif self._dice_allow(self, limits):
                return True
        return False

    def _evaluated(self, limits: Limits, *terms: Term) -> Limits | None:
        """The values of the terms and all their parts. None if the limits contradict each other."""
        known: dict[Term, Bands] = {}

        def values(term: Term) -> Bands:
            if (found := known.get(term)) is None:
                operands = [values(each) for each in term.operands]
                is_same = all(a is b.values for a, b in zip(operands, term.operands, strict=True))
                found = term.values if is_same else term.given(operands)
                for limit in (self._facts.get(term), limits.get(term)):
                    found = found if limit is None else shared(found, limit)
                if not found.each:
                    raise _Contradiction
                known[term] = found
            return found

        try:
            for term in (*limits, *terms):
                values(term)
        except _Contradiction:
            return None
        finally:
            self._budget.spend(len(known))
            if self._budget.steps < self._stop_at:
                raise OutOfSteps
        return known


def _open_test(term: Term, known: Limits, seen: set[Term]) -> Term | None:
    """An innermost test that is not yet decided, and that the term's value depends on."""
    if term in seen or size(known[term]) == 1:
        return None
    seen.add(term)
    for operand in term.operands:
        if test := _open_test(operand, known, seen):
            return test
    return term if term.operation == "in" and known[term] == YES_OR_NO else None
