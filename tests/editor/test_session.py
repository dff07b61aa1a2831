"""Commands by path, undo, typing, and the sample character."""

import tomllib

import pytest

from sheetapp.editor.commands import (
    AnotherSample,
    DropMistakes,
    Insert,
    Move,
    Remove,
    Select,
    Set,
    SetText,
    Type,
)
from sheetapp.editor.parts import AddPart
from sheetapp.editor.session import Editor
from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.values import SetValue
from tests.editor.support import Inspector, editor_for, small

SHORT = """
[fields]
gold = "number"  # in coins
size = { type = "choice", choices = { small = 1, large = "Big" } }

[derived]
wealth = "gold / 10"

[actions.haggle]
for = "gold"
roll = "d6 + this"
"""
GOLD = "fields", "gold"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Set((*GOLD, "min"), 0), '"number"  #', '{ type = "number", min = 0 }  #'),
        (Set(("derived", "wealth", "formula"), "gold"), '"gold / 10"', '"gold"'),
        (Set(("actions", "haggle", "roll", 0, "roll"), "d8"), '"d6 + this"', '"d8"'),
        (Insert(("actions", "haggle", "for"), "wealth"), '= "gold"', '= ["gold", "wealth"]'),
        (Set(("fields", "size", "choices", "small", "value"), 2), "small = 1", "small = 2"),
        (
            Set(("fields", "size", "choices", "large", "value"), 3),
            '"Big"',
            '{ label = "Big", value = 3 }',
        ),
        (
            Move(("fields", "size", "choices", "large"), 0),
            'small = 1, large = "Big"',
            'large = "Big", small = 1',
        ),
    ],
)
def test_shorthand_is_spelled_out_only_where_it_must_be(edit, old, new):
    editor = small(SHORT)
    before = editor.source
    editor.do(edit)
    assert editor.source == before.replace(old, new)


def test_an_edit_that_would_not_load_is_refused_with_its_cause_and_changes_nothing():
    editor = small(SHORT)
    before = editor.source
    with pytest.raises(Problem, match=r"^There is no “glod” here. Did you mean “gold”"):
        editor.do(Set(("derived", "wealth", "formula"), "glod"))
    assert (editor.source, editor.can_undo) == (before, False)


def test_typing_is_one_step_and_keeps_what_is_half_typed_out_of_the_game():
    editor, path = small(SHORT), ("derived", "wealth", "formula")
    before = editor.source
    for text in ("gold", "gold *"):
        editor.do(Type("box", text, Set(path, text), 1))
    assert (editor.typed.text, editor.data.get(path)) == ("gold *", "gold")
    assert editor.typed.problem
    editor.do(Type("box", "gold * 2", Set(path, "gold * 2"), 1))
    editor.do(Type("box", "gold * 3", Set(path, "gold * 3"), 2))
    editor.do(Undo())
    assert (editor.data.get(path), editor.typed) == ("gold * 2", None)
    editor.do(Undo())
    assert (editor.source, editor.can_undo) == (before, False)


def test_renaming_changes_only_the_label():
    editor = editor_for("cairn")
    before = tomllib.loads(editor.source)
    Inspector(editor, "fields", "str").type("Name", "Brawn")
    before["fields"]["str"]["label"] = "Brawn"
    assert tomllib.loads(editor.source) == before


def test_a_text_with_a_mistake_leaves_the_last_good_game_and_holds_other_edits_up():
    editor = small(SHORT)
    game = editor.game
    editor.do(SetText(editor.source + "[oops"))
    assert (editor.game, editor.text[-5:]) == (game, "[oops")
    with pytest.raises(Problem, match="Text tab has a mistake"):
        editor.do(Remove(("derived", "wealth")))
    editor.do(DropMistakes())
    assert (editor.text, editor.problem) == (game.source, "")
    editor.do(SetText(editor.source.replace('"mice"', '"rats"')))
    assert "by its id" in str(editor.problem)


def test_the_sample_keeps_its_numbers_through_edits_until_another_is_asked_for():
    editor = small(SHORT)
    editor.do(SetValue(editor.sample.key, Address("gold"), 70))
    editor.do(Set(("derived", "wealth", "formula"), "gold / 7"))
    assert editor.sample.sheet["wealth"] == 10
    editor.do(AnotherSample())
    assert (editor.sample.sheet["gold"], len(editor.characters)) == (0, 1)


def test_undo_brings_back_the_selection():
    editor = small(SHORT)
    editor.do(Select(GOLD))
    editor.do(AddPart("boxes"))
    assert editor.selection == ("fields", "boxes")
    editor.do(Undo())
    assert editor.selection == GOLD


def test_a_file_of_format_1_stays_one():
    editor = small(SHORT, game_format=1)
    for key in ("stat", "health", "stepping_die"):
        editor.do(AddPart(key))
    assert editor.source.startswith("format = 1\n")


def test_a_text_that_becomes_long_gets_a_line_of_its_own():
    editor = Editor(
        'format = 2\nid = "a"\nname = "A"\nfields = { job = "text", gold = "number" }\n'
        'layout.cards = { show = [["job", "gold"], "notes"] }\n'
    )
    editor.do(Set(("fields", "job", "long"), True))
    assert editor.data.get(("layout", "cards", 0, "show")) == [["gold"], "job", "notes"]
