"""What is typed for kits and random characters is what characters get."""

from random import Random

import pytest

from sheetapp.editor.commands import Select, Set
from sheetapp.editor.row_cells import row_form
from sheetapp.editor.tabs.new_characters import RANDOM
from sheetapp.editor.warnings import Mending
from sheetapp.play.commands.players import Undo
from tests.editor.support import Inspector, editor_for, small

GAME = """
[fields]
stat = { type = "number", label = "Strength" }
mind = "number"
health = "track"
gear = { type = "list", columns.armor = { type = "number", min = 0, max = 3 } }
[random]
"stat, mind" = "d6"
health = "d6"
gear = { things = 1 }
[tables]
things = ["Rope"]
"""
KIT = """
[fields.job]
type = "choice"
choices = ["Fighter"]
[kits.job.fighter]
add_row.gear = ["Mail"]
"""
MAIL = "kits", "job", "fighter", "add_row", "gear", 0
STATS = "Values dealt out 1: Values"


def type_in(editor, name, text, source=RANDOM):
    for end in range(len(text) + 1):
        editor.do(Inspector(editor).find(name, source).write(text[:end], 1, None))
    return Inspector(editor).find(name, source).view


@pytest.mark.parametrize("roll", ["4d6kh3", "4d6 drop lowest", "4d6 drop the lowest"])
def test_a_roll_for_each_stays_one_while_it_is_typed(roll):
    editor = small(GAME)
    assert type_in(editor, STATS, roll).problem == ""
    assert editor.data.get(("random", "stat, mind")) == roll
    scores = [editor.game.random_values(Random(seed))["stat"] for seed in range(200)]
    assert 3 <= min(scores) <= max(scores) <= 18
    assert sum(scores) / 200 == pytest.approx(12.24, abs=0.7)


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Health: Roll", ("random", "health")),
        ("Gear: Things: How many", ("random", "gear", "things")),
        ("Armor", (*MAIL, "armor")),
    ],
)
def test_every_formula_takes_and_shows_labels(name, path):
    editor = small(GAME + KIT)
    source = RANDOM if path[0] == "random" else row_form(MAIL, "gear")
    assert type_in(editor, name, "Strength + 1", source).problem == ""
    assert editor.data.get(path) == "stat + 1"
    editor.do(Select(()))
    assert Inspector(editor).find(name, source).view.value == "Strength + 1"


def test_a_refused_text_stays_until_its_value_changes_or_an_edit_is_undone():
    editor = small(GAME)

    def health():
        view = Inspector(editor).find("Health: Roll", RANDOM).view
        return view.value, bool(view.problem)

    type_in(editor, "Health: Roll", "d8 + Vigor")
    type_in(editor, STATS, "3d6")
    editor.do(Select(("fields", "mind")))
    assert health() == ("d8 + Vigor", True)
    editor.do(Set(("random", "health"), "d4"))
    assert health() == ("d4", False)
    editor.do(Undo())
    assert health() == ("d8", False)


def test_a_refused_text_does_not_turn_up_in_another_part():
    editor = small(GAME)
    Inspector(editor, "fields", "mind").type("At most", "x")
    assert Inspector(editor, "fields", "stat").find("At most").view.value == ""
    assert Inspector(editor, "fields", "mind").find("At most").view.value == "x"


def test_the_sample_stays_a_character_that_the_game_could_make():
    editor = small(GAME)
    for line, roll in (
        ("stat, mind", "d100"),
        ("health", "stat + 1"),
        ("stat, mind", "d100 + 100"),
    ):
        editor.do(Set(("random", line), roll))
        sheet = editor.sample.sheet
        assert roll == "d100" or sheet["health_max"] == sheet["stat"] + 1
    editor.do(Set(("tables", "things"), ["Pot"]))
    assert [row["name"] for row in editor.sample.sheet["gear"]] == ["Pot"]


def test_a_column_s_limit_gives_way_to_a_kit():
    editor, form = small(GAME + KIT), row_form(MAIL, "gear")
    type_in(editor, "Armor", "50", form)
    type_in(editor, "Armor", "5", form)
    assert editor.data.get(("fields", "gear", "columns", "armor", "max")) == 5
    assert {row["name"]: row["armor"] for row in editor.sample.sheet["gear"]}["Mail"] == 5


@pytest.mark.parametrize(
    ("path", "value", "said", "limit"),
    [
        (MAIL, {"name": "Mail", "armor": 5}, "Armor stops at 3, which cuts 5 short.", 5),
        ((*MAIL[:3], "set", "mind"), 9, "Mind stops at 6, which cuts 9 short.", 9),
        (("random", "stat, mind"), "3d6", "Mind stops at 6, which cuts 3d6 short.", 18),
    ],
)
def test_a_limit_that_cuts_a_number_short_is_told_and_can_be_moved(path, value, said, limit):
    editor = small(GAME + KIT)
    editor.do(Set(("fields", "mind", "max"), 6))
    editor.do(Set(path, value))
    (warning,) = editor.report.warnings
    assert (str(warning.text), warning.mend.edits[0].value) == (said, limit)
    editor.do(Mending(warning.mend, editor.source))
    assert editor.report.warnings == ()


def test_a_table_is_printed_only_while_something_uses_it():
    editor = editor_for("d20")
    assert [str(each.title) for each in editor.game.charts()] == ["Bonus"]
    editor.do(Set(("random", "strength, agility, mind"), "d4"))
    editor.do(Set(("rules", "Checks"), "Add your bonus (see below)."))
    assert editor.game.charts() == ()


def test_the_sample_s_text_follows_the_table_that_it_is_drawn_from():
    editor = editor_for("pool")
    editor.do(Set(("tables", "roles"), ["Wizard"]))
    assert editor.sample.sheet["role"] == "Wizard"
