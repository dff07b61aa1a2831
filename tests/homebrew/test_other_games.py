"""Three games of other kinds. Delve is also the kept sample of format 1."""

from fractions import Fraction
from random import Random

import pytest

from sheetapp.model.actions.action import Impact, Refused
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.derived import Term
from tests.homebrew.support import GAMES
from tests.support import ScriptedDice, amended, options_for, play

HEIST, WASTES, DELVE = GAMES["heist"], GAMES["wastes"], GAMES["delve"]
FIGHTER = DELVE.sheet({"might": 14})


@pytest.mark.parametrize(
    ("prowl", "faces", "verdict"),
    [(2, [6, 6], "Critical"), (2, [1, 6], "Clean"), (1, [4], "Messy"), (0, [6, 2], "Failure")],
)
def test_the_best_of_a_pool_counts_and_an_empty_pool_takes_the_worse_of_two(prowl, faces, verdict):
    assert str(play(HEIST.sheet({"prowl": prowl}), "act_prowl", faces).verdict) == verdict


def test_an_option_can_buy_a_die_with_a_track():
    sheet = HEIST.sheet({"prowl": 1})
    assert apply(sheet, play(sheet, "act_prowl", [1, 2], push=True).outcome.changes)["stress"] == 7
    with pytest.raises(Refused, match="Only 1 left"):
        play(HEIST.sheet({"stress_lost": 8}), "act_prowl", push=True)


def test_points_are_shared_within_the_limits():
    made = [HEIST.random_values(Random(seed)) for seed in range(40)]
    assert {(each["prowl"], each["sway"]) for each in made} == {(1, 4), (2, 3), (3, 2), (4, 1)}


def test_successes_are_counted_and_a_named_modifier_changes_the_pool_alone():
    sheet = WASTES.sheet({"skills": [{"name": "Endure", "level": 1}]})
    roll = play(sheet, "use", [6, 5, 6, 1, 2], skills="Endure", modifier=1, needed=3)
    assert (roll.first.total, roll.success) == (2, False)
    assert play(sheet, "use", [], skills="Endure", modifier=-9).first.total == 0


def test_an_action_can_use_up_its_row():
    sheet = WASTES.sheet({"guns": [{"name": "Rifle", "bullets": 1}]})
    empty = apply(sheet, play(sheet, "shoot", guns="Rifle").outcome.changes)
    with pytest.raises(Refused, match="Rifle is empty"):
        play(empty, "shoot", guns="Rifle")


def test_a_hit_leads_to_damage_and_the_modifier_stays_with_the_attack():
    roll = play(FIGHTER, "attack", [9, 5], modifier=1)
    assert (str(roll.headline), roll.outcome.impact) == ("Hit · 7 damage", Impact("damage", 7))
    assert str(play(FIGHTER, "attack", [20, 1, 2], target=25).headline) == "Critical · 5 damage"
    assert str(play(FIGHTER, "attack", [9]).headline) == "Miss"


def test_a_follow_up_knows_the_total_before_it():
    shielded = DELVE.sheet({"shield": True})
    roll = play(shielded, "steady_nerve", [2])
    assert str(roll.headline) == "Failure · Shaken by 2"
    assert apply(shielded, roll.outcome.changes)["shield"] is False


def test_gear_adds_to_a_value_under_its_own_name():
    defense = DELVE.sheet({"might": 7, "mail": "chain", "shield": True}).sum("defense")
    assert defense.terms[1:] == (Term("Bonus", -2), Term("Shield", 1), Term("Chain mail", 4))
    assert defense.total == 13


def test_advice_can_name_a_choice():
    sheet = DELVE.sheet({"calling": "hedge_wizard", "mail": "chain"})
    assert sheet.advice() == {"clank": "No spells in Chain mail"}


def test_a_question_that_the_dice_do_not_need_comes_after_them():
    waiting = Roll(DELVE.action("blast"), FIGHTER).played(ScriptedDice(4))
    assert [answer.label for answer in waiting.question.answers] == ["Fire", "Frost"]
    assert amended(waiting, element="fire").played(None).outcome.results == {"harm": 6}


def test_an_asked_number_can_take_a_track_below_zero():
    fallen = apply(FIGHTER, play(FIGHTER, "fall", distance=36).outcome.changes)
    assert (fallen["wounds"], fallen.state("wounds_state").label) == (-2, "Dying")


def test_a_table_is_rolled_on():
    assert str(play(FIGHTER, "omen", [2]).headline) == "A cold wind"


def test_the_tray_gets_only_the_options_that_nothing_asks_for():
    assert [option.key for option in DELVE.roll_options] == ["target", "edge"]
    assert [option.key for option in GAMES["cairn-format-1"].roll_options] == [
        "impaired",
        "enhanced",
    ]


def test_the_party_table_is_guessed_where_the_file_is_silent():
    party = GAMES["starter"].party
    assert (party.protection, party.harm, party.rests) == ("armor", "take_damage", ("rest",))
    assert GAMES["starter"].health == "health_lost"
    assert str(DELVE.party.initiative.plain_dice.notation) == "1d10"


def test_a_game_with_no_track_has_no_health_to_lose_or_store():
    sheet = GAMES["24xx"].sheet()
    assert sheet.game.health == ""


def chance_by_every_face(roll):
    roll = roll.played(None)
    if roll.success is not None:
        return Fraction(roll.success)
    faces = roll.wanted.die.faces
    return sum(chance_by_every_face(roll.with_face(face)) for face in faces) / len(faces)


@pytest.mark.parametrize(
    ("game", "values", "action", "options"),
    [
        ("cairn", {"str_max": 0}, "save_str", {}),
        ("cairn", {"dex_max": 19}, "save_dex", {"modifier": 3}),
        ("24xx", {}, "no_skill", {"hindered": True, "helped": True, "ally": "d8"}),
        ("heist", {}, "act_sway", {}),
        ("heist", {"sway": 2}, "act_sway", {"push": True}),
        ("wastes", {"skills": [{"name": "Hide"}]}, "use", {"skills": "Hide", "needed": 2}),
        ("delve", {}, "attack", {"edge": "advantage", "target": 25}),
        ("delve", {"might": 14}, "wrestle", {}),
        ("delve", {"nerve": 2}, "steady_nerve", {}),
    ],
)
def test_odds_agree_with_playing_every_face(game, values, action, options):
    sheet = GAMES[game].sheet(values)
    taken, read = sheet.game.action(action), options_for(sheet, action, options)
    assert preview(taken, sheet, read).chance == chance_by_every_face(Roll(taken, sheet, read))
