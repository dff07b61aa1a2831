"""Effects that end by themselves."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.play.commands.effects import ChangeEffect, PassTime, SwitchEffect
from sheetapp.play.commands.fights import Contest, EndFight, NextTurn, RestParty, RollInitiative
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import Abandon, Amend, Answer, GiveFace, RollAgain, RollNotation
from sheetapp.play.commands.seats import RemoveSeat
from sheetapp.play.commands.values import SetValue
from tests.play.support import FIGHTER, in_force

ONCE = {"adds": {"roll:*": 1}, "ends": "roll"}
EVERY_END = [{"name": ends, "ends": ends} for ends in ("never", "roll", "rest", "rounds", "turn")]


def total(gm):
    return gm.mine.roll.roll.first.total


def lasting(gm):
    return [str(each.summary) for each in gm.views.sheet().extras.in_force]


def test_an_effect_ends_with_the_next_roll_and_comes_back_with_its_undo(gm, fighter):
    gm.give(fighter, "Inspired", **ONCE)
    gm.roll(fighter, "test_rage", 2, 3)
    assert (total(gm), in_force(fighter), len(fighter.sheet.effects)) == (8, [], 1)
    gm.do(Undo())
    assert in_force(fighter) == ["Inspired"]
    gm.do(Undo(redo=True))
    gm.do(RollAgain({}), 2, 3)
    assert total(gm) == 7


def test_one_for_certain_rolls_waits_for_them_and_any_other_ends_with_the_first(gm, fighter):
    gm.give(fighter, "Aimed", {"roll:melee": 1}, ends="roll")
    gm.give(fighter, "Inspired", **ONCE)
    gm.give(fighter, "Strong", {"rage": 1}, ends="roll")
    gm.roll(fighter, "take_damage", amount=2)
    gm.do(RollNotation("d6"), 1)
    left = [in_force(fighter)]
    for action, faces in (("initiative", [1]), ("test_rage", [1, 2]), ("melee", [1, 2])):
        gm.roll(fighter, action, *faces)
        left.append(in_force(fighter))
    assert left == [["Aimed", "Inspired", "Strong"], ["Aimed", "Inspired"], ["Aimed"], []]


@pytest.mark.parametrize("edited_since", [False, True])
def test_an_amended_roll_keeps_the_effect_that_it_ended(gm, fighter, edited_since):
    gm.give(fighter, "Inspired", **ONCE)
    gm.roll(fighter, "test_rage", 2, 2)
    if edited_since:
        gm.do(SetValue(fighter.key, Address("notes"), "Later"))
    gm.do(Amend(1))
    assert (total(gm), in_force(fighter)) == (8, [])
    assert gm.log[0].endswith("(Inspired +1)\n  Inspired: ended")
    gm.do(Undo())
    assert in_force(fighter) == ([] if edited_since else ["Inspired"])


def test_amending_or_delivering_does_not_end_what_was_switched_on_again(table, mage):
    inspired = table.give(mage, "Inspired", **ONCE)
    table.roll(mage, "white_magic", 4, 4, 1, 1, target="other")
    table.do(SwitchEffect(mage.key, inspired, True))
    for command in (Amend(1), Amend(2), ApplyToTargets([mage.id])):
        table.do(command)
        assert (in_force(mage), mage.sheet["white_used"]) == (["Inspired"], 1)


def test_a_rows_effect_stays_ended_through_an_amendment(gm):
    ann = gm.open("rpg", treasures=[{"name": "Charm", "$effect": ONCE}])
    gm.roll(ann, "test_rage", 2, 2)
    gm.do(SetValue(ann.key, Address("notes"), "Later"))
    gm.do(Amend(1))
    assert (total(gm), in_force(ann)) == (6, [])


def test_one_use_is_not_had_twice_while_the_first_roll_waits(gm, fighter, mage):
    for each in (fighter, mage):
        gm.give(each, "Inspired", **ONCE)
    gm.roll(mage, "black_magic", 4, 4, 2, 5)
    gm.roll(mage, "test_grace", 2, 2)
    assert total(gm) == 5
    gm.roll(fighter, "test_grace", 2, 2)
    assert total(gm) == 6
    gm.do(Answer("high"))
    assert in_force(mage) == []


@pytest.mark.parametrize(("faces", "left"), [([4], ["Inspired"]), ([4, 4], [])])
def test_an_abandoned_roll_ends_it_once_its_dice_have_fallen(gm, fighter, faces, left):
    gm.give(fighter, "Inspired", **ONCE)
    gm.do(UseRealDice(True))
    gm.roll(fighter, "melee")
    for command in (*map(GiveFace, faces), Abandon()):
        gm.do(command)
    assert in_force(fighter) == left


def test_damage_that_calls_for_no_save_is_no_roll(gm):
    ann = gm.open("cairn")
    gm.give(ann, "Inspired", **ONCE)
    gm.roll(ann, "take_damage", amount=1)
    assert in_force(ann) == ["Inspired"]
    gm.roll(ann, "take_damage", 10, amount=3)
    assert ("Still standing" in gm.log[0], in_force(ann)) == (True, [])


@pytest.mark.parametrize("how", ["alone", "together", "by hand"])
def test_a_rest_ends_all_that_is_timed(gm, how):
    ann = gm.load("rpg", effects=EVERY_END)
    if how == "alone":
        gm.roll(ann, "rest_inn", 3)
    elif how == "together":
        gm.seat(ann)
        gm.do(RestParty("rest_camp"))
    else:
        assert gm.do(PassTime(ann.key, "rest")) == "Rest"
    assert in_force(ann) == ["never", "roll"]
    gm.do(Undo())
    assert len(in_force(ann)) == 5


def test_the_sheet_offers_to_pass_time_only_where_that_is_needed(gm):
    def offers(game, ends):
        gm.load(game, effects=[{"ends": ends}])
        extras = gm.views.sheet().extras
        return extras.counts_rounds, extras.needs_rest, *lasting(gm)

    assert offers("rpg", "rest") == (False, False, "until a rest")
    assert offers("stage", "rest") == (False, True, "until a rest")
    assert offers("stage", "turn") == (True, False, "until your turn")
    assert offers("stage", "roll") == (False, False, "next roll")


def test_rounds_run_down_and_start_again_with_a_switch_or_a_new_length(gm, fighter):
    key, hasted = fighter.key, gm.give(fighter, "Hasted", ends="rounds", rounds=3)
    gm.give(fighter, "Braced", ends="turn")
    tick, seen = PassTime(key, "round"), []
    assert gm.do(tick) == "Next round"
    for command in (
        ChangeEffect(key, hasted, {"name": "Swift"}),
        *(tick, tick, SwitchEffect(key, hasted, True), tick),
        ChangeEffect(key, hasted, {"rounds": 4}),
    ):
        gm.do(command)
        seen.append("".join(lasting(gm)))
    assert seen == ["2 rounds", "1 round", "", "3 rounds", "2 rounds", "4 rounds"]


def test_one_with_more_rounds_passed_than_it_has_ends_at_the_next(gm):
    ann = gm.load("rpg", effects=[{"ends": "rounds", "rounds": 2, "rounds_passed": 5}])
    gm.do(PassTime(ann.key, "round"))
    assert ann.character.effects == ({"ends": "rounds", "rounds": 2, "on": False},)


@pytest.fixture
def duo(gm):
    timed = [{"name": "Hasted", "ends": "rounds", "rounds": 2}, {"name": "Braced", "ends": "turn"}]
    both = [gm.load("stage", {"name": name}, effects=timed) for name in ("Ann", "Bo")]
    gm.seat(*both)
    return both


def test_the_table_counts_rounds_and_turns_and_its_undo_counts_back(gm, duo):
    seen = []
    for command in (*[NextTurn()] * 5, Undo()):
        gm.do(command)
        seen.append([" ".join(in_force(each)) for each in duo])
    round_one = [["Hasted", "Hasted Braced"], ["Hasted", "Hasted"]]
    assert seen == [*round_one, ["Hasted", "Hasted"], ["", "Hasted"], ["", ""], ["", "Hasted"]]


def test_a_turn_that_comes_because_another_leaves_is_a_turn(gm, duo):
    gm.do(NextTurn())
    gm.do(RemoveSeat(duo[0].id))
    assert in_force(duo[1]) == ["Hasted"]


def test_a_members_sheet_says_whose_turn_it_is(gm, duo):
    seen = []
    for command in (SetOption("modifier", 0), NextTurn(), NextTurn()):
        gm.do(command)
        text, is_own = gm.views.sheet().turn
        seen.append((str(text), is_own))
    assert seen == [("", False), ("Round 1 · Ann", False), ("Round 1 · Your turn", True)]


def test_the_end_of_a_fight_ends_what_was_counted_in_it(gm):
    gm.seat(ann := gm.load("rpg", effects=EVERY_END), foes="rat")
    gm.do(EndFight())
    assert in_force(ann) == ["never", "roll", "rest"]


def test_initiative_at_the_table_counts_effects_and_uses_them_up(gm):
    quick = {"name": "Quick", "adds": {"roll:initiative": 3}, "ends": "roll"}
    ann = gm.load("rpg", FIGHTER, effects=[quick, {"name": "Stunned", "ends": "rounds"}])
    gm.seat(ann)
    gm.do(NextTurn(), 1)
    assert (gm.lines, in_force(ann)) == (["Brannock: 1 + 2 + 3 = 6 (Quick +3)"], ["Stunned"])
    gm.do(RollInitiative(), 1)
    assert in_force(ann) == ["Stunned"]
    gm.do(NextTurn(), 1)
    assert in_force(ann) == []


def test_a_contest_at_the_table_uses_up_those_of_both_sides(gm):
    once = {"adds": {"roll:task": 2}, "ends": "roll"}
    ann, bo = (gm.open("stage", name=n, edges=[{"name": "Axe", "$effect": once}]) for n in "AB")
    gm.give(ann, "Inspired", **ONCE)
    gm.seat(ann, bo)
    gm.do(SetOption("modifier", 2))
    gm.do(Contest((ann.id, "task", {}), (bo.id, "task", {"edge": "Axe"})), 3, 3)
    assert [each.total for each in gm.mine.roll.roll.throws] == [6, 5]
    assert (in_force(ann), in_force(bo)) == (["Axe"], [])


def test_a_roll_that_is_over_holds_back_no_effect_that_was_switched_on_again(gm, fighter):
    inspired = gm.give(fighter, "Inspired", **ONCE)
    for _ in range(2):
        gm.do(SwitchEffect(fighter.key, inspired, True))
        gm.roll(fighter, "test_rage", 2, 3)
        assert total(gm) == 8


def test_a_contest_that_ends_an_effect_is_undone_at_the_table_wherever_it_was_finished(gm, duo):
    gm.give(duo[0], "Inspired", **ONCE)
    gm.do(UseRealDice(True))
    gm.do(Contest((duo[0].id, "task", {}), (duo[1].id, "task", {})))
    for command in (Show(duo[1].key), GiveFace(1), GiveFace(2), ShowTable(), Undo()):
        gm.do(command)
    assert ("Inspired" in in_force(duo[0]), len(gm.health)) == (True, 2)


def test_amending_gives_nothing_back_to_the_roll_that_it_displaced(gm, fighter, mage):
    gm.give(fighter, "Inspired", **ONCE)
    gm.do(UseRealDice(True))
    gm.roll(mage, "white_magic")
    for command in (GiveFace(4), GiveFace(4), UseRealDice(False)):
        gm.do(command)
    gm.roll(fighter, "test_rage", 2, 2)
    gm.do(Amend(1))
    assert (mage.sheet["white_used"], in_force(fighter)) == (1, [])
