from fractions import Fraction
from random import Random

import pytest

from sheetapp.model.actions.action import Impact, Refused
from sheetapp.model.actions.preview import preview
from sheetapp.model.sheet.changes import apply
from sheetapp.view.sheet.figures import figure_view
from sheetapp.view.sheet.viewer import ANYONE
from tests.homebrew.support import GAMES
from tests.play.support import Client, new_session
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


BOOK = {"name": "Book", "magic": "spellbook"}


@pytest.mark.parametrize(
    ("lost", "amount", "faces", "asks"),
    [(0, 3, [], False), (0, 4, [], True), (0, 6, [1], True), (4, 1, [1], False)],
)
def test_a_lone_foe_checks_morale_when_it_loses_its_last_hp(lost, amount, faces, asks):
    roll = play(hero(npc=True, hp_lost=lost), "take_damage", faces, amount=amount)
    assert ("morale" in str(roll.headline)) is asks


def test_casting_needs_a_slot_for_its_fatigue():
    sheet = hero(inventory=[BOOK], fatigue=8)
    assert "0 HP" in str(play(sheet, "cast", inventory="Book").headline)
    full = after(sheet, "cast", inventory="Book")
    assert (full["fatigue"], full["slots"], full["hp"]) == (9, 10, 0)
    with pytest.raises(Refused, match="drop something"):
        play(full, "cast", inventory="Book")


def test_fatigue_goes_past_ten_where_there_are_slots_for_it():
    mule = {"name": "Mule", "no_slot": True, "extra_slots": 6}
    assert (
        after(hero(inventory=[BOOK, mule], fatigue=10), "cast", inventory="Book")["fatigue"] == 11
    )


@pytest.mark.parametrize(
    ("gear", "fatigue", "then", "said"), [([BOOK], 9, 10, "drop an item"), ([], 10, 10, "already")]
)
def test_a_day_without_tells_what_becomes_of_its_fatigue(gear, fatigue, then, said):
    sheet = hero(inventory=gear, fatigue=fatigue, deprived=True)
    assert said in str(play(sheet, "go_without").headline)
    assert after(sheet, "go_without")["fatigue"] == then


def test_a_scroll_takes_no_slot_whatever_its_row_says():
    sheet = hero(inventory=[{"name": "Scroll", "magic": "scroll"}])
    assert (sheet["slots"], sheet["inventory_used"]) == (0, 0)


@pytest.mark.parametrize("rest", CAIRN.party.rests)
def test_a_rest_with_a_full_inventory_does_not_claim_to_restore_hp(rest):
    assert "once you free a slot" in str(play(hero(inventory=[PLATE] * 5), rest).headline)


def test_a_rest_restores_hp_that_a_lasting_effect_adds():
    player = Client(new_session())
    hurt = player.open("cairn", base_hp=3, hp_lost=7)
    player.give(hurt, "Blessed", {"hp_max": 5})
    player.roll(hurt, "short_rest")
    assert hurt.sheet["hp"] == 8


@pytest.mark.parametrize(
    ("faces", "now", "most"), [([2, 2, 2], 8, 12), ([4, 3, 3], 10, 12), ([5, 5, 5], 15, 15)]
)
def test_a_head_wound_takes_a_throw_above_the_present_score(faces, now, most):
    done = after(hero(str_lost=4), "scar_change_str", faces)
    assert (done["str"], done["str_max"]) == (now, most)


def test_the_journal_keeps_what_was_written_on_a_scroll():
    player = Client(new_session())
    scroll = {"name": "Scroll", "magic": "scroll", "$description": "Opens any door"}
    mage = player.open("cairn", inventory=[scroll])
    player.roll(mage, "cast", inventory="Scroll")
    written = [(each["title"], each["text"]) for each in mage.character.journal if "title" in each]
    assert (mage.sheet["inventory"], written) == ((), [("Scroll", "Opens any door")])


def test_its_blank_page_can_be_worded_any_number_of_times():
    """Wording it reads formulas again, which must not count towards the file's limit."""
    game = GAMES["cairn"]
    assert len({len(game.teaching(game).instructions) for _ in range(400)}) == 1
