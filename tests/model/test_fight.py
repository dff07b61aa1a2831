import pytest

from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight, Seat
from tests.support import CATALOG

SEATS = tuple(Seat(name, name) for name in "abc")


def test_an_order_notes_its_totals_and_round_and_puts_the_rest_last():
    fight = Fight(seats=SEATS, round=3).ordered({"c": 9, "b": 4})
    assert [(seat.id, seat.initiative) for seat in fight.seats] == [("c", 9), ("b", 4), ("a", None)]
    assert fight.ordered_in == 3


@pytest.mark.parametrize(("damage", "acts"), [(23, True), (24, False), (25, False)])
def test_a_foe_is_beaten_at_no_health_or_less(damage, acts):
    sheet = CATALOG["precursor"].sheet({"damage_taken": damage})
    assert Combatant(Seat("a", "A", "foes"), sheet).acts == acts


def test_health_goes_by_the_games_word():
    assert str(CATALOG["rpg"].health_label) == "Wounds"
