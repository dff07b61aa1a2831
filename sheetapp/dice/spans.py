"""Arithmetic on the lowest and highest values that something can take."""

from __future__ import annotations

from collections.abc import Callable
from math import inf, isinf
from operator import add, floordiv, mul, sub
from typing import NamedTuple

OPERATIONS: dict[str, Callable[..., int]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": floordiv,
    "min": min,
    "max": max,
}


class Span(NamedTuple):
    """Each end is a whole number, or infinite."""

    low: float
    high: float

    @property
    def includes_zero(self) -> bool:
        return self.low <= 0 <= self.high

    @property
    def magnitude(self) -> float:
        """How far from zero the finite ends lie."""
        return max((abs(end) for end in self if not isinf(end)), default=0)

    def combined(self, operator: str, other: Span) -> Span:
        match operator:
            case "+" | "min" | "max":
                return Span(*map(OPERATIONS[operator], self, other))
            case "-":
                return Span(self.low - other.high, self.high - other.low)
            case "/" if other.includes_zero:
                return Span(-inf, inf)
        corner = _product if operator == "*" else _quotient
        corners = [corner(left, right) for left in self for right in other]
        return Span(min(corners), max(corners))


# Floats make NaN of 0 × ∞ and of ∞ // n.
def _product(left: float, right: float) -> float:
    return left * right if left and right else 0


def _quotient(left: float, right: float) -> float:
    return left * right if isinf(left) else left // right
