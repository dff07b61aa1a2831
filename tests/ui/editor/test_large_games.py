"""Games that are too large to read at each key, or to draw at once."""

import gc

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QProgressDialog

from sheetapp.editor import loading
from sheetapp.editor.commands import Insert, Select, Set
from sheetapp.editor.large.portions import MOST_PARTS
from sheetapp.homebrew.review import review
from sheetapp.homebrew.source.node import Node
from sheetapp.ui.editor import typing_pause
from tests.editor.large_games import large_game
from tests.ui.player import settle

LARGE, HUGE = large_game(400, pages=10), large_game(1600, pages=20)
CONTROL = Qt.KeyboardModifier.ControlModifier


def edit(author, source):
    author.home.games.install(source, None)
    author.workspace.look_at_files()
    author.client.edit_asked.emit("vast")
    settle()


def label_in(game):
    return str(game.declared["skill_0"].label)


@pytest.fixture
def box(author, monkeypatch):
    """The Name box of a large game, just typed in. No pause is ever long enough."""
    monkeypatch.setattr(typing_pause, "_PAUSE", 10**8)
    edit(author, LARGE)
    author.select("Skill 0")
    author.fill("Name", "Wits")
    return author.find("Name", QLineEdit, within=author.inspector)


@pytest.fixture
def cancelling(monkeypatch):
    """Cancels at the second report of progress. Holds the words of each one."""
    steps, report = [], QProgressDialog.setValue

    def set_value(dialog, value):
        report(dialog, value)
        steps.append(dialog.labelText())
        if steps[1:]:
            dialog.cancel()

    def start():
        monkeypatch.setattr(QProgressDialog, "setValue", set_value)
        return steps

    return start


def test_keys_show_at_once_and_reach_the_game_after_a_pause(author, box, monkeypatch, qtbot):
    assert (box.text(), author.editor.source) == ("Wits", LARGE)
    reads = loading.load.cache_info().misses
    monkeypatch.setattr(typing_pause, "_PAUSE", 0)
    QTest.keyClicks(box, "?")
    qtbot.waitUntil(lambda: label_in(author.editor.game) == "Wits?")
    assert "Wits?" in author.cards()[0][0]
    assert loading.load.cache_info().misses == reads + 1


def test_a_small_game_follows_each_key(author, monkeypatch):
    monkeypatch.setattr(typing_pause, "_PAUSE", 10**8)
    author.edit_a_copy_of("ironsworn")
    author.rename("Edge", "Speed")
    assert str(author.editor.game.declared["edge"].label) == "Speed"


def test_a_click_elsewhere_keeps_the_keys(author, box):
    author.select("Skill 4")
    assert (label_in(author.editor.game), author.editor.selection[1]) == ("Wits", "skill_4")


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_Return])
def test_leaving_the_box_keeps_the_keys(author, box, key):
    QTest.keyClick(box, key)
    assert label_in(author.editor.game) == "Wits"


def test_undo_takes_back_the_keys_and_redo_has_them(author, box):
    QTest.keyClick(box, Qt.Key.Key_Z, CONTROL)
    assert (box.text(), author.editor.source) == ("Skill 0", LARGE)
    QTest.keyClick(box, Qt.Key.Key_Y, CONTROL)
    assert (box.text(), label_in(author.editor.game)) == ("Wits", "Wits")


def test_the_undo_button_works_for_the_first_keys(author, box):
    author.point(author.place_of(author.find("Undo")).center())
    assert (author.editor.source, author.editor.can_redo) == (LARGE, True)


def test_another_tab_has_the_keys_and_reads_nothing_again(author, box):
    reviews = review.cache_info()
    QTest.keyClick(box, Qt.Key.Key_6, CONTROL)
    assert '"Wits"' in author.find("The game’s file", QPlainTextEdit).toPlainText()
    assert review.cache_info() == reviews


@pytest.mark.parametrize(
    "leave", [lambda a: a.click("Done"), lambda a: a.editor_window.close(), lambda a: a.restart()]
)
def test_closing_keeps_the_keys(author, box, leave):
    leave(author)
    assert label_in(author.client.catalog["vast"]) == "Wits"


def test_a_change_from_outside_is_merged_with_the_keys(author, box):
    author.home.games.followed("vast").write_text(LARGE.replace('"Vast"', '"Wide"'), "utf-8")
    author.workspace.look_at_files()
    game = author.editor.game
    assert (box.text(), label_in(game), game.name) == ("Wits", "Wits", "Wide")


def test_a_refused_text_stays_in_its_box_with_the_reason(author, box):
    author.fill("Name", "x" * 201)
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert (box.text(), author.editor.source) == ("x" * 201, LARGE)
    assert any("200" in each for each in author.words(author.inspector))


@pytest.mark.parametrize("pages", [0, 1])
def test_every_part_of_a_long_page_is_reached_a_portion_at_a_time(author, pages):
    edit(author, large_game(300, pages))
    seen = []
    while True:
        parts = [e.path[1] for e in author.canvas.sheet.things if e.path[0] == "fields"]
        assert len(parts) <= MOST_PARTS + 10
        seen += parts
        if not author.find("Further parts").isEnabled():
            break
        author.click("Further parts")
    assert sorted(seen) == sorted(["notes", *(f"skill_{n}" for n in range(300))])
    author.editor_window.client.do(Select(("fields", "skill_1")))
    assert [str(each.name) for each in author.canvas.selected] == ["Skill 1"]


def test_a_part_in_a_later_portion_stays_in_view_while_it_is_renamed(author):
    edit(author, large_game(300, pages=1))
    author.click("Further parts")
    author.rename("Skill 121", "Lore")
    author.select("Skill 122")
    assert "Lore" in author.cards()[0][0]


def test_a_long_drop_down_has_a_search_and_more(author):
    edit(author, LARGE)
    author.editor_window.client.do(Select(("actions", "check")))
    settle()
    author.click("Add 1")
    assert not author.all("Skill 120")
    author.click("More")
    assert author.all("Skill 120")
    author.fill("Search", "skill 396")
    author.click("Skill 396")
    assert author.editor.data.get(("actions", "check", "roll")) == "2d6 + skill_396"


@pytest.mark.parametrize("game", ["cairn", "ironsworn"])
def test_the_games_that_edits_replace_are_let_go(author, game):
    """Each would slow every garbage collection, by a tenth of a second in a large game."""

    def nodes_after_edits(names):
        for name in names:
            author.editor_window.client.do(Set(("name",), name))
            settle()
        gc.collect()
        return sum(type(each) is Node for each in gc.get_objects())

    author.edit_a_copy_of(game)
    table = {"table": author.editor.data.keys(("tables",))[0]}
    author.editor_window.client.do(Insert(("layout", "cards", 0, "show"), table))
    assert nodes_after_edits("abcdef") >= nodes_after_edits("ghijkl")


def test_opening_can_be_cancelled(author, cancelling):
    steps = cancelling()
    edit(author, HUGE)
    assert (steps, author.editor_window) == (["Opening the editor…"] * 2, None)


def test_done_can_be_cancelled_and_loses_nothing(author, cancelling, monkeypatch):
    edit(author, HUGE)
    author.rename("Skill 0", "Wits")
    steps = cancelling()
    author.click("Done")
    assert steps == ["Putting the game into play…"] * 2
    assert author.home.games.followed("vast").read_text("utf-8") == HUGE
    assert label_in(author.editor.game) == "Wits"
    monkeypatch.undo()
    author.click("Done")
    assert label_in(author.client.catalog["vast"]) == "Wits"


def test_the_preview_can_be_cancelled_and_comes_back(author, cancelling, monkeypatch):
    edit(author, large_game(500, pages=10))
    monkeypatch.setattr("sheetapp.ui.progress.SECONDS_BEFORE_SHOWING", 0)
    steps = cancelling()
    author.click("Printed page")
    assert steps == ["Setting the pages…"] * 2
    assert "The preview was cancelled." in author.words()
    monkeypatch.undo()
    author.click("The sample")
    assert author.editor_window.findChild(QPrintPreviewWidget).pageCount() > 5
