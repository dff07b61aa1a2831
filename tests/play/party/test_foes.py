"""Foes that act by the game's rules, on either side, against a target."""

from random import Random

import pytest

from sheetapp.dice import random_faces
from sheetapp.model.party.quick_foes import foe_form, foe_values
from sheetapp.play.commands.attacks import ApplyToTargets, HarmOrHeal, SetHealth, SetTarget
from sheetapp.play.commands.fights import Contest, EndFight, NextTurn, RestParty, RollInitiative
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import SetOption, Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import (
    Abandon,
    Answer,
    GiveFace,
    RollAgain,
    RollNotation,
    StartRoll,
    ThrowTheRest,
)
from sheetapp.play.commands.seats import AddFoes, AddMember, EditFoe, SetOut, SetSide
from sheetapp.play.table_views import TableViews
from tests.homebrew.support import GAMES, SOURCES
from tests.play.support import FIGHTER, MAGE, homebrew, in_force, table_of
from tests.support import CATALOG

BARE = 'format = 1\nid = "bare"\nname = "Bare"'
HOMEBREW = {GAMES[k].id: text for k, text in SOURCES.items() if k not in CATALOG.ids}
HOMEBREW["bare"] = BARE
every_game = pytest.mark.parametrize("game", [*CATALOG.ids, *HOMEBREW])


def table_for(game):
    return table_of(game, *HOMEBREW.values(), dice=random_faces(Random(1)))


def finish(gm):
    while gm.mine.waiting:
        gm.do(Answer(gm.mine.waiting.roll.question.answers[0].key))


@every_game
@pytest.mark.parametrize("health", [1, 7, 9999])
def test_a_quick_foe_has_the_numbers_that_it_was_given(game, health):
    gm = table_for(game)
    asked = {field.key: field.default for field in foe_form(gm.game)}
    given = {"health": health, "protection": 5, "bonus": -2}
    given = {"name": "orc"} | {key: given.get(key, usual) for key, usual in asked.items()}
    gm.do(AddFoes(given))
    assert foe_values(gm.combatant("orc").sheet) == given
    assert (gm.health["orc"], gm.combatant("orc").acts) == (f"{health}/{health}", True)
    gm.do(EditFoe(gm.seat_id("orc"), {"health": 9}))
    assert foe_values(gm.combatant("orc").sheet) == given | {"health": 9}


@every_game
def test_two_quick_foes_fight_to_the_finish_and_each_blow_is_one_step(game):
    gm = table_for(game)
    gm.do(AddFoes({"name": "orc ×2"}))
    gm.do(SetSide(gm.seat_id("orc 1"), "party"))
    for _ in range(100):
        before = gm.health
        gm.attack("orc 1", "orc 2")
        finish(gm)
        if (after := gm.health) != before:
            assert after["orc 1"] == before["orc 1"]
            gm.do(Undo())
            assert gm.health == before
            gm.do(Undo(True))
        if result := str(gm.views.fight().result):
            break
    assert (result, gm.combatant("orc 2").acts) == ("No foe is left standing.", False)
    attack = gm.attacks("orc 1")[0]
    gm.refused(gm.acting_with(gm.seat_id("orc 1"), attack, gm.seat_id("orc 2")), "not on offer")


@every_game
def test_a_foe_rolls_as_a_character_with_its_values_would(game):
    gm = table_for(game)
    gm.do(AddFoes({"name": "orc"}))
    twin = gm.session.open(gm.combatant("orc").sheet.character)
    gm.session.give_id(twin, "twin")
    gm.do(AddMember(twin.key))
    for seed in range(40):
        for seat in gm.session.party.state.seats:
            gm.player.dice = random_faces(Random(seed))
            actions = TableViews(gm.session, gm.player).actions(seat.id).actions
            attack = next(each for each in actions if each.aim and not each.outlook.refusal)
            gm.do(gm.acting_with(seat.id, attack))
            finish(gm)
        assert gm.log[0] == gm.log[1]
        if not gm.attacks("orc"):
            # In Mörk Borg, a fumble breaks the weapon.
            assert game == "mork-borg"
            break


@pytest.mark.parametrize("game", ["rpg", "precursor", "delve"])
def test_a_foes_bonus_is_added_to_its_initiative(game):
    totals = []
    for bonus in (0, 3, -2):
        (gm := table_for(game)).do(AddFoes({"name": "orc", "bonus": bonus}))
        gm.do(RollInitiative())
        totals.append(gm.combatant("orc").seat.initiative)
    assert [total - totals[0] for total in totals] == [0, 3, -2]


def test_a_goblins_critical_goes_through_its_targets_defense(table):
    said = table.attack("goblin 1", "Ilse", 4, 3, 6, 5, 5, 2)
    assert (said, table.health["Ilse"]) == ("Attack · Ilse: 8 damage · Unconscious", "0/8")
    assert table.mine.roll.roll.mark == "critical"


def test_a_miss_deals_nothing_and_rolling_again_harms_only_a_target_that_is_picked_anew(table):
    table.attack("Brannock", "goblin 2", 1, 2)
    assert list(table.health.values())[2:] == ["6/6", "6/6"]
    table.do(RollAgain({}), 4, 4, 3)
    assert list(table.health.values())[2:] == ["6/6", "6/6"]
    table.do(RollAgain({}, [table.seat_id("goblin 2")]), 4, 4, 3)
    assert list(table.health.values())[2:] == ["6/6", "2/6"]


def test_a_roll_is_logged_under_whoever_made_it(table, fighter):
    table.attack("goblin 2", "", 1, 2)
    assert str(table.views.roller_name()) == "goblin 2"
    table.attack("Brannock", "", 1, 2)
    table.do(RollNotation("d6"), 4)
    table.do(RollInitiative(), 1, 2, 3, 4)
    made = [(str(entry.who), entry.character_id) for entry in table.session.log.entries]
    assert made == [("Party", ""), ("GM", ""), ("Brannock", fighter.id), ("goblin 2", "")]


def test_anyone_sits_on_either_side_and_only_the_partys_stays(table, mage):
    assert table.do(SetSide(mage.id, "foes")) == "Ilse changes sides"
    table.do(SetSide(table.seat_id("goblin 1"), "party"))
    table.do(AddMember(table.open("rpg", name="Cy", rage=1).key, "foes"))
    aims = TableViews(table.session, table.player).targets(mage.id)
    assert [each.name for each in aims if each.is_enemy] == ["Brannock", "goblin 1"]
    table.refused(SetSide(mage.id, "both"), "not on offer")
    table.do(EndFight())
    assert (list(table.health), mage.is_open) == (["Brannock", "goblin 1"], True)


def test_one_who_is_out_has_no_turn_and_is_no_target(table, fighter):
    table.do(SetOut(goblin := table.seat_id("goblin 1"), True))
    table.refused(StartRoll(fighter.key, "melee", {}, [goblin]), "not on offer")
    table.do(NextTurn(), 6, 1, 1)
    assert [table.do(NextTurn()) for _ in "ab"] == ["Round 1: Ilse", "Round 1: goblin 2"]


def test_a_foe_enters_a_contest_on_either_side(gm):
    gm.seat(wren := gm.open("stage", name="Wren"), foes="guard")
    guard, ours = (gm.seat_id("guard"), "task", {}), (wren.id, "task", {})
    assert gm.do(Contest(guard, ours), 5, 2) == "Contest: guard wins"
    assert gm.do(Contest(ours, guard), 5, 2) == "Contest: Wren wins"
    assert [str(entry.who) for entry in gm.session.log.entries] == ["Wren", "guard"]


def test_a_target_that_is_set_shows_in_the_row_until_it_falls(table, fighter):
    table.do(SetTarget(fighter.id, goblin := table.seat_id("goblin 1")))
    row = table.row("Brannock")
    assert (row.target.name, str(row.target.details)) == ("goblin 1", "6/6 · Defense 1")
    assert [str(each.caption) for each in table.attacks("Brannock")] == ["damage 1d6+2 − 1 Defense"]
    table.do(SetHealth(goblin, 0))
    assert table.row("Brannock").target is None


def test_a_wounded_target_resists_a_task_less_well(gm):
    gm.seat(wren := gm.open("stage", name="Wren"), foes="guard")
    gm.do(SetTarget(wren.id, guard := gm.seat_id("guard")))
    assert str(gm.attacks("Wren")[0].odds) == "42%"
    gm.do(SetHealth(guard, 3))
    assert str(gm.attacks("Wren")[0].odds) == "58%"
    gm.attack("Wren", "guard", 3, 3)
    gm.do(SetOption("difficulty", 1))
    gm.attack("Wren", "guard", 2)
    assert gm.health["guard"] == "1/6"


@pytest.fixture
def wood(gm):
    weapons = [{"name": "Axe", "damage": "d8"}, {"name": "Rope"}, {"name": "Sling", "damage": "d4"}]
    gm.seat(gm.open("cairn", name="Bryn", inventory=weapons), foes="wolf", protection=1)
    return gm


def test_each_of_cairns_weapons_is_in_the_row_with_the_targets_armor(wood):
    wood.do(SetTarget(wood.seat_id("Bryn"), wood.seat_id("wolf")))
    attacks = {str(each.title): str(each.odds) for each in wood.attacks("Bryn")}
    assert attacks == {"Axe": "avg 3.5", "Sling": "avg 1.5", "Unarmed": "avg 1.5"}


@pytest.mark.parametrize(
    ("faces", "words", "acts"),
    [
        ((3,), "2 damage", True),
        ((4,), "3 damage · If alone, it checks morale", True),
        ((6, 8), "Still standing · 5 damage · If alone, it checks morale", True),
        ((6, 9), "Critical damage · 5 damage · If alone, it checks morale", False),
    ],
)
def test_what_a_hit_does_is_said_in_cairns_words(wood, faces, words, acts):
    assert wood.attack("Bryn", "wolf", *faces, title="Axe") == f"Axe · wolf: {words}"
    assert wood.combatant("wolf").acts == acts
    wood.do(Undo())
    assert (wood.health["wolf"], wood.combatant("wolf").sheet["str"]) == ("3/3", 10)


def test_a_targets_save_waits_for_a_real_die_and_so_does_the_turn(wood):
    wood.do(UseRealDice(True))
    wood.attack("Bryn", "wolf", title="Axe")
    wood.do(GiveFace(6))
    assert (wood.do(NextTurn()), wood.health["wolf"]) == ("", "3/3")
    assert (
        wood.do(GiveFace(20))
        == "Axe · wolf: Critical damage · 5 damage · If alone, it checks morale"
    )


def test_no_other_roll_displaces_a_targets_save(wood):
    wood.do(UseRealDice(True))
    wood.attack("Bryn", "wolf", title="Axe")
    wood.do(GiveFace(6))
    wood.refused(RollNotation("d20"), "Finish the one that is waiting first")


def test_a_foe_adds_its_rank_and_a_member_only_in_their_trade(gm):
    gm.seat(gm.open("stage", name="Wren", rank=2), foes="knight", **{"rank.": 3})
    gm.attack("knight", "Wren", 2, 4)
    gm.attack("Wren", "knight", 2, 3)
    assert gm.health == {"Wren": "5/6", "knight": "6/6"}


def test_a_member_with_no_health_is_told_what_a_hit_means(gm):
    gm.seat(gm.open("24xx", name="Kit"), foes="drone")
    assert gm.attack("drone", "Kit", 5).endswith("Kit: Break an item, or take an injury")


def reach(gm):
    return [str(each.detail) for each in gm.views.latest_roll().view.question.answers]


def test_black_magic_counts_friends_from_the_casters_side(table, mage):
    table.do(SetSide(mage.id, "foes"))
    table.attack("Ilse", "", 3, 3, 2, 5, title="Black Magic")
    assert reach(table) == ["2 targets, 1 a friend", "5 targets, 2 of them friends"]
    table.do(Answer("high"))
    assert (table.health["Brannock"], table.views.targets().wanted) == ("8/8", 1)
    table.do(ApplyToTargets([table.seat_id("goblin 2")]))
    assert list(table.health.values()) == ["0/8", "8/8", "6/6", "−2/6"]


def test_a_spell_that_leaves_no_choice_of_targets_is_dealt_at_once(table):
    table.attack("Ilse", "", 3, 3, 2, 2, title="Black Magic")
    assert list(table.health.values()) == ["8/8", "8/8", "1/6", "1/6"]


def test_a_spell_hits_no_friend_unasked_where_the_table_cannot_count_the_enemies(gm, fighter, mage):
    gm.seat(fighter, mage)
    gm.attack("Ilse", "", 3, 3, 2, 2, title="Black Magic")
    assert gm.health["Brannock"] == "8/8"


def test_the_dead_are_neither_friends_nor_enemies_to_a_spell(table, fighter, mage):
    table.do(SetHealth(fighter.id, -10))
    table.roll(mage, "black_magic", 1, 2)
    assert table.mine.roll.roll.options == {"enemies": 2, "friends": 0}


def order(gm):
    return [(each.name, each.initiative) for each in gm.views.fight().combatants]


def test_a_newcomer_throws_alone_and_goes_after_its_equals(table):
    table.do(NextTurn(), 6, 1, 4, 2)
    before = order(table)
    table.do(AddFoes({"name": "rat ×2", "bonus": 0}), 1, 5)
    assert order(table) == [*before[:2], ("rat 2", "5"), *before[2:], ("rat 1", "1")]
    assert table.acting == ("Round 1", "Brannock")
    table.do(Undo())
    assert order(table) == before


def test_a_newcomer_waits_for_real_dice_at_the_end_of_the_order(table):
    table.do(NextTurn(), 1, 1, 1, 1)
    table.do(UseRealDice(True))
    table.do(AddFoes({"name": "rat", "bonus": 0}))
    assert (order(table)[-1], table.do(NextTurn())) == (("rat", ""), "")
    table.do(GiveFace(6))
    assert (order(table)[0], table.acting) == (("rat", "6"), ("Round 1", "Ilse"))
    table.do(AddFoes({"name": "cat"}))
    table.do(Abandon())
    assert order(table)[-1] == ("cat", "")


def test_a_newcomers_stats_settle_a_tie(gm):
    gm.seat(gm.open("precursor", name="Oru", dexterity=1))
    gm.do(NextTurn(), 3, 3)
    gm.do(AddFoes({"name": "cat", "bonus": 2}), 3, 2)
    gm.do(AddFoes({"name": "ox", "bonus": 0}), 3, 4)
    assert order(gm) == [("cat", "7"), ("Oru", "7"), ("ox", "7")]


@pytest.mark.parametrize("real", [False, True])
def test_a_newcomers_initiative_uses_up_what_lasts_for_one_roll(table, real):
    table.do(NextTurn(), 1, 1, 1, 1)
    table.give(cy := table.open("rpg", **FIGHTER), "Alert", {"roll:initiative": 5}, ends="roll")
    table.do(UseRealDice(real))
    table.do(AddMember(cy.key), *() if real else (1,))
    if real:
        table.do(ThrowTheRest(), 1)
    assert (table.session.party.seat(cy.id).initiative, in_force(cy)) == (8, [])


def test_with_no_initiative_a_newcomer_goes_last(wood):
    wood.do(NextTurn())
    wood.do(AddFoes({"name": "bear"}))
    assert (list(wood.health), wood.log) == (["Bryn", "wolf", "bear"], [])


def test_a_row_shows_conditions_effects_and_spells_left(gm):
    mage = gm.open("rpg", **MAGE, black_used=1, damage_taken=8)
    gm.give(mage, "Poisoned")
    gm.seat(mage)
    (row,) = gm.views.fight().combatants
    assert (str(row.condition.label), [*map(str, row.shown.effects)]) == (
        "Unconscious",
        ["Poisoned"],
    )
    assert [*map(str, row.shown.reserves)] == ["Black Magic 1/2", "White Magic 1/1"]


def test_a_foe_whose_sheet_is_in_view_gives_way_when_it_leaves(table, mage):
    table.do(Show(table.session.party.member(table.seat_id("goblin 1")).key))
    table.do(ShowTable())
    table.do(EndFight())
    assert table.mine.shown is mage


def test_rest_does_not_raise_the_dead(table, fighter, mage):
    table.do(SetHealth(fighter.id, -10))
    table.do(SetHealth(mage.id, -9))
    table.do(SetHealth(table.seat_id("goblin 1"), 1))
    assert table.do(RestParty("rest_camp")) == "Rest in camp: 1 rested"
    assert list(table.health.values())[:3] == ["−10/8", "−8/8", "1/6"]
    assert "Brannock: Dead" in table.lines
    table.refused(StartRoll(fighter.key, "rest_camp", {}), "The dead do not recover")


def test_a_weeks_care_ends_critical_damage_and_not_death(wood):
    wood.do(HarmOrHeal([wood.seat_id("Bryn")], "damage", 5), 20)
    wood.do(RestParty("week_rest"))
    assert str(wood.combatant("Bryn").condition.label) == "Fine"
    wood.do(HarmOrHeal([wood.seat_id("Bryn")], "damage", 13))
    assert wood.do(RestParty("week_rest")) == "A week’s care: 0 rested"


def test_death_is_seen_behind_a_lesser_state_and_ends_a_foes_turns():
    gm, _ = homebrew(
        '[fields]\nhp = { type = "track", states = { when = "hp < 99", label = "Hurt" } }\n'
        'soul = { type = "track", states = { when = "soul = 0", label = "dead" } }'
    )
    gm.seat(ann := gm.open("mine", name="Bo", soul_lost=99))
    gm.do(SetSide(ann.id, "foes"))
    assert (gm.combatant("Bo").is_dead, gm.combatant("Bo").acts) == (True, False)


def test_a_foe_falls_at_the_end_of_its_counter_whatever_else_the_game_calls_beaten():
    gm, ann = homebrew('fields.routed = "toggle"\nparty.beaten = "routed"')
    gm.seat(ann, foes="rat")
    gm.do(HarmOrHeal([gm.seat_id("rat")], "damage", 99))
    assert (gm.health["rat"], gm.combatant("rat").acts) == ("0/6", False)


def test_a_foe_is_not_refused_for_a_blow_that_cannot_be_read_and_is_not_offered_it():
    gm, ann = homebrew("")
    gm.seat(ann, foes="rat", blow="teeth")
    assert gm.attacks("rat") == []
    gm.do(EditFoe(gm.seat_id("rat"), {"blow": "2d6"}))
    assert str(gm.attacks("rat")[0].outlook.formula) == "2d6"
