"""A game with more parts than the inspector lists at once."""

from sheetapp.editor.inspectors import inspector
from sheetapp.forms.form import FormContext
from tests.editor.support import controls_in, name_of, small


def test_every_value_is_reached_by_more_or_by_a_search():
    editor = small("[fields]\n" + "".join(f'skill_{n} = "number"\n' for n in range(250)))

    def listed(draft):
        form = inspector(editor).build(FormContext(editor, editor.player, draft))
        found = {name_of(each): each for each in controls_in(form.parts)}
        return [name for name in found if name.startswith("Skill")], found.get("More")

    draft, counts = {}, []
    while more := listed(draft)[1]:
        counts.append(len(listed(draft)[0]))
        draft |= more.click.sets
    assert (counts, len(listed(draft)[0])) == ([100, 200], 250)
    assert listed({"search parts": "skill 249"}) == (["Skill 249"], None)
