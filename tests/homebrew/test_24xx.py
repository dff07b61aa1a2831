from random import Random

import pytest

from sheetapp.model.sheet.changes import apply
from tests.homebrew.support import GAMES, after
from tests.support import play

GAME = GAMES["24xx"]
HACKER = GAME.sheet({"skills": [{"name": "Hacking", "die": "d10"}]})


@pytest.mark.parametrize(
    ("face", "verdict"), [(2, "Disaster"), (3, "Setback"), (4, "Setback"), (5, "Success")]
)
def test_the_die_falls_into_one_of_three_bands(face, verdict):
    assert str(play(HACKER, "skill", [face], skills="Hacking").verdict) == verdict


@pytest.mark.parametrize(
    ("action", "options", "sides"),
    [
        ("skill", {"skills": "Hacking"}, [10]),
        ("skill", {"skills": "Hacking", "hindered": True, "helped": True}, [4, 6]),
        ("no_skill", {}, [6]),
        ("no_skill", {"hindered": True, "ally": "d12"}, [4, 12]),
    ],
)
def test_skill_hindrance_and_help_pick_the_dice(action, options, sides):
    roll = play(HACKER, action, [1] * len(sides), **options)
    assert [face.die.sides for face in roll.faces] == sides


def test_only_the_highest_die_counts():
    assert play(HACKER, "no_skill", [2, 4, 3], helped=True, ally="d8").first.total == 4


def test_a_job_pays_a_d6():
    assert apply(HACKER, play(HACKER, "finish_job", [5]).outcome.changes)["credits"] == 7


def test_a_random_android_tech_has_the_specialtys_skills_and_tools_and_one_more_skill():
    made = (GAME.sheet(GAME.random_values(Random(seed))) for seed in range(200))
    techs = [each for each in made if (each["specialty"], each["origin"]) == ("Tech", "Android")]
    assert techs
    for each in techs:
        assert [row["name"] for row in each["skills"]][:2] == ["Hacking", "Electronics"]
        assert (len(each["skills"]), len(each["gear"]), each["credits"]) == (3, 4, 2)


def test_battle_armor_breaks_at_the_third_hit():
    sheet, broken = GAME.sheet({"gear": [{"name": "Suit", "sturdy": True}]}), []
    for _ in range(3):
        sheet = after(sheet, "break_armor", gear="Suit")
        broken.append(sheet["gear"][0]["broken"])
    assert broken == [False, False, True]


@pytest.mark.parametrize(("face", "words"), [(2, "You die"), (4, "You are injured")])
def test_a_result_says_what_comes_of_risking_death(face, words):
    assert words in str(play(HACKER, "no_skill", [face], deadly=True).headline)


@pytest.mark.parametrize(("face", "dead", "injuries"), [(2, True, 0), (4, False, 1), (5, False, 0)])
def test_risking_death_marks_what_the_result_says(face, dead, injuries):
    done = after(HACKER, "no_skill", [face], deadly=True)
    assert (done["dead"], len(done["injuries"])) == (dead, injuries)
