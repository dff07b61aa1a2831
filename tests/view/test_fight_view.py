"""What the party table says of a fight, and of an attack's odds against a target."""

import pytest

from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.model.values.fields import read_values
from sheetapp.view.party.actions import aimed, row_actions
from sheetapp.view.party.fight import fight_view
from tests.support import CATALOG


def sheet_of(game_id, **values):
    game = CATALOG[game_id]
    return game.sheet(read_values(game.fields, values))


def combatant(number, side, state):
    sheet = sheet_of("rpg", rage=2, damage_taken=20 if state == "down" else 0)
    return Combatant(Seat(f"{side}{number}", "Someone", side, is_out=state == "fled"), sheet)


@pytest.mark.parametrize(
    ("party", "foes", "result", "has_foes_standing"),
    [
        ("up up", "up up", "", True),
        ("up up", "down up", "", True),
        ("up up", "fled up", "", True),
        ("up down", "up", "", True),
        ("up down", "down fled", "No foe is left standing.", False),
        ("down down", "down up", "The whole party is down.", True),
        ("up", "", "", False),
        ("", "up", "", True),
    ],
)
def test_a_fight_is_over_only_when_a_whole_side_is_down(party, foes, result, has_foes_standing):
    everyone = [
        combatant(number, side, state)
        for side, states in (("party", party), ("foes", foes))
        for number, state in enumerate(states.split())
    ]
    view = fight_view(CATALOG["rpg"], Fight("rpg"), everyone)
    assert (str(view.result), view.has_foes_standing) == (result, has_foes_standing)


@pytest.mark.parametrize(("armor", "average"), [(0, "avg 2.5"), (1, "avg 1.5"), (2, "avg 0.8")])
def test_armor_lowers_the_average_damage_but_no_blow_counts_below_zero(armor, average):
    """An unarmed attack throws a d4, so against Armor 2 it deals 0, 0, 1 or 2."""
    attacker = sheet_of("cairn")
    target = sheet_of("cairn", inventory=[{"name": "Mail", "armor": armor, "in_use": True}])
    (unarmed,) = (each for each in row_actions(attacker, {}, {}) if each.key == "unarmed")
    assert str(aimed(attacker, unarmed, {}, {}, target).odds) == average
