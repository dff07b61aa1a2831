"""What the table tells a Precursor roll: earlier actions, and the target's defence."""

import pytest

from sheetapp.play.commands.attacks import SetHealth, SetTarget
from sheetapp.play.commands.fights import Contest, EndFight, NextTurn
from sheetapp.play.commands.players import SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import Abandon, Amend, GiveFace, RollAgain, SetGoal
from sheetapp.play.commands.seats import RemoveSeat, SetActions


@pytest.fixture
def oru(gm):
    """In the first round, before a raider with 2 armor."""
    oru = gm.open("precursor", name="Oru", weapons=[{"name": "Club", "damage": "1d6"}])
    gm.seat(oru, foes="raider", protection=2)
    gm.do(NextTurn(), 6, 5, 1, 2)
    return oru


def counts(gm):
    return [each.actions for each in gm.views.fight().combatants]


def told(gm, key="earlier_actions"):
    return gm.mine.roll.roll.options.get(key)


def test_each_action_makes_the_next_harder_until_the_round_ends(gm, oru):
    seen = []
    for _ in range(4):
        seen.append(str(gm.attacks("Oru")[0].outlook.formula))
        gm.attack("Oru", "raider", 1, 2)
        seen.append(told(gm))
    assert seen == ["2d6", 0, "2d6−2", 1, "2d6−4", 2, "2d6−4", 2]
    gm.do(NextTurn())
    assert counts(gm) == [4, 0]
    gm.do(NextTurn())
    assert counts(gm) == [0, 0]
    gm.do(Undo())
    assert counts(gm) == [4, 0]


def test_only_checks_count_and_only_in_a_fight(gm, oru):
    gm.roll(oru, "take_damage", amount=1)
    gm.roll(oru, "initiative", 1, 2)
    assert counts(gm) == [0, 0]
    gm.roll(oru, "perception", 1, 2)
    gm.do(EndFight())
    gm.roll(oru, "perception", 1, 2)
    assert (told(gm), counts(gm), gm.session.party.seat(oru.id).actions) == (None, [None], 0)


def test_a_hit_its_multiplier_and_its_count_are_one_step(gm, oru):
    assert gm.attack("Oru", "raider", 5, 6, 4) == "Club · raider: 6 damage · Minor"
    assert (gm.health["raider"], counts(gm)) == ("18/24", [1, 0])
    gm.do(Undo())
    assert (gm.health["raider"], counts(gm)) == ("24/24", [0, 0])


def test_an_amended_miss_hits_and_counts_once(gm, oru):
    gm.attack("Oru", "raider", 3, 4)
    gm.do(Amend(1), 5)
    assert (gm.health["raider"], counts(gm)) == ("21/24", [1, 0])
    gm.do(Undo())
    assert (gm.health["raider"], counts(gm)) == ("24/24", [1, 0])


def test_an_amended_hit_deals_its_damage_anew_and_counts_once(gm, oru):
    gm.attack("Oru", "raider", 5, 6, 4)
    for modifier, health in [(1, "18/24"), (-1, "22/24"), (-4, "24/24"), (3, "14/24")]:
        gm.do(Amend(modifier))
        assert (gm.health["raider"], counts(gm)) == (health, [1, 0])
    standing = [each for each in gm.session.log.entries if "undone" not in each.tags]
    assert [str(each.what) for each in standing] == ["Club", "Initiative"]
    gm.do(Undo())
    gm.do(Undo())
    assert (gm.health["raider"], told(gm, "modifier")) == ("22/24", -1)
    gm.do(SetGoal("target", 12))
    assert gm.health["raider"] == "24/24"


def test_amending_a_hit_to_the_same_damage_is_a_step_of_its_own(gm, oru):
    gm.attack("Oru", "raider", 5, 6, 4)
    gm.do(Amend(1))
    for health in ("18/24", "24/24"):
        gm.do(Undo())
        assert gm.health["raider"] == health
    assert [str(e.what) for e in gm.session.log.entries if "undone" not in e.tags] == ["Initiative"]


def test_an_amended_hit_brings_back_the_foe_that_it_felled(gm, oru):
    gm.do(SetHealth(gm.seat_id("raider"), 1))
    gm.attack("Oru", "raider", 5, 6, 4)
    assert not gm.combatant("raider").acts
    gm.do(Amend(1))
    assert gm.health["raider"] == "−5/24"
    gm.do(Amend(-4))
    assert (gm.health["raider"], gm.combatant("raider").acts) == ("1/24", True)


def test_a_hit_is_not_amended_once_its_target_has_changed(gm, oru):
    gm.attack("Oru", "raider", 5, 6, 4)
    gm.do(SetHealth(gm.seat_id("raider"), 3))
    gm.refused(Amend(-4), "raider has been edited since that roll")


@pytest.mark.parametrize(("armor", "dealt"), [(0, 8), (5, 3), (None, 6)])
def test_the_damage_on_the_card_is_dealt_whatever_armor_the_gm_names(gm, oru, armor, dealt):
    gm.do(SetOption("armor", armor))
    gm.attack("Oru", "raider", 5, 6, 4)
    assert gm.mine.roll.roll.outcome.results["damage"] == dealt
    assert gm.health["raider"] == f"{24 - dealt}/24"


def test_rolling_again_is_another_action(gm, oru):
    gm.attack("Oru", "raider", 1, 2)
    gm.do(RollAgain({}), 1, 2)
    assert (told(gm), counts(gm)) == (1, [2, 0])


def test_a_roll_from_before_the_fight_is_told_anew_each_time(gm, oru):
    gm.do(Undo())
    gm.roll(oru, "perception", 1, 2)
    gm.do(Undo(True))
    for earlier in range(3):
        gm.do(RollAgain({}), 1, 2)
        assert told(gm) == earlier


def test_real_dice_count_when_they_have_all_fallen(gm, oru):
    gm.do(UseRealDice(True))
    gm.attack("Oru", "raider")
    gm.do(Abandon())
    gm.attack("Oru", "raider")
    for face in (4, 4):
        gm.do(GiveFace(face))
    assert counts(gm) == [0, 0]
    gm.do(GiveFace(6))
    assert (gm.health["raider"], counts(gm)) == ("20/24", [1, 0])


def test_the_gm_sets_the_count(gm, oru):
    assert gm.do(SetActions(oru.id, 2)) == "Oru · Actions this round: 2"
    gm.refused(SetActions(oru.id, -1), "between 0 and 99")
    gm.attack("Oru", "", 1, 2)
    assert (told(gm), counts(gm)) == (2, [3, 0])


@pytest.mark.parametrize("on_sheet", [False, True])
def test_the_gm_waives_the_penalty_for_one_roll(gm, oru, on_sheet):
    gm.do(SetActions(oru.id, 1))
    if on_sheet:
        gm.do(Show(oru.key))
    gm.do(SetOption("earlier_actions", 0))
    for earlier in (0, 2):
        gm.roll(oru, "perception", 1, 2)
        assert told(gm) == earlier


def test_a_contest_is_an_action_of_the_one_who_starts_it(gm, oru):
    gm.do(SetActions(oru.id, 1))
    contest = Contest((oru.id, "perception", {}), (gm.seat_id("raider"), "perception", {}))
    assert (gm.do(contest, 4, 4, 3, 4), counts(gm)) == ("Contest: raider wins", [2, 0])


@pytest.mark.parametrize(("defence", "total"), [("Dodge", 11), ("Parry with Attack", 12)])
def test_a_defence_is_the_success_number_until_its_makers_turn(gm, oru, defence, total):
    gm.do(SetTarget(oru.id, gm.seat_id("raider")))
    assert str(gm.attacks("Oru")[0].odds) == "42%"
    gm.attack("raider", "", 5, 5, title=defence)
    assert str(gm.attacks("Oru")[0].odds) == {11: "8%", 12: "3%"}[total]
    gm.attack("Oru", "raider", 5, 5)
    assert (told(gm, "target"), gm.health["raider"], counts(gm)) == (total, "24/24", [1, 1])
    gm.do(NextTurn())
    gm.do(RollAgain({}, [gm.seat_id("raider")]), 1, 2)
    assert told(gm, "target") == 8


def test_an_amended_dodge_is_still_one_action_and_one_defence(gm, oru):
    gm.attack("raider", "", 5, 5, title="Dodge")
    gm.do(Amend(-2))
    defences = [each.defence for each in gm.combatant("raider").sheet.effects]
    assert (defences, counts(gm)) == ([9], [0, 1])


def test_the_gm_overrules_a_dodge_before_the_throw(gm, oru):
    gm.attack("raider", "", 5, 5, title="Dodge")
    gm.do(SetTarget(oru.id, gm.seat_id("raider")))
    gm.do(SetOption("target", 8))
    assert str(gm.attacks("Oru")[0].odds) == "42%"
    gm.attack("Oru", "raider", 4, 4, 3)
    assert gm.health["raider"] == "23/24"


def test_the_gm_overrules_a_dodge_after_the_throw_and_that_holds_for_rolling_again(gm, oru):
    gm.attack("raider", "", 5, 5, title="Dodge")
    gm.attack("Oru", "raider", 4, 4)
    gm.do(SetGoal("target", 7), 3)
    assert (gm.health["raider"], counts(gm)) == ("23/24", [1, 1])
    gm.do(RollAgain({}), 1, 2)
    assert (told(gm, "target"), told(gm)) == (7, 1)


def test_an_attack_on_one_who_has_left_is_not_rolled_again(gm, oru):
    gm.attack("Oru", "raider", 1, 2)
    gm.do(RemoveSeat(raider := gm.seat_id("raider")))
    gm.refused(RollAgain({}, [raider]), "not on offer")


def test_a_number_that_takes_words_says_which(gm, oru):
    gm.refused(SetOption("target", "roll+30"), "whole number nor one of: roll-3, roll-2,")
    gm.refused(SetOption("armor", "roll"), "is not a whole number")
