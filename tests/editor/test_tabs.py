"""The forms of the tabs Tables, New characters, and Rules and look, on every game."""

import pytest

from sheetapp.editor.commands import Edit, SetText
from sheetapp.editor.parts import AddPart
from sheetapp.editor.session import Editor
from sheetapp.editor.tabs import new_characters, party_table, rules_and_look, sample_summary, tables
from sheetapp.editor.tabs.table_edits import PutTable
from sheetapp.forms.form import Button, DraftNotes, FormContext
from tests.editor.support import (
    BUNDLED,
    STARTERS,
    Inspector,
    controls_in,
    editor_for,
    name_of,
    small,
)

FORMS = (
    *(tables.TABLE_LIST, tables.TABLE),
    *(new_characters.CLASSES, new_characters.RANDOM, sample_summary.SAMPLE),
    *(rules_and_look.LOOK, rules_and_look.RULES, party_table.PARTY_TABLE),
)


@pytest.mark.parametrize("path", [*STARTERS, *BUNDLED], ids=lambda path: path.stem)
def test_every_form_and_every_table_can_be_shown(path):
    editor = Editor(path.read_text("utf-8"))
    assert all(each.build(FormContext(editor, editor.player)).parts for each in FORMS)
    for key in editor.data.keys(("tables",)):
        assert tables.TABLE.build(FormContext(editor, editor.player, tables.show_table(key))).parts


@pytest.mark.parametrize("source", FORMS, ids=lambda source: source.name)
def test_no_button_is_refused_in_a_game_that_has_nothing_yet(source):
    editor = small()
    before = editor.source
    for control in controls_in(source.build(FormContext(editor, editor.player)).parts):
        click = control.click if isinstance(control, Button) else None
        if click and isinstance(click.command, Edit):
            editor.do(click.command)
            assert source.build(FormContext(editor, editor.player, click.sets)).parts
            editor.do(SetText(before))


def test_new_classes_start_unchosen_and_a_random_character_draws_one():
    editor = small()
    editor.do(Inspector(editor).find("Add classes", new_characters.CLASSES).click.command)
    editor.do(Inspector(editor).find("Another sample", sample_summary.SAMPLE).click.command)
    (key,) = editor.data.keys(("kits",))
    assert editor.game.declared[key].default == "none"
    assert editor.sample.sheet[key] in ("fighter", "thief")


def test_a_list_of_gear_is_offered_only_where_its_columns_fit():
    editor = editor_for("bands")
    form = tables.TABLE.build(FormContext(editor, editor.player, tables.show_table("equipment")))
    labels = [str(each.label) for each in controls_in(form.parts) if isinstance(each, Button)]
    assert {"Gear", "Look"}.intersection(labels) == {"Gear"}


@pytest.mark.parametrize(("key", "name"), [("arms", "Arms"), ("waffen_fur", "Waffen für…")])
def test_a_pasted_list_keeps_its_name_and_is_offered(key, name):
    editor = editor_for("bands")
    editor.do(PutTable(key, ["Pin", {"name": "Needle", "damage": 6}], name, "gear"))
    assert editor.data.label(("tables", key)) == name
    assert len(editor.reading.tables.named[key].lines) == 2


def test_a_new_choice_is_drawn_for_a_random_character():
    editor = small()
    editor.do(AddPart("choice"))
    assert str(Inspector(editor).find("Choice", new_characters.RANDOM).label) == "Any of them"


def control(editor, name, draft):
    form = tables.TABLE.build(FormContext(editor, editor.player, draft))
    return next(each for each in controls_in(form.parts) if name_of(each) == name)


def test_a_plain_list_is_renamed_and_still_drawn_from():
    editor = editor_for("pool")
    for text in ("", "S", "Schools"):
        editor.do(control(editor, "Name", tables.show_table("roles")).write(text, 1, None))
    assert editor.data.label(("tables", "roles")) == "Schools"
    assert editor.sample.sheet["role"] in ("Burglar", "Fence", "Forger", "Lookout")


@pytest.mark.parametrize(("header", "key"), [("d6 Mission\n", "mission"), ("", "table")])
def test_a_pasted_header_names_a_table_that_has_no_name(header, key):
    editor, draft = small(), tables.show_table("")
    form = tables.TABLE.build(FormContext(editor, editor.player, draft))
    (box,) = (each for each in form.parts if isinstance(each, DraftNotes))
    draft[box.key] = f"{header}1-3 Steal it\n4-6 Save it"
    editor.do(control(editor, "Add the table", draft).click.command)
    assert editor.data.keys(("tables",)) == [key]
