"""From an expression to the steps that give its odds."""

from collections.abc import Sequence
from itertools import groupby
from math import isinf
from operator import add

from sheetapp.dice.bags import Draw
from sheetapp.dice.expression import Chain, Constant, Dice, Extreme, Negated, OpenEnded
from sheetapp.dice.landings import Run, landings, score_span
from sheetapp.dice.lookups import LookedUp
from sheetapp.dice.named import Beside, Named
from sheetapp.dice.odds import estimates
from sheetapp.dice.odds.draws import ways_to_draw
from sheetapp.dice.odds.estimates import Plan
from sheetapp.dice.odds.weights import Weights
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import DieRules
from sheetapp.dice.spans import Span
from sheetapp.structs import replace

NEGLIGIBLE = 1e-12
# A count's two conditions cut the faces into at most this many stretches of one score.
_COUNTED_STRETCHES = 5


def plan_odds(dice: Dice, tail: float = NEGLIGIBLE) -> Plan:
    """`tail` is the probability that may be cut short. The parts of an expression share it."""
    match dice:
        case Constant(value):
            return estimates.constant(value)
        case Pool():
            return _pool(dice, tail)
        case Draw(bag):
            ways = ways_to_draw(dice, lambda face, _: (bag.tokens[face - 1].value,), [add])
            return estimates.from_runs([Run(n, n, count) for (n,), count in sorted(ways.items())])
        case Named(inner) | Beside(inner):
            return plan_odds(inner, tail)
        case Negated(operand):
            return estimates.negated(plan_odds(operand, tail))
        case Chain(first, steps):
            return _chain(first, steps, tail)
        case Extreme(function, operands):
            return _chain(operands[0], [(function, operand) for operand in operands[1:]], tail)
        case LookedUp(inner, _, results):
            plans = [plan_odds(each, tail / 2) for each in results]
            return estimates.looked_up(plan_odds(inner, tail / 2), dice.place, plans)
        case OpenEnded(base, extra):
            if isinf(top := base.span.high):
                return plan_odds(base, tail)
            share = tail / 2
            return estimates.extended(plan_odds(base, share), int(top), plan_odds(extra, share))
    raise TypeError(f"no odds for {dice!r}")


def _chain(first: Dice, steps: Sequence[tuple[str, Dice]], tail: float) -> Plan:
    share = tail / (len(steps) + 1)
    plan = plan_odds(first, share)
    for operator, operand in steps:
        plan = estimates.combined(plan, operator, plan_odds(operand, share))
    return plan


def _pool(pool: Pool, tail: float) -> Plan:
    rules, count = pool.rules, pool.count
    if count == 0 or (pool.keep and pool.keep.number == 0):
        return estimates.constant(0)
    final, exploding = landings(rules)
    if pool.keep:
        die = _compounded(rules, tail / count) if exploding else estimates.from_runs(final)
        return _kept(die, rules, count, pool.keep)
    changes_values = rules.success or rules.minimum is not None or rules.maximum is not None
    if exploding and rules.compounds and changes_values:
        chain = _compounded(rules, tail / count)
        return _sum(estimates.mapped(chain, rules.score, _scores(chain, rules)), count)
    final, exploding = _scored(final, rules), _scored(exploding, rules)
    if not exploding:
        return _sum(estimates.from_runs(final), count)
    plan = _exploding_sum(final, exploding, count, _most_explosions(rules, count, tail))
    return replace(plan, open_ended=any(run.low or run.high for run in exploding))


def _sum(die: Plan, count: int) -> Plan:
    return die if count == 1 else estimates.added(die, die, count - 1)


def _scored(runs: Sequence[Run], rules: DieRules) -> tuple[Run, ...]:
    """A run either keeps its values, or is clamped or counted to a single score."""
    scored: list[Run] = []
    for run in runs:
        low, high = rules.score(run.low), rules.score(run.high)
        weight = run.weight * run.length if low == high else run.weight
        if scored and scored[-1].high + 1 == low and scored[-1].weight == weight:
            low = scored.pop().low
        scored.append(Run(low, high, weight))
    return tuple(scored)


def _ways(runs: Sequence[Run]) -> int:
    return sum(run.length * run.weight for run in runs)


def _most_explosions(rules: DieRules, count: int, tail: float) -> int:
    final, exploding = map(_ways, landings(rules))
    return estimates.most_explosions(count, exploding / (exploding + final), tail)


def _exploding_sum(final: Sequence[Run], exploding: Sequence[Run], count: int, most: int) -> Plan:
    """Each die ends on one final face, however many exploding ones came before it."""
    chance = _ways(exploding), _ways(exploding) + _ways(final)
    before = estimates.explosions(estimates.from_runs(exploding), count, chance, most)
    return estimates.added(before, estimates.from_runs(final), count)


def _compounded(rules: DieRules, tail: float) -> Plan:
    """The total of one chain, before it is clamped or counted."""
    final, exploding = landings(rules)
    most = _most_explosions(rules, 1, tail)
    if exploding[0].low > 0 and (rules.success or rules.maximum is not None):
        # Chains that have passed every threshold score alike, so cutting them loses nothing.
        enough = max(1, (max(rules.thresholds) - final[0].low) // exploding[0].low + 1)
        if enough <= most:
            return replace(_exploding_sum(final, exploding, 1, enough), open_ended=False)
    return _exploding_sum(final, exploding, 1, most)


def _scores(die: Plan, rules: DieRules) -> Span:
    if rules.success:
        return score_span(rules)
    return Span(*(rules.clamp(int(end)) for end in die.span))


def _kept(die: Plan, rules: DieRules, count: int, keep: Keep) -> Plan:
    def rank(weights: Weights) -> list[tuple[int, int]]:
        # Neighbouring faces that score alike need not be told apart.
        alike = groupby(sorted(weights, reverse=keep.highest), rules.score)
        return [(score, sum(weights[value] for value in values)) for score, values in alike]

    scores = _scores(die, rules)
    faces = min(die.size, _COUNTED_STRETCHES if rules.success else scores.high - scores.low + 1)
    return estimates.kept(die, rank, scores, faces, count, keep.number)
