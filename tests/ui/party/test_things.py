"""The party's own things, on the GM's card."""

import pytest

from sheetapp import games
from sheetapp.model.party.loot import items_of
from sheetapp.model.values.fields import ListField
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.seats import AddMember
from sheetapp.play.commands.taking import PutInItem
from sheetapp.structs import replace
from sheetapp.ui.party.page import ThingsCard
from tests.play.party.test_things import entries, log, readings, things
from tests.web.games import GAMES, character_of

ADD = "Add to the party’s own"


def member(player, name):
    return next(each for each in player.client.session.characters.values() if each.title == name)


def test_the_gm_adds_counts_hides_gives_and_writes(table):
    table.click(ADD, "Purple Elixir", ADD, "Counter", "Count: one more")
    table.type("Name", "Torches")
    table.click("Add", "Torches: one more", ADD, "Clock", "Hidden from players")
    table.type("Name", "The alarm")
    table.click("Add")
    table.mark("The alarm", 2)
    table.click("The party’s Gold")
    table.keypad(14, "Gain")
    table.click("The party’s Gold", "Ilse")
    table.keypad(4, "Give")
    table.click("Give Purple Elixir to…", "Ilse", "Party journal", "New entry")
    table.type("Entry", "We went in.")
    table.press("Esc")
    assert log(table.client) == ["Loot · to Ilse: Purple Elixir", "Loot · to Ilse: 4 Gold"]
    assert member(table, "Ilse").sheet["treasures"][0]["kind"] == "purple_elixir"
    table.restart()
    assert readings(table.client) == {"Gold": "10", "Torches": "2", "The alarm": "2/4"}
    assert things(table.client)["The alarm"].is_hidden
    assert entries(table.client)[0]["text"] == "We went in."
    table.click("Edit Torches", "Remove")
    assert "Torches" not in table.words(table.window.findChild(ThingsCard))


def test_loot_goes_into_the_purse_and_disbanding_asks_first(table):
    table.click("Loot", "Gold: one more", "Into the party’s purse")
    assert readings(table.client) == {"Gold": "1"}
    table.click("Parties", "Disband")
    assert "Gold 1" in table.words()
    table.press("Return")
    assert readings(table.client) == {"Gold": "1"}
    table.click("Disband", "Disband")
    assert table.client.session.party.state.is_empty


@pytest.mark.parametrize("game", GAMES)
def test_an_item_of_any_game_is_edited_and_given_back_whole(player, game):
    client = player.client
    made = character_of(game, catalog := games.catalog())
    carried = catalog[made.game].sheet().character.games
    owner = client.workspace.add(replace(made, games=carried).with_values({"name": "Ann"}))
    player.do(ShowTable(True, owner.sheet.game.id))
    player.do(AddMember(owner.key))
    held = [*items_of(owner.sheet, owner.id)]
    if not held:
        player.click(ADD)
        player.type("Name", "Rope")
        player.click("Add", "Give Rope to…", "Ann")
        assert "Rope" in str(owner.character.values)
    for item in {each.key: each for each in held}.values():
        before = owner.sheet[item.key]
        player.do(PutInItem(owner.key, item))
        player.click(f"Edit {item.name}", "Done", f"Give {item.name} to…", "Ann")
        is_list = isinstance(owner.sheet.game.declared[item.key], ListField)
        assert owner.sheet[item.key] == before if is_list else item.name in owner.sheet[item.key]
