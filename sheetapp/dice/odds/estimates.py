"""Estimates the cost of each function in `weights`, so that slow odds are refused beforehand.

Costs are nanoseconds on a modest machine, worked out from sizes alone, so that the same roll
gets the same answer everywhere.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import exp, lgamma, log, log2

from msgspec import Struct

from sheetapp.dice.landings import Run
from sheetapp.dice.limits import MAX_TOTAL
from sheetapp.dice.odds import weights
from sheetapp.dice.odds.weights import Weights
from sheetapp.dice.spans import OPERATIONS, Span
from sheetapp.i18n import Problem, tr
from sheetapp.structs import replace

BUDGET = 50_000_000
_ENTRY = 150  # one update of a dictionary
_CALL = 700  # one small function written in Python
_CELL = 90  # one element of a running sum
_MOST_EXPLOSIONS = 1_000


class TooCostly(Problem):
    def __init__(self) -> None:
        super().__init__(tr("The odds would take too long to work out. You can still roll."))


class Plan(Struct, frozen=True):
    """A calculation of weights that has not run yet, with upper limits on its cost and size."""

    work: Callable[[], Weights]
    cost: float
    span: Span
    size: float  # the number of totals
    runs: float  # the number of runs of equally likely totals
    bits: float  # in the sum of the weights
    open_ended: bool


def _plan(
    method: Callable[..., Weights],
    inputs: Sequence[Plan],
    cost: float,
    span: Span,
    size: float,
    bits: float,
) -> Plan:
    """`method` takes the weights of each of the `inputs`."""
    cost += sum(plan.cost for plan in inputs)
    size = min(size, _width(span))
    # The last term is for sorting the totals, should this be the last step.
    if span.magnitude > MAX_TOTAL or cost + size * (_CALL + bits) > BUDGET:
        raise TooCostly
    is_open = any(plan.open_ended for plan in inputs)
    return Plan(lambda: method(*(p.work() for p in inputs)), cost, span, size, size, bits, is_open)


def _width(span: Span) -> float:
    return span.high - span.low + 1


def _multiply_and_add(bits: float, other_bits: float) -> float:
    """Long integers are multiplied 30 bits by 30 bits."""
    digits, other_digits = bits / 30 + 1, other_bits / 30 + 1
    return 1.2 * digits * other_digits + 3 * (digits + other_digits)


def _times(span: Span, low: int, high: int) -> Span:
    return span.combined("*", Span(low, high))


def constant(value: int) -> Plan:
    return Plan(lambda: {value: 1}, _CALL, Span(value, value), 1, 1, 0, False)


def from_runs(runs: Sequence[Run]) -> Plan:
    span = Span(min(run.low for run in runs), max(run.high for run in runs))
    size = sum(run.length for run in runs)
    bits = log2(sum(run.length * run.weight for run in runs))
    plan = _plan(lambda: weights.from_runs(runs), [], size * _ENTRY, span, size, bits)
    return replace(plan, runs=len(runs))


def mapped(plan: Plan, function: Callable[[int], int], span: Span) -> Plan:
    method = partial(weights.mapped, function=function)
    return _plan(method, [plan], plan.size * _CALL, span, plan.size, plan.bits)


def negated(plan: Plan) -> Plan:
    return replace(mapped(plan, int.__neg__, _times(plan.span, -1, -1)), runs=plan.runs)


def combined(left: Plan, operator: str, right: Plan) -> Plan:
    if operator in "+-":
        right = right if operator == "+" else negated(right)
        return added(left, right, 1) if right.runs <= left.runs else added(right, left, 1)
    method = partial(weights.paired, operation=OPERATIONS[operator])
    pairs = left.size * right.size
    cost = pairs * (1.6 * _ENTRY + _multiply_and_add(left.bits, right.bits))
    span = left.span.combined(operator, right.span)
    return _plan(method, [left, right], cost, span, pairs, left.bits + right.bits)


def added(start: Plan, die: Plan, times: int) -> Plan:
    """`start` plus `times` of `die`, by the cheaper method."""
    span = start.span.combined("+", _times(die.span, times, times))
    # Every choice of faces, in any order, gives at most one more total.
    choices = lgamma(die.size + times) - lgamma(die.size) - lgamma(times + 1)
    size = min(start.size * exp(min(choices, 30)), _width(span))
    bits = start.bits + die.bits * times
    step = _multiply_and_add((start.bits + bits - die.bits) / 2, die.bits)

    mean_size = start.size if times == 1 else (start.size + size) / 2
    by_pairs = times * die.size * (_CALL + mean_size * (_ENTRY + step))
    mean_width = (_width(start.span) + _width(die.span) + _width(span)) / 2
    each_run = _CELL + step / 2 if die.runs == 1 else 2 * _CELL + step
    by_sums = times * die.runs * (3 * _CALL + mean_width * each_run)
    by_sums += die.size * _CALL + (_width(start.span) + _width(span)) * _ENTRY
    method = weights.add_by_pairs if by_pairs < by_sums else weights.add_by_running_sums
    return _plan(
        partial(method, times=times), [start, die], min(by_pairs, by_sums), span, size, bits
    )


def kept(
    die: Plan,
    rank: Callable[[Weights], list[tuple[int, int]]],
    scores: Span,
    faces: float,
    count: int,
    keep: int,
) -> Plan:
    """`rank` turns the die's weights into at most `faces` scores and their weights."""
    bits, kept_bits = die.bits * count, die.bits * keep
    spread = (_width(scores) - 1) / 2  # of the better faces, on average
    placing = keep * (1 + spread * (keep - 1) / 2)
    placing *= _ENTRY + _multiply_and_add(kept_bits / 2, bits - kept_bits / 2)
    growing = keep * (keep - 1) / 2 * (1 + spread * (keep - 2) / 3)
    growing *= _ENTRY + _multiply_and_add(kept_bits / 3, kept_bits / 3)
    powers = (keep + 1) * _multiply_and_add(bits, bits) / 2 + (keep + 1) ** 2 * _CALL * 0.6
    cost = die.size * _CALL + faces * (placing + growing + powers)
    span = _times(scores, keep, keep)
    size = faces if keep == 1 else _width(span)
    return _plan(lambda one: weights.kept(rank(one), count, keep), [die], cost, span, size, bits)


def most_explosions(dice: int, chance: float, tail: float) -> int:
    """A number of explosions that `dice` dice pass with a probability below `tail`."""
    log_probability = dice * log(1 - chance)
    for most in range(_MOST_EXPLOSIONS):
        ratio = chance * (dice + most) / (most + 1)
        log_probability += log(ratio)  # of exactly one more
        # The ratios only fall, so a geometric series bounds the rest.
        if most and ratio < 1 and log_probability - log(1 - ratio) < log(tail):
            return most
    raise TooCostly


def explosions(face: Plan, dice: int, chance: tuple[int, int], most: int) -> Plan:
    method = partial(weights.explosions, dice=dice, chance=chance, most=most)
    span = _times(face.span, 0, most)
    size = most + 1 if face.size == 1 else _width(span)
    bits = (dice + most) * log2(chance[1]) + most * face.bits
    each_length = 4 * _CALL + 2 * _multiply_and_add(bits, bits)
    each_length += face.size * size / 2 * (_ENTRY + _multiply_and_add(bits, face.bits))
    return replace(_plan(method, [face], most * each_length, span, size, bits), open_ended=True)


def extended(base: Plan, top: int, extra: Plan) -> Plan:
    span = base.span.combined("+", _times(extra.span, 0, 1))
    size, bits = base.size + extra.size, base.bits + extra.bits
    cost = size * (_ENTRY + _multiply_and_add(base.bits, extra.bits))
    return _plan(partial(weights.extended, top), [base, extra], cost, span, size, bits)


def looked_up(base: Plan, place: Callable[[int], int], results: Sequence[Plan]) -> Plan:
    span = Span(min(each.span.low for each in results), max(each.span.high for each in results))
    size = sum(each.size for each in results)
    bits = base.bits + sum({each.bits for each in results})
    cost = base.size * _CALL + size * (_CALL + _multiply_and_add(bits, bits))
    return _plan(partial(weights.looked_up, place), [base, *results], cost, span, size, bits)
