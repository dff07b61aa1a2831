from fractions import Fraction

import pytest

from sheetapp.model.actions.action import Impact
from sheetapp.play.commands.fights import EndFight, NextTurn, RestParty
from sheetapp.play.commands.rolls import Answer
from sheetapp.play.commands.seats import AddMember
from tests.homebrew.support import GAMES, after, cells
from tests.play.support import Client, new_session
from tests.support import play, shown_verdicts

GAME = GAMES["fate-accelerated"]
MIRA = GAME.sheet({"clever": 2, "forceful": 3})


def test_the_four_outcomes_have_the_odds_of_four_fate_dice():
    ways = {"Failure": 31, "Tie": 19, "Success": 26, "With style": 5}
    assert shown_verdicts(MIRA, "overcome_clever") == {k: Fraction(n, 81) for k, n in ways.items()}


def test_an_attack_deals_its_shifts_and_a_tie_gives_a_boost():
    hit = play(MIRA, "attack_forceful", [1, 0, 0, 0], opposition=2)
    assert hit.outcome.impact == Impact("damage", 2)
    tied = after(MIRA, "attack_forceful", [0, 0, 0, 0], opposition=3)
    assert cells(tied, "aspects", "free_invokes") == [("Boost", 1)]


@pytest.mark.parametrize(
    ("before", "shifts", "marked"),
    [
        ({}, 2, {"stress_2"}),
        ({"stress_2": True}, 2, {"stress_3"}),
        ({}, 4, {"mild", "stress_2"}),
        ({"mild": "Winded"}, 4, {"moderate"}),
        ({}, 15, {"mild", "moderate", "severe", "stress_3"}),
        ({}, 16, {"taken_out"}),
        ({"mook": True, "stress_boxes": 1}, 2, {"taken_out"}),
    ],
)
def test_a_hit_is_covered_by_one_box_and_consequences(before, shifts, marked):
    hurt = after(GAME.sheet(before), "take_hit", amount=shifts)
    assert hurt.character.values.keys() - before.keys() == marked


@pytest.mark.parametrize(("points", "stunts", "next_time"), [(0, 3, 3), (0, 4, 2), (5, 4, 5)])
def test_a_session_starts_with_refresh_or_what_was_left(points, stunts, next_time):
    sheet = GAME.sheet({"fate_points": points, "stunts": [{"name": "Trick"}] * stunts})
    assert after(sheet, "new_session")["fate_points"] == next_time


def conflict(answer, **foe):
    """A GM who has started a conflict between a quick hero and a careful one."""
    gm = Client(new_session())
    quick = gm.open(GAME.id, name="Quick", quick=3, careful=1)
    gm.seat(quick, gm.open(GAME.id, name="Careful", quick=1, careful=3), **foe)
    gm.do(NextTurn())
    gm.do(Answer(answer), *([1, 6, 1] if foe else [1, 6]))
    return gm


def order(gm):
    return [each.name for each in gm.views.fight().combatants]


@pytest.mark.parametrize(("mental", "first"), [("no", "Quick"), ("yes", "Careful")])
def test_the_order_goes_by_the_approach_of_the_kind_of_conflict(mental, first):
    assert order(conflict(mental))[0] == first


def test_the_order_is_set_once():
    gm = conflict("no")
    gm.do(NextTurn())
    gm.do(NextTurn())
    assert (gm.acting, order(gm)) == (("Round 2", "Quick"), ["Quick", "Careful"])


def test_a_quick_foes_bonus_counts_as_its_approach():
    assert order(conflict("no", foes="Thug", bonus=2)) == ["Quick", "Thug", "Careful"]


def test_the_journal_keeps_what_was_written_of_an_aspect_that_ends_with_the_scene():
    gm = Client(new_session())
    fire = {"name": "On fire", "kind": "situation", "$description": "Lit by the mayor"}
    hero = gm.open(GAME.id, aspects=[fire, {"name": "Boost", "kind": "boost"}])
    gm.seat(hero)
    gm.do(RestParty("end_scene"))
    written = [(each["title"], each["text"]) for each in hero.character.journal]
    assert (hero.sheet["aspects"], written) == ((), [("On fire", "Lit by the mayor")])


def test_a_newcomer_is_not_asked_again_what_kind_of_conflict_it_is():
    gm = conflict("yes")
    gm.do(AddMember(gm.open(GAME.id, name="Late", quick=0, careful=2).key), 1)
    assert (gm.mine.waiting, order(gm)) == (None, ["Careful", "Late", "Quick"])
    gm.do(EndFight())
    gm.do(NextTurn())
    assert str(gm.mine.waiting.roll.question.text) == "Mental conflict"
