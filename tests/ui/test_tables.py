"""Rolling on tables from the window's notes, journal and picker."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QTextBrowser

from tests.compendium.packs import install
from tests.play.support import FIGHTER
from tests.ui.player import Player, settle
from tests.ui.table import seat


@pytest.fixture
def gm(qtbot, tmp_path):
    made = Player(tmp_path)
    yield made
    made.leave()


def with_pack(gm, **changed):
    install(gm.data, **changed)
    gm.client.session.compendium.of("rpg").reload()


def test_a_launch_reads_no_pack_and_a_note_gets_its_button_soon_after(gm, qtbot):
    install(gm.data)
    gm.start("rpg", name="Ann", notes="The hoard")
    gm.restart()
    assert gm.client.session.compendium.loaded == {}
    assert gm.all("Roll on a table")
    qtbot.waitUntil(lambda: bool(gm.all("Roll on Hoard")))


def test_a_name_in_a_journal_entry_rolls_with_real_dice(gm):
    with_pack(gm)
    gm.start("rpg", name="Ann")
    gm.dice.will_show(5)
    gm.click("Roll on a table", "Roll on Treasure / Hoard", "Put the roll in the journal")
    gm.click("Give to Ann", "Journal", "I throw real dice")
    assert gm.sheet["treasures"][0]["name"] == "Flame tongue"
    gm.click("Roll on Hoard", "1", "6", "5")
    assert "Hoard: 11 gold" in gm.log[0]


def test_a_name_in_an_encounters_notes_is_a_link(gm):
    with_pack(gm)
    seat(gm, "rpg", FIGHTER)
    gm.click("Prepare", "New encounter")
    gm.type("Name of the encounter", "Vault")
    gm.type("Notes", "A d6 trap, a hoard, and 2d4 rats.")
    gm.click("Back to the table", "Start Vault")
    text = gm.find("Notes", QTextBrowser)
    assert " ".join(text.toPlainText().split()) == "A d6 trap, a hoard , and 2d4 rats."
    gm.dice.will_show(4)
    place = text.place_of(*text.dice[1][1:]).center().toPoint()
    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle()
    assert "Hoard: Grave wine" in gm.log[0]


def test_many_tables_are_searched_or_reached_by_their_collection(gm):
    tables = [
        {"name": name, "collection": f"Site {n}", "rows": [{"text": f"{name} {n}"}] * 2}
        for n in range(30)
        for name in ("Perils at sea", "Peril")
    ]
    with_pack(gm, tables=tables)
    gm.start("rpg", name="Ann")
    gm.dice.will_show(1, 1)
    gm.click("Roll on a table", "Site 29", "Roll on Site 29 / Peril", "Roll on a table")
    gm.type("Search", "peril")
    gm.press("Return")
    assert ["Peril 0" in gm.log[0], "Peril 29" in gm.log[1]] == [True, True]


def test_the_dice_menu_reaches_a_games_lists_of_names(gm):
    gm.start("cairn", name="Ann")
    gm.dice.will_show(1)
    gm.menu("Dice", "Random Table…")
    gm.click("Roll on Names")
    assert f"Names: {gm.sheet.game.declared['name'].suggestions[0]}" in gm.log[0]


def test_a_long_result_scrolls_in_its_card_and_moves_no_button(gm):
    long = "A long story. " * 200
    with_pack(gm, tables=[{"name": "Tale", "rows": [{"text": "Short"}, {"text": long}]}])
    gm.resize(1366, 768)
    gm.start("rpg", name="Ann")
    places = []
    for face in (1, 2):
        gm.dice.will_show(face)
        gm.click("Roll on a table", "Roll on Tale")
        button = gm.find("Roll on a table")
        places.append(button.mapToGlobal(button.rect().topLeft()))
    assert places[0] == places[1]
    area = gm.find("Result", QScrollArea)
    assert (area.widget().text(), area.verticalScrollBar().maximum() > 0) == (long, True)
