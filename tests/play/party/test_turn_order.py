"""Who acts when, whatever the GM does to the order, and how long timed effects last."""

import json

import pytest

from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.fights import EndFight, KeepOrder, NextTurn, RollInitiative
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.play.commands.seats import AddFoes, AddMember, LetAct, MoveSeat, RemoveSeat
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.disk.folders import DataFolder
from tests.play.support import Client, in_force


@pytest.fixture
def cast(gm):
    """Ann, Bo and Cy in a game whose order is set by hand, with Ann's turn begun."""
    members = {name: gm.open("stage", name=name) for name in ("Ann", "Bo", "Cy")}
    gm.seat(*members.values())
    gm.do(NextTurn())
    return members


def turns(gm, count):
    """The next ones, such as "1 Bo"."""
    found = []
    for _ in range(count):
        gm.do(NextTurn())
        title, name = gm.acting
        found.append(f"{title.removeprefix('Round ')} {name}")
    return found


def test_dragging_the_acting_row_to_the_end_costs_nobody_a_turn(gm, cast):
    gm.do(MoveSeat(cast["Ann"].id, 2))
    assert turns(gm, 5) == ["1 Bo", "1 Cy", "2 Bo", "2 Cy", "2 Ann"]


def test_dragging_the_acting_row_up_gives_nobody_a_second_turn(gm, cast):
    gm.do(NextTurn())
    gm.do(MoveSeat(cast["Bo"].id, 0))
    assert turns(gm, 3) == ["1 Cy", "2 Bo", "2 Ann"]


def test_one_who_is_dragged_above_the_acting_row_acts_next(gm, cast):
    gm.do(MoveSeat(cast["Cy"].id, 0))
    assert turns(gm, 3) == ["1 Cy", "1 Bo", "2 Cy"]


def test_leaving_and_joining_again_gives_no_second_turn(gm, cast):
    gm.do(RemoveSeat(cast["Ann"].id))
    assert gm.acting == ("Round 1", "Bo")
    gm.do(AddMember(cast["Ann"].key))
    assert turns(gm, 2) == ["1 Cy", "2 Bo"]


def test_when_the_last_to_act_leaves_the_new_round_waits_to_be_called(gm, cast):
    turns(gm, 2)
    gm.do(RemoveSeat(cast["Cy"].id))
    assert (gm.acting, turns(gm, 1)) == (("Round 1",), ["2 Ann"])


def test_the_turn_stays_if_nobody_can_act(gm, cast):
    for each in cast.values():
        gm.do(SetHealth(each.id, 0))
    assert turns(gm, 1) == ["1 Ann"]


def test_a_newcomer_who_throws_higher_than_the_acting_row_still_acts_in_that_round(table):
    table.do(RollInitiative(), 4, 1, 1, 1)
    table.do(AddFoes({"name": "bat", "bonus": 9}), 6)
    assert turns(table, 1) == ["1 bat"]


def test_a_new_throw_in_the_middle_of_a_round_orders_only_those_who_have_not_acted(table):
    table.do(RollInitiative(), 6, 2, 3, 2)
    assert (table.acting[1], turns(table, 1)) == ("Brannock", ["1 Ilse"])
    table.do(RollInitiative(), 6, 1, 2, 5)
    assert (table.acting[1], turns(table, 2)) == ("Ilse", ["1 goblin 2", "1 goblin 1"])


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("bearer", ["Ann", "Bo", "Cy"])
@pytest.mark.parametrize("turns_before", [0, 1, 2])
def test_so_many_rounds_cover_as_many_of_the_bearers_next_turns(
    gm, cast, rounds, bearer, turns_before
):
    turns(gm, turns_before)
    gm.give(cast[bearer], "Stunned", ends="rounds", rounds=rounds)
    covered = 0
    while covered < rounds:
        covered += turns(gm, 1)[0].endswith(bearer)
        assert in_force(cast[bearer]) == ["Stunned"]
    gm.do(NextTurn())
    assert in_force(cast[bearer]) == []
    gm.do(Undo())
    assert in_force(cast[bearer]) == ["Stunned"]


def test_the_effects_of_one_who_is_passed_over_run_out_all_the_same(gm, cast):
    gm.do(SetHealth(cast["Bo"].id, 0))
    gm.give(cast["Bo"], "Blessed", ends="rounds", rounds=1)
    assert (turns(gm, 1), in_force(cast["Bo"])) == (["1 Cy"], [])


def test_an_unconscious_hero_throws_no_initiative_and_is_passed_over(table, mage):
    table.do(SetHealth(mage.id, -6))
    assert table.do(RollInitiative(), 3, 2, 1) == "Initiative: Brannock goes first"
    assert turns(table, 2) == ["1 goblin 1", "1 goblin 2"]
    table.do(NextTurn(), 1, 1, 6)
    assert table.acting == ("Round 2", "goblin 2")


def test_an_unconscious_hero_can_still_be_hit(table, mage):
    table.do(SetHealth(mage.id, -6))
    table.attack("goblin 1", "Ilse", 6, 6, 3)
    assert table.health["Ilse"] == "−9/8"


def test_the_gm_can_let_one_who_is_down_act_until_they_are_up_again(gm, cast):
    bo = cast["Bo"].id
    gm.do(SetHealth(bo, 0))
    gm.do(LetAct(bo, True))
    assert turns(gm, 1) == ["1 Bo"]
    gm.do(HarmOrHeal([bo], "healing", 1))
    assert turns(gm, 3) == ["1 Cy", "2 Ann", "2 Bo"]
    gm.do(SetHealth(bo, 0))
    assert turns(gm, 3) == ["2 Cy", "3 Ann", "3 Cy"]


def test_a_player_who_is_down_attacks_only_with_the_gms_leave(table, fighter):
    guest = Client(table.session, characters=[fighter], party=table.session.party)
    guest.do(Show(fighter.key))
    table.do(SetHealth(fighter.id, -6))
    guest.refused(StartRoll(fighter.key, "melee", {}), "Unconscious. The GM can let you act.")
    table.do(LetAct(fighter.id, True))
    assert guest.roll(fighter, "melee", 1, 2) == "Axe: Miss"


@pytest.mark.parametrize(
    ("game", "values", "acts"),
    [
        ("cairn", {"hp_lost": 3}, True),
        ("cairn", {"critical": True}, False),
        ("ironsworn", {"health_lost": 5}, True),
        ("ironsworn", {"dead": True}, False),
        ("fate-accelerated", {"taken_out": True}, False),
        ("rpg", {}, True),
        ("precursor", {"damage_taken": 23}, True),
        ("precursor", {"damage_taken": 24}, False),
    ],
)
def test_each_game_says_which_hero_is_down(gm, game, values, acts):
    gm.seat(gm.open(game, name="Ann", **values))
    assert gm.combatant("Ann").acts == acts


def test_an_order_that_the_gm_keeps_is_not_thrown_anew_until_the_next_fight(table):
    table.do(RollInitiative(), 6, 2, 3, 2)
    table.do(MoveSeat(table.seat_id("goblin 2"), 0))
    table.do(KeepOrder(True))
    assert turns(table, 5)[3:] == ["2 goblin 2", "2 Brannock"]
    table.do(EndFight())
    table.do(NextTurn(), 1, 6)
    assert table.acting == ("Round 1", "Ilse")


def saved_and_read(folder, fight):
    file = PartyFile(DataFolder(folder))
    file.fights = {"stage": fight}
    file.take(json.loads(file.content()))
    return file.fights["stage"]


def test_who_has_had_a_turn_is_saved(gm, cast, tmp_path):
    gm.do(NextTurn())
    gm.do(MoveSeat(cast["Ann"].id, 2))
    gm.do(KeepOrder(True))
    gm.do(LetAct(cast["Cy"].id, True))
    assert saved_and_read(tmp_path, gm.session.party.state) == gm.session.party.state


def test_in_an_older_file_those_above_the_acting_row_have_had_their_turn(tmp_path):
    file = PartyFile(DataFolder(tmp_path))
    seats = [{"id": each} for each in "abc"]
    file.take({"parties": {"rpg": {"game": "rpg", "round": 2, "turn": "b", "seats": seats}}})
    assert file.fights["rpg"].next_seat.id == "c"
