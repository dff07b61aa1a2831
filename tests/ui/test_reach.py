"""Themes, zoom, small screens, the keyboard and what a screen reader is told."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QApplication, QSlider, QTextBrowser, QWidgetItem
from shiboken6 import Shiboken

from sheetapp.ui import theme
from tests.support import CATALOG
from tests.ui.player import settle

ACCENTS = ("ink", "red", "purple", "gold", "teal", "green")


def contrast(one, other):
    def luminance(code):
        channels = QColor(code).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_every_ink_reads_on_every_ground(colours):
    grounds = ["desk", "panel", "card", *(f"{accent}_tint" for accent in ACCENTS)]
    pairs = [(ink, ground) for ink in (*ACCENTS, "quiet") for ground in grounds]
    assert [(a, b) for a, b in pairs if contrast(colours[a], colours[b]) < 4.5] == []


def desk_colour(player):
    return player.window.desk.grab().toImage().pixelColor(3, 300).name()


def test_the_theme_switches_live_and_keeps_history_and_the_waiting_roll(mage):
    mage.click("Shield")
    mage.roll("Black Magic", 4, 4, 5, 2)
    widgets = len(QApplication.allWidgets())
    mage.menu("View", "Theme", "Dark")
    assert desk_colour(mage) == theme.DARK["desk"]
    assert len(QApplication.allWidgets()) <= widgets
    mage.click("8 damage", "Undo", "Undo")
    assert not mage.sheet["shield"]
    mage.restart()
    assert desk_colour(mage) == theme.DARK["desk"]


def test_zoom_runs_from_75_to_200_percent(fighter):
    heights = []
    for keys in ("Ctrl+-", "Ctrl+="):
        for _ in range(8):
            fighter.press(keys)
        heights.append(fighter.find("Rage test").height())
    fighter.press("Ctrl+0")
    assert [*heights, fighter.find("Rage test").height()] == [23, 62, 31]


MENU_FONT = """
from PySide6.QtWidgets import QApplication
from sheetapp.ui import theme
from sheetapp.ui.application.app import QT_ARGUMENTS
app = QApplication(["sheetapp", *QT_ARGUMENTS, "-platform", "windows"])
theme.apply(False, 1)
print(app.font("QMenu").family())
"""


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows’ own font for menus")
def test_menus_have_the_apps_font_and_not_the_systems():
    family = subprocess.check_output([sys.executable, "-c", MENU_FONT], text=True)
    assert family.strip() == theme.font("body").family()


@pytest.mark.parametrize("game", CATALOG.ids)
@pytest.mark.parametrize(("width", "height"), [(1024, 600), (683, 768)])
def test_a_small_window_needs_no_sideways_scrolling(player, game, width, height):
    player.click(f"Example: {CATALOG[game].name}")
    player.window.resize(width, height)
    settle()
    assert player.window.size().toTuple() == (width, height)
    assert player.window.desk.page.area.horizontalScrollBar().maximum() == 0
    assert player.find("Export PDF").geometry().right() < player.window.tool_bar.content.width()


@pytest.mark.parametrize("game", CATALOG.ids)
def test_tab_reaches_every_control_and_each_has_a_name_and_a_role(player, game):
    player.click(f"Example: {CATALOG[game].name}")
    clickable = {
        widget
        for widget in QApplication.allWidgets()
        if widget.isVisible()
        and widget.isEnabled()
        and widget.inherits("QAbstractButton")
        and not widget.inherits("QRadioButton")
    }
    reached = []
    player.press("Tab")
    while QApplication.focusWidget() not in reached:
        reached.append(QApplication.focusWidget())
        player.press("Tab")
    assert clickable <= set(reached)
    for widget in reached:
        interface = QAccessible.queryAccessibleInterface(widget)
        assert interface.text(QAccessible.Text.Name), widget
        assert interface.role() not in (QAccessible.Role.NoRole, QAccessible.Role.Client), widget


def test_a_new_row_takes_its_place_in_reading_order(fighter):
    fighter.click("Add a treasure", "Lantern")
    fighter.find("Gold: one more").setFocus()
    fighter.press("Tab")
    assert QApplication.focusWidget().text() == "Lantern"


def test_pips_tracks_and_choices_take_arrow_keys(fighter):
    for control, key in [("Grace", "Right"), ("Wounds", "Left")]:
        fighter.find(control, QSlider).setFocus()
        fighter.press(key)
    fighter.find("Chain").setFocus()
    fighter.press("Right")
    assert [fighter.sheet[key] for key in ("grace", "wounds", "armor")] == [2, 9, "plate"]


def test_a_spell_is_cast_and_answered_by_keys_that_help_lists(mage):
    mage.press("Ctrl+/")
    words = mage.words()
    keys = words[words.index("Black Magic") + 1]
    mage.press("Esc")
    mage.window.activateWindow()
    settle()
    mage.press("Tab")
    mage.dice.will_show(4, 4, 5, 2)
    mage.press(keys)
    mage.press("Return")
    assert "9 damage" in mage.window.tray.result.accessibleDescription()
    assert mage.sheet["black_used"] == 1


def test_no_part_flashes_up_as_a_window_of_its_own(player, qapp):
    """That is what showing a widget does before it has a parent. It also steals the focus."""
    strays = []

    class Lookout(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and not watched.parent():
                strays.append(type(watched).__name__)
            return False

    lookout = Lookout()
    qapp.installEventFilter(lookout)
    for game in player.home.catalog:
        player.start(game.id)
        player.workspace.new_example(game)
    player.click("Add an effect or a counter", "Your own effect…", "After some rounds", "Done")
    player.click("Add an effect or a counter", "Arrows", "Arrows", "Done")
    player.click("Journal", "New entry", "Sheet")
    player.type("Dice notation", "d4")
    player.roll("Throw", 1)
    player.click(
        "Save as a favourite",
        "Add",
        "Party Table",
        "Add foes",
        "Add",
        "Add characters",
        "Brenna Holt",
    )
    player.click("Print the party")
    player.press("Esc")
    (player.data.root / "settings.json").write_text("{")
    player.restart()
    player.menu("View", "Theme", "Dark")
    qapp.removeEventFilter(lookout)
    assert strays == ["Window"]


def test_after_real_dice_the_focus_goes_to_the_question_and_then_back(mage):
    mage.click("I throw real dice")
    mage.find("Black Magic").setFocus()
    for key in ("Return", "4", "4", "5", "2", "Return"):
        mage.press(key)
    assert mage.sheet["black_used"] == 1
    assert QApplication.focusWidget() is mage.find("Black Magic")


def test_zooming_in_and_back_leaves_the_docks_as_they_were(fighter):
    before = [dock.width() for dock in fighter.window.docks.all[:2]]
    for keys in ["Ctrl+="] * 5 + ["Ctrl+0"]:
        fighter.press(keys)
    assert [dock.width() for dock in fighter.window.docks.all[:2]] == before


def test_the_theme_follows_the_system_until_one_is_chosen(fighter, monkeypatch):
    hints = QApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    settle()
    assert desk_colour(fighter) == theme.DARK["desk"]
    fighter.menu("View", "Theme", "Light")
    assert desk_colour(fighter) == theme.LIGHT["desk"]


def test_help_opens_the_manual_whose_links_lead_on_without_a_browser(fighter):
    fighter.menu("Help", "Manual")
    pages = fighter.find("Manual", QTextBrowser)
    assert "start page" in pages.toPlainText()
    fighter.click("Your own game")
    pages.anchorClicked.emit(QUrl("homebrew-reference.md#formulas"))
    assert pages.source().fileName() == "homebrew-reference.md"
    assert pages.verticalScrollBar().value() > 0


def test_tab_leaves_pyside_no_layout_item_to_crash_over_later(fighter):
    def items():
        return {id(each) for each in Shiboken.getAllValidWrappers() if type(each) is QWidgetItem}

    before, focused = items(), fighter.window.focusWidget()
    fighter.press("Tab")
    assert fighter.window.focusWidget() is not focused
    assert items() <= before
