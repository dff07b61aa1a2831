import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from sheetapp.editor.parts import PARTS
from sheetapp.ui.forms.entries import BoxesEntry
from tests.ui.player import LEFT, NO_KEYS, settle

GAME = """format = 2
id = "mice"
name = "Mice"

[fields]
brawn = { type = "number", min = 0, max = 3 }
heart = { type = "number", min = 0, max = 3 }
grit = { type = "track", max = 6 }
coins = "number"
level = "number"
pack = { type = "list", columns.damage = "die" }

[actions.move]
for = ["brawn", "heart"]
roll = "2d6 + this"
at_least = 8

[actions.attack]
for = "pack"
roll = "d{this.damage}"

[random]
brawn = "1"
pack = { finds = 1 }

[tables]
finds = [{ name = "Needle", damage = 6 }]

[layout]
cards = [
  { row = 1, title = "Moves", show = [["brawn", "heart"]] },
  { row = 1, title = "Body", show = ["grit", "coins", "level"] },
  { row = 2, title = "Gear", show = ["pack"] },
  { page = "Story", title = "Tale", show = ["notes"] },
]
"""
MOVES, BODY = ["Moves", "Brawn", "Heart"], ["Body", "Grit", "Coins", "Level"]
GEAR = ["Gear", "Pack"]


@pytest.fixture
def gm(author, tmp_path):
    (path := tmp_path / "mice.toml").write_text(GAME)
    author.drop(path)
    author.start("mice")
    author.menu("Edit", "Edit This Game")
    assert author.cards() == [[MOVES, BODY], [GEAR]]
    return author


def grab(gm, name):
    return gm.place(name).topLeft() + QPoint(5, 8)


def at(gm, name, across, down):
    place = gm.place(name)
    return place.topLeft() + QPoint(int(across * place.width()), int(down * place.height()))


def tab(gm, page):
    tabs = gm.find("Pages of the sheet", QTabBar)
    return tabs.mapTo(gm.editor_window, tabs.tabRect(page).center())


@pytest.mark.parametrize("key", PARTS)
def test_each_part_is_added_by_a_click_and_shown_selected(gm, key):
    gm.click(str(PARTS[key].label))
    assert not gm.editor_window.client.notices.shown
    assert gm.editor.source != GAME
    assert gm.canvas.marks.selected
    gm.click("Undo")
    assert (gm.editor.source, gm.cards()) == (GAME, [[MOVES, BODY], [GEAR]])


def test_many_stats_never_make_the_canvas_scroll_sideways(gm):
    for _ in range(5):
        gm.click("Stat")
        assert gm.canvas.area.horizontalScrollBar().maximum() == 0
    gm.click("Done")
    gm.menu("Edit", "Edit This Game")
    assert gm.canvas.area.horizontalScrollBar().maximum() == 0


def test_a_new_part_comes_wholly_into_view(gm):
    gm.editor_window.resize(1366, 520)
    for _ in range(8):
        gm.click("Add to Gear", "Choice")
        (new,) = gm.canvas.selected
        assert new.widget.visibleRegion().boundingRect() == new.widget.rect()


def test_a_line_that_is_added_to_a_form_is_named_by_typing(gm):
    def add(button, text):
        gm.click(button)
        QTest.keyClicks(gm.editor_window.focusWidget(), text)
        settle()

    gm.click("Choice")
    add("Another choice", "Cleric")
    gm.click("Move: Brawn", "Results")
    add("Another result", "Glory")
    gm.turn_to_tab("Rules and look")
    add("Another topic", "Luck")
    game = gm.editor.game
    assert str(game.declared["choice"].choices[-1].label) == "Cleric"
    assert gm.editor.data.get(("actions", "move", "outcomes", 0, "verdict")) == "Glory"
    assert [*map(str, game.rules.topics)] == ["Luck"]


def test_asking_for_a_formula_puts_the_keyboard_in_its_box(gm):
    gm.click("Move: Brawn", "Add to the total", "A formula…")
    QTest.keyClicks(gm.editor_window.focusWidget(), "3d6")
    gm.press("Return")
    assert gm.editor.data.get(("actions", "move", "roll")) == "3d6"


def test_a_new_part_is_named_by_typing(gm):
    gm.click("Stat")
    QTest.keyClicks(gm.editor_window.focusWidget(), "Cunning")
    settle()
    assert gm.cards()[0][0] == [*MOVES, "Cunning"]


def test_typing_on_a_part_renames_it_and_enter_confirms_its_removal(gm):
    gm.select("Coins")
    for letter in "Gold":
        QTest.keyClick(gm.editor_window.focusWidget(), letter)
    gm.select("Level")
    gm.press("Del")
    gm.press("Return")
    assert gm.cards()[0][1] == ["Body", "Grit", "Gold"]


@pytest.mark.parametrize("part", ["Boxes or a clock", "Tick box"])
def test_typing_renames_a_part_whose_label_is_inside_its_control(gm, part):
    gm.click("Add to Gear", part)
    gm.point(grab(gm, gm.cards()[1][0][-1]))
    for letter in "Doom":
        QTest.keyClick(gm.editor_window.focusWidget(), letter)
    assert gm.cards()[1] == [[*GEAR, "Doom"]]


def test_a_click_selects_whatever_is_under_it(gm):
    clicked = {
        ("fields", "grit"): grab(gm, "Grit"),
        ("fields", "brawn"): grab(gm, "Brawn"),
        ("actions", "move"): gm.place_of(gm.find("Move: Heart")).center(),
        ("actions", "attack"): gm.place_of(gm.find("Needle")).center(),
        ("layout", "cards", 1): at(gm, "Body", 0.5, 0.06),
        (): at(gm, "Gear", 0.5, 1) + QPoint(0, 30),
    }
    for path, spot in clicked.items():
        gm.point(spot)
        assert gm.editor.selection == path
    assert (gm.editor.source, gm.editor.player.state.roll) == (GAME, None)


def test_the_samples_numbers_change_the_odds_and_not_the_game(gm):
    assert gm.odds("Move: Brawn") == "2d6+1 58%"
    gm.point(gm.place_of(gm.find("Brawn: one more")).center())
    assert gm.odds("Move: Brawn") == "2d6+2 72%"
    gm.click("Tick box")
    assert (gm.odds("Move: Brawn"), gm.sheet["brawn"]) == ("2d6+2 72%", 0)


def test_the_sheet_can_be_pointed_at_after_a_row_has_left_the_sample(gm):
    gm.click("Details of Needle", "Remove")
    gm.select("Grit")
    assert gm.editor.selection == ("fields", "grit")


def test_a_card_can_go_while_one_of_its_controls_previews_a_value(gm):
    gm.click("Add to Moves", "Boxes or a clock")
    window, boxes = gm.editor_window.windowHandle(), gm.canvas.findChild(BoxesEntry)
    QTest.mouseMove(window, boxes.mapTo(gm.editor_window, boxes.centre_of(2).toPoint()))
    gm.press("Ctrl+Z")
    assert gm.cards() == [[MOVES, BODY], [GEAR]]


def test_a_cards_add_puts_the_part_on_that_card(gm):
    gm.click("Add to Gear", "Clock")
    assert gm.cards()[1] == [[*GEAR, "Clock"]]


@pytest.mark.parametrize(
    ("target", "across", "down", "show"),
    [
        ("Grit", 0.5, 0.1, ["level", "grit", "coins"]),
        ("Grit", 0.95, 0.9, ["grit", "level", "coins"]),
        ("Coins", 0.05, 0.5, ["grit", ["level", "coins"]]),
        ("Coins", 0.95, 0.5, ["grit", ["coins", "level"]]),
    ],
)
def test_a_part_is_dragged_above_below_or_beside_another(gm, target, across, down, show):
    gm.drag(grab(gm, "Level"), at(gm, target, across, down))
    assert gm.editor.data.get(("layout", "cards", 1, "show")) == show


def test_a_part_is_dragged_to_another_card_a_new_card_and_another_page(gm):
    gm.drag(grab(gm, "Coins"), at(gm, "Pack", 0.5, 0.9))
    assert gm.cards()[1] == [[*GEAR, "Coins"]]
    gm.drag(grab(gm, "Level"), at(gm, "Gear", 0.5, 1) + QPoint(0, 30))
    assert gm.cards()[-1][-1][1:] == ["Level"]
    gm.drag(grab(gm, "Grit"), tab(gm, 1))
    assert gm.cards() == [[["Tale", "Notes", "Grit"]]]


def test_a_part_is_dragged_from_the_palette(gm):
    gm.drag(gm.place_of(gm.find("Number")).center(), at(gm, "Grit", 0.5, 0.1))
    assert gm.cards()[0][1] == ["Body", "Number", *BODY[1:]]


@pytest.mark.parametrize(
    ("target", "across", "down", "rows"),
    [
        ("Moves", 0.05, 0.5, [[GEAR, MOVES, BODY]]),
        ("Body", 0.95, 0.5, [[MOVES, BODY, GEAR]]),
        ("Moves", 0.5, 0.7, [[MOVES, GEAR, BODY]]),
        ("Moves", 0.5, 0.02, [[GEAR], [MOVES, BODY]]),
    ],
)
def test_a_card_is_dragged_beside_under_or_above_others(gm, target, across, down, rows):
    gm.drag(gm.place_of(gm.find("Change the card Gear")).center(), at(gm, target, across, down))
    assert gm.cards() == rows


def test_a_card_is_dragged_to_another_page(gm):
    gm.drag(gm.place_of(gm.find("Change the card Gear")).center(), tab(gm, 1))
    assert GEAR in [card for row in gm.cards() for card in row]
    gm.point(tab(gm, 0))
    assert gm.cards() == [[MOVES, BODY]]


def test_a_drag_shows_where_it_lands_and_escape_drops_nothing(gm):
    gm.pick_up(grab(gm, "Level"), end := at(gm, "Grit", 0.5, 0.1))
    mark = gm.canvas.content.mapTo(gm.editor_window, gm.canvas.marks.landing.center())
    assert abs(mark.y() - gm.place("Grit").top()) < 6
    QTest.keyClick(gm.editor_window.windowHandle(), Qt.Key.Key_Escape)
    QTest.mouseRelease(gm.editor_window.windowHandle(), LEFT, NO_KEYS, end)
    assert (gm.canvas.marks.landing, gm.editor.source) == (None, GAME)


def tab_to(gm, name):
    for _ in range(120):
        gm.press("Tab")
        if gm.editor_window.focusWidget().accessibleName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_the_keyboard_selects_renames_moves_and_removes(gm):
    tab_to(gm, "Change Coins")
    gm.press("Down")
    assert gm.editor.selection == ("fields", "level")
    gm.press("Return")
    QTest.keyClicks(gm.editor_window.focusWidget(), "Rank")
    for keys in ("Esc", "Alt+Up", "Alt+Up"):
        gm.press(keys)
    assert gm.cards()[0][1] == ["Body", "Rank", "Grit", "Coins"]
    gm.press("Del")
    gm.click("Remove")
    tab_to(gm, "Change the card Gear")
    gm.press("Alt+Up")
    assert gm.cards() == [[MOVES, ["Body", "Grit", "Coins"], GEAR]]
