from fractions import Fraction
from random import Random

import pytest

from sheetapp.model.actions import Impact, Refused
from sheetapp.model.changes import apply
from sheetapp.model.odds import preview
from sheetapp.view.figures import figure_view
from sheetapp.view.viewer import ANYONE
from tests.homebrew.support import GAMES
from tests.support import play

CAIRN = GAMES["cairn"]
HELMET = {"name": "Helmet", "armor": 1, "in_use": True}
PLATE = {"name": "Plate", "armor": 3, "bulky": True, "in_use": True}


def hero(**values):
    return CAIRN.sheet({"str_max": 12, "base_hp": 4, **values})


def after(sheet, action, faces=(), **options):
    return apply(sheet, play(sheet, action, faces, **options).outcome.changes)


@pytest.mark.parametrize(
    ("full", "lost", "face", "passes"),
    [
        (12, 0, 12, True),
        (12, 0, 13, False),
        (12, 1, 12, False),
        (0, 0, 1, True),
        (25, 0, 20, False),
    ],
)
def test_a_save_is_the_current_ability_or_less_and_naturals_override(full, lost, face, passes):
    assert play(hero(str_max=full, str_lost=lost), "save_str", [face]).success is passes


def test_a_modifier_makes_a_save_easier():
    assert preview(CAIRN.action("save_str"), hero(), {"modifier": 2}).chance == Fraction(14, 20)
    assert str(play(hero(), "save_str", [5]).lines[0]) == "Save: 5, needs 12 or less"


def test_armor_comes_from_gear_in_use_and_explains_its_limit():
    assert hero(inventory=[HELMET, {**PLATE, "in_use": False}])["armor"] == 1
    view = figure_view(hero(inventory=[HELMET, PLATE]), "armor", ANYONE)
    lines = [(str(label), value) for label, value in view.lines]
    assert lines == [("Helmet", "1"), ("Plate", "+3"), ("Never above", "3"), ("Armor", "3")]


def test_armor_comes_off_damage_unless_ignored():
    sheet = hero(inventory=[HELMET])
    assert after(sheet, "take_damage", amount=3)["hp"] == 2
    assert after(sheet, "take_damage", amount=3, ignore_armor=True)["hp"] == 1


@pytest.mark.parametrize(("face", "verdict"), [(9, "Still standing"), (10, "Critical damage")])
def test_damage_past_hp_comes_off_str_and_the_save_uses_what_is_left(face, verdict):
    roll = play(hero(), "take_damage", [face], amount=7)
    hurt = apply(hero(), roll.outcome.changes)
    assert (hurt["hp"], hurt["str"], str(roll.verdict)) == (0, 9, verdict)


@pytest.mark.parametrize(("amount", "verdict"), [(3, ""), (4, "A scar"), (16, "Dead")])
def test_some_damage_needs_no_save(amount, verdict):
    assert str(play(hero(), "take_damage", amount=amount).verdict) == verdict


def test_a_full_inventory_means_no_hp_until_something_is_dropped():
    laden = hero(inventory=[PLATE] * 4 + [HELMET], fatigue=1, hp_lost=1)
    assert (laden["slots"], laden["hp"], list(laden.advice())) == (10, 0, ["full"])
    hurt = after(laden, "take_damage", [1], amount=5)
    assert hurt["str"] == 10
    assert CAIRN.sheet({**hurt.character.values, "fatigue": 0})["hp"] == 3


@pytest.mark.parametrize(
    ("options", "sides"), [({}, 8), ({"impaired": 1}, 4), ({"enhanced": 1}, 12)]
)
def test_a_weapon_throws_its_own_die(options, sides):
    sheet = hero(inventory=[HELMET, {"name": "Axe", "damage": "d8"}])
    roll = play(sheet, "attack", [3], inventory="Axe", **options)
    assert (roll.faces[0].die.sides, roll.title) == (sides, "Axe")
    assert roll.outcome.impact == Impact("damage", 3)


def test_what_is_no_weapon_cannot_attack():
    with pytest.raises(Refused):
        play(hero(inventory=[HELMET]), "attack", inventory="Helmet")


def test_longer_rests_restore_more():
    tired = hero(hp_lost=3, fatigue=10, str_lost=2)
    rested = [after(tired, rest) for rest in CAIRN.party.rests]
    found = [(each["hp_lost"], each["fatigue"], each["str"]) for each in rested]
    assert found == [(0, 10, 10), (0, 0, 10), (0, 0, 12)]


@pytest.mark.parametrize("rest", CAIRN.party.rests)
def test_the_deprived_cannot_rest(rest):
    with pytest.raises(Refused, match="deprived"):
        play(hero(deprived=True), rest)


def test_the_working_leaves_out_what_comes_to_nothing():
    assert [str(line) for line in play(hero(), "take_damage", amount=3).lines] == ["Damage: 3"]


@pytest.mark.parametrize("option", ["impaired", "enhanced"])
def test_unarmed_is_always_a_d4(option):
    assert play(hero(), "unarmed", [4], **{option: True}).faces[0].die.sides == 4


def test_with_two_weapons_the_higher_die_counts():
    sheet = hero(inventory=[{"name": "Axe", "damage": "d8"}])
    roll = play(sheet, "attack", [2, 5], inventory="Axe", second_weapon="d6")
    assert roll.outcome.impact == Impact("damage", 5)


def test_a_scar_goes_by_the_damage_and_may_raise_hp():
    scarred = after(hero(), "take_damage", amount=4)
    assert scarred["scars"][0]["name"] == "Broken limb"
    mended = after(scarred, "resolve", [1, 3, 4], scars="Broken limb")
    assert (mended["base_hp"], mended["hp"], mended["scars"][0]["resolved"]) == (7, 0, True)
    assert after(hero(npc=True), "take_damage", amount=4)["scars"] == ()


def test_a_spellbook_tires_and_a_scroll_is_used_up_but_takes_no_slot():
    book = {"name": "Book", "magic": "spellbook"}
    sheet = hero(inventory=[book, {"name": "Scroll", "magic": "scroll", "no_slot": True}])
    assert (sheet["slots"], after(sheet, "cast", inventory="Book")["slots"]) == (1, 2)
    assert len(after(sheet, "cast", inventory="Scroll")["inventory"]) == 1


def test_random_characters_have_the_books_gear():
    sheets = [CAIRN.sheet(CAIRN.random_values(Random(seed))) for seed in range(400)]
    worn = [{row["name"] for row in each["inventory"] if row["in_use"]} for each in sheets]
    assert 10 <= sum("Plate" in each for each in worn) <= 32
    assert any({"Brigandine", "Helmet", "Shield"} <= each for each in worn)
    assert all(12 <= each["age"] <= 50 and each["vice"] and each["hp"] for each in sheets)
