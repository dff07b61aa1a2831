"""Dice, the faces that they show, and the result of a roll."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from msgspec import Struct

from sheetapp.dice.limits import MAX_THROWS
from sheetapp.i18n import Problem, Text, number, tr
from sheetapp.structs import replace


class Group(Struct, frozen=True):
    """A named set of dice within a throw, such as those of one colour."""

    key: str
    label: Text
    accent: str = ""
    is_apart: bool = False
    """Whether its dice are left out of what a rule says about all dice of the throw."""


def is_within(group: Group | None, key: str) -> bool:
    """Whether a rule about the group `key`, or with "" about all dice, covers dice of `group`."""
    return key == group.key or not (key or group.is_apart) if group else not key


class Die(Struct, frozen=True):
    sides: int
    fate: bool = False
    group: Group | None = None

    @property
    def faces(self) -> Sequence[int]:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def name(self) -> Text:
        return tr("dF") if self.fate else tr("d{sides}", sides=self.sides)

    def worth(self, face: int) -> int:
        return face

    def label(self, face: int) -> Text:
        return number(face)

    def cannot_show(self, face: int | str) -> Text:
        return tr("A {die} cannot show “{face}”.", die=self.name, face=face)


FATE = Die(3, fate=True)

FaceSource: TypeAlias = Callable[[Die], int]


def random_faces(generator: Random) -> FaceSource:
    return lambda die: generator.choice(die.faces)


class Face(Struct, frozen=True):
    die: Die
    value: int
    dropped: bool = False  # rerolled away, or not kept
    exploded: bool = False  # earned another die

    @property
    def worth(self) -> int:
        """What rules count it as. For a token from a bag, `value` only says which kind it is."""
        return self.die.worth(self.value)

    @property
    def label(self) -> Text:
        return self.die.label(self.value)


class Rolled(Struct, frozen=True):
    total: int
    faces: tuple[Face, ...]
    arithmetic: str
    extras: frozenset[int] = frozenset()
    """The indexes of the faces that come from a reroll or explosion of the face before."""
    group_totals: tuple[tuple[Group, int], ...] = ()
    passed_over: frozenset[int] = frozenset()
    """The indexes of the faces that a better die of their pool outranks. Rules still see them."""


class FaceCollector:
    """Collects the faces of one roll, in the order they are thrown."""

    def __init__(self, source: FaceSource) -> None:
        self._source = source
        self.faces: list[Face] = []
        self.group: Group | None = None
        """The group whose dice are being thrown."""
        self.group_totals: list[tuple[Group, int]] = []
        self.extras: set[int] = set()
        self.passed_over: set[int] = set()

    def throw(self, die: Die) -> int:
        if len(self.faces) >= MAX_THROWS:
            raise Problem(tr("A roll can take at most {limit} throws.", limit=MAX_THROWS))
        die = replace(die, group=self.group) if self.group else die
        value = self._source(die)
        self.faces.append(Face(die, value))
        return value

    def call_for_another(self) -> None:
        self.extras.add(len(self.faces))

    def since(self, start: int) -> range:
        """The indexes of the faces thrown since there were `start` of them."""
        return range(start, len(self.faces))

    def drop(self, places: range) -> None:
        for place in places:
            self.faces[place] = replace(self.faces[place], dropped=True)

    def explode(self, places: range) -> None:
        for place in places:
            if not self.faces[place].dropped:
                self.faces[place] = replace(self.faces[place], exploded=True)
