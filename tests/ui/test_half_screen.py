"""Beside a video call, down to 400 pixels, and on a large screen."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QSlider, QWidget

from sheetapp import languages
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import text_width
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import CardFrame
from tests.support import CATALOG
from tests.ui.player import settle

BUILT_IN = ("rpg", "stage", "precursor")


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def example(player, game, width, height=768):
    player.workspace.new_example(player.home.catalog[game])
    player.resize(width, height)
    return player.window.desk.page


def rolls_on(page):
    buttons = (each for each in page.findChildren(RollButton) if each.isVisible())
    return [each for each in buttons if each.view.outlook.formula]


@pytest.mark.parametrize("game", BUILT_IN)
def test_at_half_a_screen_every_roll_of_an_example_is_in_view(player, game):
    rolls = rolls_on(example(player, game, 683))
    offered = {
        str(each.title) for each in player.client.views.sheet().rolls() if each.outlook.formula
    }
    assert offered <= {each.accessibleName() for each in rolls}
    assert [each.accessibleName() for each in rolls if not is_in_view(each)] == []


@pytest.mark.parametrize("code", languages.available())
def test_the_narrowest_sheet_does_not_scroll_sideways_in_any_language(player, code):
    player.appearance.choose("language", code)
    settle()
    for game in CATALOG.ids:
        assert example(player, game, 400).area.horizontalScrollBar().maximum() == 0, game


@pytest.mark.parametrize("game", [each.id for each in CATALOG if each.health])
@pytest.mark.parametrize("size", [(400, 768), (683, 768), (1366, 440)])
def test_health_never_scrolls_away(player, game, size):
    bar = example(player, game, *size).area.verticalScrollBar()
    for position in range(0, bar.maximum() + 40, 40):
        bar.setValue(position)
        settle()
        assert any(map(is_in_view, player.all(str(CATALOG[game].health_label), QSlider)))


@pytest.mark.parametrize("game", CATALOG.ids)
@pytest.mark.parametrize("width", [400, 683, 1366])
def test_a_roll_moves_nothing_on_the_sheet(player, game, width):
    page = example(player, game, width)
    player.click("Add an effect or a counter", "Inspired")
    player.dice = lambda die: die.faces[len(die.faces) // 2]
    before = {each: place(each) for each in page.findChildren(QAbstractButton) if each.isVisible()}
    for roll in rolls_on(page):
        roll.click()
        settle()
        assert [w.accessibleName() for w, was in before.items() if place(w) != was] == []
    assert player.log


def test_the_packages_outlast_trial_rolls_and_then_leave_without_moving_anything(fighter):
    was = place(fighter.find("Rage test"))
    for _ in range(11):
        assert fighter.all("Warrior")
        fighter.roll("Rage test", 3, 4)
    assert (fighter.all("Warrior"), place(fighter.find("Rage test"))) == ([], was)
    fighter.restart()
    assert fighter.all("Warrior") == []
    fighter.menu("Character", "Start As", "Warrior")
    assert fighter.client.views.sheet().packages[0].taken


@pytest.mark.parametrize("how", ["closed", "out of room"])
def test_without_the_tray_a_result_is_a_strip_and_a_question_rises_from_it(mage, how):
    mage.click("Close Dice tray") if how == "closed" else mage.resize(683, 768)
    strip = mage.window.desk.strip
    mage.roll("Initiative", 3)
    assert mage.words(strip) == ["7", "Initiative · 3 + 4 = 7"]
    mage.roll("Black Magic", 3, 3, 5, 2)
    assert place(mage.find("6 damage")).bottom() < place(strip).top()
    mage.click("6 damage")
    assert mage.words(strip)[0] == "Success · 6 damage · 5 targets"
    assert (strip.drawer.isVisible(), mage.window.tray.isVisible()) == (False, False)


def test_the_strips_dice_give_way_before_its_result_is_cut(player):
    example(player, "precursor", 400)
    strip = player.window.desk.strip
    player.roll("Bow", 6, 6, 4, 3, 5)
    result = next(each for each in strip.findChildren(Label) if each.text().endswith("60 damage"))
    for width, shows_dice in [(400, False), (683, True), (400, False)]:
        player.resize(width, 768)
        assert result.width() >= result.sizeHint().width()
        assert any(each.isVisible() for each in strip.findChildren(DiceView)) == shows_dice
    player.roll("Initiative", 3, 4)
    assert any(each.isVisible() for each in strip.findChildren(DiceView))


def test_the_strip_says_whose_a_roll_is_once_another_sheet_is_shown(fighter):
    fighter.resize(683, 768)
    fighter.roll("Initiative", 3)
    fighter.start("rpg", name="Ilse")
    assert fighter.words(fighter.window.desk.strip)[1].startswith("Brannock · Initiative")


def test_the_whole_tray_rises_from_the_strip_and_the_dock_returns_with_the_room(fighter):
    fighter.resize(400, 768)
    fighter.click("Dice tray", "d8")
    fighter.roll("Throw", 5)
    assert "1d8: 5" in fighter.log[0]
    fighter.resize(1366, 768)
    assert fighter.window.tray.isVisible()
    assert not fighter.window.desk.strip.isVisible()
    assert "5" in fighter.words(fighter.window.tray)


@pytest.mark.parametrize(
    "opener", ["Add a skill", "Add a weapon", "Add an effect or a counter", "Portrait", "Game"]
)
@pytest.mark.parametrize("size", [(400, 500), (683, 768)])
def test_a_picker_stays_inside_the_window(player, opener, size):
    example(player, "precursor", *size)
    player.click(opener)
    assert player.window.geometry().contains(QApplication.activePopupWidget().geometry())


def test_on_a_large_screen_the_room_goes_to_what_has_content(player):
    text = "A long tale of the marsh. " * 200
    player.start("rpg", name="Ann", treasures=[{"name": "Map", "$description": text[:600]}])
    player.resize(1920, 1080)

    def notes_card():
        box = player.box("Notes")
        return next(f for f in player.window.findChildren(CardFrame) if f.isAncestorOf(box))

    assert text[:600].strip() in player.words()
    desk = player.window.desk
    assert place(desk).bottom() - place(notes_card()).bottom() < 20
    assert desk.page.area.verticalScrollBar().maximum() == 0
    player.box("Notes").setPlainText(text)
    player.resize(1920, 1080)
    assert notes_card().height() > 500


@pytest.mark.parametrize("game", CATALOG.ids)
def test_an_example_grows_with_the_window_and_needs_no_scrolling(player, game):
    heights = []
    for size in [(1366, 768), (1920, 1080), (1366, 768)]:
        player.resize(*size)
        page = example(player, game, *size)
        heights.append(player.find("Add an effect or a counter").height())
        assert page.area.verticalScrollBar().maximum() == 0, size
    assert heights[0] == heights[2] < heights[1]


def test_a_chosen_zoom_stays_until_the_window_is_to_be_fitted_again(fighter):
    usual = fighter.find("Rage test").height()
    fighter.resize(1920, 1080)
    fighter.press("Ctrl+0")
    assert fighter.find("Rage test").height() == usual
    fighter.menu("View", "Grow with the Window")
    assert fighter.find("Rage test").height() > usual


def test_no_stats_name_is_cut_short_at_960_pixels(player):
    player.start("rpg")
    player.resize(960, 1080)
    page = player.window.desk.page
    names = [each for each in page.findChildren(Label) if each.text() == "Precognition"]
    assert [text_width(each.role, each.text()) <= each.width() for each in names] == [True]


def test_a_narrow_window_has_a_button_for_the_characters(fighter):
    assert fighter.all("Characters", QAbstractButton) == []
    fighter.resize(683, 768)
    for is_shown in (True, False):
        fighter.click("Characters")
        assert bool(fighter.all("Search characters")) == is_shown


def test_the_journal_has_the_whole_height_after_a_layout_that_was_saved_without_it(fighter):
    docks = fighter.window.docks
    docks.journal.setObjectName("unknown")
    state = fighter.window.saveState()
    docks.journal.setObjectName("journal")
    docks.restore(state)
    fighter.press("Ctrl+Shift+J")
    assert docks.journal.height() > 0.9 * fighter.window.desk.height()


def test_the_journal_stays_beside_the_sheet(player):
    page = example(player, "ironsworn", 1366)
    player.click("Journal", "Keep beside the sheet", "New entry")
    player.type("Title", "The ford")
    assert (page.isVisible(), page.binding.width) == (True, "wide")
    player.restart()
    player.window.restore_layout()
    player.resize(1366, 768)
    assert player.box("Title").text() == "The ford"
    assert player.all("Ask the oracle")
    player.menu("File", "Start Page")
    assert player.all("Title") == []
    player.start("rpg", name="Ann")
    player.click("Journal")
    assert (player.all("New entry"), player.window.docks.library.width()) == ([], 196)


def test_a_long_secret_wraps(player):
    player.start("stage", name="Wren", secret="Short")
    low = player.box("Secret").height()
    player.type("Secret", "Heir to a throne that nobody remembers, " * 4)
    settle()
    assert player.box("Secret").height() > 2 * low - 8
    assert is_in_view(player.find("Secret", QWidget))


def test_the_sheet_follows_the_caret_as_notes_grow_past_its_foot(player):
    page = example(player, "precursor", 1366)
    box = player.box("Notes")
    box.setFocus()
    for _ in range(8):
        QTest.keyClick(box, Qt.Key.Key_Return)
        settle()
    assert page.area.verticalScrollBar().value() > 0
    assert box.viewport().visibleRegion().contains(box.cursorRect())
