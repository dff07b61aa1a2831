"""The Compendium window, by mouse."""

import json
from contextlib import contextmanager, nullcontext

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QProgressDialog
from shiboken6 import isValid

from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import ListField
from sheetapp.play.commands.values import SetValue
from sheetapp.storage.packs.pack_file import read_pack
from sheetapp.ui import progress
from sheetapp.ui.compendium.window import CompendiumWindow
from tests.compendium.datasworn import write_book
from tests.compendium.packs import BARROW, install, write_pack
from tests.support import CATALOG
from tests.ui.player import Player, settle
from tests.ui.table import seat


@pytest.fixture
def gm(qtbot, tmp_path):
    player = Player(tmp_path / "data")
    player.resize(1366, 768)
    player.start("rpg", name="Ann")
    yield player
    player.leave()


@contextmanager
def compendium(gm):
    """Clicks go to the Compendium window meanwhile."""
    main = gm.window
    if main.findChild(CompendiumWindow) is None:
        gm.menu("View", "Compendium")
    gm.window = main.findChild(CompendiumWindow)
    try:
        yield
    finally:
        gm.window = main


def saved(gm):
    assert gm.workspace.save_all() == []
    return {each.name: each for each in map(read_pack, gm.data.packs.glob("*/*.pack"))}


def test_a_row_is_saved_and_then_edited_with_its_own_form(gm):
    gm.click("Add a treasure", "Lantern", "Details of Lantern", "Save to the compendium")
    with compendium(gm):
        gm.click("My pack", "Lantern")
        gm.type("Name", "Ghost lantern")
        gm.type("Description", "It shows the dead.")
        gm.click("Count: one more", "Add an effect", "Speed")
        gm.type("New tag", "light, undead")
        gm.click("Add the tag", "Remove undead")
        (entry,) = saved(gm)["My pack"].entries
        assert (entry.id, entry.name, entry.tags) == ("lantern", "Ghost lantern", ("light",))
        assert (entry.columns, entry.effect) == ({"count": 2}, {"adds": {"speed": 1}})
        assert entry.description == "It shows the dead."
        gm.click("Give to Ann", *["Undo"] * 5)
        assert (gm.box("Name").text(), gm.box("Description").text()) == ("Ghost lantern", "")
        gm.click("Redo")
        assert gm.box("Description").text() == "It shows the dead."
    assert [row["name"] for row in gm.sheet["treasures"]] == ["Lantern", "Ghost lantern"]


def test_a_table_is_made_mended_rolled_hidden_and_shared(gm, tmp_path):
    gm.drop(BARROW)
    with compendium(gm):
        gm.click("New pack")
        gm.type("Name", "Roads")
        gm.click("Add", "New table")
        gm.type("Name", "On the road")
        gm.click("Add")
        gm.type("Range of row 1", "1-2")
        gm.type("Result of row 1", "Rain")
        gm.type("Range of row 2", "4")
        gm.type("Result of row 2", "A pedlar with")
        assert any("3" in each and "Row 2" in each for each in gm.words())
        gm.type("Range of row 2", "3")
        gm.click("Insert into row 2")
        gm.type("Search", "grave wine")
        gm.click("Grave wine", "Add a row")
        gm.type("Result of row 3", "{2d6} wolves")
        gm.roll("Roll", 3)
        assert "A pedlar with Grave wine" in gm.words()
        gm.click("Keep from the players", "Roads", "Share as a file…")
        gm.choose_file(path := tmp_path / "roads.pack")
    (table,) = read_pack(path).tables
    assert (table.id, table.hidden, [e.range for e in table.rows]) == (
        "on-the-road",
        True,
        ["1-2", "3", "4"],
    )
    assert read_pack(path) == saved(gm)["Roads"]


def test_pasted_rows_are_shown_with_their_mistake_and_then_added_as_one_step(gm):
    with compendium(gm):
        gm.click("Treasures", "Paste or import")
        QApplication.clipboard().setText("Name\tCount\r\nRope\t2\r\nPole\tlots\r\n")
        gm.box("Rows from a spreadsheet").paste()
        settle()
        assert any("Row 3" in each and "lots" in each for each in gm.words())
        assert not gm.find("Add").isEnabled()
        gm.box("Rows from a spreadsheet").setPlainText("Name\tCount\nRope\t2\nPole\t3\n")
        gm.click("Add")
        entries = saved(gm)["My pack"].entries
        assert [(e.id, e.columns) for e in entries] == [
            ("rope", {"count": 2}),
            ("pole", {"count": 3}),
        ]
        gm.click("Undo")
    assert saved(gm) == {}


@pytest.mark.parametrize(
    ("text", "entries", "tables"),
    [
        ("Loot\n\nd4;Result\n1–2;Épée\n3+;Nothing\n", 0, 1),
        ("d2;Item\n1;Épée\n2;Nothing\n", 0, 1),
        ("Name;Description\nÉpée;Sharp\nPole;Long\n", 2, 0),
    ],
)
def test_a_dropped_csv_file_is_taken_for_what_its_header_says(gm, tmp_path, text, entries, tables):
    (path := tmp_path / "Loot.csv").write_bytes(text.encode("cp1252"))
    gm.drop(path)
    with compendium(gm):
        gm.click("Add")
    pack = saved(gm)["My pack"]
    assert (len(pack.entries), len(pack.tables)) == (entries, tables)
    assert "Épée" in repr(pack)


@contextmanager
def cancelling(gm, monkeypatch):
    """It looks at every turn of the event loop, because a small file is read at once."""

    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            dialog.cancel()

    (timer := QTimer(gm.window)).timeout.connect(cancel)
    timer.start(0)
    with monkeypatch.context() as patch:
        patch.setattr(progress, "SECONDS_BEFORE_SHOWING", 0)
        yield
    timer.stop()


@pytest.mark.parametrize(
    ("header", "row", "entries", "tables"),
    [("Name,Count", "Torch {0},2", 1200, 0), ("Roll,Result", "{0},Rats", 0, 1)],
)
def test_reading_a_long_csv_file_can_be_cancelled(
    gm, tmp_path, monkeypatch, header, row, entries, tables
):
    rows = "\n".join(row.format(number) for number in range(1, 1201))
    (path := tmp_path / "Loot.csv").write_text(f"{header}\n{rows}", "utf-8")
    with cancelling(gm, monkeypatch):
        gm.drop(path)
    with compendium(gm):
        assert "Cancelled. Nothing has changed." in gm.words()
        assert not gm.all("Rows from a spreadsheet")
        gm.drop(path)
        gm.click("Add")
    pack = saved(gm)["My pack"]
    assert (len(pack.entries), len(pack.tables)) == (entries, tables)


@pytest.mark.parametrize("in_compendium", [False, True])
def test_a_cancelled_pack_or_book_changes_nothing(gm, tmp_path, monkeypatch, in_compendium):
    gm.drop(BARROW)
    before = saved(gm)
    for path in (write_pack(tmp_path / "new.pack", name="Revised"), write_book(tmp_path)):
        with compendium(gm) if in_compendium else nullcontext(), cancelling(gm, monkeypatch):
            gm.drop(path)
        assert (saved(gm), gm.status) == (before, "Cancelled. Nothing has changed.")
    assert not gm.data.trash.exists()


def test_a_large_pack_is_checked_when_asked(gm, monkeypatch):
    rows = [{"text": "Rats"}] * 8_000
    gap = {"name": "Gap", "rows": [{"range": "1", "text": "A"}, {"range": "3-4", "text": "B"}]}
    tables = [{"name": "One", "rows": rows}, {"name": "Two", "rows": rows}, gap]
    install(gm.data, tables=tables)
    gm.workspace.look_at_files()
    with compendium(gm):
        gm.click("The barrow")
        with cancelling(gm, monkeypatch):
            gm.click("Look for mistakes")
        assert ("Cancelled. Nothing has changed." in gm.words(), gm.notices) == (True, "")
        gm.click("Look for mistakes")
    assert gm.notices.startswith("Gap: Row 2: There is a gap")


def test_foes_go_between_a_pack_the_bestiary_and_the_table(gm):
    gm.drop(BARROW)
    with compendium(gm):
        gm.click("Foes", "Barrow wight", "Edit")
        gm.type("Name", "Old wight")
        gm.click("OK", "Copy to…", "Bestiary", "New foe")
        assert gm.box("Name").text() == ""
        gm.type("Name", "Rat")
        gm.click("Add", "Bestiary", "Rat", "Copy to…", "The barrow", "To the table")
    assert [each.name for each in saved(gm)["The barrow"].foes] == ["Old wight", "Rat"]
    prepared = json.loads((gm.data.root / "prepared.json").read_text("utf-8"))
    assert [each["values"]["name"] for each in prepared["foes"]] == ["Old wight", "Rat"]
    gm.click("Add foes", "From the compendium…", "Old wight")
    assert [str(each.name) for each in gm.client.session.party.everyone()] == ["Rat", "Old wight"]


def test_a_damaged_pack_is_named_in_the_picker_and_can_be_removed_in_the_window(gm):
    (folder := gm.data.packs / "rpg").mkdir(parents=True)
    (folder / "crypt.pack").write_text("{")
    gm.workspace.look_at_files()
    gm.click("Add a treasure")
    assert any("crypt.pack" in each for each in gm.words())
    gm.press("Esc")
    with compendium(gm):
        gm.click("Remove crypt.pack")
        assert not any("crypt.pack" in each for each in gm.words())
    assert (gm.data.trash / "packs" / "rpg" / "crypt.pack").read_text() == "{"


def test_loot_searches_the_packs(gm):
    gm.drop(BARROW)
    seat(gm, "rpg", {"name": "Bo"})
    gm.press("Esc")
    gm.click("Loot", "Hand over an item")
    gm.type("A new item", "black wax")
    gm.click("Grave wine", "Bo", "Hand out")
    bo = next(e for e in gm.client.session.party.members.values() if e.title == "Bo")
    assert [(row["name"], row["count"]) for row in bo.sheet["treasures"]] == [("Grave wine", 2)]


def test_the_window_outlasts_a_new_theme_and_language(gm):
    gm.drop(BARROW)
    with compendium(gm):
        gm.click("The barrow", "Flame tongue")
        gm.appearance.choose("theme", "dark")
        settle()
        assert gm.box("Name").text() == "Flame tongue"


def test_our_pack_is_hidden_or_edited_as_a_copy_which_can_be_given_up(gm):
    compendia = gm.client.session.compendium
    (ours,) = compendia.packs("rpg", is_guest=True)
    with compendium(gm):
        gm.click(ours.name)
        assert not gm.all("Remove")
        gm.click("Keep from the players")
        assert (compendia.packs("rpg", is_guest=True), [*saved(gm)]) == ((), [ours.name])
        gm.click("Go back to the original")
    assert (compendia.packs("rpg", is_guest=True), saved(gm)) == ((ours,), {})


@pytest.mark.parametrize("game", CATALOG.ids)
def test_every_list_of_every_game_takes_a_new_entry_that_a_character_can_have(gm, game):
    gm.start(game, name="Bo")
    for field in (each for each in gm.sheet.game.fields if isinstance(each, ListField)):
        with compendium(gm):
            gm.click(str(field.label), "New entry")
            gm.type("Name", f"New {field.key}")
            gm.click("Add")
            gm.type("Description", "Words")
            gm.click("Give to Bo")
        row = gm.sheet[field.key][-1]
        assert (row["name"], row["$description"]) == (f"New {field.key}", "Words")


def test_a_games_own_tables_are_found_read_and_rolled(gm):
    gm.start("cairn", name="Bo")
    first = str(gm.sheet.game.declared["name"].suggestions[0])
    with compendium(gm):
        gm.click("The game’s tables")
        gm.type("Search the compendium", "names")
        gm.click("Names")
        assert any(each.startswith(f"1 · {first}\n2 · ") for each in gm.words())
        gm.roll("Roll", 1)
        assert gm.all("Give to Bo")
    assert f"Names: {first}" in gm.log[0]
    assert saved(gm) == {}


def test_a_long_result_moves_neither_undo_nor_the_button_that_rolled_it(gm):
    install(gm.data, tables=[{"name": "Tale", "rows": [{"text": "A long story. " * 40}] * 2}])
    gm.client.session.compendium.of("rpg").reload()
    with compendium(gm):
        gm.click("Tables", "Tale")
        before = [gm.find(name).geometry() for name in ("Undo", "Roll")]
        gm.roll("Roll", 1)
        assert [gm.find(name).geometry() for name in ("Undo", "Roll")] == before


def test_its_keys_undo_in_the_compendium_and_find_and_close(gm):
    gm.click("Add a treasure", "Lantern", "Details of Lantern", "Save to the compendium")
    gm.do(SetValue(gm.workspace.current.key, Address("gold"), 5))
    with compendium(gm):
        gm.click("My pack", "Lantern")
        gm.find("Undo").setFocus()
        gm.press("Ctrl+Z")
        assert (saved(gm), gm.sheet["gold"]) == ({}, 5)
        gm.press("Ctrl+F")
        assert isinstance(gm.window.focusWidget(), QLineEdit)
        gm.press("Ctrl+W")
        assert not (isValid(gm.window) and gm.window.isVisible())
