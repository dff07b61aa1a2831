"""What players see of each seat at the table."""

import pytest

from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.view.party.public import public_seat
from tests.support import CATALOG


def seen(**seat):
    values = {"name": "Brannock", "rage": 3, "damage_taken": 1}
    sheet = Sheet(CATALOG["rpg"], Character("rpg", values))
    return public_seat(Combatant(Seat("1", "Brannock", **seat), sheet))


def test_a_member_shows_their_health():
    assert seen().health == "5 / 6"


@pytest.mark.parametrize(
    "seat",
    [
        pytest.param({"side": "foes"}, id="a foe"),
        pytest.param({"kept": {}}, id="the GM's ally"),
        pytest.param({"has_changed_sides": True}, id="a foe that has joined the party"),
    ],
)
def test_the_gms_characters_show_only_how_they_look(seat):
    shown = seen(**seat)
    assert (shown.health, str(shown.details), str(shown.state.label)) == ("", "", "Hurt")
