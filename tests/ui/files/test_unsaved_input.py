"""What is typed is either saved, kept for later, or visibly refused."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp.model.values.fields import MAX_NOTES_LENGTH
from tests.ui.player import LEFT, NO_KEYS, settle
from tests.ui.table import rows

ADD = "Add an effect or a counter"


def click_beside(player):
    popover = QApplication.activePopupWidget()
    QTest.mouseClick(popover, LEFT, NO_KEYS, QPoint(-20, -20))
    settle()
    assert QApplication.activePopupWidget() is not popover


def paste_too_much_between(player, name, before, after):
    player.type(name, before)
    QApplication.clipboard().setText("words " * (MAX_NOTES_LENGTH // 6 + 1))
    player.box(name).paste()
    QTest.keyClicks(player.box(name), after)
    settle()
    assert "holds at most" in player.notices
    assert player.box(name).text() == before + after


@pytest.mark.parametrize(("name", "key"), [("Entry", "text"), ("Title", "title")])
def test_a_journal_entry_refuses_too_long_a_paste_and_saves_what_follows(fighter, name, key):
    fighter.click("Journal", "New entry")
    paste_too_much_between(fighter, name, "We met", " a troll")
    fighter.restart()
    assert fighter.saved["journal"][0][key] == "We met a troll"


def test_so_do_an_encounter_and_a_party(table):
    table.click("Parties")
    paste_too_much_between(table, "Name of the party", "Tues", "days")
    table.press("Return")
    table.click("Prepare", "New encounter")
    paste_too_much_between(table, "Name of the encounter", "Am", "bush")
    paste_too_much_between(table, "Notes", "At", " dusk")
    session = table.client.session
    (ambush,) = session.preparation.encounters(table.client.game)
    assert (session.party.state.name, ambush.name, ambush.notes) == (
        "Tuesdays",
        "Ambush",
        "At dusk",
    )


def test_so_does_a_counter(fighter):
    fighter.click(ADD, "Your own counter…")
    paste_too_much_between(fighter, "Name", "Arr", "ows")
    assert [each.name for each in fighter.sheet.counters] == ["Arrows"]


def test_half_filled_loot_outlasts_a_click_beside_it_and_is_handed_out_once(table):
    table.click("Loot", "Gold", "4", "0")
    click_beside(table)
    table.click("Gold", "Set", "Brannock", "Hand over an item")
    table.type("A new item", "Crown")
    click_beside(table)
    table.click("Hand over an item", "Add")
    click_beside(table)
    table.click("Hand over an item", "Add", "Ilse")
    click_beside(table)

    table.click("Loot")
    assert {"Shares: 40", "Crown for Ilse"} <= {*table.words()}
    table.click("Hand out")
    sheets = [rows(table)[name].view.sheet for name in ("Brannock", "Ilse")]
    assert [(each["gold"], len(each["treasures"])) for each in sheets] == [(0, 0), (40, 1)]
    table.click("Loot")
    assert not {"Shares: 40", "Crown for Ilse"} & {*table.words()}


def test_half_made_foes_outlast_a_click_beside_them_but_not_escape(table):
    table.click("Add foes", "Defense: one more", "How many: one more")
    table.type("Name", "orc")
    click_beside(table)
    table.click("Add foes", "Add")
    assert [rows(table)[name].view.sheet["defense"] for name in ("orc 1", "orc 2")] == [1, 1]
    table.click("Add foes")
    assert table.box("Name").text() == ""
    table.type("Name", "rat")
    table.press("Escape")
    table.click("Add foes")
    assert table.box("Name").text() == ""


def test_a_draft_stays_with_its_own_foe(table):
    table.click("More for goblin 1", "Change its numbers")
    table.type("Name", "chief")
    click_beside(table)
    table.click("More for goblin 2", "Change its numbers")
    assert table.box("Name").text() == "goblin 2"
    click_beside(table)
    table.click("More for goblin 1", "Change its numbers", "OK")
    assert "chief" in rows(table)


def test_a_kept_amount_is_typed_over_and_stays_with_its_character(fighter):
    fighter.click("Take damage", "3")
    click_beside(fighter)
    fighter.click("Take damage")
    assert fighter.box("Amount").text() == "3"
    fighter.click("4")
    assert fighter.box("Amount").text() == "4"
    click_beside(fighter)
    fighter.start("rpg", name="Other")
    fighter.click("Take damage")
    assert fighter.box("Amount").text() == ""


def test_a_favourite_under_a_taken_name_keeps_the_old_one(fighter):
    for notation in ("3d4", "2d4"):
        fighter.type("Dice notation", notation)
        fighter.click("Save as a favourite")
        fighter.type("Name", "Darts")
        fighter.click("Add")
    fighter.roll("Darts", 4, 4, 4)
    fighter.roll("Darts (2)", 1, 1)
    assert "Darts (2): 2" in fighter.log[0]


def test_a_foe_under_a_taken_name_keeps_the_old_one_and_the_same_foe_is_saved_once(table):
    table.click("More for goblin 1", "Save to the bestiary")
    table.restart()
    table.click("More for goblin 2", "Save to the bestiary", "Prepare", "New foe")
    table.type("Name", "goblin")
    table.click("Add")
    foes = table.client.session.preparation.foes(table.client.game)
    saved = {each.name: each.sheet["defense"] for each in foes if not each.is_example}
    assert saved == {"goblin": 1, "goblin (2)": 0}


def test_a_new_foes_notes_have_a_visible_box(table):
    table.click("Add foes")
    table.box("Name").setFocus()
    image = table.box("Notes").grab().toImage()
    middle = image.height() // 2
    assert image.pixelColor(0, middle) != image.pixelColor(image.width() // 2, middle)
