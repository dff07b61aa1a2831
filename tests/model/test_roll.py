from sheetapp.dice import pool
from sheetapp.model.actions.action import Action, Answer, Cost, Outcome, ask, throw
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.throws import Goal
from sheetapp.model.sheet.changes import Add
from tests.support import CATALOG, ScriptedDice, amended


def asks_twice(_sheet, options):
    ways = [Answer(key, key) for key in ("left", "right")[: 2 + options.get("modifier", 0)]]
    first = yield from ask("way", "Which way?", *ways)
    second = yield from ask("way", "And now?", *ways)
    return Outcome(summary=f"{first} {second}")


def test_a_question_can_be_asked_twice_and_an_answer_that_is_gone_is_asked_anew():
    roll = Roll(Action("walk", "", asks_twice, (MODIFIER,)), CATALOG["rpg"].sheet()).played(None)
    roll = roll.with_answer("left").played(None)
    assert roll.question.text == "And now?"
    roll = roll.with_answer("right").played(None)
    assert roll.outcome.summary == "left right"
    assert amended(roll, modifier=-1).played(None).question.text == "And now?"


def test_a_throw_that_an_amendment_adds_takes_no_later_throws_face():
    def strike(_sheet, options):
        if options["modifier"]:
            yield from throw("Aim", pool(1, 6))
        yield from throw("Hit", pool(1, 6))
        return Outcome()

    roll = Roll(Action("strike", "", strike, (MODIFIER,)), CATALOG["rpg"].sheet())
    roll = amended(roll.played(ScriptedDice(6)), modifier=1).played(ScriptedDice(2))
    assert [*map(str, roll.lines)] == ["Aim: 2", "Hit: 6"]


def test_costs_add_up_while_a_roll_waits():
    def pay_twice(_sheet, _options):
        yield Cost((Add("gold", -1),))
        yield Cost((Add("gold", -2),))
        yield from throw("Luck", pool(1, 6))

    roll = Roll(Action("pay", "", pay_twice), CATALOG["rpg"].sheet()).played(None)
    assert roll.cost == (Add("gold", -1), Add("gold", -2))


def test_a_target_that_is_thrown_comes_after_the_players_dice():
    def climb(_sheet, _options):
        yield from throw("Climb", pool(1, 6), goal=Goal(pool(1, 4)))
        return Outcome()

    roll = Roll(Action("climb", "", climb), CATALOG["rpg"].sheet()).played(None)
    roll = roll.with_face(5).played(None)
    assert [face.value for face in roll.faces] == [5]
    roll = roll.with_face(3).played(None)
    assert [*map(str, roll.lines)] == ["Climb: 5, needs 3", "Difficulty: 3"]
