"""A difficulty or an opponent's total that is given after the throw, or thrown for."""

from fractions import Fraction
from itertools import product

import pytest

from sheetapp.model.actions.preview import preview
from sheetapp.play.commands.players import Undo, UseRealDice
from sheetapp.play.commands.rolls import Amend, GiveFace, RollAgain, SetGoal
from tests.play.support import homebrew
from tests.support import CATALOG, options_for, play


def result(gm):
    latest = gm.views.latest_roll()
    return str(latest.view.headline), str(latest.tags)


def test_a_difficulty_gives_a_verdict_to_dice_that_have_fallen(gm):
    gm.roll(gm.open("stage"), "task", 4)
    assert [str(each.text) for each in gm.views.latest_roll().view.goals] == [
        *("Difficulty", "Contest")
    ]
    gm.do(SetGoal("difficulty", 3))
    assert result(gm) == ("Success", "")
    gm.do(SetGoal("against", 4))
    assert result(gm) == ("Tie", "amended")
    assert [each.value for each in gm.views.latest_roll().view.goals] == [None, 4]
    gm.do(SetGoal("difficulty", "roll"), 5)
    assert (result(gm)[0], gm.lines) == ("Failure", ["Task: 4, must beat 5", "Difficulty: 5"])
    gm.do(Amend(2))
    assert (result(gm)[0], len(gm.log)) == ("Success", 1)


def test_only_a_goal_can_be_given_and_only_while_the_roll_can_be_amended(gm, fighter):
    gm.refused(SetGoal("difficulty", 3), "no longer be amended")
    gm.give(wren := gm.open("stage"), "Inspired", {"roll:*": 1}, ends="roll")
    gm.roll(wren, "task", 4)
    gm.refused(SetGoal("extra_dice", 1), "not on offer")
    gm.refused(SetGoal("difficulty", "hard"), "neither a whole number nor one of: roll")
    gm.do(SetGoal("difficulty", 4))
    assert result(gm)[0] == "Success"
    gm.do(Undo())
    gm.refused(SetGoal("difficulty", 3), "no longer be amended")


def test_a_new_success_number_throws_only_what_the_new_result_calls_for(gm):
    oru = gm.open("precursor", weapons=["Club"])
    gm.roll(oru, "attack", 3, 4, weapon="Club")
    gm.do(SetGoal("target", 4), 5)
    assert result(gm) == ("Basic success · 10 damage", "amended")
    gm.do(SetGoal("target", 7))
    assert result(gm)[0] == "Marginal success · 5 damage"


def test_a_homebrew_target_can_be_told_afterwards():
    gm, ann = homebrew(
        'options.dc = { type = "number", default = 10, max = 30 }\n'
        'actions.test = { roll = "d20", at_least = "dc" }'
    )
    gm.roll(ann, "test", 12)
    gm.do(SetGoal("dc", 15))
    assert result(gm) == ("Failure", "amended")


def test_the_other_side_is_thrown_for_with_real_dice_too_and_keeps_its_face(gm):
    gm.do(UseRealDice(True))
    gm.roll(gm.open("stage"), "task", against="roll+2")
    gm.do(GiveFace(5))
    assert gm.lines == ["Task: 5"]
    gm.do(GiveFace(3))
    assert gm.lines == ["Task: 5, must beat 5", "Opponent: 3 + 2 = 5"]
    assert (result(gm)[0], gm.views.latest_roll().view.rethrow_with) == ("Tie", None)
    gm.do(SetGoal("against", "roll-1"))
    assert (result(gm)[0], gm.lines[1]) == ("Success", "Opponent: 3 − 1 = 2")
    gm.do(UseRealDice(False))
    gm.do(RollAgain({}), 1, 6)
    assert gm.lines[1] == "Opponent: 6 − 1 = 5"


def chance(sheet, action, **options):
    return preview(sheet.game.action(action), sheet, options_for(sheet, action, options)).chance


@pytest.mark.parametrize("against", ["roll-1", "roll", "roll+3"])
def test_the_odds_of_a_stage_contest_are_those_of_every_face(against):
    sheet, options = CATALOG["stage"].sheet(), {"against": against, "extra_dice": 1, "modifier": 1}
    rolls = [play(sheet, "task", faces, **options) for faces in product(range(1, 7), repeat=3)]
    assert chance(sheet, "task", **options) == Fraction(sum(r.success for r in rolls), 216)


def check_dice():
    """Every way that a check can fall with up to six dice, and its chance."""
    falls = [faces for faces in product(range(1, 7), repeat=2) if faces != (6, 6)]
    falls += [(*[6] * sixes, last) for sixes in range(2, 6) for last in range(1, 6)]
    return [(faces, Fraction(1, 6 ** len(faces))) for faces in falls]


@pytest.mark.parametrize(("own", "theirs"), [(0, 0), (-2, 9)])
def test_the_odds_of_a_precursor_contest_are_those_of_every_face(own, theirs):
    """Whoever acts wins a tie, and a natural 2 loses."""
    sheet, won = CATALOG["precursor"].sheet({"intelligence": own}), Fraction(0)
    target = f"roll+{theirs}" if theirs else "roll"
    for (mine, p), (other, q) in product(check_dice(), repeat=2):
        wins = sum(mine) > 2 and (sum(other) == 2 or sum(mine) + own >= sum(other) + theirs)
        assert play(sheet, "perception", mine + other, target=target).success == wins
        won += p * q * wins
    assert 0 <= chance(sheet, "perception", target=target) - won <= Fraction(2, 6**6)


def test_an_opponents_two_ones_lose_to_a_lower_total_by_no_margin():
    roll = play(CATALOG["precursor"].sheet(), "perception", (1, 2, 1, 1), target="roll+9")
    assert roll.outcome.results == {"margin": 0, "multiplier": 1}
