"""What the player writes, and the gains and losses that note themselves."""

from datetime import date, timedelta

import pytest
from msgspec.structs import astuple

from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.journal import MOST_ENTRIES
from sheetapp.play.commands.characters import ReplaceCharacter, SetLock, SwitchGame
from sheetapp.play.commands.journal import AddEntry, ChangeEntry, RemoveEntry
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import Amend
from sheetapp.play.commands.values import (
    AddRow,
    AddToValue,
    ChangeTrack,
    RemoveRow,
    SetValue,
    TakePackage,
    WriteText,
)
from tests.play.support import NOW, homebrew

GOLD, EQUIPMENT = Address("gold"), Address("equipment")


def notes(gm, *how):
    """The earliest first."""
    entries = reversed(gm.views.journal(*how)[0])
    return [": ".join(filter(None, [str(each.title), each.text])) for each in entries]


def treasure(character, place, column="name"):
    return Address("treasures", character.sheet["treasures"][place].id, column)


def test_an_entry_is_dated_today_and_each_field_of_it_is_typed_as_one_step(gm, fighter):
    key = fighter.key
    assert gm.do(AddEntry(key)) == "New entry"
    (entry,), _ = gm.views.journal()
    assert astuple(entry)[1:] == (NOW.date(), "2026-03-07", "", "", None)
    for values in ({"title": "S"}, {"title": "Salt\nroad"}, {"text": "Met"}, {"text": "Met\nher"}):
        assert gm.do(ChangeEntry(key, entry.id, values, 1)) == "Edit Journal"
    gm.do(ChangeEntry(key, entry.id, {"date": "2026-01-02"}))
    written = ({"date": "2026-01-02", "title": "Salt road", "text": "Met\nher"},)
    assert (fighter.character.journal, len(fighter.done)) == (written, 4)
    gm.refused(ChangeEntry(key, entry.id, {"date": "soon"}), '"soon" is not a date')
    gm.refused(ChangeEntry(key, entry.id, {"amount": 9}), "not on offer")
    assert gm.do(RemoveEntry(key, entry.id)) == "Remove the entry"
    for command in (RemoveEntry(key, entry.id), ChangeEntry(key, entry.id, {})):
        gm.refused(command, "no longer on the sheet")


def test_the_latest_come_first_and_can_be_narrowed(gm):
    journal = [
        {"date": " 2026-03-01T20:00", "title": "Café", "text": "Met the ferryman."},
        {"date": "3rd of Thaw", "title": "Lost"},
        {"date": "2026-02-01", "title": "Early"},
        {"date": "2026-03-01", "key": "gold", "amount": -3, "text": "Ferry"},
    ]
    gm.load("rpg", journal=journal)
    assert notes(gm) == ["Lost", "Early", "Café: Met the ferryman.", "−3 Gold: Ferry"]
    assert (notes(gm, "gains"), len(notes(gm, "written"))) == (["−3 Gold: Ferry"], 3)
    assert notes(gm, "all", "FERRY cafe") == ["Café: Met the ferryman."]
    assert notes(gm, "all", "thaw", None, 2) == ["Lost", "Early"]
    shown, more = gm.views.journal(most=1)
    assert ([(each.day, each.gain) for each in shown], more) == ([(date(2026, 3, 1), -3)], 3)


def test_gold_is_noted_with_its_reason_in_the_same_undo_step(gm, fighter):
    gm.do(AddToValue(fighter.key, GOLD, 50, reason=" The troll’s hoard "))
    gm.do(SetValue(fighter.key, GOLD, 38))
    gm.do(SetValue(fighter.key, Address("rage"), 3, "Not a gain"))
    assert notes(gm) == ["+50 Gold: The troll’s hoard", "−12 Gold"]
    assert fighter.character.journal[1] == {
        "date": "2026-03-07",
        "game": "rpg",
        "key": "gold",
        "amount": -12,
    }
    gm.do(ChangeEntry(fighter.key, fighter.character.journal[1].id, {"text": "Inn"}))
    gm.do(SwitchGame(fighter.key, "stage"))
    assert notes(gm)[1] == "−12 Gold: Inn"
    for _ in range(4):
        gm.do(Undo())
    assert (fighter.sheet["gold"], len(notes(gm))) == (50, 1)


@pytest.mark.parametrize(
    ("steps", "noted"),
    [
        ([1, 1, 1, -1], ["+2 Gold"]),
        ([5, 5], ["+5 Gold", "+5 Gold"]),
        ([5, 20, -20], ["+5 Gold"]),
        ([(1, "Tip"), (1, "Tip")], ["+1 Gold: Tip"] * 2),
        ([(5, "Won"), (-5, "Lost")], ["+5 Gold: Won", "−5 Gold: Lost"]),
        ([(5, "Won"), 1], ["+5 Gold: Won", "+1 Gold"]),
    ],
)
def test_single_steps_join_and_a_slip_that_is_put_right_leaves_no_note(gm, fighter, steps, noted):
    for amount, reason in (step if isinstance(step, tuple) else (step, "") for step in steps):
        gm.do(AddToValue(fighter.key, GOLD, amount, reason=reason))
    assert notes(gm) == noted


def test_another_days_note_is_left_alone(gm, fighter):
    gm.do(AddToValue(fighter.key, GOLD, 1))
    gm.do(AddRow(fighter.key, "treasures"))
    gm.session.now = lambda: NOW + timedelta(days=7)
    gm.do(WriteText(fighter.key, treasure(fighter, 0), "Rope"))
    gm.do(RemoveRow(fighter.key, *treasure(fighter, 0)[:2]))
    assert notes(gm) == ["+1 Gold", "+1 Item", "−1 Rope"]


def test_an_effect_on_gold_is_no_gain(gm, fighter):
    gm.give(fighter, "Credit", {"gold": 10})
    gm.do(AddToValue(fighter.key, GOLD, 2))
    assert notes(gm) == ["+2 Gold"]


def test_an_item_is_noted_under_the_name_that_it_is_then_given(gm, fighter):
    gm.do(AddRow(key := fighter.key, "treasures"))
    gm.do(AddToValue(key, GOLD, 2))
    for name in ("R", "Rope"):
        gm.do(WriteText(key, treasure(fighter, 0), name, 1))
    gm.do(SetValue(key, treasure(fighter, 0, "count"), 4))
    gm.do(AddRow(key, "treasures", 0))
    gm.roll(fighter, "drink", treasure="Red Elixir")
    gm.do(RemoveRow(key, *treasure(fighter, 0)[:2]))
    assert notes(gm) == [
        *("+1 Rope", "+2 Gold", "+3 Rope", "+1 Red Elixir"),
        *("−1 Red Elixir: Drink Red Elixir", "−4 Rope"),
    ]


def test_rows_that_are_added_together_and_named_later_get_a_note_each(gm, fighter):
    for _ in range(3):
        gm.do(AddRow(fighter.key, "treasures"))
    for place, name in enumerate(("Rope", "Lamp", "Map")):
        gm.do(WriteText(fighter.key, treasure(fighter, place), name))
    assert sorted(notes(gm)) == ["+1 Lamp", "+1 Map", "+1 Rope"]


def test_renaming_changes_only_the_latest_gain_of_that_item_and_no_loss(gm):
    ann = gm.open("rpg", treasures=["Rope"])
    for count in (3, 6, 4):
        gm.do(SetValue(ann.key, treasure(ann, 0, "count"), count))
    gm.do(WriteText(ann.key, treasure(ann, 0), "Cord"))
    assert notes(gm) == ["+2 Rope", "+3 Cord", "−2 Rope"]


def test_lines_of_equipment_are_noted_but_not_a_rewording(gm):
    oru = gm.open("precursor", equipment="Rope\nLamp")
    for run, text in enumerate(("Rope\nLamp\n\n M", "Rope\nLamp\n\n Map ", "Rope\nLantern\nMap")):
        gm.do(WriteText(oru.key, EQUIPMENT, text, max(1, run)))
    gm.do(WriteText(oru.key, EQUIPMENT, "Map"))
    assert notes(gm) == ["+1 Map", "−1 Rope", "−1 Lantern"]
    gm.do(WriteText(oru.key, EQUIPMENT, "\n".join(["Map", *map(str, range(99))])))
    assert len(notes(gm)) == 3 + 50


def test_experience_and_weapons_are_noted_and_training_is_its_own_reason(gm):
    oru = gm.open("precursor", skills=[{"name": "Swim", "level": 1}])
    gm.do(AddToValue(oru.key, Address("experience"), 5, reason="The ford"))
    gm.roll(oru, "improve", 1, skill="Swim")
    gm.do(AddRow(oru.key, "weapons", 0))
    assert notes(gm) == ["+5 Experience: The ford", "−2 Experience: Improve Swim", "+1 Punch"]


def test_a_homebrew_game_notes_its_goods_and_an_amended_roll_takes_its_note_back():
    gm, ann = homebrew(
        'fields = { coin = "number", wits = "number", luck = { type = "number", pips = 3 } }\n'
        '[actions.steal]\nfor = "wits"\nroll = "d6 + this"\nat_least = 4\n'
        'outcomes = [{ when = "success", gain = { coin = 3 } }]'
    )
    assert ann.sheet.game.noted == ("coin",)
    gm.roll(ann, ann.sheet.game.actions[0].key, 4)
    assert [note.split(":")[0] for note in notes(gm)] == ["+3 Coin"]
    gm.do(WriteText(ann.key, Address("notes"), "Later"))
    gm.do(Amend(-1))
    assert (ann.sheet["coin"], notes(gm)) == (0, [])


def test_a_full_journal_takes_no_more_and_holds_up_no_edit(gm):
    ann = gm.load("rpg", journal=["Old"] * (MOST_ENTRIES - 1))
    gm.do(AddEntry(ann.key))
    assert len({entry.id for entry in ann.character.journal}) == 20_000
    gm.refused(AddEntry(ann.key), "A journal holds at most 20000 entries.")
    gm.do(AddToValue(ann.key, GOLD, 5))
    assert (ann.sheet["gold"], len(ann.character.journal)) == (5, 20_000)


@pytest.mark.parametrize(
    ("game", "loot", "frozen"),
    [
        ("rpg", {"gold": 3, "armor": "plate", "shield": True, "melee_weapon": "Axe"}, "rage"),
        ("stage", {"equipment": "Rope", "rank": 1}, "max_health"),
        ("precursor", {"equipment": "Rope", "armor": 2, "experience": 3}, "strength"),
    ],
)
def test_the_lock_lets_loot_be_written_down(gm, game, loot, frozen):
    ann = gm.open(game)
    gm.do(SetLock(ann.key, True))
    for key, value in loot.items():
        gm.do(SetValue(ann.key, Address(key), value))
    gm.do(AddRow(ann.key, {"rpg": "treasures", "stage": "edges", "precursor": "weapons"}[game]))
    gm.refused(SetValue(ann.key, Address(frozen), 1), "Unlock the sheet to change this")


def test_what_is_frozen_says_why_and_can_still_be_described(gm):
    wren = gm.open("stage", boons=["Strong"])
    assert gm.views.sheet().name.why_frozen == ""
    gm.do(SetLock(wren.key, True))
    assert "locked for play. Unlock it" in str(gm.views.sheet().name.why_frozen)
    gm.refused(WriteText(wren.key, Address("boons", 0, "name"), "Weak"), "Unlock")
    gm.do(WriteText(wren.key, Address("boons", 0, "$description"), "As an ox "))
    boons = next(b for b in gm.views.sheet().blocks() if getattr(b, "key", "") == "boons")
    assert (boons.row(0).description, boons.description(0).frozen) == ("As an ox", False)


@pytest.mark.parametrize("start", ["roll", "lock", "wound", "entry"])
def test_start_as_leaves_once_play_has_begun(gm, mage, start):
    ann = gm.open("rpg")
    gm.roll(mage, "initiative", 1)
    gm.do(TakePackage(ann.key, 2))
    gm.do(AddToValue(ann.key, GOLD, 10))
    gm.give(ann, "Tome", {"black_magic": 1})
    for _ in range(10):
        gm.roll(ann, "initiative", 1)
    view = gm.views.sheet()
    assert (view.offers_packages, view.packages[2].taken) == (True, True)
    commands = {
        "lock": SetLock(ann.key, True),
        "wound": ChangeTrack(ann.key, "damage_taken", -1, relative=True),
        "entry": AddEntry(ann.key),
    }
    gm.do(commands[start]) if start in commands else gm.roll(ann, "initiative", 1)
    assert not gm.views.sheet().offers_packages


def test_only_the_last_note_is_joined_whatever_came_before_it(gm):
    ann = gm.load("rpg", journal=[{"date": "2026-01-01", "text": "Old"}])
    for amount in (1, 1):
        gm.do(AddToValue(ann.key, GOLD, amount))
    assert notes(gm) == ["Old", "+2 Gold"]


def test_a_note_needs_a_key_and_an_amount_and_odd_values_are_shown_as_written(gm):
    journal = [
        {"key": "gold", "title": ["Zoë"]},
        {"amount": 1, "title": 7},
        {"key": "old_coin", "amount": 0},
    ]
    gm.load("rpg", journal=journal)
    assert (notes(gm, "written"), notes(gm, "gains")) == (['["Zoë"]', "7"], ["+0 Old coin"])


def test_an_entry_is_still_itself_after_the_file_was_changed_around_it(gm):
    ann = gm.load("rpg", journal=["First", "Second", "Third"])
    document = {"game": "rpg", "journal": ["New", "First", "Third"]}
    gm.do(ReplaceCharacter(ann.key, document, "file"))
    gm.do(RemoveEntry(ann.key, 0))
    assert notes(gm) == ["New", "Third"]
    gm.refused(RemoveEntry(ann.key, 10**6), "no longer on the sheet")
