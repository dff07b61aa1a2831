"""A game with more parts than the editor lists at once."""

import pytest

from sheetapp.editor.inspectors import inspector
from sheetapp.editor.lines import card_of
from sheetapp.editor.parts import AddPart
from sheetapp.editor.tabs.new_characters import RANDOM
from sheetapp.forms.form import FormContext
from tests.editor.support import controls_in, name_of, small


@pytest.fixture
def editor():
    return small("[fields]\n" + "".join(f'skill_{n} = "number"\n' for n in range(250)))


def listed(editor, draft, source=None):
    form = (source or inspector(editor)).build(FormContext(editor, editor.player, draft))
    found = {name_of(each): each for each in controls_in(form.parts)}
    return [name for name in found if name.startswith("Skill")], found.get("More")


@pytest.mark.parametrize("source", [None, RANDOM])
def test_every_value_is_reached_by_more(editor, source):
    draft, counts = {}, []
    while more := listed(editor, draft, source)[1]:
        counts.append(len(listed(editor, draft, source)[0]))
        draft |= more.click.sets
    assert (counts, len(listed(editor, draft, source)[0])) == ([100, 200], 250)


def test_a_value_is_found_by_a_search(editor):
    assert listed(editor, {"search parts": "skill 249"}) == (["Skill 249"], None)


@pytest.mark.parametrize("count", [200, 250])
@pytest.mark.parametrize("key", ["number", "stat", "card"])
def test_a_part_can_be_added_to_a_long_default_layout(key, count):
    editor = small("[fields]\n" + "".join(f'skill_{n} = "number"\n' for n in range(count)))
    editor.do(AddPart(key))
    assert editor.data.get(editor.selection)
    assert all(card_of(editor.data, ("fields", f"skill_{n}")) is not None for n in (0, count - 1))
