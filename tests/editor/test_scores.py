"""Stats as scores with a bonus, and building on the lean starters."""

import pytest

from sheetapp.editor.commands import Set
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.editor.scores import MakeScores
from sheetapp.editor.session import Editor
from sheetapp.play.files.starters import STARTERS, starter_path
from tests.editor.support import Inspector, editor_for
from tests.support import play


def lean(key):
    return Editor(starter_path(key, is_lean=True).read_text("utf-8"))


@pytest.mark.parametrize("key", STARTERS)
def test_every_part_can_be_added_to_a_lean_starter(key):
    editor = lean(key)
    for part in PARTS:
        editor.do(AddPart(part))
    roll = editor.data.keys(("actions",))[0]
    assert "stat" in editor.data.items(("actions", roll, "for"))


def test_a_check_adds_the_bonus_of_a_score():
    editor = lean("d20")
    Inspector(editor, "fields", "mind").click("Make the stats scores with a bonus")
    editor.do(AddPart("stat"))
    for score in range(1, 24):
        roll = play(editor.game.sheet({"stat": score}), "check_stat", [10])
        assert roll.first.total == 10 + (score - 10) // 2
    assert 3 <= editor.sample.sheet["strength"] <= 18
    assert [str(each.title) for each in editor.game.charts()] == ["Bonus"]
    assert editor.report.warnings == ()


def test_another_roll_picks_a_bonus_with_no_formula():
    editor = lean("d20")
    editor.do(MakeScores())
    editor.do(Set(("actions", "attack", "roll"), "d20"))
    attack = Inspector(editor, "actions", "attack")
    attack.click("Add to the total", then="Bonus: Strength")
    assert editor.data.get(("actions", "attack", "roll")) == "d20 + bonus(strength)"
    assert str(attack.find("Add 1").label) == "Bonus: Strength"


def test_what_used_a_stat_uses_its_bonus():
    editor = editor_for("bands")
    editor.do(MakeScores())
    assert editor.game.sheet({"might": 14})["health_max"] == 8
    assert editor.data.get(("actions", "move", "roll", 0, "roll")) == "3d6kh2 + bonus(this)"
