"""The exact odds of a draw from a bag, counted by how many of each kind come out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, repeat
from math import comb
from operator import call
from typing import Any, TypeAlias

from sheetapp.dice.bags import Draw
from sheetapp.dice.odds.estimates import TooCostly

MOST_STEPS = 40_000
"""The most cases to try. It is a count and not a time, so every machine agrees."""

Reading: TypeAlias = tuple[Any, ...]
"""All that a rule reads off some tokens, such as their total and how many are red."""
_Merges: TypeAlias = Sequence[Callable[[Any, Any], Any]]


def ways_to_draw(
    draw: Draw, reading: Callable[[int, bool], Reading], merges: _Merges
) -> Counter[Reading]:
    """How many equally likely draws give each reading. Raises TooCostly.

    `reading` reads one token, given its face and whether it is the first. `merges` has a function
    for each part of a reading, which joins that part of two handfuls.
    """
    left, spare = (draw.left, draw.spare) if any(draw.left) else (draw.spare, ())
    faces, joiner = range(1, len(left) + 1), _Joiner(merges)
    later = {face: reading(face, False) for face in faces}

    def alike(counts: Sequence[int]) -> Counter[Reading]:
        found = Counter[Reading]()
        for face, count in enumerate(counts, 1):
            found[later[face]] += count
        return +found

    firsts = Counter[tuple[Reading, Reading]]()
    for face, count in zip(faces, left, strict=True):
        firsts[reading(face, True), later[face]] += count
    in_bag, from_bag = alike(left), min(draw.count, sum(left))
    if all(first == usual for first, usual in firsts):
        # No rule asks which came first, so the order need not be counted.
        ways = joiner.extended(Counter({(): 1}), in_bag, from_bag)
    else:
        ways = Counter()
        for (first, usual), count in (+firsts).items():
            rest = in_bag - Counter([usual])
            ways += joiner.extended(Counter({first: count}), rest, from_bag - 1)
    return joiner.extended(ways, alike(spare), draw.count - from_bag)


class _Joiner:
    def __init__(self, merges: _Merges) -> None:
        self._merges, self._steps = merges, 0

    def extended(
        self, start: Counter[Reading], kinds: Counter[Reading], count: int
    ) -> Counter[Reading]:
        """The ways to add `count` more tokens of those kinds to each handful of `start`."""
        by_count: list[dict[Reading, int]] = [dict(start), *({} for _ in range(count))]
        for kind, size in kinds.items():
            multiples = [*accumulate(repeat(kind, min(size, count)), self._joined)]
            # Going down keeps a kind from being added to a handful that has just been given it.
            for had in reversed(range(count)):
                handfuls, added = by_count[had], multiples[: count - had]
                self._count_steps(len(handfuls) * len(added))
                columns = [*zip(*handfuls, strict=True)]
                for more, tokens in enumerate(added, 1):
                    grown, choices = by_count[had + more], comb(size, more)
                    readings = self._each_with(columns, tokens)
                    for reading, ways in zip(readings, handfuls.values(), strict=False):
                        grown[reading] = grown.get(reading, 0) + ways * choices
        return Counter(by_count[count])

    def _joined(self, one: Reading, other: Reading) -> Reading:
        return tuple(map(call, self._merges, one, other))

    def _each_with(self, columns: Sequence[Sequence[Any]], tokens: Reading) -> Iterable[Reading]:
        """Joins a column at a time, which is several times as fast as a handful at a time."""
        if not columns:
            return [tokens]
        return zip(*map(map, self._merges, columns, map(repeat, tokens)), strict=True)

    def _count_steps(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise TooCostly
