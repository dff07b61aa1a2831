"""Right numbers where an effect or a moving bound meets a roll or a rest."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.effects import PassTime, RemoveEffect, SwitchEffect
from sheetapp.play.commands.fights import RestParty
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import Amend, StartRoll
from sheetapp.play.commands.values import AddToValue, ChangeTrack, RemoveRow, SetValue
from sheetapp.view.sheet.effect_suggestions import bonus_targets
from tests.play.support import MAGE, Client, in_force, new_session

DEAD = "The dead do not recover."


def hero_of(text, **values):
    gm = Client(new_session(f'format = 2\nid = "mine"\nname = "Mine"\n{text}'))
    return gm, gm.open("mine", **values)


def test_a_rest_heals_after_its_effects_have_ended(gm):
    hero = gm.open("rpg", rage=3, damage_taken=9)
    gm.give(hero, "Heroism", {"max_wounds": 5}, ends="rest")
    assert gm.roll(hero, "rest_camp") == "Rest in camp: A new day · heals 1 Wound"
    assert hero.sheet.gauge("damage_taken") == "2/6"
    gm.do(Undo())
    assert hero.sheet.gauge("damage_taken") == "2/11"


def test_a_rest_of_the_whole_party_does_the_same(gm):
    hero = gm.open("cairn", base_hp=3, hp_lost=6)
    gm.give(hero, "Heroism", {"hp_max": 5}, ends="rest")
    gm.seat(hero)
    gm.do(RestParty("short_rest"))
    assert hero.sheet.gauge("hp_lost") == "3/3"


@pytest.mark.parametrize("adds", [{"max_wounds": 5}, {"rage": 3}, {"wounds": 5}])
@pytest.mark.parametrize("way", ["switch", "remove", "round", "roll"])
def test_however_an_effect_ends_it_leaves_one_wound(gm, adds, way):
    hero = gm.open("rpg", rage=3, damage_taken=9)
    effect = gm.give(hero, "Heroism", adds, ends="roll" if way == "roll" else "rounds")
    ending = {
        "switch": SwitchEffect(hero.key, effect, False),
        "remove": RemoveEffect(hero.key, effect),
        "round": PassTime(hero.key, "round"),
        "roll": StartRoll(hero.key, "initiative", {}),
    }
    gm.do(ending[way], *[1] * (way == "roll"))
    assert hero.sheet.gauge("damage_taken") == "1/6"


def test_losing_the_row_that_had_the_effect_leaves_one_wound(gm):
    ring = {"name": "Ring", "$effect": {"adds": {"max_wounds": 5}}}
    hero = gm.load("rpg", {"rage": 3, "damage_taken": 9, "treasures": [ring]})
    gm.do(RemoveRow(hero.key, "treasures", hero.sheet["treasures"][0].id))
    assert hero.sheet.gauge("damage_taken") == "1/6"


@pytest.mark.parametrize(
    ("game", "values", "adds", "track", "gauge"),
    [
        ("rpg", {"rage": 3, "damage_taken": 12}, {"max_wounds": 5}, "damage_taken", "−6/6"),
        ("rpg", {"rage": 3, "damage_taken": 18}, {"max_wounds": 5}, "damage_taken", "−7/6"),
        ("rpg", {"black_magic": 1, "black_used": 1}, {"black_magic": 1}, "black_used", "0/1"),
        ("cairn", {"str_lost": 11}, {"str_max": 3}, "str_lost", "1/10"),
        ("stage", {"hits_taken": 7}, {"max_health": 2}, "hits_taken", "1/6"),
    ],
)
def test_an_effects_end_kills_nobody_and_gives_nothing_more(gm, game, values, adds, track, gauge):
    hero = gm.open(game, **values)
    gm.do(SwitchEffect(hero.key, gm.give(hero, "Potion", adds), False))
    assert hero.sheet.gauge(track) == gauge


def test_a_curse_that_begins_can_knock_a_hero_out(gm):
    hero = gm.open("rpg", rage=3, damage_taken=4)
    gm.give(hero, "Blessed", {"grace": 1})
    gm.give(hero, "Curse", {"max_wounds": -5})
    assert hero.sheet.gauge("damage_taken") == "−1/3"


def test_damage_does_not_heal_a_track_that_an_effect_has_shrunk(gm):
    hero = gm.open("stage", hits_taken=4)
    curse = gm.give(hero, "Curse", {"max_health": -3})
    gm.do(ChangeTrack(hero.key, "hits_taken", -1, relative=True))
    gm.do(SwitchEffect(hero.key, curse, False))
    assert hero.sheet.gauge("hits_taken") == "2/6"


def test_a_bonus_to_what_is_left_moves_the_gauge_and_can_be_lost(gm):
    hero = gm.open("stage")
    gm.give(hero, "Ward", {"health": 2})
    assert (hero.sheet["health"], hero.sheet.gauge("hits_taken")) == (8, "8/6")
    gm.do(ChangeTrack(hero.key, "hits_taken", -20, relative=True))
    assert (hero.sheet["condition"], hero.sheet.gauge("hits_taken")) == ("down", "0/6")


@pytest.mark.parametrize(
    ("game", "values", "action", "options"),
    [
        ("rpg", {"damage_taken": 10}, "rest_inn", {}),
        ("rpg", {**MAGE, "damage_taken": 18}, "white_magic", {}),
        (
            "rpg",
            {"damage_taken": 10, "treasures": [{"kind": "red_elixir"}]},
            "drink",
            {"treasure": 0},
        ),
        ("cairn", {"str_lost": 10}, "week_rest", {}),
        ("cairn", {"str_lost": 10}, "short_rest", {}),
    ],
)
def test_the_dead_do_not_recover(gm, game, values, action, options):
    hero = gm.open(game, **values)
    gm.refused(StartRoll(hero.key, action, options), DEAD)
    gm.refused(PassTime(hero.key, "rest"), DEAD)


def test_white_magic_is_not_offered_to_the_dead_but_the_gm_can_set_their_numbers(table, mage):
    dead = table.seat_id("Brannock")
    table.do(SetHealth(dead, -10))
    table.roll(mage, "white_magic", 6, 6, 1, 1, target="other")
    assert dead not in [each.seat.id for each in table.views.targets().candidates]
    table.do(HarmOrHeal([dead], "healing", 11))
    assert table.health["Brannock"] == "1/8"


@pytest.mark.parametrize(
    ("damage", "faces", "key", "stored"),
    [
        (11, [2, 2], "base_hp", 4),
        (3, [2], "base_hp", 5),
        (2, [5], "base_hp", 5),
        (7, [4, 4, 4], "dex_max", 12),
        (6, [1, 4, 4, 4], "str_max", 12),
    ],
)
def test_a_scar_stores_what_it_would_without_effects(gm, damage, faces, key, stored):
    hero = gm.open("cairn", base_hp=3, scars=[{"name": "Scar", "damage": damage}])
    gm.give(hero, "Potion", {key: 3, "roll:*": 1})
    gm.roll(hero, "resolve", *faces, scars="Scar")
    assert (hero.sheet.stored(key), hero.sheet["str_lost"]) == (stored, 0)
    assert str(stored) in str(gm.mine.roll.roll.headline)


GROWING = """
[fields]
might = { type = "number", default = 2 }
best = "number"
armor = { type = "number", default = 1 }
hp = { type = "number", default = 10 }
[actions]
grow = { set = { might = "might + 1" } }
note = { set = { best = "might" } }
train = { roll = "d6 + might", set = { might = "total" } }
learn = { roll = "d6 + might", at_least = 8, outcomes = [{ when = "success", set = { might = "might + 1" } }] }
suffer = { set = { hp = "hp - (5 - armor)", armor = "armor - 1" } }
"""  # noqa: E501


@pytest.mark.parametrize(
    ("action", "faces", "stored"),
    [
        ("grow", [], {"might": 3}),
        ("note", [], {"best": 2}),
        ("train", [1], {"might": 3}),
        ("learn", [3], {"might": 3}),
        ("suffer", [], {"hp": 8, "armor": 0}),
    ],
)
def test_no_homebrew_action_stores_an_effect(action, faces, stored):
    gm, hero = hero_of(GROWING)
    gm.give(hero, "Potion", {"might": 3, "armor": 2, "hp": 4})
    gm.roll(hero, action, *faces)
    assert {key: hero.sheet.stored(key) for key in stored} == stored


@pytest.mark.parametrize(
    ("key", "action", "options"),
    [
        ("save_str", "take_damage", {"amount": 5}),
        ("critical_save", "take_damage", {"amount": 5}),
        ("save_dex", "act_first", {}),
        ("save_wil", "morale", {}),
    ],
)
def test_a_bonus_to_a_save_counts_wherever_that_save_is_thrown(gm, key, action, options):
    hero = gm.open("cairn", str_max=12)
    gm.give(hero, "Charm", {f"roll:{key}": 2}, ends="roll")
    gm.roll(hero, action, 12, **options)
    assert (gm.mine.roll.roll.success, in_force(hero)) == (True, [])


def test_the_picker_lists_each_kind_of_roll_once_and_none_that_ignores_a_bonus(gm):
    def offered(game):
        gm.open(game)
        return [str(each.label) for each in bonus_targets(gm.views.sheet())]

    cairn, ironsworn = offered("cairn"), offered("ironsworn")
    assert ("Save: STR" in cairn, "STR save" in cairn, "WIL save" in cairn) == (True, False, False)
    assert (ironsworn.count("Endure harm"), ironsworn.count("Ask the oracle")) == (1, 0)
    assert len({*cairn}) == len(cairn)


@pytest.mark.parametrize(
    ("action", "faces", "options"),
    [("ask_oracle", [50], {"odds": "even"}), ("fulfill_vow", [3, 4], {"vows": "Vow"})],
)
def test_a_bonus_that_does_not_count_is_neither_named_nor_spent(gm, action, faces, options):
    hero = gm.open("ironsworn", vows=["Vow"])
    gm.give(hero, "Inspired", {"roll:*": 1}, ends="roll")
    gm.give(hero, "Quick", {"edge": 1}, ends="roll")
    gm.roll(hero, action, *faces, **options)
    assert ("Inspired" in "".join(gm.lines), in_force(hero)) == (False, ["Inspired"])


def test_a_bonus_to_the_next_roll_does_not_reach_its_follow_up_too(gm):
    hero = gm.open("ironsworn")
    gm.give(hero, "Inspired", {"roll:*": 1}, ends="roll")
    gm.roll(hero, "face_danger_edge", 3, 1, 10, 3, 1, 1, cost="health")
    assert ["Inspired" in line for line in gm.lines if "; Challenge" in line] == [True, False]


def test_a_value_follows_a_bound_that_play_lowers_for_good(gm):
    hero = gm.open("ironsworn", momentum=10, supply_lost=4)
    gm.roll(hero, "pay_cost", cost="supply")
    gm.do(SetValue(hero.key, Address("unprepared"), False))
    assert hero.character.values["momentum"] == 9


def test_an_effect_on_momentum_pays_no_cost(gm):
    hero = gm.open("ironsworn", momentum=-6)
    gm.give(hero, "Charm", {"momentum": 2})
    gm.roll(hero, "pay_cost", cost="momentum", momentum_debt="health")
    assert (hero.sheet.stored("momentum"), hero.sheet["health"]) == (-6, 4)


def test_a_value_that_an_older_file_holds_beyond_its_bound_does_not_spring_back(gm):
    hero = gm.open("ironsworn", momentum=10, unprepared=True)
    gm.do(SetValue(hero.key, Address("unprepared"), False))
    assert hero.sheet["momentum"] == 9


def test_an_effect_on_a_bound_leaves_nothing_of_itself_behind(gm):
    hero = gm.open("ironsworn", momentum=10)
    lower = gm.give(hero, "Curse", {"momentum_max": -2})
    assert (hero.sheet["momentum"], hero.sheet.stored_values()["momentum"]) == (8, 10)
    gm.do(RemoveEffect(hero.key, lower))
    higher = gm.give(hero, "Boon", {"momentum_max": 2})
    gm.do(AddToValue(hero.key, Address("momentum"), 2))
    for is_on in (False, True):
        gm.do(SwitchEffect(hero.key, higher, is_on))
    assert hero.sheet["momentum"] == 10


CLOCKS = """
[fields]
size = { type = "number", default = 6 }
grit = { type = "boxes", max = "size", default = 5 }
[fields.clocks]
type = "list"
columns.filled = { type = "boxes", max = "size" }
[actions.wither]
roll = "d6"
at_least = 4
outcomes = [{ when = "failure", lose = { size = 2 } }]
"""


def test_boxes_in_rows_and_boxes_at_their_default_follow_too():
    gm, hero = hero_of(CLOCKS, clocks=[{"name": "Doom", "filled": 6}])
    for size in (4, 6):
        gm.do(SetValue(hero.key, Address("size"), size))
    assert (hero.sheet["grit"], hero.sheet["clocks"][0]["filled"]) == (4, 4)


def test_amending_a_roll_gives_back_what_its_lower_bound_took():
    gm, hero = hero_of(CLOCKS, grit=6)
    gm.roll(hero, "wither", 3)
    gm.do(SetValue(hero.key, Address("name"), "Ann"))
    gm.do(Amend(1))
    assert (hero.sheet["size"], hero.sheet["grit"]) == (6, 6)


def test_a_result_says_when_a_bound_cut_short_the_amount_that_it_names():
    game = """
    fields.luck = { type = "number", max = 5, default = 4 }
    actions.pray = { gain = { luck = 2 }, text = "+2 luck" }
    """
    gm, hero = hero_of(game)
    assert gm.roll(hero, "pray") == "Pray: +2 luck · Luck stops at 5"
