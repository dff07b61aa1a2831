"""The odds of a total together with tallies of its faces, worked out die by die."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import lcm
from operator import add, mul, neg
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.dice.expression import Chain, Dice, Extreme, Negated
from sheetapp.dice.faces import Die, Face, FaceCollector
from sheetapp.dice.landings import landings
from sheetapp.dice.lookups import LookedUp
from sheetapp.dice.named import Beside, Named
from sheetapp.dice.odds import distribution
from sheetapp.dice.odds.estimates import TooCostly
from sheetapp.dice.odds.planning import NEGLIGIBLE
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import D66, DieRules
from sheetapp.dice.spans import OPERATIONS
from sheetapp.dice.tallies import GroupTotal, Tally
from sheetapp.dice.throwing import throw_die
from sheetapp.structs import replace

MOST_STEPS = 40_000
"""The most pairs of cases to try. It is a count and not a time, so every machine agrees."""
_MOST_PATHS = 2_000

_Merge: TypeAlias = Callable[[Any, Any], Any]


class Cases(Struct, frozen=True):
    """The ways in which dice can fall that differ in what is asked for."""

    columns: tuple[Sequence[Any], ...]
    """The totals, and then each tally."""
    weights: Sequence[int]


def joint(dice: Dice, tallies: tuple[Tally, ...]) -> Cases:
    """Raises TooCostly."""
    if (cases := _joint(dice, tallies)) is None:
        raise TooCostly
    return cases


@lru_cache(maxsize=256)
def _joint(dice: Dice, tallies: tuple[Tally, ...]) -> Cases | None:
    """Returns None if too costly, so that the refusal, which is slow too, is cached."""
    try:
        return _Counter(tallies).cases(dice, "", needs_total=True)
    except TooCostly:
        return None


class _Counter:
    def __init__(self, tallies: tuple[Tally, ...]) -> None:
        self._tallies = tallies
        self._steps = 0

    def cases(self, dice: Dice, group: str, needs_total: bool) -> Cases:
        match dice if self._tallies else None:
            case Beside(main, others):
                found = self.cases(main, group, needs_total)
                for other in others:
                    found = self._paired(found, self.cases(other, group, False), _first)
                return found
            case Named(inner, named):
                own = GroupTotal(named.key)
                found = self.cases(inner, named.key, needs_total or own in self._tallies)
                totals, *columns = found.columns
                pairs = zip(self._tallies, columns, strict=True)
                filled = (totals if tally == own else column for tally, column in pairs)
                return Cases((totals, *filled), found.weights)
            case Negated(operand):
                found = self.cases(operand, group, needs_total)
                return replace(found, columns=([*map(neg, found.columns[0])], *found.columns[1:]))
            case Chain(first, steps):
                return self._chain(first, steps, group, needs_total)
            case Extreme(function, (first, *rest)):
                return self._chain(first, [(function, each) for each in rest], group, needs_total)
            case LookedUp() as lookup:
                return self._looked_up(lookup, group)
            case Pool() as pool if any(_reads(tally, group) for tally in self._tallies):
                return self._pool(pool, group, needs_total)
        weights = distribution(dice).weights if needs_total else {0: 1}
        untouched = ([_of(tally, ())] * len(weights) for tally in self._tallies)
        return Cases((list(weights), *untouched), list(weights.values()))

    def _chain(
        self, first: Dice, steps: Iterable[tuple[str, Dice]], group: str, needs_total: bool
    ) -> Cases:
        found = self.cases(first, group, needs_total)
        for operator, operand in steps:
            operation = OPERATIONS[operator] if needs_total else _first
            found = self._paired(found, self.cases(operand, group, needs_total), operation)
        return found

    def _looked_up(self, lookup: LookedUp, group: str) -> Cases:
        keys = self.cases(lookup.dice, group, needs_total=True)
        results = [self.cases(each, group, needs_total=True) for each in lookup.results]
        common = lcm(*(sum(each.weights) for each in results))
        rows: list[tuple[Any, ...]] = []
        weights: list[int] = []
        for row, weight in zip(zip(*keys.columns, strict=True), keys.weights, strict=True):
            result = results[lookup.place(row[0])]
            key = _gathered([(0, *row[1:])], [weight * common // sum(result.weights)])
            both = self._paired(key, result, add)
            rows += zip(*both.columns, strict=True)
            weights += both.weights
        return _gathered(rows, weights)

    def _pool(self, pool: Pool, group: str, needs_total: bool) -> Cases:
        """Where dice are dropped, the first column holds the kept dice until all have fallen."""
        rules, keep, tallies = pool.rules, pool.keep, self._tallies
        own = [tally if _reads(tally, group) else None for tally in tallies]
        later = [t if keep and t and not getattr(t, "with_dropped", True) else None for t in own]

        def tallied(faces: Sequence[Face]) -> Iterable[Any]:
            for tally, is_own, is_later in zip(tallies, own, later, strict=True):
                yield _of(tally, faces if is_own and not is_later else ())

        def leading(way: _Landing) -> Any:
            if keep:
                return ((rules.clamp(way.value), way.score, way.faces if any(later) else ()),)
            return way.score if needs_total else 0

        ways = _landings(rules)
        die = _gathered(((leading(w), *tallied(w.faces)) for w in ways), (w.weight for w in ways))
        found = _gathered([(() if keep else 0, *tallied(()))], [1])
        for _ in range(pool.count):
            found = self._paired(found, die, _best_of(keep) if keep else add)
        if not keep:
            return found
        kept, *columns = found.columns
        totals = [sum(score for _, score, _ in dice) for dice in kept]
        faces = [[face for _, _, shown in dice for face in shown] for dice in kept]
        columns = [
            [_of(t, f) for f in faces] if t else c for t, c in zip(later, columns, strict=True)
        ]
        return _gathered(zip(totals, *columns, strict=True), found.weights)

    def _paired(self, left: Cases, right: Cases, operation: _Merge) -> Cases:
        self._steps += len(left.weights) * len(right.weights)
        if self._steps > MOST_STEPS:
            raise TooCostly

        def every_pair(merge: _Merge, ours: Sequence[Any], theirs: Sequence[Any]) -> Iterable[Any]:
            return map(merge, _each_repeated(ours, len(theirs)), [*theirs] * len(ours))

        def tallied(tally: Tally, ours: Sequence[Any], theirs: Sequence[Any]) -> Iterable[Any]:
            """Most tallies are of one group, and so are empty on one side."""
            if not any(theirs):
                return _each_repeated(ours, len(theirs))
            return every_pair(tally.merged, ours, theirs) if any(ours) else [*theirs] * len(ours)

        totals = every_pair(operation, left.columns[0], right.columns[0])
        columns = map(tallied, self._tallies, left.columns[1:], right.columns[1:])
        weights = every_pair(mul, left.weights, right.weights)
        return _gathered(zip(totals, *columns, strict=True), weights)


def _each_repeated(values: Iterable[Any], times: int) -> Iterable[Any]:
    return chain.from_iterable(map(repeat, values, repeat(times)))


def _first(one: Any, _other: Any) -> Any:
    return one


def _best_of(keep: Keep) -> _Merge:
    def merged(one: tuple[Any, ...], other: tuple[Any, ...]) -> tuple[Any, ...]:
        ranked = sorted(one + other, key=lambda die: die[0], reverse=keep.highest)
        return tuple(ranked[: keep.number])

    return merged


def _reads(tally: Tally, group: str) -> bool:
    return not isinstance(tally, GroupTotal) and tally.group in ("", group)


def _of(tally: Tally, faces: Sequence[Face]) -> Any:
    return 0 if isinstance(tally, GroupTotal) else tally.of(faces)


def _gathered(rows: Iterable[tuple[Any, ...]], weights: Iterable[int]) -> Cases:
    found: dict[tuple[Any, ...], int] = defaultdict(int)
    for row, weight in zip(rows, weights, strict=True):
        found[row] += weight
    return Cases(tuple(zip(*found, strict=True)), list(found.values()))


class _Landing(Struct, frozen=True):
    """One die, with all that it is rerolled or explodes into."""

    value: int
    score: int
    faces: tuple[Face, ...]
    weight: int


@lru_cache(maxsize=64)
def _landings(rules: DieRules) -> list[_Landing]:
    """Every way that one die can land, found by throwing it so that its rules are written once.

    A chain too unlikely to matter is ended on a face that does not explode.
    """
    final = landings(rules).final[-1].high
    ending = divmod(final, 10) if rules.die == D66 else (final,)
    faces = Die(6).faces if rules.die == D66 else rules.die.faces
    found: list[tuple[int, _Landing]] = []
    paths: list[tuple[int, ...]] = [()]
    for path in paths:
        if len(paths) > _MOST_PATHS:
            raise TooCostly
        is_cut = len(faces) ** -len(path) < NEGLIGIBLE and len(path) % len(ending) == 0
        script = [*path, *(ending if is_cut else ())]
        table = FaceCollector(lambda _, script=script: script.pop(0))  # type: ignore[misc]
        try:
            dice = throw_die(rules, table)
        except IndexError:
            paths += [(*path, face) for face in faces]
            continue
        score = sum(rules.score(die.value) for die in dice)
        found.append((len(path), _Landing(dice[0].value, score, tuple(table.faces), 1)))
    longest = max(length for length, _ in found)
    return [replace(way, weight=len(faces) ** (longest - length)) for length, way in found]
