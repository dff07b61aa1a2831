import pytest

from sheetapp.i18n import Problem
from sheetapp.model.game.layout import Menu, Stats
from sheetapp.view.sheet.blocks import WordsView
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.tables import TableView
from tests.homebrew.support import game_2

GAME = game_2("""
[fields]
might = "number"
wits = "number"
gear = { type = "list", columns = { big = "toggle" }, slots = "2 + might", takes = "1 + this.big" }
[actions]
dare = { for = ["might", "wits"], roll = "2d6 + this" }
test = { for = ["might", "wits"], roll = "d20", at_most = "this" }
rest = { gain.might = 1 }
[layout]
cards = [
  { show = ["might", "wits", { text = "{gear_used} of {gear_slots}" }, "gear"] },
  { page = "Moves", row = 2, show = "dare" },
  { row = 1, show = "rest" },
]
""")


def cards(row):
    return [card for column in GAME.layout.rows[row] for card in column.cards]


def test_each_page_counts_its_rows_and_the_last_takes_what_is_left_out():
    assert [(str(page.title), list(page.rows)) for page in GAME.layout.pages] == [
        ("Main", [0]),
        ("Moves", [1, 2, 3]),
    ]
    assert cards(1)[0].blocks[0].action == "rest"
    assert game_2("[layout]\ncards = { page = 'Only', show = 'notes' }").layout.pages == ()


def test_a_row_can_also_be_on_another_page():
    cards = """[fields]
    luck = "number"
    grit = "number"
    [layout]
    cards = [
      { page = "One", row = 5, show = "luck", also_on = ["One", "Two"] },
      { row = 2, show = "grit" },
      { page = "Two", show = "notes" },
    ]"""
    assert [page.rows_on_screen for page in game_2(cards).layout.pages] == [(0, 1), (1, 2)]
    with pytest.raises(Problem, match="also_on"):
        game_2(cards.replace('"Two"]', '"Three"]'))


def test_stats_take_a_line_each_and_a_move_for_several_is_one_menu():
    stats, menu = cards(0)[0].blocks[0], cards(2)[0].blocks[0]
    assert (type(stats), stats.in_lines, type(menu)) == (Stats, True, Menu)
    assert [stat.roll.action for stat in stats.stats] == ["test_might", "test_wits"]
    assert [(b.action, b.label) for b in menu.buttons] == [
        ("dare_might", "Might"),
        ("dare_wits", "Wits"),
    ]


def test_fixed_text_and_slots_follow_the_sheet():
    blocks = list(sheet_view(GAME.sheet({"might": 3, "gear": [{"big": True}, {}]})).blocks())
    table = next(block for block in blocks if isinstance(block, TableView))
    assert WordsView("3 of 5") in blocks
    assert (table.slots.gauge, table.row(0).slots, table.headed) == ("3/5", 2, True)


def test_what_throws_nothing_shows_no_dice():
    assert [GAME.action(key).icon for key in ("dare_wits", "rest")] == ["dices", "plus"]
