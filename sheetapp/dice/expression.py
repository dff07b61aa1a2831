"""The expression tree, apart from its pools of dice."""

from collections.abc import Sequence
from functools import reduce
from math import isinf
from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice.faces import FaceCollector, FaceSource, Rolled
from sheetapp.dice.limits import MAX_TOTAL
from sheetapp.dice.spans import OPERATIONS, Span
from sheetapp.i18n import Problem, Text, joined, number, tr

# Operator precedence, lowest first, which decides where notation needs brackets.
SUM, PRODUCT, SIGN, ATOM = range(4)

_PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class Subtotal(NamedTuple):
    total: int
    arithmetic: str
    binding: int = ATOM

    def within(self, binding: int) -> str:
        """The arithmetic, bracketed if its precedence is lower than `binding`."""
        return self.arithmetic if self.binding >= binding else f"({self.arithmetic})"


class Dice(Struct, frozen=True):
    """An immutable, hashable dice expression."""

    def roll(self, source: FaceSource) -> Rolled:
        """Ask `source` for each face: die by die, each with its rerolls and explosions."""
        return self.roll_on(FaceCollector(source))

    def roll_on(self, table: FaceCollector) -> Rolled:
        total, arithmetic, _ = self.evaluate(table)
        extras, groups = frozenset(table.extras), tuple(table.group_totals)
        passed_over = frozenset(table.passed_over)
        return Rolled(total, tuple(table.faces), arithmetic, extras, groups, passed_over)

    def evaluate(self, table: FaceCollector) -> Subtotal:
        raise NotImplementedError

    @property
    def notation(self) -> Text:
        raise NotImplementedError

    @property
    def spoken(self) -> Text:
        """As a player would say it, where that is plainer than the notation."""
        return self.notation

    @property
    def span(self) -> Span:
        raise NotImplementedError

    @property
    def binding(self) -> int:
        return ATOM

    @property
    def is_nothing(self) -> bool:
        """Whether it is a pool of no dice, which words leave out."""
        return False

    def counted_with(self, other: "Dice") -> "Dice | None":
        """The two merged into one pool if they count successes alike, and otherwise None."""
        return None

    @property
    def unnamed(self) -> "Dice":
        return self

    def notation_within(self, binding: int) -> Text:
        return self.notation if self.binding >= binding else joined("", ["(", self.notation, ")"])


class Repeated(NamedTuple):
    """Dice that are thrown several times. This is not a `Dice`, since it has no single total."""

    dice: Dice
    times: int = 1

    @property
    def prefix(self) -> str:
        return f"{self.times}#" if self.times > 1 else ""

    @property
    def notation(self) -> Text:
        return joined("", [self.prefix, self.dice.notation])


def bounds(dice: Dice) -> tuple[int | None, int | None]:
    """The lowest and highest total, or None where there is no end. Always cheap."""
    low, high = (None if isinf(end) else int(end) for end in dice.span)
    return low, high


class Constant(Dice, frozen=True):
    value: int

    def evaluate(self, table: FaceCollector) -> Subtotal:
        return Subtotal(self.value, number(self.value))

    @property
    def notation(self) -> Text:
        return str(self.value)

    @property
    def span(self) -> Span:
        return Span(self.value, self.value)


class Negated(Dice, frozen=True):
    operand: Dice

    def evaluate(self, table: FaceCollector) -> Subtotal:
        result = self.operand.evaluate(table)
        return Subtotal(-result.total, f"−{result.within(ATOM)}", SIGN)

    @property
    def notation(self) -> Text:
        return joined("", ["-", self.operand.notation_within(ATOM)])

    @property
    def span(self) -> Span:
        return Span(0, 0).combined("-", self.operand.span)

    @property
    def binding(self) -> int:
        return SIGN


class Chain(Dice, frozen=True):
    """Operands joined by + and -, or by * and /. Flat, so that a long sum is not a deep tree."""

    first: Dice
    steps: tuple[tuple[str, Dice], ...]

    def evaluate(self, table: FaceCollector) -> Subtotal:
        first = self.first.evaluate(table)
        total, written = first.total, [first.within(self.binding)]
        for operator, operand in self.steps:
            result = operand.evaluate(table)
            total = _apply(operator, total, result.total)
            binding = SUM if operator == "+" else self.binding + 1
            if not (operand.is_nothing and self.binding == SUM):
                written += _PRINTED[operator], result.within(binding)
        return Subtotal(total, " ".join(written), self.binding)

    @property
    def notation(self) -> Text:
        parts = [self.first.notation_within(self.binding + 1)]
        for operator, operand in self.steps:
            parts += operator, operand.notation_within(self.binding + 1)
        return joined("", parts)

    @property
    def spoken(self) -> Text:
        operands = [self.first, *(operand for _, operand in self.steps)]
        thrown = [each for each in operands if not each.is_nothing]
        if len(thrown) < len(operands) and all(sign == "+" for sign, _ in self.steps):
            return sum_of(thrown or operands[:1]).spoken
        is_flat = all(each.binding == ATOM for each in operands)
        if not is_flat or all(each.spoken == each.notation for each in operands):
            return self.notation
        if self.binding != SUM:
            rest = (part for sign, each in self.steps for part in (_PRINTED[sign], each.spoken))
            return joined(" ", [joined("", ["(", self.first.spoken, ")"]), *rest])
        said = [("+", self.first.unnamed)]
        for sign, each in self.steps:
            if each.is_nothing:
                continue
            together = sign == said[-1][0] and said[-1][1].counted_with(each.unnamed)
            said[-1:] = [(sign, together)] if together else [said[-1], (sign, each.unnamed)]
        return joined(" ", [p for sign, each in said for p in (_PRINTED[sign], each.spoken)][1:])

    @property
    def span(self) -> Span:
        span = self.first.span
        for operator, operand in self.steps:
            span = span.combined(operator, operand.span)
        return span

    @property
    def binding(self) -> int:
        return SUM if self.steps[0][0] in "+-" else PRODUCT


def sum_of(parts: Sequence[Dice]) -> Dice:
    first, *others = parts
    return Chain(first, tuple(("+", each) for each in others)) if others else first


def _apply(operator: str, left: int, right: int) -> int:
    if operator == "/" and right == 0:
        raise Problem(tr("This divides by zero."))
    total = OPERATIONS[operator](left, right)
    if abs(total) > MAX_TOTAL:
        raise Problem(total_too_large())
    return total


def total_too_large() -> Text:
    return tr("A total can be at most {limit}.", limit=MAX_TOTAL)


def best_or_worst(best: bool, dice: Text, count: int = 1) -> Text:
    if count == 1:
        return tr("best of {dice}", dice=dice) if best else tr("worst of {dice}", dice=dice)
    if best:
        return tr("best {count} of {dice}", count=count, dice=dice)
    return tr("worst {count} of {dice}", count=count, dice=dice)


class Extreme(Dice, frozen=True):
    function: str  # "min" or "max"
    operands: tuple[Dice, ...]

    def evaluate(self, table: FaceCollector) -> Subtotal:
        results = [operand.evaluate(table) for operand in self.operands]
        total = reduce(OPERATIONS[self.function], (result.total for result in results))
        return Subtotal(total, f"{self.function}({', '.join(r.arithmetic for r in results)})")

    @property
    def notation(self) -> Text:
        operands = joined(",", (operand.notation for operand in self.operands))
        return joined("", [f"{self.function}(", operands, ")"])

    @property
    def spoken(self) -> Text:
        if any(each.binding != ATOM or each.spoken != each.notation for each in self.operands):
            return self.notation
        is_best = self.function == "max"
        first, *others = self.operands
        if is_best and (bounds(first)[0] or 0) > 0:
            others = [each for each in others if bounds(each) != (0, 0)]  # Pools of no dice.
        said = joined(", ", [each.notation for each in (first, *others)])
        return best_or_worst(is_best, said) if others else said

    @property
    def span(self) -> Span:
        spans = (operand.span for operand in self.operands)
        return reduce(lambda left, right: left.combined(self.function, right), spans)


class OpenEnded(Dice, frozen=True):
    """Throws `base` and, when that shows its maximum, adds `extra`."""

    base: Dice
    extra: Dice

    def evaluate(self, table: FaceCollector) -> Subtotal:
        start = len(table.faces)
        base = self.base.evaluate(table)
        if base.total != self.base.span.high:
            return base
        table.explode(table.since(start))
        table.call_for_another()
        extra = self.extra.evaluate(table)
        return Subtotal(base.total + extra.total, f"{base.arithmetic} + {extra.arithmetic}", SUM)

    @property
    def notation(self) -> Text:
        return self.base.notation

    @property
    def span(self) -> Span:
        low, top = base = self.base.span
        if isinf(top):
            return base
        extended = Span(top, top).combined("+", self.extra.span)
        if low == top:
            return extended
        return Span(min(low, extended.low), max(top - 1, extended.high))

    @property
    def binding(self) -> int:
        return self.base.binding
