"""Exact odds, as integer weights."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType

from msgspec import Struct

from sheetapp.dice.expression import Dice
from sheetapp.dice.odds.estimates import TooCostly
from sheetapp.dice.odds.planning import plan_odds

__all__ = ["Distribution", "TooCostly", "distribution"]


class Distribution(Struct, frozen=True):
    weights: Mapping[int, int]  # by ascending total
    denominator: int
    open_ended: bool  # the longest chains of explosions, together below 10⁻¹², were cut short

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(t * weight for t, weight in self.weights.items()), self.denominator)

    def at_least(self, target: int) -> Fraction:
        reaching = sum(weight for total, weight in self.weights.items() if total >= target)
        return Fraction(reaching, self.denominator)


@lru_cache(maxsize=128)
def distribution(dice: Dice) -> Distribution:
    """Raises TooCostly, before doing any of the work, if it would hold up the window."""
    plan = plan_odds(dice)
    weights = dict(sorted(plan.work().items()))
    return Distribution(MappingProxyType(weights), sum(weights.values()), plan.open_ended)
