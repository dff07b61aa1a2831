"""Picking an entry does the same in the window and on a phone."""

import pytest

from sheetapp.model.party.loot import THE_PARTY, Item
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.compendium import PickEntry, RemovePack
from sheetapp.play.commands.loot import HandOutLoot
from tests.compendium.packs import install, install_many
from tests.forms.users import story
from tests.play.support import Computer
from tests.web.support import Host, elements

FLAME_TONGUE = {
    "name": "Flame tongue",
    "$description": "A sword that burns <b>when drawn</b>.",
    "$effect": {"adds": {"roll:melee": 1}},
}


@story
def test_a_search_finds_suggestions_and_entries_and_a_free_name_is_added_as_typed(user):
    install(user.gm.data)
    user.start("rpg", name="Ann")
    user.click("Add a treasure")
    user.type("Name", "tongue FIRE")
    user.click("About Flame tongue")
    assert "A sword that burns <b>when drawn</b>." in user.text
    assert "CC0" in user.text
    user.click("Add", "Add a treasure")
    user.type("Name", "epee of ASH")
    user.click("Add", "Add a treasure")
    user.type("Name", "lante")
    user.click("Lantern", "Add a treasure")
    user.type("Name", "Grave")
    user.enter()
    assert not user.in_form
    names = [{"name": each} for each in ("Épée of ash", "Lantern", "Grave")]
    assert [*user.sheet.character.values["treasures"]] == [FLAME_TONGUE, *names]
    assert [str(each.name) for each in user.sheet.effects] == ["Flame tongue"]


@story
def test_an_entry_for_a_text_becomes_a_line_of_it(user):
    entries = [{"list": "equipment", "name": "Trick coin", "description": "Two\nheads."}]
    install(user.gm.data, game="stage", entries=entries, tables=[], foes=[])
    user.start("stage", name="Ann", equipment="Rope")
    user.click("Suggestions for Equipment")
    user.type("Search", "trick coin")
    user.click("Trick coin")
    assert user.sheet["equipment"] == "Rope\nTrick coin: Two heads."


@pytest.fixture
def gm(tmp_path):
    computer = Computer(tmp_path)
    install(computer.data)
    return computer


def test_a_character_needs_no_pack_and_its_file_holds_only_what_was_picked(gm):
    ann = gm.open("rpg", name="Ann")
    gm.do(PickEntry(ann.key, "barrow", "flame-tongue"))
    gm.do(RemovePack("rpg", "barrow"))
    again = gm.restarted().workspace
    assert [*again.current.character.values["treasures"]] == [FLAME_TONGUE]
    assert "barrow" not in again.path_of(again.current).read_text("utf-8").lower()


def test_an_entry_that_its_game_cannot_hold_is_refused_by_name(gm):
    entries = [{"id": "a", "list": "treasures", "name": "Ring", "columns": {"count": "many"}}]
    install(gm.data, "odd", entries=entries)
    gm.refused(PickEntry(gm.open("rpg").key, "odd", "a"), "Ring: count")


def test_a_column_that_the_game_no_longer_has_is_in_the_description(gm):
    columns = {"count": 2, "weight": 0.5, "cursed": True, "holy": False}
    ring = {"id": "a", "list": "treasures", "name": "Ring", "description": "Old."}
    install(gm.data, "odd", entries=[ring | {"columns": columns}])
    gm.do(PickEntry((ann := gm.open("rpg")).key, "odd", "a"))
    row = {"name": "Ring", "count": 2, "$description": "Old.\nWeight: 0.5 · Cursed"}
    assert [*ann.character.values["treasures"]] == [row]


def test_a_locked_list_takes_no_entry(gm):
    install(gm.data, game="stage", entries=[{"id": "a", "list": "boons", "name": "Lucky"}])
    ann = gm.open("stage", name="Ann")
    gm.do(SetLock(ann.key, True))
    gm.refused(PickEntry(ann.key, "barrow", "a"), "Unlock the sheet")


def test_loot_hands_an_entry_to_a_member_or_the_party(gm):
    gm.seat(ann := gm.open("rpg", name="Ann"))
    sword, wine = (Item("", "", entry=("barrow", e)) for e in ("flame-tongue", "grave-wine"))
    gm.do(HandOutLoot({}, [], [(sword, ann.id), (wine, THE_PARTY)]))
    assert [*ann.character.values["treasures"]] == [FLAME_TONGUE]
    assert (gm.session.party.things[-1].name, gm.session.party.things[-1].record["count"]) == (
        "Grave wine",
        2,
    )


def test_a_phone_gets_a_long_list_page_by_page_and_never_all_of_it(tmp_path):
    gm = Host(tmp_path)
    install_many(gm.data, 1_000)
    gm.share(ann := gm.open("rpg", name="Ann"))
    phone, counts = gm.phone(ann), []
    phone.tap("Add a treasure")
    while "There are more" not in phone.text:
        phone.tap("More")
        counts.append(sum(each[0].endswith(".found") for each in elements(phone.front)))
    assert (counts[0], counts[-1]) == (32, 400)
