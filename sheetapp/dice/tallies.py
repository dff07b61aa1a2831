"""What a rule can read off the dice besides their total.

The tally of two handfuls follows from the tallies of each, which is what makes exact odds cheap.
"""

from collections.abc import Iterable
from operator import add
from typing import Any, TypeAlias

from msgspec import Struct

from sheetapp.dice.faces import Face, Rolled, is_within


def _values(faces: Iterable[Face], with_dropped: bool) -> list[int]:
    return [face.worth for face in faces if with_dropped or not face.dropped]


class Count(Struct, frozen=True):
    group: str
    """The key of the group to count, or "" for every die of the throw."""
    with_dropped: bool
    low: float
    high: float

    def of(self, faces: Iterable[Face]) -> int:
        return sum(self.low <= value <= self.high for value in _values(faces, self.with_dropped))

    merged = staticmethod(add)


class Ranked(Struct, frozen=True):
    """The highest or lowest faces, the most extreme first."""

    group: str
    with_dropped: bool
    most: int | None
    highest: bool = True

    def of(self, faces: Iterable[Face]) -> tuple[int, ...]:
        return self.merged((), tuple(_values(faces, self.with_dropped)))

    def merged(self, one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(one + other, reverse=self.highest)[: self.most])


class GroupTotal(Struct, frozen=True):
    group: str

    merged = staticmethod(add)


Tally: TypeAlias = Count | Ranked | GroupTotal


def tally_of(tally: Tally, rolled: Rolled) -> Any:
    if isinstance(tally, GroupTotal):
        return sum(total for group, total in rolled.group_totals if group.key == tally.group)
    return tally.of(face for face in rolled.faces if is_within(face.die.group, tally.group))
