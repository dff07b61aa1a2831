import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import Add, Set, apply
from sheetapp.view.sheet.entries import entry_view
from sheetapp.view.sheet.viewer import ANYONE
from tests.homebrew.support import after, cells, game_2

GAME = game_2("""
[fields]
grit = { type = "number", default = 2 }
low = { type = "number", default = -2 }
luck = { type = "boxes", max = "grit + 1", empties = true, labels = ["Little", "Some"] }
swing = { type = "boxes", min = "low", max = "grit", numbered = true }
vow = { type = "boxes", max = 10, style = "ticks" }
[fields.jobs]
type = "list"
columns = { size = "number", done = { type = "boxes", style = "clock", max = "this.size + grit" } }
[derived]
all_done = "sum(jobs.done) + luck_max + swing_min"
[actions.work]
gain.jobs.done = 4
""")


def boxes(values, key):
    return entry_view(GAME.sheet(values), Address(key), ANYONE).boxes


def test_boxes_that_empty_are_full_until_one_is_used():
    assert [GAME.sheet({"grit": grit})["luck"] for grit in (2, 5, -9)] == [3, 6, 0]
    used = apply(GAME.sheet(), [Add("luck", -1), Set("grit", 5)])
    assert used["luck"] == 2


def test_a_value_past_a_bound_that_moved_follows_that_bound_for_good():
    sheet = apply(GAME.sheet({"swing": 2}), [Set("grit", 1)])
    assert (sheet["swing"], apply(sheet, [Set("grit", 2)])["swing"]) == (1, 1)
    assert apply(sheet, [Add("swing", -1)])["swing"] == 0


def test_each_row_has_bounds_of_its_own():
    sheet = after(
        GAME.sheet({"jobs": [{"name": "A", "size": 1}, {"name": "B", "size": 6}]}), "work"
    )
    assert (cells(sheet, "jobs", "done"), sheet["all_done"]) == ([("A", 3), ("B", 4)], 7 + 3 - 2)


@pytest.mark.parametrize(
    ("key", "value", "marks", "clicks", "labels"),
    [
        ("luck", 2, [1, 1, 0], [1, 1, 3], ["Little", "Some", ""]),
        ("swing", -1, [0, 1, 0, 0, 0], [-2, -1, 0, 1, 2], ["−2", "−1", "0", "+1", "+2"]),
        ("vow", 5, [4, 1, 0], [4, 6, 10], ["", "", ""]),
        ("vow", 4, [4, 0, 0], [0, 5, 10], ["", "", ""]),
    ],
)
def test_what_each_box_shows_and_what_a_click_gives(key, value, marks, clicks, labels):
    shown = [(box.marks, box.clicked, box.label) for box in boxes({key: value}, key).boxes]
    assert shown == list(zip(marks, clicks, labels, strict=True))


@given(st.integers(-2000, 2000), st.integers(-2000, 2000), st.integers(-60, 480))
def test_any_bounds_give_boxes_that_can_be_drawn_and_clicked(low, high, value):
    values = {"low": low, "grit": high, "swing": value}
    view, sheet = boxes(values, "swing"), GAME.sheet(values)
    assert view.low <= sheet["swing"] <= view.high
    assert len(view.boxes) <= 60
    for box in view.boxes:
        assert apply(sheet, [Set("swing", box.clicked)])["swing"] == box.clicked
