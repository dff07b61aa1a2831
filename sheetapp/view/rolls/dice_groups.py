"""The dice of a throw, by the groups that their game names."""

from collections.abc import Iterable

from msgspec import Struct

from sheetapp.dice import Die, Face, Group
from sheetapp.dice.bags import BagDie
from sheetapp.i18n import Text, joined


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
    is_named = die.group and die.group.label != die.name
    return (
        joined("", [die.name, " (", die.group.label, ")"]) if die.group and is_named else die.name
    )


def face_name(face: Face) -> Text:
    return joined(": ", [die_name(face.die), face.label])


def face_accent(face: Face) -> str:
    """The colour of a token, or else of its die's group. Empty if it has none of its own."""
    token = face.die.token(face.value).accent if isinstance(face.die, BagDie) else ""
    return token or (face.die.group.accent if face.die.group else "")
