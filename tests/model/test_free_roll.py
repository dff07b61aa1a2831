import pytest

from sheetapp.dice import pool
from sheetapp.model.actions.action import Impact
from sheetapp.model.actions.free_roll import free_roll
from sheetapp.model.actions.roll import Roll
from tests.support import CATALOG, ScriptedDice


def rolled(*faces, **options):
    action = free_roll(pool(1, 6), times=len(faces))
    return Roll(action, CATALOG["rpg"].sheet(), options).played(ScriptedDice(*faces))


@pytest.mark.parametrize(("total", "harms"), [(0, False), (1, True), (9999, True), (10000, False)])
def test_a_plain_total_within_reason_is_damage(total, harms):
    assert rolled(1, modifier=total - 1).outcome.impact == (
        Impact("damage", total) if harms else None
    )


def test_the_modifier_is_shown_in_the_sum():
    roll = rolled(1, modifier=-3)
    assert [*map(str, roll.lines)] == ["1d6: 1 − 3 = −2"]
    assert [str(term.label) for term in roll.first.throw.terms] == ["Modifier"]


def test_several_throws_each_get_the_modifier_and_harm_nobody():
    roll = rolled(2, 5, modifier=1)
    assert [*map(str, roll.lines)] == ["Roll 1: 2 + 1 = 3", "Roll 2: 5 + 1 = 6"]
    assert (str(roll.title), str(roll.headline)) == ("2#1d6", "3, 6")
    assert (roll.outcome.results, roll.outcome.impact) == ({"totals": [3, 6]}, None)


@pytest.mark.parametrize(
    ("goal", "passed", "tone"), [(2, 2, "good"), (5, 1, "warning"), (6, 0, "bad")]
)
def test_several_throws_at_a_goal_are_counted(goal, passed, tone):
    roll = rolled(2, 5, at_least=goal)
    assert (str(roll.headline), roll.tone) == (f"{passed} of 2 passed · 2, 5", tone)
    assert roll.outcome.results == {"totals": [2, 5], "successes": passed}
