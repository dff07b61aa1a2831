from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from sheetapp.ui.sheet.lists.table_row import TableRow
from tests.forms.users import story
from tests.ui.player import LEFT, NO_KEYS, settle

MANY = [{"name": f"Gem {n}"} for n in range(120)]


def names(sheet, key):
    return [row["name"] for row in sheet[key]]


def drag(handle, onto, release=True, x=5):
    """To the lower edge of the widget `onto`."""
    spot = handle.mapFromGlobal(onto.mapToGlobal(QPoint(x, onto.height() + 1)))
    QTest.mousePress(handle, LEFT)
    QTest.mouseMove(handle, spot)
    if release:
        QTest.mouseRelease(handle, LEFT, NO_KEYS, spot)
    settle()


def test_dragging_an_item_renumbers_the_slots_in_one_undo_step(player):
    items = [{"name": "Bow", "bulky": True}, {"name": "Rope"}, {"name": "Torch"}]
    player.start("cairn", inventory=items)
    drag(player.find("Details of Bow"), player.find("Details of Torch"))
    assert names(player.sheet, "inventory") == ["Rope", "Torch", "Bow"]
    shown = player.window.findChildren(TableRow)
    assert [player.words(row)[0] for row in shown] == ["1", "2", "3–4"]
    assert player.front is player.window
    player.click("Undo")
    assert names(player.sheet, "inventory") == ["Bow", "Rope", "Torch"]


def test_a_row_is_dragged_by_its_roll_without_rolling_and_escape_cancels(player):
    player.start("precursor", skills=[{"name": "Dodge"}, {"name": "Stealth"}])
    dodge, stealth = (row.handles[-1] for row in player.window.findChildren(TableRow))
    drag(dodge, stealth)
    assert (names(player.sheet, "skills"), player.log) == (["Stealth", "Dodge"], [])
    drag(stealth, dodge, release=False)
    QTest.keyClick(QWidget.keyboardGrabber(), Qt.Key.Key_Escape)
    QTest.mouseRelease(stealth, LEFT)
    assert (names(player.sheet, "skills"), player.log) == (["Stealth", "Dodge"], [])


def test_a_name_drags_its_row_downwards_and_selects_its_text_sideways(player):
    player.start("rpg", treasures=MANY[:2])
    first, second = (row.name.box for row in player.window.findChildren(TableRow))
    drag(first, second, x=first.width() + 200)
    assert names(player.sheet, "treasures") == ["Gem 0", "Gem 1"]
    drag(first, second, x=first.width() // 2)
    assert names(player.sheet, "treasures") == ["Gem 1", "Gem 0"]


def test_the_keyboard_moves_a_row_past_the_hundredth_and_keeps_the_focus(player):
    player.start("rpg", treasures=MANY)
    (details := player.find("Details of Gem 99")).setFocus()
    for keys in ("Alt+Down", "Alt+Down", "Alt+Down", "Alt+Up"):
        player.press(keys)
    assert names(player.sheet, "treasures").index("Gem 99") == 101
    assert details.hasFocus()
    assert not details.visibleRegion().isEmpty()


def move_in_a_long_list(user):
    user.start("rpg", name="Ann", treasures=MANY)
    user.click("Details of Gem 1", "Move to the bottom", "Move up", "Move up", "Move down")
    assert "Row 119 of 120" in user.text
    user.click("Done", "Details of Gem 5", "Move to the top", "Move up", "Done")
    order = names(user.sheet, "treasures")
    assert (order[0], order[118]) == ("Gem 5", "Gem 1")


test_a_rows_details_move_it_in_a_long_list = story(move_in_a_long_list)
