"""What the rulebook did not foresee: making effects, and what they add."""

import pytest
from msgspec.structs import astuple

from sheetapp.model.effects.effect import MOST_EFFECTS, EffectAddress
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.derived import Term
from sheetapp.play.commands.characters import SetLock, SwitchGame
from sheetapp.play.commands.effects import (
    AddEffect,
    ChangeEffect,
    RemoveEffect,
    SetBonus,
    SwitchEffect,
)
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.values import AddToValue, ChangeTrack, RemoveRow, SetValue, WriteText
from sheetapp.view.sheet.effect_suggestions import EFFECTS, bonus_targets
from sheetapp.view.sheet.figures import figure_view
from sheetapp.view.sheet.stat_block import stat_block
from sheetapp.view.sheet.viewer import ANYONE
from tests.play.support import FIGHTER, in_force
from tests.support import CATALOG

FIRST = EffectAddress(0)
CLOAK = EffectAddress(0, "treasures")
RPG = CATALOG["rpg"].name
GONE = "no longer on the sheet"


def explained(character, key):
    lines = figure_view(character.sheet, key, ANYONE).lines
    return [f"{label} {value}" for label, value in lines]


def outlook(gm, action):
    return next(each.outlook for each in gm.views.sheet().rolls() if each.action == action)


def test_an_effect_is_made_switched_and_removed_and_each_is_one_undo(gm, fighter):
    start, key = fighter.character, fighter.key
    assert gm.do(AddEffect(key, {"name": "Ring", "adds": {"defense": "+1"}})) == "Add Ring"
    assert fighter.character.effects == ({"name": "Ring", "game": "rpg", "adds": {"defense": 1}},)
    ring, seen = fighter.sheet.effects[0].address, []
    steps = SwitchEffect(key, ring, False), SwitchEffect(key, ring, True), RemoveEffect(key, ring)
    for command in (*steps, Undo(), Undo(), Undo()):
        seen.append((gm.do(command), fighter.sheet["defense"]))
    assert seen[:3] == [("Ring is off", 1), ("Ring is on", 2), ("Remove Ring", 1)]
    assert [defense for _, defense in seen[3:]] == [2, 1, 2]
    gm.do(Undo())
    assert fighter.character == start


def test_an_effect_is_filled_in_by_steps_and_typing_its_name_is_one(gm, fighter):
    key = fighter.key
    assert gm.do(AddEffect(key, {})) == "Add Effect"
    own = fighter.sheet.effects[0].address
    said = [gm.do(ChangeEffect(key, own, {"name": name}, 1)) for name in ("", "R", "Ring")]
    assert (said, len(fighter.done)) == (["", "Edit R", "Edit Ring"], 2)
    assert gm.do(SetBonus(key, own, "defense", 2)) == "Ring: Defense +2"
    assert gm.do(SetBonus(key, own, "roll:*", -1)) == "Ring: Every roll −1"
    assert gm.do(ChangeEffect(key, own, {"ends": "rounds", "rounds": 3})) == "Edit Ring"
    (view,) = gm.views.sheet().extras.effects
    assert (str(view.title), str(view.summary)) == ("Ring", "Defense +2, Every roll −1 · 3 rounds")
    gm.do(SetBonus(key, own, "defense", 0))
    assert str(gm.views.sheet().extras.effect_at(own).summary) == "Every roll −1 · 3 rounds"
    assert gm.do(SetBonus(key, own, "defense", None)) == "Edit Ring"
    assert str(gm.views.sheet().extras.effect_at(own).title) == "Ring −1"
    gm.do(SetBonus(key, own, "roll:*", None))
    assert fighter.character.effects == (
        {"name": "Ring", "game": "rpg", "ends": "rounds", "rounds": 3},
    )


def test_whatever_reads_a_stored_number_sees_the_sum_and_the_value_is_unchanged(gm, fighter):
    gm.give(fighter, "Belt", {"rage": 2})
    sheet = fighter.sheet
    assert (sheet["rage"], sheet["melee_bonus"], sheet.gauge("damage_taken")) == (4, 4, "12/12")
    assert (sheet.stored_values()["rage"], sheet.advice()) == (2, {})
    assert explained(fighter, "max_wounds") == [
        *("Rage 2", "Belt +2", "Precog +1", "Grace +1"),
        *("All of that × 2", "Maximum Wounds 12"),
    ]
    assert sheet.term("max_wounds").effects == (Term("Belt", 4),)
    gm.do(AddToValue(fighter.key, Address("rage"), 1))
    gm.do(SetValue(fighter.key, Address("precog"), 0))
    assert (fighter.character.values["rage"], fighter.sheet["rage"]) == (3, 5)


def test_advice_is_about_what_was_chosen(gm):
    ann = gm.open("rpg", rage=1)
    gm.give(ann, "Belt", {"rage": 1})
    assert str(ann.sheet.advice()["points"]) == "3 points left to assign"


def test_a_derived_number_names_each_effect_and_the_rules_use_it(gm, fighter):
    gm.give(fighter, "Ring", {"defense": 1})
    gm.give(fighter, "Charm", {"defense": 2, "speed": 0})
    assert explained(fighter, "defense") == ["Grace 1", "Ring +1", "Charm +2", "Defense 4"]
    assert fighter.sheet.sum("defense").arithmetic == "1 + 1 + 2"
    assert fighter.sheet.sum("speed").effects == ()
    gm.roll(fighter, "take_damage", amount=6)
    assert gm.lines == ["Damage taken: 6 − 1 − 1 − 2 = 2 (Ring −1, Charm −2)"]


def test_an_effect_is_named_where_it_brings_a_term_to_nothing(gm, fighter):
    gm.give(fighter, "Blunt", {"melee_bonus": -2})
    gm.roll(fighter, "melee", 4, 4, 3)
    assert gm.lines[-1] == "Damage: 3 + 2 − 2 = 3 (Blunt −2)"


def test_blessed_moves_the_odds_the_log_and_the_party_row(table, fighter):
    table.give(fighter, "Blessed", {"roll:*": 1})
    table.give(fighter, "Poisoned")
    table.give(fighter, "Ring +1", {"defense": 1})
    table.do(SwitchEffect(fighter.key, table.give(fighter, "Cursed", {"roll:*": -1}), False))
    row = table.views.fight().combatants[0]
    assert [*map(str, row.shown.effects)] == ["Blessed +1", "Poisoned", "Ring +1"]
    assert "Defense 2" in str(row.details)
    shown = next(r.outlook for r in table.views.member_sheet(row.id).rolls() if r.action == "melee")
    assert [str(shown.formula), str(shown.chance), str(shown.working)] == [
        "2d6+3",
        "83%",
        "2d6, Rage +2, Blessed +1",
    ]
    table.roll(fighter, "test_rage", 2, 2, modifier=1)
    assert table.log[0].endswith("Success\n  Test: 2 + 2 + 2 + 1 + 1 = 8, needs 8 (Blessed +1)")
    (leading,) = table.views.latest_roll().view.steps
    assert [*map(str, leading.terms)] == ["Rage +2", "Modifier +1", "Blessed +1"]
    assert stat_block(fighter.sheet).endswith(
        "\nBlessed: Every roll +1\nPoisoned\nRing +1: Defense +1"
    )


def test_every_roll_means_those_with_a_verdict_and_one_action_means_that_one(gm, fighter):
    gm.give(fighter, "Blessed", {"roll:*": 1})
    gm.give(fighter, "Quick", {"roll:initiative": 4, "roll:melee": 2})
    formulas = [str(outlook(gm, key).formula) for key in ("initiative", "melee", "test_rage")]
    assert formulas == ["1d6+6", "2d6+5", "2d6+3"]
    gm.do(RollNotation("d6", 4), 3)
    assert gm.mine.roll.roll.first.total == 3


def test_an_effect_counts_on_the_sheet_of_its_game_or_with_none_on_all(gm):
    effects = [{"name": "Here", "game": " RPG"}, {"name": "There", "game": "stage"}, "Anywhere"]
    ann = gm.load("rpg", effects=effects)
    assert in_force(ann) == ["Here", "Anywhere"]
    gm.do(SwitchGame(ann.key, "stage"))
    assert in_force(ann) == ["There", "Anywhere"]


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ({"adds": {"luck": 1}}, f"luck: {RPG} has no such number"),
        ({"adds": {"armor": 1}}, f"armor: {RPG} has no such number"),
        ({"adds": {"roll:fly": 1}}, "has no such roll that takes a modifier"),
        ({"adds": {"roll:drink": 1}}, "has no such roll that takes a modifier"),
        ({"adds": {"speed": "lots"}}, 'speed: "lots" is not a whole number'),
        ({"adds": {"speed": 1000}}, "speed: 1000 is not between −999 and 999"),
        ({"adds": [1]}, "adds: [1] is not a set of keys and values"),
        ({"on": "maybe"}, 'on: "maybe" is neither true nor false'),
        ({"rounds": 0}, "rounds: 0 is not between 1 and 999"),
    ],
)
def test_what_cannot_count_is_named_and_outlasts_edits(gm, effect, problem):
    ann = gm.load("rpg", effects=[{"name": "Odd", **effect, "from": "elsewhere"}])
    (named,) = map(str, gm.views.sheet().extras.problems)
    assert (named.startswith("Odd: "), named.endswith(problem)) == (True, True)
    assert (ann.sheet["speed"], in_force(ann)) == (6, ["Odd"])
    gm.do(ChangeEffect(ann.key, FIRST, {"name": "Even"}))
    assert ann.character.effects == ({"name": "Even", **effect, "from": "elsewhere"},)


def test_the_rest_of_an_effect_counts_beside_an_unknown_key_which_can_be_taken_off(gm):
    ann = gm.load("rpg", effects=[{"adds": {"luck": 1, "speed": 1, "rage": None}}])
    gm.do(SetBonus(ann.key, FIRST, "defense", 1))
    assert (ann.sheet["speed"], ann.sheet["rage"], len(ann.sheet.problems)) == (7, 0, 1)
    gm.do(SetBonus(ann.key, FIRST, "luck", None))
    assert ann.character.effects == ({"adds": {"speed": 1, "rage": None, "defense": 1}},)


def test_effects_past_the_limit_are_named_and_kept_and_no_more_are_made(gm):
    full = [{"adds": {"speed": 1}}] * MOST_EFFECTS
    ann = gm.load("rpg", {"treasures": ["Cloak"]}, effects=full)
    assert (ann.sheet["speed"], ann.sheet.problems) == (206, [])
    gm.refused(AddEffect(ann.key, {}), "A sheet holds at most 200 effects.")
    gm.refused(SetBonus(ann.key, CLOAK, "speed", 1), "at most 200 effects")
    bo = gm.load("rpg", effects=[*full, {"adds": {"speed": 9}}, "Last"])
    assert [*map(str, bo.sheet.problems)] == [
        "A sheet holds at most 200 effects. The rest stay in the file, and do not count."
    ]
    gm.do(RemoveEffect(bo.key, FIRST))
    assert (bo.sheet["speed"], len(bo.character.effects)) == (214, 201)


def test_what_is_not_on_offer_is_refused(gm, fighter):
    key, own = fighter.key, gm.give(fighter, "Ring")
    gm.refused(AddEffect(key, {"adds": {"luck": 1}}), "has no such number")
    gm.refused(AddEffect(key, {"adds": [1]}), "is not a set of keys and values")
    gm.refused(AddEffect(key, {"defence": 1}), "not on offer")
    gm.refused(AddEffect(key, {"name": "x" * 2001}), "Name holds at most 2000 characters.")
    gm.refused(ChangeEffect(key, own, {"rounds": 1000}), "Rounds: 1000 is not between 1 and 999")
    gm.refused(SetBonus(key, own, "speed", -1000), "not between −999 and 999")
    gm.refused(SetBonus(key, EffectAddress(0, "gold"), "speed", 1), "no such field: gold")
    for command in (SetBonus(key, CLOAK, "speed", 1), RemoveEffect(key, FIRST)):
        gm.refused(command, GONE)


@pytest.mark.parametrize("game", CATALOG.ids)
def test_every_offer_can_be_taken_and_no_extreme_breaks_the_sheet(gm, game):
    ann = gm.open(game)
    assert not any(astuple(gm.views.sheet().extras))
    for offer in EFFECTS:
        gm.do(AddEffect(ann.key, {**offer.values, "name": str(offer.label)}))
    own = gm.give(ann, "Odd")
    keys = [each.values["key"] for each in bonus_targets(gm.views.sheet())]
    for key in dict.fromkeys([*keys, *filter(None, [ann.sheet.game.health])]):
        for amount in (-999, 999, None):
            gm.do(SetBonus(ann.key, own, key, amount))
            assert stat_block(ann.sheet)
    assert ann.sheet.problems == []


def test_a_track_keeps_its_least_size_and_is_set_to_what_is_left(gm):
    oru = gm.open("precursor", damage_taken=2)
    own = gm.give(oru, "Withered", {"hits": -30})
    assert explained(oru, "hits")[1:] == ["Withered −30", "Never below 1 +7", "Maximum Hits 1"]
    gm.do(SetBonus(oru.key, own, "hits", -23))
    assert explained(oru, "hits")[1:] == ["Withered −23", "Maximum Hits 1"]
    gm.do(RemoveEffect(oru.key, own))
    gm.give(oru, "Warded", {"damage_taken": -9})
    assert (oru.sheet.gauge("damage_taken"), oru.sheet["condition"]) == ("31/24", "unhurt")
    gm.do(ChangeTrack(oru.key, "damage_taken", 20))
    assert (oru.sheet.left("damage_taken"), oru.character.values["damage_taken"]) == (20, 13)


def test_a_derived_size_stops_at_nothing_and_is_otherwise_left_alone(gm, fighter):
    own = gm.give(fighter, "Withered", {"max_wounds": -30})
    assert fighter.sheet["max_wounds"] == 0
    gm.do(SetBonus(fighter.key, own, "max_wounds", 2))
    assert fighter.sheet["max_wounds"] == 10


def test_a_limit_is_named_before_what_is_wrong_within_it(gm):
    ann = gm.load("rpg", effects=[{"on": 7}] * 201, counters=["Tea"] * 101)
    assert [str(each).split(".")[0] for each in ann.sheet.problems[:2]] == [
        "A sheet holds at most 100 counters",
        "A sheet holds at most 200 effects",
    ]


def test_recovering_never_harms_one_whose_health_an_effect_raises(gm):
    wren = gm.open("stage", hits_taken=1)
    gm.give(wren, "Tough", {"health": 3})
    assert gm.roll(wren, "recover", amount=2) == "Recover: 1 Health back"
    assert (wren.sheet.stored("hits_taken"), wren.sheet["health"]) == (0, 9)


def test_a_row_has_a_description_and_an_effect_that_goes_with_it(gm):
    ann, text = gm.open("rpg", treasures=["Cloak"]), Address("treasures", 0, "$description")
    gm.do(WriteText(ann.key, text, "Grey,\nand warm"))
    assert gm.do(SetBonus(ann.key, CLOAK, "defense", 1)) == "Cloak: Defense +1"
    assert ann.character.values["treasures"] == (
        {"name": "Cloak", "$description": "Grey,\nand warm", "$effect": {"adds": {"defense": 1}}},
    )
    assert explained(ann, "defense") == ["Grace 0", "Cloak +1", "Defense 1"]
    for command in (
        SwitchEffect(ann.key, CLOAK, False),
        RemoveEffect(ann.key, CLOAK),
        SetBonus(ann.key, CLOAK, "defense", None),
        RemoveRow(ann.key, "treasures", 0),
    ):
        gm.do(command)
        is_kept = isinstance(command, SwitchEffect)
        assert (ann.sheet["defense"], len(ann.sheet.effects)) == (0, is_kept)
        gm.do(Undo())


def test_a_games_own_column_says_whether_a_row_is_in_use(gm):
    ann = gm.open(
        "cairn", inventory=["Rope", {"name": "Amulet", "$effect": {"adds": {"armor": 1}}}]
    )
    assert ann.sheet["armor"] == 0
    gm.do(SetValue(ann.key, Address("inventory", 1, "in_use"), True))
    assert ann.sheet["armor"] == 1
    gm.do(SwitchEffect(ann.key, EffectAddress(1, "inventory"), False))
    assert ann.character.values["inventory"] == (
        {"name": "Rope"},
        {"name": "Amulet", "in_use": False, "$effect": {"adds": {"armor": 1}}},
    )


def test_a_rows_effect_that_is_no_record_is_named_and_outlasts_a_switch(gm):
    ann = gm.open("rpg", treasures=[{"name": "Cloak", "$effect": "+1 Defense"}])
    gm.do(SwitchEffect(ann.key, CLOAK, False))
    assert [*map(str, ann.sheet.problems)] == [
        'Cloak: adds: "+1 Defense" is not a set of keys and values'
    ]


def test_a_rows_bonus_to_an_action_is_for_that_row_alone(gm):
    keen = {"$effect": {"adds": {"roll:attack": 1}}}
    trained = {"$effect": {"adds": {"roll:attack": 2, "roll:dodge": 4, "roll:parry": 8}}}
    oru = gm.open(
        "precursor",
        skills=[{"name": "Dodge", **trained}, {"name": "Archery", **trained}],
        weapons=[{"name": "Sword", **keen}, {"name": "Bow", "skill": "Archery"}],
    )
    rolls = {str(each.title): str(each.outlook.formula) for each in gm.views.sheet().rolls()}
    titles = "Sword", "Bow", "Parry with Sword", "Parry with Bow"
    assert [rolls[title] for title in titles] == ["2d6+1", "2d6+2", "2d6", "2d6+8"]
    gm.roll(oru, "dodge", 3, 3)
    assert gm.lines == ["Dodge: 3 + 3 + 4 = 10 (Dodge +4)"]


def test_the_lock_leaves_effects_free(gm):
    ann = gm.open("rpg", **FIGHTER)
    gm.do(SetLock(ann.key, True))
    gm.give(ann, "Belt", {"rage": 1})
    assert ann.sheet["rage"] == 3
