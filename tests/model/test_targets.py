import pytest

from sheetapp.model.actions.action import Impact
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.party.quick_foes import quick_foe
from sheetapp.model.party.targets import targets_of
from tests.support import CATALOG


def one(name, side, taken=0):
    whole = Combatant(Seat(name, name, side), quick_foe(CATALOG["rpg"], {}))
    return whole.after([whole.lose_health(taken)])


EVERYONE = [
    *(one(name, "party") for name in "ABC"),
    Combatant(Seat("M", "missing"), None),
    *(one(name, "foes") for name in "xy"),
    one("z", "foes", taken=6),
]


@pytest.mark.parametrize(
    ("effect", "roller", "expected"),
    [
        (Impact("damage", 1), "A", ("", "BCxy", 1)),
        (Impact("damage", 1, 9), "A", ("", "BCxy", 4)),
        (Impact("healing", 1), "A", ("", "ABCxyz", 1)),
        (Impact("damage", 1, 1, spills=True), "A", ("", "xy", 1)),
        (Impact("damage", 1, 2, spills=True), "A", ("xy", "BC", 0)),
        (Impact("damage", 1, 3, spills=True), "A", ("xy", "BC", 1)),
        (Impact("damage", 1, 4, spills=True), "A", ("xyBC", "", 0)),
        (Impact("damage", 1, 1, spills=True), "x", ("", "ABC", 1)),
        (Impact("damage", 1, 1, spills=True), "stranger", ("", "xy", 1)),
    ],
)
def test_who_is_certain_who_can_be_picked_and_how_many(effect, roller, expected):
    *groups, wanted = targets_of(effect, EVERYONE, roller)
    assert (*("".join(each.seat.id for each in group) for group in groups), wanted) == expected


def test_one_who_is_alone_has_no_target():
    assert targets_of(Impact("damage", 1), EVERYONE[:1], "A") is None
