"""The Text tab, the warnings and the formula box, through real widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp import languages
from sheetapp.editor.commands import ShowInText
from sheetapp.ui.editor.bar import Bar
from sheetapp.ui.editor.opening import Editors
from sheetapp.ui.editor.source_edit import SourceEdit
from sheetapp.ui.forms.formula_box import FormulaEdit
from tests.ui.editor.author import Author
from tests.ui.player import settle

MICE = """\
format = 2
id = "mice"
name = "Brave Mice"

[fields]
stat = { type = "number", label = "Brawn", min = -1, max = 3, default = 2 }
luck = { type = "track", default = 3 }

[derived]
load = "10 + stat"

[offers.lucky]
pay = { luck = 1 }
add = 2

[actions.move]
for = "stat"
roll = "2d6 + this"
offers = "lucky"
outcomes = [
  { when = "7+", verdict = "At a price" },
  { when = "10+", verdict = "Triumph" },
  { verdict = "Trouble" },
]
"""


def edit(author):
    Editors(author.window, author.client, author.appearance).edit(author.client.catalog["mice"])
    settle()


@pytest.fixture
def gm(qtbot, tmp_path):
    author = Author(tmp_path / "data")
    (path := tmp_path / "mice.toml").write_text(MICE, "utf-8")
    author.drop(path)
    author.start("mice")
    edit(author)
    yield author
    author.leave()
    languages.speak("en")


def text_box(gm):
    gm.click("Text", within=gm.editor_window.findChild(Bar))
    return gm.editor_window.findChild(SourceEdit)


def type_at(box, line, text):
    box.show_line(line)
    box.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
    QTest.keyClicks(box, text)


def test_the_banner_mends_each_warning_in_one_click(gm, qtbot):
    assert "“Triumph” can never come up" in " ".join(gm.words())
    gm.click("Move it up")
    qtbot.waitUntil(lambda: "Nothing gives Luck back" in " ".join(gm.words()))
    gm.click("Refill it at a rest")
    qtbot.waitUntil(lambda: "Nothing gives" not in " ".join(gm.words()))
    assert gm.editor.data.get(("actions", "move", "outcomes", 0, "verdict")) == "Triumph"


def test_a_mistake_in_the_text_is_listed_leads_to_its_line_and_reaches_no_character(gm, qtbot):
    box = text_box(gm)
    assert (box.text(), box.tones) == (MICE, {22: "warning"})
    type_at(box, 10, " oops")
    qtbot.waitUntil(lambda: box.tones == {10: "bad"})
    box.show_line(1)
    gm.click("Line 10")
    assert box.line == 10
    gm.click("Done")
    assert gm.sheet.game.source == MICE
    edit(gm)
    assert '"10 + stat" oops' in text_box(gm).text()
    gm.click("Go back to that")
    assert text_box(gm).text() == MICE


def test_text_that_was_just_typed_is_kept_by_done_and_taken_back_by_undo(gm):
    box = text_box(gm)
    type_at(box, 10, " # one")
    gm.press("Ctrl+Z")
    assert box.text() == MICE
    type_at(box, 10, " # two")
    gm.editor_window.close()
    settle()
    assert '"10 + stat" # two' in gm.sheet.game.source


def test_a_path_turns_to_its_line(gm):
    gm.editor_window.client.do(ShowInText(("actions", "move", "outcomes", 2, "verdict")))
    settle()
    box = gm.editor_window.findChild(SourceEdit)
    assert (box.isVisible(), box.line) == (True, 23)


def formula_box(gm):
    gm.select("Load")
    box = gm.find("Formula", FormulaEdit)
    box.setFocus()
    box.end(False)
    return box


def completions():
    popup = QApplication.activePopupWidget()
    return popup.model().sourceModel().stringList() if popup else []


def test_the_formula_box_completes_labels_and_shows_the_value(gm):
    box = formula_box(gm)
    assert (box.text(), "now 12" in gm.words()) == ("10 + Brawn", True)
    QTest.keyClicks(box, " - lu")
    assert completions() == ["Luck", "Luck lost", "Full Luck"]
    assert box.has_mistake
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Tab)
    settle()
    assert (box.text(), completions(), box.has_mistake) == ("10 + Brawn - Luck", [], False)
    assert gm.editor.data.get(("derived", "load", "formula")) == "10 + stat - luck"
    assert "now 9" in gm.words()
    gm.press("Ctrl+Z")
    assert box.text() == "10 + Brawn"


def test_a_name_is_added_by_mouse(gm):
    box = formula_box(gm)
    gm.click("Add a name to Formula")
    popup = QApplication.activePopupWidget()
    place = popup.visualRect(popup.model().index(completions().index("Luck"), 0)).center()
    QTest.mouseClick(popup.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle()
    assert box.text() == "10 + Brawn + Luck"


def test_a_mistake_in_a_formula_is_told_to_a_screen_reader(gm):
    box = formula_box(gm)
    QTest.keyClicks(box, " + zzz")
    assert "There is no “zzz” here" in box.accessibleDescription()
