import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets, HarmOrHeal, SetHealth
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.fights import Contest, EndFight, NextTurn, RestParty, RollInitiative
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import Amend, Answer, RollAgain, RollNotation, ThrowTheRest
from sheetapp.play.commands.seats import AddFoes, AddMember, EditFoe, MoveSeat, RemoveSeat
from sheetapp.play.commands.values import SetValue
from sheetapp.play.core.events import Topic
from tests.play.support import homebrew


def test_a_foe_is_harmed_through_its_protection_and_healed_up_to_its_health(table):
    goblin = table.seat_id("goblin 1")
    healths = []
    for kind, amount in (("damage", 5), ("healing", 1), ("healing", 9), ("damage", 99)):
        table.do(HarmOrHeal([goblin], kind, amount))
        healths.append(table.health["goblin 1"])
    assert healths == ["2/6", "3/6", "6/6", "−92/6"]
    assert table.do(SetHealth(goblin, 2)) == "goblin 1: 2/6"


def test_ending_the_fight_sends_the_foes_away(table):
    table.do(RollInitiative(), 1, 6, 2, 3)
    assert table.acting == ("Round 1", "Ilse")
    table.do(EndFight())
    assert (list(table.health), table.acting) == (["Ilse", "Brannock"], ("Party",))
    assert [each.initiative for each in table.views.fight().combatants] == ["", ""]


def test_turns_skip_those_who_are_down_and_a_new_round_throws_again(table):
    table.do(NextTurn(), 6, 1, 4, 2)
    table.do(SetHealth(table.seat_id("goblin 1"), 0))
    table.do(SetHealth(table.seat_id("Ilse"), 0))
    assert table.do(NextTurn()) == "Round 1: goblin 2"
    table.do(NextTurn(), 1, 6)
    assert table.acting == ("Round 2", "goblin 2")


def test_the_turn_waits_for_dice_that_decide_it(table):
    table.do(UseRealDice(True))
    table.do(RollInitiative())
    table.do(NextTurn())
    assert table.heard == ((Topic.ATTENTION, table.player),)
    table.do(ThrowTheRest(), 6, 1, 1, 1)
    assert table.acting == ("Round 1", "Brannock")


def test_a_hit_is_delivered_once_and_amending_it_takes_the_damage_back(table, fighter):
    table.roll(fighter, "melee", 4, 4, 3)
    goblin = table.seat_id("goblin 1")
    for picked in ([], [fighter.id], [goblin, goblin], [goblin, table.seat_id("goblin 2")]):
        table.refused(ApplyToTargets(picked), "not on offer")
    assert table.do(ApplyToTargets([goblin])) == "Axe · goblin 1: 4 damage"
    table.refused(ApplyToTargets([goblin]), "nothing to hand out")
    assert table.health["goblin 1"] == "2/6"
    table.do(Undo())
    assert (table.health["goblin 1"], bool(table.views.targets())) == ("6/6", True)
    table.do(ApplyToTargets([goblin]))
    table.do(Amend(-3))
    assert table.health["goblin 1"] == "6/6"


def test_a_spell_and_all_that_it_hits_are_one_step(table, fighter, mage):
    table.roll(mage, "black_magic", 3, 3, 3, 2)
    answers = table.views.latest_roll().view.question.answers
    assert [str(each.detail) for each in answers] == ["2 targets", "3 targets, 1 a friend"]
    table.do(Answer("low"))
    assert table.views.targets().wanted == 0
    table.do(ApplyToTargets([]))
    assert list(table.health.values()) == ["3/8", "8/8", "1/6", "1/6"]
    table.do(Show(fighter.key))
    table.do(Undo())
    assert (list(table.health.values()), mage.sheet["black_used"]) == (["8/8"] * 2 + ["6/6"] * 2, 0)
    table.do(ApplyToTargets([]))
    assert (mage.sheet["black_used"], "[undone]" in table.log[0]) == (1, False)


def test_a_rolls_own_step_stays_apart_once_another_has_followed_it(table, mage):
    table.roll(mage, "white_magic", 4, 4, 1, 1, target="other")
    table.do(SetValue(mage.key, Address("gold"), 1))
    table.do(SetHealth(table.seat_id("Brannock"), 1))
    table.do(ApplyToTargets([table.seat_id("Brannock")]))
    assert (table.health["Brannock"], mage.sheet["white_used"]) == ("7/8", 1)
    table.do(Undo())
    assert (table.health["Brannock"], mage.sheet["white_used"]) == ("1/8", 1)


def test_a_free_roll_can_hit_anyone(table, mage):
    table.do(RollNotation("d6"), 4)
    table.do(ApplyToTargets([mage.id]))
    assert table.health["Ilse"] == "5/8"


def test_a_target_that_refuses_harm_gives_its_reason_and_nobody_is_hit():
    gm, ann = homebrew(
        '[fields]\nhp = { type = "track", max = 6 }\n[actions.hurt]\nlose = { hp = "amount" }\n'
        'refuse = [{ when = "hp > 0", text = "Warded" }]'
    )
    gm.seat(ann)
    gm.do(RollNotation("d6"), 4)
    gm.refused(ApplyToTargets([ann.id]), "Ann: Warded")


def test_a_step_over_several_is_undone_beneath_a_later_edit_of_one_of_them(table, fighter, mage):
    for member in (fighter, mage):
        table.do(SetHealth(member.id, 2))
    table.do(RestParty("rest_inn"), 3, 5)
    assert list(table.health.values())[:2] == ["5/8", "7/8"]
    table.do(Show(mage.key))
    table.do(SetValue(mage.key, Address("shield"), True))
    table.do(Show(fighter.key))
    table.do(Undo())
    assert (list(table.health.values())[:2], mage.sheet["shield"]) == (["2/8", "2/8"], True)
    table.refused(RestParty("melee"), "not on offer")


def test_a_member_is_harmed_on_the_tables_sheet_whatever_game_it_shows(table, fighter):
    table.do(SwitchGame(fighter.key, "stage"))
    table.do(HarmOrHeal([fighter.id], "damage", 4))
    assert (fighter.sheet.game.id, table.health["Brannock"]) == ("stage", "5/8")


def test_a_contest_is_rolled_again_with_the_present_stats(gm):
    oru, kesi = gm.open("precursor", name="Oru", strength=1), gm.open("precursor", name="Kesi")
    gm.seat(oru, kesi)
    gm.do(SetOption("modifier", 1))
    strength = "check", {"stat": "strength"}
    contest = Contest((oru.id, *strength), (kesi.id, *strength))
    assert gm.do(contest, 3, 3, 4, 4) == "Contest: Oru wins"
    gm.do(SetValue(kesi.key, Address("strength"), 1))
    assert (gm.do(RollAgain({}), 3, 3, 4, 4), gm.mine.next_roll.values) == (
        "Contest: Kesi wins",
        {},
    )
    gm.refused(Contest((oru.id, "initiative", {}), (kesi.id, *strength)), "not on offer")


def test_nobody_is_seated_twice_or_past_the_limit(table, fighter):
    table.refused(AddMember(fighter.key), "Brannock is at the table already")
    table.refused(AddFoes({"name": "rat ×197"}), "at most 200")
    table.do(AddFoes({"name": "rat"}, 196))
    assert len(table.health) == 200


@pytest.mark.parametrize(
    ("name", "added"),
    [("goblin", ["goblin 3"]), (" orc ", ["orc"]), ("orc x 2", ["orc 1", "orc 2"]), ("", ["Foe"])],
)
def test_foes_are_numbered_where_they_need_it(table, name, added):
    table.do(AddFoes({"name": name}))
    assert list(table.health)[4:] == added


def test_a_foe_is_edited_moved_and_removed(table):
    goblin = table.seat_id("goblin 2")
    table.do(EditFoe(goblin, {"name": "boss", "health": 9, "bonus": 2}))
    assert table.do(MoveSeat(goblin, 0)) == "Move boss"
    boss = table.views.fight().combatants[0]
    assert boss.health_text == "9/9"
    assert str(boss.details) == "Foe · Rage 1 · Adjusted Precog 2 · Grace 0 · Defense 1 · Speed 6"
    assert table.do(RemoveSeat(goblin)) == "Remove boss"
    table.refused(RemoveSeat(goblin), "no longer at the table")
    table.refused(EditFoe(table.seat_id("Ilse"), {}), "not on offer")


def test_a_contest_names_each_side_and_needs_both_at_the_table(gm):
    oru, kesi = gm.open("precursor", name="Oru", skills=["Swim"]), gm.open("precursor", name="Kesi")
    gm.seat(oru, kesi, foes="rat")
    swim = oru.id, "check", {"skill": "swim"}
    gm.do(Contest(swim, (kesi.id, "perception", {})), 4, 4, 3, 3)
    gm.do(RollAgain({}), 4, 4, 3, 3)
    assert gm.log[0] == gm.log[1]
    assert gm.log[0].splitlines()[:2] == [
        "20:15 Oru · Contest: Oru wins",
        "  Oru · Swim: 4 + 4 = 8",
    ]
    gm.do(RemoveSeat(rat := gm.seat_id("rat")))
    gm.refused(Contest(swim, (rat, "perception", {})), "no longer at the table")


def test_a_side_that_cannot_roll_gives_its_reason():
    gm, ann = homebrew(
        '[actions.push]\nroll = "d6"\nrefuse = [{ when = "1 > 0", text = "Tired" }]\n'
        '[party]\ncontest = ["push"]'
    )
    gm.seat(ann)
    gm.refused(Contest((ann.id, "push", {}), (ann.id, "push", {})), "Ann: Tired")


def test_only_a_hit_in_the_tables_game_has_targets(table, fighter):
    assert table.views.targets() is None
    table.roll(fighter, "melee", 1, 2)
    assert table.views.targets() is None
    table.roll(fighter, "melee", 4, 4, 3)
    table.do(ShowTable(True, "stage"))
    table.do(AddFoes({"name": "guard"}))
    table.refused(ApplyToTargets([table.seat_id("guard")]), "nothing to hand out")


def test_a_spell_is_told_how_many_enemies_stand_if_its_caster_is_seated(table, mage):
    table.do(SetHealth(table.seat_id("goblin 1"), 0))
    table.roll(mage, "black_magic", 1, 2)
    assert table.mine.roll.roll.options == {"enemies": 1, "friends": 1}
    table.do(RemoveSeat(mage.id))
    table.do(RollAgain({}), 1, 2)
    assert table.mine.roll.roll.options == {}


def test_undoing_a_delivery_leaves_a_roll_whose_own_step_stands(table, mage):
    table.roll(mage, "black_magic", 3, 3, 1, 1)
    table.do(SetValue(mage.key, Address("gold"), 1))
    table.do(ApplyToTargets([table.seat_id("goblin 1")]))
    assert table.do(Undo()) == "Undone: Black Magic · goblin 1: 4 damage"
    assert (table.mine.roll.tags, mage.sheet["black_used"]) == (set(), 1)


def test_a_delivery_does_not_spend_again_a_spell_whose_own_step_stands(table, mage):
    table.roll(mage, "black_magic", 3, 3, 1, 1)
    table.do(SetValue(mage.key, Address("gold"), 1))
    table.do(ApplyToTargets([table.seat_id("goblin 1")]))
    assert mage.sheet["black_used"] == 1


def test_undo_on_a_members_sheet_is_that_members_and_not_the_tables(table, fighter):
    table.do(Show(fighter.key))
    table.do(SetValue(fighter.key, Address("gold"), 1))
    assert table.do(Undo()) == "Undone: Gold: 1"
