"""Pages, and what else a game file can put on its sheet."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox, QLabel, QSlider, QTabBar

from sheetapp.ui.theme import text_width
from tests.ui import everything
from tests.ui.player import settle

GEAR = [{"name": "A lantern of green glass", "weight": 2}, {"name": "Tent", "bulky": True}]


@pytest.fixture
def ann(player):
    return everything.start(player, gear=GEAR)


def left(widget):
    return widget.mapToGlobal(QPoint()).x()


def middle(widget):
    return left(widget) + widget.width() // 2


def label(player, text):
    return next(w for w in player.window.findChildren(QLabel) if w.isVisible() and w.text() == text)


def test_a_game_with_one_page_has_no_tabs(fighter):
    assert not fighter.window.desk.findChildren(QTabBar)


def test_a_page_is_built_when_first_shown_with_the_values_of_that_moment(ann):
    assert "Doom" not in {each.accessibleName() for each in ann.window.findChildren(QSlider)}
    ann.pip("Nerve", 3)
    everything.turn_to(ann, 1)
    assert "Slots 3/6" in ann.words()
    assert not ann.all("Stress")


def test_the_page_stays_through_an_edit_a_roll_and_a_new_theme(ann):
    everything.turn_to(ann, 2)
    ann.mark("Doom", 2)
    ann.dice.will_show(3, 3)
    ann.press("Ctrl+1")
    ann.menu("View", "Theme", "Dark")
    settle()
    assert (everything.tabs(ann).currentIndex(), ann.find("Doom", QSlider).value()) == (2, 2)


def test_health_is_in_the_header_while_its_page_is_not_shown(ann):
    assert len(ann.all("Hp", QSlider)) == 1
    everything.turn_to(ann, 1)
    assert not ann.window.desk.page.area.isAncestorOf(ann.find("Hp", QSlider))


def test_stats_in_lines_keep_their_pips_and_stand_under_each_other(ann):
    rolls = [ann.find(name) for name in ("Act: Nerve", "Act: Wits", "Recall: Lore")]
    assert len({*map(left, rolls)}) == 1
    pips = ann.find("Nerve", QSlider)
    assert abs(pips.mapToGlobal(QPoint()).y() - rolls[0].mapToGlobal(QPoint()).y()) < 10


def test_a_ladder_names_a_number_and_the_choices_of_an_option(ann):
    ann.click("Lore: one more", "Lore: one more")
    assert "Good" in ann.words(ann.window.desk)
    assert ann.find("Target").content.detail == "2 Good"
    ann.click("Target", "4 Great")
    assert ann.odds("Recall: Lore") == "4dF+2 19%"


def test_fixed_text_stays_text_and_a_list_under_a_field_has_its_label(ann):
    assert {"On 10 you do it, and on <b>7</b> at a price.", "Traits"} <= {*ann.words()}


def test_toggles_in_a_line_are_evenly_spaced(ann):
    one, two, three = (left(ann.find(name, QCheckBox)) for name in ("Cold", "Exhausted", "Lost"))
    assert two - one == three - two > 0


def test_every_column_stands_under_its_heading(ann):
    everything.turn_to(ann, 1)
    for name in ("Bulky", "Worn", "Weight", "Price", "Uses"):
        cells = ann.all(name)
        assert [middle(cell) for cell in cells] == [middle(label(ann, name))] * len(GEAR)
    assert ann.find("Weight").content.label == "2"


def test_buttons_go_below_a_name_before_they_cut_it(ann):
    everything.turn_to(ann, 1)
    ann.resize(640, 768)
    name = next(box for box in ann.all("Name") if box.text() == GEAR[0]["name"])
    assert name.width() >= text_width("written", name.text())


def test_a_free_slot_adds_a_row_and_a_list_that_is_too_full_says_so(ann):
    everything.turn_to(ann, 1)
    ann.click("1 free slot")
    ann.type("Name", "Rope")
    ann.click("Add")
    assert "Slots 4/4" in ann.words()
    ann.click("Bulky")
    assert "Slots 5/4 · 1 too many" in ann.words()


def test_choosing_a_kit_fills_the_sheet_and_choosing_another_takes_it_back(ann):
    everything.turn_to(ann, 1)
    ann.click("Thief")
    assert (bool(ann.all("Details of Lockpicks")), ann.sheet["wits"]) == (True, 3)
    ann.click("Fighter")
    assert (bool(ann.all("Details of Lockpicks")), ann.sheet["wits"]) == (False, 2)


def test_a_line_of_many_wraps_in_a_narrow_window(player, tmp_path):
    names = ["strength", "dexterity", "constitution", "intelligence"]
    fields = "".join(f'{name} = "number"\n' for name in names)
    text = f'format = 2\nid = "wide"\nname = "Wide"\n[fields]\n{fields}'
    (path := tmp_path / "wide.toml").write_text(f"{text}[[layout.cards]]\nshow = [{names}]\n")
    player.drop(path)
    player.start("wide")
    player.resize(400, 768)
    assert player.window.desk.page.area.horizontalScrollBar().maximum() == 0
