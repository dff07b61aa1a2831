"""Places where someone who has read no manual would otherwise be misled."""

from sheetapp.editor.commands import Set
from sheetapp.editor.notes import selection_notes
from sheetapp.editor.parts import AddPart
from sheetapp.forms.form import FormContext, Remark
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.values import SetValue
from tests.editor.support import Inspector, controls_in, editor_for, name_of, small

CLASSES = """
[fields]
job = { type = "choice", label = "Class", choices = ["Warrior", "Thief"] }
coins = "number"
wits = "number"
[actions.attack]
roll = "d6"
"""


def notes(editor):
    return selection_notes(FormContext(editor, editor.player)).parts


def test_a_class_gives_the_die_of_an_attack():
    editor = small(CLASSES)
    Inspector(editor, "fields", "job").type("Choice 1: Worth", "d8")
    Inspector(editor, "actions", "attack").click("Die", then="Class")
    assert editor.data.get(("actions", "attack", "roll")) == "d{job}"
    assert editor.game.declared["job"].values["warrior"] == 8


def test_a_formula_takes_round_brackets_in_dice_and_is_quoted_by_its_labels():
    editor = small(CLASSES.replace('"d6"', '"max(d6, d4)"'))
    attack = Inspector(editor, "actions", "attack")
    attack.type("Throw", "max(d(Class), (Wits)d4)")
    assert editor.data.get(("actions", "attack", "roll")) == "max(d{job}, {wits}d4)"
    attack.type("Throw", "d{Class} d")
    assert "job" not in str(attack.find("Throw").view.problem)


def test_the_sample_follows_how_new_characters_are_made_and_keeps_the_rest():
    editor = small(CLASSES)
    editor.do(SetValue(editor.sample.key, Address("wits"), 3))
    editor.do(Set(("random", "coins"), [70]))
    assert (editor.sample.sheet["coins"], editor.sample.sheet["wits"]) == (70, 3)
    editor.do(Set(("kits", "job", "thief", "gain", "wits"), 1))
    assert editor.sample.sheet["job"] in ("warrior", "thief")


def test_a_changed_roll_points_to_the_rules_until_they_are_changed_too():
    editor = editor_for("under")
    Inspector(editor, "actions", "test").click("Target: Comparison", then="under")
    assert "Rules and look" in str(notes(editor)[0].text)
    editor.do(Set(("rules", "Tests"), "Under the stat succeeds."))
    assert notes(editor) == []


def test_a_part_says_what_came_with_it():
    editor = small()
    for key in ("stat", "points"):
        editor.do(AddPart(key))
    Inspector(editor).type("Name", "Honey")
    assert [*map(name_of, controls_in(notes(editor)))] == ["Spend a point for +2", "Rest"]


def test_the_penalty_of_the_starter_follows_its_slots():
    editor = editor_for("under")
    editor.do(Set(("fields", "gear", "slots"), 1))
    sheet = editor.game.sheet({"gear": [{"name": "Rope"}, {"name": "Pot"}]})
    assert (sheet["overloaded"], "Overloaded" in str(sheet.advice()["load"])) == (1, True)


def test_a_copy_of_a_button_stands_under_it():
    editor = small(CLASSES + '[layout]\ncards = [{ show = ["attack", "wits"] }]')
    Inspector(editor, "actions", "attack").click("Duplicate")
    assert editor.data.get(("layout", "cards", 0, "show")) == ["attack", "attack_copy", "wits"]


def test_a_reminder_s_condition_is_picked():
    editor = small(CLASSES)
    Inspector(editor).click("Reminder")
    Inspector(editor).click("When", then="Coins")
    assert editor.data.get(("advice", "reminder", "when")) == "coins >= 1"


def test_the_key_of_a_table_that_is_gone_is_free_again():
    editor = small()
    editor.do(Set(("tables", "hat"), ["Fez"]))
    editor.do(Undo())
    assert editor.data.new_key("Hat") == "hat"


def test_a_renamed_part_says_that_the_rules_still_have_its_old_name():
    editor = editor_for("d20")
    said = "You have renamed this. Rules and look still says “Strength”."

    def remarks():
        return [str(each.text) for each in notes(editor) if isinstance(each, Remark)]

    Inspector(editor, "fields", "agility").type("Name", "Speed")
    assert remarks() == []
    Inspector(editor, "fields", "strength").type("Name", "Raw strength")
    assert remarks() == [said]
    editor.perform(editor.player, Set(("rules", "Attacks"), "Check Raw strength."))
    assert remarks() == []
