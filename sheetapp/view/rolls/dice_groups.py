"""The dice of a throw, by the groups that their game names."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.dice import Die, Face, Group
from sheetapp.i18n import Text, joined, number


class DiceGroupView(Struct, frozen=True):
    label: Text
    """Empty for the dice that are in no group."""
    accent: str
    faces: tuple[Face, ...]
    places: tuple[int, ...]
    """Of those faces, in the whole throw."""


def dice_groups(faces: Iterable[Face]) -> tuple[DiceGroupView, ...]:
    found: dict[Group, dict[int, Face]] = {}
    for place, face in enumerate(faces):
        found.setdefault(face.die.group or Group("", ""), {})[place] = face
    return tuple(
        DiceGroupView(group.label, group.accent, tuple(own.values()), tuple(own))
        for group, own in found.items()
    )


def die_name(die: Die) -> Text:
    return joined("", [die.name, " (", die.group.label, ")"]) if die.group else die.name


def face_name(face: Face) -> Text:
    return joined(": ", [die_name(face.die), number(face.value)])
