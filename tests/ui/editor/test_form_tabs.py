"""The tabs Tables, New characters, and Rules and look, by mouse and keyboard."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from sheetapp.editor.commands import Select, Set
from tests.ui.player import settle

SPREADSHEET = "2d6\tSummer\tWinter\n2-4\tStorm\tBlizzard\n5-9\tClear\tSleet\n10-11\tHeat\tFrost\n"
PDF = "d6 Trouble\n1–2 The rope frays, and\nsomeone must let go.\n3–5 Rats.\n6 A cat.\n"


@pytest.fixture
def gm(author):
    author.make("Mice")
    return author


def paste(gm, text, into="Paste or type here"):
    box = gm.find(into, QPlainTextEdit)
    box.setFocus()
    box.selectAll()
    QApplication.clipboard().setText(text)
    box.paste()
    settle()


def start_table(gm, name, text):
    gm.click("Tables", "New table")
    gm.fill("Name of the table", name)
    paste(gm, text)


def says(gm, words):
    return any(words in each for each in gm.words())


def test_a_table_from_a_spreadsheet_shows_its_gap_until_a_range_is_widened(gm, qtbot):
    start_table(gm, "Weather", SPREADSHEET)
    assert says(gm, "2d6 can show 12")
    gm.click("Add the table")
    qtbot.waitUntil(lambda: says(gm, "2d6 can show 12"))
    gm.fill("Line 3: Roll", "10+")
    gm.fill("Line 3: Winter", "Ice")
    qtbot.waitUntil(lambda: not says(gm, "gap"))
    assert gm.editor.data.get(("tables", "weather", "10+")) == ["Heat", "Ice"]
    gm.click("Remove Column 1")
    assert gm.editor.data.get(("tables", "weather", "10+")) == "Ice"


def test_a_table_from_a_pdf_gets_a_button_that_players_can_roll(gm):
    start_table(gm, "Trouble", PDF)
    gm.click("Add the table", "Put a button for it on the sheet", "Done")
    gm.roll("Trouble", 2)
    assert says(gm, "The rope frays, and someone must let go.")


def test_the_keyboard_goes_to_the_box_for_a_tables_lines(gm):
    for clicks in (("Tables", "New table"), ("Looks", "Paste new lines…")):
        gm.click(*clicks)
        assert gm.find("Paste or type here", QPlainTextEdit).hasFocus()


def test_done_does_not_lose_lines_that_were_typed_but_not_added(gm):
    start_table(gm, "Trouble", PDF)
    gm.click("Sheet", "Done")
    assert says(gm, "are not in the game yet")
    gm.click("Add the table")
    assert not says(gm, "are not in the game yet")
    gm.click("Paste new lines…")
    paste(gm, "1 Owls")
    gm.click("New table", "Done")
    assert gm.find("Paste or type here", QPlainTextEdit).toPlainText() == "1 Owls"
    gm.click("Finish without them")
    (trouble,) = (each for each in gm.sheet.game.tables() if each.key == "trouble")
    assert len(trouble.lines) == 3


def test_a_kit_takes_a_die_as_the_sheet_writes_it(gm):
    gm.editor_window.client.do(Set(("fields", "harm"), {"type": "die", "label": "Harm"}))
    gm.click("New characters", "Another choice")
    gm.fill("Name of the class", "Tailor")
    gm.click("Add to the kit", "Set…", "Harm")
    box = "Tailor: Change 1: Amount"
    assert gm.find(box, QLineEdit).text() == "d6"
    for typed, sides in (("d10", 10), ("8", 8)):
        gm.fill(box, typed)
        assert gm.editor.data.get(("kits", "calling", "new_choice", "set", "harm")) == sides


def test_an_empty_d66_table_is_filled_in_and_the_keyboard_stays_in_the_tab(gm):
    gm.click("Tables", "New table", "d66")
    assert gm.editor_window.focusWidget().accessibleName() != "Undo"
    gm.fill("Line 7: Result", "A thimble")
    table = gm.editor.reading.tables.named["table"]
    assert (table.written_roll, len(table.lines)) == ("d66", 36)
    assert gm.editor.data.get(("tables", "table", "21")) == "A thimble"
    gm.press("Ctrl+Z")
    assert gm.editor.data.get(("tables", "table", "21")) == ""


def test_a_line_that_is_added_at_the_end_can_be_put_in_order(gm):
    start_table(gm, "Loot", "d6\tLoot\n1-2\tCrumbs\n5-6\tCheese")
    gm.click("Add the table", "Another line")
    gm.fill("Line 3: Roll", "3-4")
    gm.click("Put them in order")
    assert gm.editor.data.keys(("tables", "loot"))[-3:] == ["1-2", "3-4", "5-6"]


def test_gear_is_pasted_with_its_columns_and_offered_to_players(gm):
    start_table(gm, "Arms", "Name\tDamage\nNeedle\td6\nPin\td4")
    gm.click("Things for Gear", "Add the table")
    gm.fill("Line 2: Armor", "1")
    assert gm.editor.data.get(("tables", "arms", 1)) == {"name": "Pin", "damage": "d4", "armor": 1}
    assert "arms" in gm.editor.data.items(("fields", "gear", "suggest"))


def test_a_new_class_gives_its_kit_to_whoever_chooses_it(gm):
    gm.click("New characters", "Another choice")
    gm.fill("Name of the class", "Tailor")
    gm.click("Add to the kit", "Add to a list…", "Gear")
    gm.fill("Tailor: Change 1: Name", "Needle")
    gm.click("Tailor: Change 1: Columns")
    gm.fill("Damage", "d6")
    gm.press("Escape")
    assert gm.editor.data.get(("kits", "calling", "new_choice", "add_row", "gear", 0)) == {
        "name": "Needle",
        "damage": "d6",
    }


def test_random_characters_follow_what_is_typed(gm):
    gm.click("New characters")
    gm.fill("Coins: Roll", "d4 + 100")
    gm.fill("Values dealt out 1: Values", "3, 3, -1")
    paste(gm, "Pip", "Names, with commas between them")
    gm.click("Another sample")
    sheet = gm.editor.sample.sheet
    assert sorted(sheet[key] for key in ("might", "wits", "charm")) == [-1, 3, 3]
    assert (sheet["name"], sheet["coins"] > 100) == ("Pip", True)


def test_the_sample_is_shown_by_its_cards(author):
    author.edit_a_copy_of("cairn")
    author.click("New characters")
    words, sheet = author.words(author.find("The sample", QWidget)), author.editor.sample.sheet
    assert words[words.index("Gold") + 1] == str(sheet["gold"])
    assert words.index("Inventory") < words.index("Gold") < words.index("Traits")


def test_a_counts_box_widens_for_a_formula_and_keeps_the_keyboard(author):
    author.edit_a_copy_of("cairn")
    author.click("New characters")
    box = author.find(name := "Inventory: First weapon: How many", QLineEdit)
    author.fill(name, "Capacity - 9")
    assert (box.text(), box.hasFocus()) == ("Capacity - 9", True)
    assert box.width() > box.fontMetrics().horizontalAdvance(box.text())


def test_a_drop_down_shows_no_name_that_is_meant_for_screen_readers(gm):
    gm.editor_window.client.do(Select(("actions", "move")))
    settle()
    gm.click("Add 1")
    assert (gm.front.accessibleName(), "Add 1" in gm.words()) == ("Add 1", False)


def test_name_look_and_rules(gm):
    gm.click("Rules and look", "Look: Fantasy", "Colour: Red", "Emblem: Mouse", "Another topic")
    gm.fill("Name of the game", "Rats")
    gm.fill("Topic 4: Title", "Cats")
    paste(gm, "Run.", "Topic 4: Text")
    paste(gm, "By Pip.", "Author and licence")
    game = gm.editor.game
    assert (game.name, game.look.name, game.look.emblem) == ("Rats", "fantasy", "mouse")
    assert (game.accent, gm.editor.data.get(("credit",))) == ("red", "By Pip.")
    assert gm.editor.data.get(("rules", "Cats")) == "Run."


def test_the_party_table_is_told_of_money_and_initiative(gm):
    gm.click("Rules and look", "Money: Coins", "Money: Luck", "Who goes first", "A new roll")
    rules = gm.editor.game.party
    assert ([*rules.money], rules.initiative.action) == (["luck"], "initiative")
    gm.click("Who goes first", "Tokens from a bag")
    rules = gm.editor.game.party
    assert (rules.initiative, bool(rules.initiative_tokens)) == (None, True)


def test_typed_lines_are_never_thrown_away(gm):
    start_table(gm, "Hat", "1. Fez 2. Cap 3. Crown")
    assert not gm.all("d6")
    gm.click("Names", "New table", "Add the table")
    assert gm.editor.data.get(("tables", "hat", "3")) == "Crown"


def test_roll_twice_does_so_also_in_a_table_that_is_made_again(gm):
    gm.click("Tables", "New table")
    gm.fill("Name of the table", "Hat")
    gm.click("d6", "Undo")
    start_table(gm, "Hat", "1. Fez 2. Cap 3. Crown 4. Roll twice")
    gm.click("Add the table", "Put a button for it on the sheet", "Done")
    gm.roll("Hat", 4, 1, 3)
    assert says(gm, "Fez + Crown")
