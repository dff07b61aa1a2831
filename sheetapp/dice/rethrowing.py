"""Throwing some of a roll's dice again, while the others stay as they lie."""

from collections import defaultdict, deque
from collections.abc import Collection
from itertools import pairwise

from sheetapp.dice.expression import Dice
from sheetapp.dice.faces import Die, FaceCollector, FaceSource, Rolled


def thrown_again(
    dice: Dice, earlier: Rolled, places: Collection[int], source: FaceSource
) -> Rolled:
    """Rethrows the dice at `places`, with all that they were rerolled or exploded into.

    `dice` need not be those of the earlier roll: any that it lacked are thrown too.
    """
    lying: dict[Die, deque[list[int]]] = defaultdict(deque)
    for chain in _chains(earlier):
        stays = all(place not in places for place in chain)
        values = [earlier.faces[place].value for place in chain] if stays else []
        lying[earlier.faces[chain[0]].die].append(values)
    current: list[int] = []

    def next_face(die: Die) -> int:
        nonlocal current
        if len(table.faces) not in table.extras:
            current = lying[die].popleft() if lying[die] else []
        return current.pop(0) if current else source(die)

    table = FaceCollector(next_face)
    return dice.roll_on(table)


def _chains(rolled: Rolled) -> list[range]:
    starts = (place for place in range(len(rolled.faces)) if place not in rolled.extras)
    return [range(*ends) for ends in pairwise([*starts, len(rolled.faces)])]


def first_landings(rolled: Rolled) -> list[int]:
    """The index of each die's face, once the notation's own rerolls are over."""
    faces = rolled.faces
    return [
        next((place for place in chain if not faces[place].dropped), chain[-1])
        for chain in _chains(rolled)
    ]
