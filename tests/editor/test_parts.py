"""Ready-made parts work at once, and removing one takes along what leans on it."""

import pytest

from sheetapp.editor.commands import Set
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.editor.removing import RemovePart, removal_form
from sheetapp.editor.session import Editor
from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.play.commands.values import SetValue
from sheetapp.view.sheet.sheet import sheet_view
from tests.editor.support import BUNDLED, STARTERS, Inspector, editor_for, form_of, small


def buttons(editor):
    return {each.action: each for each in sheet_view(editor.sample.sheet).buttons_anywhere()}


def take(editor, action, **options):
    editor.do(StartRoll(editor.sample.key, action, options))


@pytest.mark.parametrize("path", [None, *STARTERS, BUNDLED[0]], ids=lambda e: e and e.stem)
def test_every_part_can_be_added_and_is_then_selected(path):
    editor = Editor(path.read_text("utf-8")) if path else small()
    for key, part in PARTS.items():
        for variant in ("", *part.variants):
            before = editor.source
            editor.do(AddPart(key, variant=variant))
            assert editor.source != before
            assert editor.selection, (key, variant)
            assert form_of(editor).parts
            editor.do(Undo())


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.stem)
def test_a_stat_rolls_as_the_others_do(path):
    editor = Editor(path.read_text("utf-8"))
    before = buttons(editor)
    editor.do(AddPart("stat"))
    blank = sheet_view(editor.game.sheet()).buttons_anywhere()
    odds = {
        each.action: (each.outlook.formula, each.outlook.verdicts or each.outlook.chance)
        for each in blank
    }
    new = next(key for key in odds if key not in before and key.endswith("_stat"))
    fellow = [key for key in odds if key.startswith(new.removesuffix("stat")) and key != new][-1]
    assert odds[new] == odds[fellow]
    assert odds[new][1]


def test_a_stat_still_rolls_under_after_the_last_one_was_removed():
    editor = small(
        'fields.wit = "number"\nactions.test = { for = "wit", roll = "d12", below = "this" }'
    )
    editor.do(RemovePart(("fields", "wit")))
    assert not editor.game.actions
    editor.do(AddPart("stat"))
    editor.do(SetValue(editor.sample.key, Address("stat"), 7))
    (button,) = buttons(editor).values()
    assert str(button.outlook.chance) == "50%"


def test_a_stat_in_a_game_that_rolls_on_rows_takes_that_roll():
    editor = editor_for("24xx")
    before = buttons(editor)
    editor.do(AddPart("stat"))
    (new,) = (each for key, each in buttons(editor).items() if key not in before)
    assert "Setback" in " ".join(map(str, new.outlook.verdicts))


def test_health_brings_taking_damage_and_a_rest():
    editor = small()
    editor.do(AddPart("health"))
    party = editor.game.party
    take(editor, party.harm, amount=4)
    assert editor.sample.sheet["health"] == 2
    take(editor, *party.rests)
    assert editor.sample.sheet["health"] == 6
    assert {party.harm, *party.rests} <= buttons(editor).keys()


def test_a_stepping_die_shrinks_with_its_roll_and_a_rest_restores_it():
    editor = small()
    editor.do(AddPart("stepping_die"))
    take(editor, "roll_stepping_die")
    assert editor.sample.sheet["stepping_die"] == 6
    take(editor, "rest")
    assert editor.sample.sheet["stepping_die"] == 8


@pytest.mark.parametrize(("game", "key"), [("bands", "add"), ("under", "reroll")])
def test_points_buy_what_helps_in_that_game(game, key):
    editor = editor_for(game)
    editor.do(AddPart("points"))
    offer = editor.data.get(editor.came_with[editor.selection][0])
    assert offer.keys() == {"label", "pay", key}
    assert offer["pay"] == {editor.selection[1]: 1}


def test_a_bag_can_be_drawn_from():
    editor = small()
    editor.do(AddPart("bag"))
    (button,) = buttons(editor)
    take(editor, button)
    assert len(editor.sample.sheet["bag"]["drawn"]) == 1


MICE = """
[fields]
might = "number"
wits = "number"
hp = { type = "track", max = "6 + might" }
[derived]
load = "2 * might + wits"
[advice]
weak = { when = "might < 0", text = "Weak" }
[actions.test]
for = ["might", "wits"]
roll = "2d6 + this"
[actions.train]
gain = { might = 1 }
[random]
"might, wits" = [2, 1]
"""


def test_removing_says_what_depends_on_it_and_then_does_just_that():
    editor, might = small(MICE), ("fields", "might")
    said = [str(each.text) for each in form_of(editor, removal_form(might)).parts]
    assert said[0] == "Removed with it: “Weak”, Train"
    assert said[1].startswith("Changed to do without it: Hp, Load, Test, ")
    Inspector(editor, *might).click("Remove Might", then="Remove")
    data = editor.data
    assert (data.get(("fields", "hp", "max")), data.get(("derived", "load"))) == (6, "wits")
    assert data.get(("actions",)) == {"test": {"for": ["wits"], "roll": "2d6 + this"}}
    assert data.get(("random",)) == {"wits": [2]}


def test_a_result_that_only_mentions_the_removed_part_stays():
    wow, ha = '{ when = "total + might > 9", verdict = "Wow" }', '{ when = "might", text = "Ha" }'
    outcomes = f"outcomes = [{wow}, {ha}]"
    editor = small(MICE.replace("[actions.train]", f"{outcomes}\n[actions.train]"))
    editor.do(RemovePart(("fields", "might")))
    assert editor.data.get(("actions", "test", "outcomes")) == [
        {"when": "total > 9", "verdict": "Wow"}
    ]


def test_a_new_part_or_column_never_gets_the_key_of_a_removed_one():
    editor = small()
    editor.do(AddPart("list"))
    for _ in range(2):
        Inspector(editor, "fields", "list").click("Add a column: Number")
        column = editor.selection
        editor.do(RemovePart(column))
    editor.do(RemovePart(("fields", "list")))
    editor.do(AddPart("list"))
    assert (column[-1], editor.selection[-1]) == ("number_2", "list_2")


def test_a_section_that_has_no_heading_leaves_none_behind():
    editor = small('[fields]\njob = "text"\n\n[kits.job.thief]\nadd_row.notes = "Sly"\n')
    editor.do(RemovePart(("fields", "job")))
    assert ("[fields]" in editor.source, "kits" in editor.source) == (True, False)


def test_the_notes_cannot_be_removed():
    editor = small(MICE)
    editor.do(Set(("layout", "cards"), [{"title": "All", "show": ["wits", "notes"]}]))
    with pytest.raises(Problem, match="Every sheet has notes"):
        editor.do(RemovePart(("fields", "notes")))
    editor.do(RemovePart(("layout", "cards", 0)))
    assert ("wits" in editor.game.declared, "notes" in editor.game.declared) == (False, True)
