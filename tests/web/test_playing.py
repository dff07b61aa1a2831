"""What a player does on a phone."""

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.fights import RollInitiative
from sheetapp.play.commands.parties import NewParty
from sheetapp.play.commands.players import ClearLog, Undo
from sheetapp.play.commands.seats import AddFoes, RemoveSeat
from sheetapp.play.commands.values import AddRow, RemoveRow, SetValue, WriteText
from sheetapp.storage.app_files.sharing_file import SharingFile
from sheetapp.web.limits import MOST_PAGES_OF_A_SEAT
from sheetapp.web.messages import Malformed
from sheetapp.web.shared_table import SharedTable
from tests.play.support import values_in
from tests.web.support import Phone, text_of


def test_a_roll_shows_its_dice_and_reaches_every_screen(table):
    watcher = table.phone(None)
    assert "2d6+2, 72%" in table.one.find("Rage test", "tap")[1]["aria_label"]
    table.one.tap("Rage test", dice=[5, 4])
    assert text_of(table.one.tree("strip")).startswith("5 4 Success")
    table.two.tap("Table")
    for other in (table.two, watcher):
        assert "Brannock Rage test Success" in other.text
    assert table.mine.roll is None
    assert "Brannock · Rage test: Success" in table.log[0]


def test_a_hit_goes_to_the_foe_that_is_picked(table):
    table.do(AddFoes({"name": "Goblin ×2", "health": 9}))
    table.one.tap("Axe", "No target", dice=[5, 4, 3])
    table.one.tap("Apply to…", "Goblin 2")
    assert table.health["Goblin 2"] == "4/9"
    table.one.tap("Table")
    assert "Goblin 1 Unhurt Goblin 2 Hurt" in table.one.text
    table.one.tap("Undo")
    assert table.health["Goblin 2"] == "9/9"
    assert table.one.said.startswith("Undone")


def test_a_question_waits_for_a_phone_that_has_been_away(table):
    table.two.tap("Black Magic", dice=[5, 4, 6, 2])
    asked = text_of(table.two.tree("strip"))
    assert "Which die is the damage?" in asked
    table.table.disconnect(table.two.page, table.two)
    table.one.tap("Rage test", dice=[1, 2])
    again = table.phone(table.ilse)
    assert text_of(again.tree("strip")) == asked
    again.tap("Abandon the roll")
    assert "abandoned" in table.log[0]


def test_real_dice_are_asked_for_one_by_one(table):
    table.one.tap("Next roll", "I throw real dice", "Close", "Rage test")
    assert "What does your d6 show?" in table.one.text
    table.one.tap("6", "3")
    assert "Success" in table.log[0]
    assert "real dice" in table.log[0]
    assert not table.mine.real_dice


def test_a_modifier_moves_the_odds_of_that_phone_alone(table):
    table.one.tap("Next roll", "Modifier: one more", "Close")
    assert "2d6+3, 83%" in table.one.find("Rage test", "tap")[1]["aria_label"]
    assert "2d6, 42%" in table.two.find("Rage test", "tap")[1]["aria_label"]


def test_a_tap_that_is_sent_twice_counts_once(table):
    message = table.one.send(table.one.find("Gold: one more", "tap")[1]["tap"])
    table.one.connect()
    table.one.send(message)
    assert table.brannock.sheet["gold"] == 1
    table.one.tap("Gold: one more")
    assert table.brannock.sheet["gold"] == 2


def test_an_amount_is_noted_in_the_journal_and_saved(table):
    table.one.tap("Gold: 0", "Gain")
    assert table.one.said == "Enter a number first."
    table.one.type("Amount", "12")
    table.one.type("Reason", "Sold the mule")
    table.one.tap("Gain", "Journal")
    assert table.one.find("Reason", "write")[1]["text"] == "Sold the mule"
    table.clock.wait(1000)
    assert values_in(table.workspace.path_of(table.brannock))["gold"] == 12


def test_two_who_write_in_one_text_lose_nothing(table):
    table.do(WriteText(table.brannock.key, Address("notes"), "The gate. The well."))
    base = table.one.find("Notes", "write")[1]["text"]
    table.do(WriteText(table.brannock.key, Address("notes"), "The old gate. The well."))
    table.one.type("Notes", "The gate. The well. A rope.", base)
    assert table.brannock.sheet["notes"] == "The old gate. The well. A rope."


def test_undo_takes_back_ones_own_step_and_not_the_gms(table):
    table.one.tap("Gold: one more")
    table.do(SetValue(table.brannock.key, Address("rage"), 3))
    table.one.tap("Undo")
    assert (table.brannock.sheet["gold"], table.brannock.sheet["rage"]) == (0, 3)


def test_an_effect_of_ones_own_opens_its_editor(table):
    table.one.tap("Add an effect or a counter", "Your own effect…")
    table.one.type("Name", "Ring")
    table.one.tap("Add to a number or a roll", "Every roll", "Close")
    assert "Ring +1" in table.one.text
    assert "83%" in table.one.find("Rage test", "tap")[1]["aria_label"]


def test_a_dialog_closes_when_its_row_has_gone(table):
    table.one.tap("Add an effect or a counter", "Your own counter…")
    assert table.one.tree("dialog")
    table.do(Undo())
    table.session.perform(table.link(table.brannock).player, Undo())
    assert table.one.tree("dialog") is None


def test_any_dice_are_read_back_rolled_and_kept(table):
    table.one.tap("Dice", "d6", "d6")
    assert "2 to 12" in table.one.text
    table.one.tap("Goal")
    table.one.type("Amount", "7")
    table.one.tap("Set")
    table.one.tap("Throw", dice=[3, 4])
    assert "Success" in table.log[0]
    table.one.tap("Save as a favourite")
    table.one.type("Name", "Forage")
    table.one.tap("Add")
    assert table.brannock.character.favourites == ({"name": "Forage", "expr": "2d6", "target": 7},)


def test_each_phone_has_its_own_language(table):
    german = table.phone(table.brannock, languages=["de-AT", "en"])
    assert "Tagebuch" in german.text
    table.one.tap("Rage test", dice=[5, 4])
    assert "Erfolg" in german.text
    assert "Success" in table.one.text
    german.tap("Mehr", "Français")
    assert "Langue" in german.text


def test_the_header_says_whose_turn_it_is(table):
    table.do(RollInitiative(), 6, 1)
    turns = [text_of(each.tree("header")) for each in (table.one, table.two)]
    assert "Round 1 · Your turn" in turns[0]
    assert "Round 1 · Brannock" in turns[1]


def test_start_as_leaves_when_a_fight_begins(table):
    assert "Start as" in table.two.text
    table.do(RollInitiative(), 6, 1)
    assert "Start as" not in table.two.text


def test_phones_stay_with_their_party_while_the_gm_looks_at_another(table):
    table.do(NewParty("Others"))
    table.one.tap("Rage test", dice=[5, 4])
    table.two.tap("Table")
    assert "Brannock · Rage test" in table.two.text


def test_a_revoked_link_ends_and_the_others_stay(table):
    table.table.revoke(table.link(table.brannock))
    assert "Ask the GM for a new one" in table.one.reason
    table.one.send({"do": ["AddToValue", 0, ["gold"], 5]})
    assert table.brannock.sheet["gold"] == 0
    with pytest.raises(Problem, match="no seat"):
        table.one.connect()
    assert "Brannock" in table.phone(table.brannock).text
    assert table.two.reason is None


def test_a_link_works_only_while_its_character_is_seated(table):
    table.do(RemoveSeat(table.brannock.id))
    assert "no seat" in table.one.reason
    table.do(Undo())
    assert "Brannock" in Phone(table, table.one.token).text


def test_what_a_waiting_roll_has_cost_stays_spent_when_sharing_stops(table):
    table.two.tap("Black Magic", dice=[5, 4, 6, 2])
    table.table.close()
    assert table.ilse.sheet.stored("black_used") == 1
    assert table.session.players == [table.player]


def test_the_watching_link_changes_nothing(table):
    watcher = table.phone(None)
    with pytest.raises(Malformed):
        watcher.send({"do": ["RollNotation", "1d6"]})
    assert table.log == []
    assert not any(
        '"do"' in part for _ in watcher.everywhere() for part in watcher.frames[-1].parts.values()
    )


def test_a_link_is_open_on_a_limited_number_of_screens(table):
    for _ in range(MOST_PAGES_OF_A_SEAT - 1):
        table.phone(table.brannock)
    with pytest.raises(Problem, match="too many screens"):
        table.phone(table.brannock)
    table.one.connect()
    assert "Ilse" in table.phone(table.ilse).text


@pytest.mark.parametrize(("kind", "part"), [("effect", "effects"), ("counter", "counters")])
def test_a_name_keeps_the_space_just_typed_and_what_another_wrote(table, kind, part):
    table.one.tap("Add an effect or a counter", f"Your own {kind}")
    table.one.type("Name", "Fire ")
    assert table.one.find("Name", "write")[1]["text"] == "Fire "
    table.one.type("Name", "Cursed Fire ")
    table.one.type("Name", "Fire arrows", base="Fire ")
    assert getattr(table.brannock.character, part)[0]["name"] == "Cursed Fire arrows"


def test_an_entry_that_was_found_stays_while_it_is_corrected(table):
    table.one.tap("Journal", "New entry")
    table.one.type("Entry", "We met Gandlaf")
    table.one.type("Search", "Gandlaf")
    table.one.type("Entry", "We met Gand")
    assert table.one.find("Entry", "write")[1]["text"] == "We met Gand"
    table.one.type("Search", "Gandla")
    assert "Nothing matches." in table.one.text


def test_a_page_that_is_loaded_again_opens_the_same_row_or_none(table):
    for _ in range(2):
        table.do(AddRow(table.brannock.key, "treasures"))
    first, second = table.brannock.sheet["treasures"]
    table.do(WriteText(table.brannock.key, Address("treasures", second.id, "name"), "Rope"))
    table.one.tap("Details of Rope")
    place = {"dialogs": table.one.frames[-1].place.dialogs}
    table.do(RemoveRow(table.brannock.key, "treasures", first.id))
    assert table.phone(table.brannock, place=place).find("Name", "write")[1]["text"] == "Rope"
    table.do(RemoveRow(table.brannock.key, "treasures", second.id))
    assert table.phone(table.brannock, place=place).tree("dialog") is None


def test_a_phone_plays_the_partys_game_while_the_window_shows_another(table):
    watcher, own = table.phone(None), table.one
    table.do(SwitchGame(table.brannock.key, "precursor"))
    table.do(HarmOrHeal([table.brannock.id], "damage", 3))
    assert own.find("Harm or heal, 6/8")
    assert "In the window, this sheet is turned to Precursor." in text_of(own.tree("header"))
    assert "6 / 8" in watcher.text
    own.tap("Rage test", dice=[5, 4])
    assert text_of(own.tree("strip")).startswith("5 4 Success")
    own.tap("Gold: one more")
    own.type("Melee weapon", "Maul")
    assert [*own.everywhere()]
    assert table.brannock.sheet.game.id == "precursor"
    table.do(SwitchGame(table.brannock.key, "rpg"))
    assert (table.brannock.sheet["gold"], table.brannock.sheet["melee_weapon"]) == (1, "Maul")
    assert "In the window" not in text_of(own.tree("header"))


def test_in_a_mixed_party_no_blow_lands_on_a_sheet_that_nobody_plays(table):
    table.session.party.is_mixed = True
    table.do(AddFoes({"name": "Wolf"}))
    table.do(SwitchGame(table.ilse.key, "precursor"))
    assert "Precursor" in text_of(table.two.tree("header"))
    assert "24 / 24" in table.phone(None).text
    table.one.tap("Axe")
    assert ("Wolf" in table.one.text, "Ilse" in table.one.text) == (True, False)
    table.one.tap("No target", dice=[5, 4, 3])
    table.one.tap("Apply to…")
    assert ("Wolf" in table.one.text, "Ilse" in table.one.text) == (True, False)


def test_phones_follow_a_change_to_the_log_alone(table):
    table.one.tap("Rage test", dice=(5, 4))
    watcher = table.phone(None)
    assert "Rage test" in watcher.text
    table.do(ClearLog())
    assert "Rage test" not in watcher.text
    table.do(ClearLog(bring_back=True))
    assert "Rage test" in watcher.text


def test_a_free_roll_offers_both_harm_and_healing(table):
    table.do(SetHealth(table.ilse.id, 1))
    table.dice.will_show(4)
    table.one.send({"do": ["RollNotation", "1d6"]})
    table.one.tap("Apply to…")
    assert ("4 damage" in table.one.text, "4 healed" in table.one.text) == (True, True)
    table.one.tap("Heal Ilse")
    assert table.health["Ilse"] == "5/8"


def test_a_phones_real_dice_outlast_a_restart(table):
    table.one.tap("Dice", "I throw real dice")
    assert table.file.unsaved
    table.file.path.write_bytes(table.file.content())
    again = SharedTable(table.workspace, table.session.party, SharingFile(table.data))
    players = {link.character: link.player for link in again.links.values() if link.player}
    assert [each for each in players if players[each].state.real_dice] == [table.brannock]
