"""The checker's warnings stand beside what they concern, and their buttons mend them."""

import pytest

from sheetapp.editor.commands import Select, SetText
from sheetapp.editor.notes import selection_notes
from sheetapp.editor.warnings import banner, findings_form
from sheetapp.forms.form import FormContext, Remark
from sheetapp.play.commands.players import Undo
from tests.editor.support import controls_in, name_of, small

LUCK = "[fields]\nluck = { type = 'track', default = 3 }\n[actions.push]\npay.luck = 1\n"
SHADOWED = """
[actions.move]
roll = "2d6"
outcomes = [
  { when = "7+", verdict = "Hit" },
  { when = "10+", verdict = "Triumph" },
  { verdict = "Miss" },
]
"""


def shown(editor, build=banner, draft=None):
    return build(FormContext(editor, editor.player, draft or {}))


def button(form, name):
    return next(each for each in controls_in(form.parts) if name_of(each) == name)


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "[actions.rest]\nhint = 'Sleep'",
        "[actions.rest]\nrestore = 'x'\n[fields.x]\ntype = 'number'",
    ],
)
def test_one_click_refills_points_at_a_rest(rest):
    editor = small(LUCK + rest)
    form = shown(editor)
    assert "Nothing gives Luck back" in str(form.parts[0].parts[0].text)
    editor.do(button(form, "Refill it at a rest").click.command)
    assert (editor.game.party.rests, shown(editor).parts) == (("rest",), [])
    assert editor.data.items(("actions", "rest", "restore")) == [*"x" * ("'x'" in rest), "luck"]


def test_a_mere_question_can_be_declined():
    editor = small(LUCK)
    assert shown(editor, draft=button(shown(editor), "No, thanks").click.sets).parts == []


def test_a_warning_moves_from_the_banner_into_the_inspector_of_its_part():
    editor = small(SHADOWED)
    before = editor.source
    assert button(shown(editor), "Show").click.command == Select(("actions", "move"))
    editor.do(Select(("actions", "move")))
    form = selection_notes(FormContext(editor, editor.player))
    assert shown(editor).parts == []
    assert any("“Triumph” can never" in str(e.text) for e in form.parts if isinstance(e, Remark))
    for _ in ("a click", "a second one before the warning has gone"):
        editor.do(button(form, "Move it up").click.command)
    verdicts = [each["verdict"] for each in editor.data.items(("actions", "move", "outcomes"))]
    assert (verdicts, editor.report.warnings) == (["Triumph", "Hit", "Miss"], ())
    editor.do(Undo())
    assert editor.source == before


def test_the_text_tab_lists_every_mistake_of_a_draft_and_leads_to_each():
    editor, jumps = small(SHADOWED), []
    game = editor.game
    editor.do(SetText(editor.text + "[derived]\na = 'b'\nc = 'd'\n"))
    form = shown(editor, lambda context: findings_form(jumps.append, context))
    for name in ("Line 13", "Line 14"):
        button(form, name).click.call()
    assert (jumps, editor.game) == ([13, 14], game)
    editor.do(button(form, "Go back to that").click.command)
    assert editor.text == editor.source
