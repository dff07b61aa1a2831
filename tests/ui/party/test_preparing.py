"""The bestiary, encounters, pregenerated characters and several parties."""

import json

import pypdfium2
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListView, QTextBrowser

from tests.ui.player import settle
from tests.ui.table import acting, health, rows


def pages_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def prepare_ambush(table):
    table.click("Prepare", "From the foes at the table")
    table.type("Name of the encounter", "Ambush")
    table.type("Notes", "They flee at dawn.")
    table.click("goblin: one more", "Add a foe", "Bridge troll")


def test_an_encounter_starts_in_one_click_and_can_be_run_again(table):
    prepare_ambush(table)
    table.click("Back to the table", "End the fight")
    table.restart()
    for _ in range(2):
        table.roll("Start Ambush", 6, 1, 1, 1, 1, 1)
        assert list(health(table).items())[2:] == [
            ("goblin 1", "6/6"),
            ("goblin 2", "6/6"),
            ("goblin 3", "6/6"),
            ("Bridge troll", "18/18"),
        ]
        assert acting(table) == ("Round 1", "Brannock")
        assert "Ambush" in table.words()
        assert table.find("Notes", QTextBrowser).toPlainText() == "They flee at dawn."
        table.pip("goblin 1 · Wounds", 2)
        table.click("End the fight")


def test_an_encounter_prints_with_its_notes_and_weapons(table, tmp_path):
    prepare_ambush(table)
    table.click("Print Ambush", "Export PDF…")
    table.choose_file(tmp_path / "ambush.pdf")
    (page,) = pages_of(tmp_path / "ambush.pdf")
    assert [w for w in ("Ambush", "flee at dawn", "goblin 3", "Tree trunk") if w not in page] == []
    assert "Brannock" not in page


def test_an_encounter_without_foes_prints_its_notes(table, tmp_path):
    table.click("Prepare", "New encounter")
    table.type("Name of the encounter", "Riddles")
    table.type("Notes", "The door asks three.")
    table.click("Print Riddles", "Export PDF…")
    table.choose_file(tmp_path / "riddles.pdf")
    (page,) = pages_of(tmp_path / "riddles.pdf")
    assert ("The door asks three." in page, "Brannock" in page) == (True, False)


def test_the_bestiary_marks_its_examples_and_keeps_the_gms_own(table):
    table.click("More for goblin 2", "Save to the bestiary", "Prepare")
    assert table.words().count("Example") == 4
    table.click("Edit goblin", "Wounds: one more", "OK", "Remove goblin", "Undo")
    table.restart()
    table.click("Add foes", "How many: one more", "goblin")
    assert list(health(table).items())[-2:] == [("goblin 3", "7/7"), ("goblin 4", "7/7")]


def test_a_foes_notes_keep_their_lines_when_they_are_edited(table):
    table.click("Add foes")
    table.type("Name", "hag")
    table.type("Notes", "Cackles.")
    table.press("Return")
    QTest.keyClicks(table.box("Notes"), "Flees")
    table.click("Add", "More for hag", "Save to the bestiary", "Prepare", "Edit hag")
    table.box("Notes").setFocus()
    table.box("Notes").moveCursor(QTextCursor.MoveOperation.End)
    QTest.keyClicks(table.box("Notes"), " at 2.")
    table.click("OK", "Edit hag")
    assert table.box("Notes").text() == "Cackles.\nFlees at 2."


def test_a_damaged_foe_of_an_encounter_is_named_and_the_rest_come(table):
    prepare_ambush(table)
    table.click("Back to the table", "End the fight")
    table.window.close()
    table.leave()
    path = table.data.root / "prepared.json"
    stored = json.loads(path.read_text("utf-8"))
    stored["encounters"][0]["foes"][0]["character"]["values"]["rage"] = "lots"
    path.write_text(json.dumps(stored))
    table.launch()
    table.roll("Start Ambush", 1, 1, 1)
    assert 'goblin: values.rage: "lots" is not a whole number' in table.notices
    assert set(rows(table)) == {"Brannock", "Ilse", "Bridge troll"}


def test_a_set_of_pregenerated_characters_is_a_party_ready_to_print(table, tmp_path):
    table.click("Prepare", "Make a set", "4")
    assert (len(rows(table)), len(table.library)) == (4, 6)
    table.click("Print…")
    table.click("Export PDF…")
    table.choose_file(tmp_path / "heroes.pdf")
    *sheets, summary = pages_of(tmp_path / "heroes.pdf")
    assert all(
        name in page and name in summary for name, page in zip(rows(table), sheets, strict=True)
    )


def test_each_party_has_its_own_fight_and_opens_from_its_members(table):
    table.roll("Roll initiative", 6, 1, 4, 2)
    table.start("rpg", name="Pim", rage=1)
    table.click("Party Table", "Parties", "New party")
    table.type("Name of the party", "Tuesdays")
    table.press("Return")
    table.click("Add characters", "Pim")
    table.press("Esc")
    table.restart()
    assert (list(rows(table)), "Tuesdays" in table.words()) == (["Pim"], True)

    table.menu("View", "Characters")
    table.click("Group by party")
    library = table.find("Characters", QListView)
    listed = [library.model().index(n) for n in range(library.model().rowCount())]
    names = [index.data().split(",")[0] for index in listed]
    assert names == ["Party · RPG", "Brannock", "Ilse", "Tuesdays", "Pim"]
    library.clicked.emit(listed[2])
    settle()
    assert "Round 1 · Brannock" in table.words()
    table.click("Party Table")
    assert acting(table) == ("Round 1", "Brannock")

    table.click("Parties", "Tuesdays", "Parties", "Disband")
    assert rows(table) == {}
    table.click("Undo")
    assert list(rows(table)) == ["Pim"]


def test_a_lone_player_meets_none_of_it(fighter):
    assert [name for name in ("Group by party", "Prepare", "Parties") if fighter.all(name)] == []
    fighter.restart()
    assert not (fighter.data.root / "prepared.json").exists()
