"""Other scripts, other keyboards, and whatever is on the clipboard."""

import ast
import re
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

import sheetapp
from sheetapp.ui.main_window.digit_row import DIGIT_CODES
from tests.ui.player import settle

HEBREW = "אבג Rook דהו"


def left_to_right(line, *parts):
    """Whether the parts stand in that order, in a line that takes its direction from its text."""
    layout = QTextLayout(line)
    layout.beginLayout()
    shown = layout.createLine()
    layout.endLayout()
    places = [shown.cursorToX(line.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


def test_a_right_to_left_name_keeps_its_order_and_leaves_the_log_its_own(player):
    player.start("rpg", name=HEBREW, melee_weapon="חרב", rage=1)
    player.roll("חרב", 2, 4)
    assert left_to_right(
        player.log[0].splitlines()[0], "20:15", "דהו", "Rook", "אבג", "חרב", "Miss"
    )
    player.press("Ctrl+T")
    player.click("Add characters", HEBREW)
    player.roll("Roll initiative", 5)
    assert left_to_right(player.log[0].splitlines()[1], "Rook", "5 +", "= 6")


@pytest.mark.parametrize("key", ["name", "race_job", "notes"])
def test_right_to_left_phrases_keep_their_order_on_paper(player, tmp_path, key):
    player.start("rpg", **{key: HEBREW})
    player.click("Export PDF", "Export PDF…")
    player.choose_file(tmp_path / "a.pdf")
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as pdf:
        page = pdf[0].get_textpage()
        first, last = (page.get_charbox(page.search(letter).get_next()[0])[0] for letter in "אד")
    assert last < first


@pytest.mark.parametrize(("digit", "key"), [(1, Qt.Key.Key_Ampersand), (4, Qt.Key.Key_Apostrophe)])
def test_the_digit_row_rolls_on_azerty(mage, digit, key):
    mage.dice.will_show(*[1] * 4)
    mage.press(f"Ctrl+{digit}")
    code, control = DIGIT_CODES[digit - 1], Qt.KeyboardModifier.ControlModifier
    QApplication.sendEvent(
        mage.window, QKeyEvent(QEvent.Type.KeyPress, key, control, code, code, 0)
    )
    settle()
    by_azerty, by_digit = mage.log
    assert by_azerty == by_digit


@pytest.mark.parametrize(
    ("box", "key", "stored"), [("Race / Job", "race_job", "ab c d"), ("Notes", "notes", "ab\nc\td")]
)
def test_pasted_control_characters_are_dropped(fighter, box, key, stored):
    QApplication.clipboard().setText("a\x01\x1b\x7f\x9b\u202eb\r\nc\td\ufeff")
    fighter.box(box).paste()
    assert (fighter.sheet[key], fighter.box(box).text()) == (stored, stored)


def test_a_very_long_word_is_wrapped_without_a_search_for_its_end(fighter):
    QApplication.clipboard().setText("x" * 199_000)
    fighter.box("Notes").paste()
    assert fighter.box("Notes").wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    fighter.click("Undo")
    assert fighter.box("Notes").wordWrapMode() != QTextOption.WrapMode.WrapAnywhere


@pytest.mark.parametrize(("brand", "kind"), [(b"heic", "HEI[CF]"), (b"avif", "AVIF")])
def test_a_picture_of_a_kind_that_cannot_be_read_is_named_as_such(fighter, tmp_path, brand, kind):
    path = tmp_path / "photo"
    path.write_bytes(b"\0\0\0\x18ftyp" + brand + b"\0\0\0\0mif1" + brand + bytes(200))
    fighter.drop(path)
    assert re.search(rf"a picture of a kind that cannot be read \({kind}\)", fighter.notices)


def test_no_qt_property_is_set_by_keyword():
    """PySide finds its setter by upper-casing in the locale, so in Turkish `interval=` has none."""
    calls = [
        f"{path.name}:{node.lineno}"
        for path in Path(sheetapp.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and re.fullmatch(r"(Qt\w+\.)?Q[A-Z]\w+", ast.unparse(node.func))
        and {keyword.arg for keyword in node.keywords} - {"parent"}
    ]
    assert calls == []


def test_every_line_of_a_wrapped_paragraph_keeps_its_direction_on_paper(player, tmp_path):
    player.start("rpg", notes="ש " + "Quill " * 9 + "ת")
    player.click("Export PDF", "Export PDF…")
    player.choose_file(tmp_path / "a.pdf")
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as pdf:
        page = pdf[0].get_textpage()
        (left, foot, *_) = page.get_charbox(page.search("ת").get_next()[0])
        assert "Quill" in page.get_text_bounded(left, foot, left + 60, foot + 8)
