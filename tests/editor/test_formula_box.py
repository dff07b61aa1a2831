"""Formulas are shown and typed by their labels, with their value and their mistakes."""

import pytest

from sheetapp.editor.commands import Set
from sheetapp.editor.controls import Controls
from sheetapp.editor.formulas.spelling import Spelling
from sheetapp.editor.session import Editor
from sheetapp.forms.form import FormContext
from tests.editor.support import BUNDLED, STARTERS, small

GAME = """
[fields]
stat = { type = "number", label = "Raw power", default = 2 }
luck = { type = "number", label = "Fortune", default = 1 }
stat_2 = { type = "number", label = "Luck" }
odd = { type = "number", label = "d6" }
twin_a = { type = "number", label = "Twin" }
twin_b = { type = "number", label = "Twin" }
calling = { type = "choice", choices = ["Raw power", "Thief"] }
gear = { type = "list", label = "Pack", columns.weight = "number" }
[tables.fortune]
1-3 = 1
[derived]
load = "10 + stat"  # What can be carried.
[actions.move]
for = ["stat"]
roll = "2d6 + this"
outcomes = [{ when = "total >= 7", verdict = "Hit" }, { verdict = "Miss" }]
"""
LOAD = "derived", "load", "formula"


def box(editor, path=LOAD):
    return Controls(FormContext(editor, editor.player)).formula(path, name="Box")


def type_in(editor, text, path=LOAD):
    for end in range(1, len(text) + 1):
        editor.do(box(editor, path).write(text[:end], 1, None))
    return box(editor, path)


def test_it_shows_labels_and_the_present_value_and_follows_a_rename():
    editor = small(GAME)
    assert (box(editor).view.value, box(editor).formula.value) == ("10 + Raw power", "12")
    editor.do(Set(("fields", "stat", "label"), "Brawn"))
    assert box(editor).formula.pieces == [("10 + ", False), ("Brawn", True)]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("raw POWER * 2", "stat * 2"),
        ("Luck + luck + Fortune", "stat_2 + luck + luck"),
        ("twin_a + odd", "twin_a + odd"),
        ("if(Calling = 'Raw power', 1, 0)", "if(calling = 'Raw power', 1, 0)"),
        ("sum(Pack: Weight) + count(Pack)", "sum(gear.weight) + count(gear)"),
        ("fortune(Fortune)", "fortune(luck)"),
        ("7", 7),
    ],
)
def test_labels_are_stored_as_names(typed, stored):
    editor = small(GAME)
    assert type_in(editor, typed).view.problem == ""
    assert editor.data.get(LOAD) == stored
    assert "# What can be carried." in editor.source


def test_a_mistake_is_marked_in_players_words_and_stays_out_of_the_game():
    editor = small(GAME)
    editor.do(box(editor).write("Fortune + luk", 1, None))
    view = box(editor).view
    assert view.value == "Fortune + luk"
    assert str(view.problem) == "There is no “luk” here. Did you mean “Fortune”?"
    assert editor.data.get(LOAD) == "10 + stat"
    assert "mean “Raw power”?" in str(type_in(editor, "Rawpowr").view.problem)
    assert "circle" in str(type_in(editor, "Load + 1").view.problem)


def test_it_offers_the_names_of_its_place_even_while_that_is_empty():
    editor = small(GAME)
    assert "Total" not in box(editor).formula.names()
    empty = "actions", "move", "outcomes", 1, "when"
    assert {"Total", "the stat", "Raw power"} <= {*box(editor, empty).formula.names()}
    type_in(editor, "Total < the stat", empty)
    assert editor.data.get(empty) == "total < this"


def test_a_roll_shows_its_dice_and_a_condition_on_the_throw_shows_nothing():
    editor = small(GAME + "[advice]\nweak = { when = 'stat < 0', text = 'Weak' }")
    values = [
        str(box(editor, path).formula.value)
        for path in [
            ("actions", "move", "roll"),
            ("actions", "move", "outcomes", 0, "when"),
            ("advice", "weak", "when"),
        ]
    ]
    assert values == ["2d6+2", "", "no"]


@pytest.mark.parametrize("path", [*STARTERS, *BUNDLED], ids=lambda path: path.stem)
def test_every_formula_of_a_game_has_a_box_that_gives_it_back(path):
    editor = Editor(path.read_text("utf-8"))
    formulas = {each.node.path: each for each in editor.reading.top.file.formulas}
    written = [(at, editor.data.get(at)) for at in list(formulas)[::3]]
    written = [(at, text) for at, text in written if isinstance(text, str)]
    assert written
    for at, text in written:
        spelling = Spelling(formulas[at].scope, "the stat")
        assert spelling.stored(spelling.shown(text)) == text
        assert box(editor, at).view.value
