from fractions import Fraction

import pytest

from sheetapp.dice import pool
from sheetapp.model.actions.free_roll import free_roll
from sheetapp.model.actions.judging import FAILURE, SUCCESS
from sheetapp.model.actions.preview import percent, preview
from sheetapp.model.actions.throw_odds import odds_of
from sheetapp.model.actions.throws import Goal, Throw
from sheetapp.model.values.derived import Term
from sheetapp.view.sheet.outcomes import outcome_views, shares_of
from tests.support import CATALOG


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/1000", "<1%"),
        ("1/200", "<1%"),
        ("1/150", "1%"),
        ("1/8", "12%"),
        ("7/8", "88%"),
        ("13/18", "72%"),
        ("199/200", ">99%"),
        ("1", "100%"),
    ],
)
def test_only_what_is_certain_is_shown_as_certain(chance, shown):
    assert str(percent(Fraction(chance))) == shown


def test_a_chance_and_its_opposite_make_a_hundred_wherever_they_are_shown():
    for chance in (Fraction(n, 400) for n in range(3, 398)):
        outcomes = (FAILURE, 1 - chance), (SUCCESS, chance)
        on_chart = [int(str(each.percent).rstrip("%")) for each in outcome_views(outcomes)]
        on_button = [int(str(each.figure).rstrip("%")) for each in shares_of(outcomes)]
        assert (sum(on_chart), on_button) == (100, on_chart)


def test_a_spread_has_each_total_its_weight_and_its_success():
    shares = odds_of(Throw("", pool(2, 2), (Term("", 1),), Goal(4))).shares
    assert [(s.total, s.weight, s.success) for s in shares] == [
        (3, 1, False),
        (4, 2, True),
        (5, 1, True),
    ]


def test_a_preview_has_no_chance_without_a_goal_and_gives_a_refusal():
    sheet = CATALOG["rpg"].sheet()
    plain = preview(free_roll(pool(2, 6)), sheet, {"modifier": 1})
    assert (str(plain.formula), plain.chance) == ("2d6+1", None)
    assert str(preview(sheet.game.action("ranged"), sheet, {}).refusal) == "Needs a ranged weapon"


@pytest.mark.parametrize(
    ("beat", "under", "words", "totals"),
    [
        (False, False, "needs 3", [3, 4]),
        (True, False, "must beat 3", [4]),
        (False, True, "needs 3 or less", [2, 3]),
        (True, True, "needs 2 or less", [2]),
    ],
)
def test_a_goal_says_what_meets_it(beat, under, words, totals):
    goal = Goal(3, beat, under=under)
    assert str(goal.describe(3)) == words
    assert [total for total in (2, 3, 4) if goal.is_met(total, total, 3)] == totals
