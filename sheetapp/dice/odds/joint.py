"""The odds of a total together with tallies of its faces, worked out die by die."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from math import lcm
from operator import add, mul, neg
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.dice.bags import BagDie, Draw
from sheetapp.dice.expression import Chain, Dice, Extreme, Negated
from sheetapp.dice.faces import Die, Face, FaceCollector, Group, Rolled, is_within
from sheetapp.dice.handfuls import Handful, LikeDice
from sheetapp.dice.landings import landings
from sheetapp.dice.lookups import LookedUp
from sheetapp.dice.named import Beside, Named
from sheetapp.dice.odds import distribution
from sheetapp.dice.odds.draws import ways_to_draw
from sheetapp.dice.odds.estimates import TooCostly
from sheetapp.dice.odds.planning import NEGLIGIBLE
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import D66, DieRules
from sheetapp.dice.spans import OPERATIONS
from sheetapp.dice.tallies import GroupTotal, Tally, tally_of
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
        return _Counter(tallies).cases(dice, None, needs_total=True)
    except TooCostly:
        return None


class _Counter:
    def __init__(self, tallies: tuple[Tally, ...]) -> None:
        self._tallies = tallies
        self._steps = 0

    def cases(self, dice: Dice, group: Group | None, needs_total: bool) -> Cases:
        match dice if self._tallies or isinstance(dice, Beside | Handful) else None:
            case Beside(main, others):
                found = self.cases(main, group, needs_total)
                for other in others:
                    found = self._paired(found, self.cases(other, group, False), _first)
                return found
            case Named(inner, named):
                own = GroupTotal(named.key)
                found = self.cases(inner, named, needs_total or own in self._tallies)
                totals, *columns = found.columns
                pairs = zip(self._tallies, columns, strict=True)
                filled = (totals if tally == own else column for tally, column in pairs)
                return Cases((totals, *filled), found.weights)
            case Draw() as draw:
                return self._draw(draw, group, needs_total)
            case Negated(operand):
                found = self.cases(operand, group, needs_total)
                return replace(found, columns=([*map(neg, found.columns[0])], *found.columns[1:]))
            case Chain(first, steps):
                return self._chain(first, steps, group, needs_total)
            case Extreme(function, (first, *rest)):
                return self._chain(first, [(function, each) for each in rest], group, needs_total)
            case LookedUp() as lookup:
                return self._looked_up(lookup, group)
            case Pool(count, rules, keep) if any(_reads(tally, group) for tally in self._tallies):
                alone = Handful((LikeDice(count, rules, group),), keep, drops=True)
                return self._handful(alone, needs_total)
            case Handful() as handful:
                return self._handful(handful, needs_total)
        weights = distribution(dice).weights if needs_total else {0: 1}
        untouched = ([_of(tally, ())] * len(weights) for tally in self._tallies)
        return Cases((list(weights), *untouched), list(weights.values()))

    def _draw(self, draw: Draw, group: Group | None, needs_total: bool) -> Cases:
        die = BagDie(len(draw.left), group=group, bag=draw.bag, left=draw.left)

        def reading(face: int, is_first: bool) -> tuple[Any, ...]:
            token = die.token(face)
            alone = Rolled(token.value, (Face(die, face),), "", group_totals=token.totals(is_first))
            return token.value * needs_total, *(tally_of(each, alone) for each in self._tallies)

        ways = ways_to_draw(draw, reading, [add, *(each.merged for each in self._tallies)])
        return _gathered(ways, ways.values())

    def _chain(
        self, first: Dice, steps: Iterable[tuple[str, Dice]], group: Group | None, needs_total: bool
    ) -> Cases:
        found = self.cases(first, group, needs_total)
        for operator, operand in steps:
            operation = OPERATIONS[operator] if needs_total else _first
            found = self._paired(found, self.cases(operand, group, needs_total), operation)
        return found

    def _looked_up(self, lookup: LookedUp, group: Group | None) -> Cases:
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

    def _handful(self, handful: Handful, needs_total: bool) -> Cases:
        """If only some dice count, the first column holds those until all have fallen."""
        keep, tallies = handful.keep, self._tallies
        merge = _best_of(keep) if keep else add
        found = nothing = _gathered([(() if keep else 0, *(_of(t, ()) for t in tallies))], [1])
        for group in dict.fromkeys(kind.group for kind in handful.kinds):
            own = nothing
            for kind in (kind for kind in handful.kinds if kind.group == group):
                die = self._one_die(handful, kind, needs_total)
                for _ in range(kind.count):
                    own = self._paired(own, die, merge)
            if group and (total := GroupTotal(group.key)) in tallies and not handful.sums_groups:
                columns = list(own.columns)
                columns[1 + tallies.index(total)] = _totals(columns[0]) if keep else columns[0]
                own = Cases(tuple(columns), own.weights)
            found = own if found is nothing else self._paired(found, own, merge)
        if not keep:
            return found
        kept, *columns = found.columns
        for place, tally in enumerate(tallies):
            if _awaits_drops(tally, handful):
                faces = ([face for *_, shown in dice for face in shown] for dice in kept)
                columns[place] = [_of(tally, each) for each in faces]
        return _gathered(zip(_totals(kept), *columns, strict=True), found.weights)

    def _one_die(self, handful: Handful, kind: LikeDice, needs_total: bool) -> Cases:
        later = [_awaits_drops(tally, handful) for tally in self._tallies]
        reads = [_reads(tally, kind.group) for tally in self._tallies]
        summed = GroupTotal(kind.group.key) if kind.group and handful.sums_groups else None

        def case(way: _Landing) -> Iterable[Any]:
            score = sum(map(kind.score, way.values))
            if handful.keep:
                yield ((handful.rank(kind, way.values[0]), score, way.faces if any(later) else ()),)
            else:
                yield score if needs_total else 0
            for tally, is_read, is_later in zip(self._tallies, reads, later, strict=True):
                faces = way.faces if is_read and not is_later else ()
                yield score if tally == summed else _of(tally, faces)

        ways = _landings(kind.rules)
        return _gathered((tuple(case(way)) for way in ways), (way.weight for way in ways))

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


def _totals(kept: Iterable[tuple[Any, ...]]) -> list[int]:
    return [sum(score for _, score, _ in dice) for dice in kept]


def _reads(tally: Tally, group: Group | None) -> bool:
    return not isinstance(tally, GroupTotal) and is_within(group, tally.group)


def _awaits_drops(tally: Tally, handful: Handful) -> bool:
    """Whether the tally reads only kept dice. A handful that drops any has just one kind."""
    if not (handful.keep and handful.drops) or getattr(tally, "with_dropped", True):
        return False
    return _reads(tally, handful.kinds[0].group)


def _of(tally: Tally, faces: Sequence[Face]) -> Any:
    return 0 if isinstance(tally, GroupTotal) else tally.of(faces)


def _gathered(rows: Iterable[tuple[Any, ...]], weights: Iterable[int]) -> Cases:
    found: dict[tuple[Any, ...], int] = defaultdict(int)
    for row, weight in zip(rows, weights, strict=True):
        found[row] += weight
    return Cases(tuple(zip(*found, strict=True)), list(found.values()))


class _Landing(Struct, frozen=True):
    """One die, with all that it is rerolled or explodes into."""

    values: tuple[int, ...]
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
        values = tuple(die.value for die in dice)
        found.append((len(path), _Landing(values, tuple(table.faces), 1)))
    longest = max(length for length, _ in found)
    return [replace(way, weight=len(faces) ** (longest - length)) for length, way in found]
