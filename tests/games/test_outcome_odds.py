"""The built-in games' odds for each verdict, against playing every face."""

from fractions import Fraction

import pytest

from sheetapp.model.actions.roll import Roll
from tests.support import CATALOG, options_for, shown_verdicts, verdicts_by_every_face

MAGE = {"precog": 2, "black_magic": 1, "spell_criticals": True}


def played(sheet, action, options, most_faces):
    roll = Roll(sheet.game.action(action), sheet, options_for(sheet, action, options))
    return verdicts_by_every_face(roll, most_faces)


@pytest.mark.parametrize(
    ("game", "values", "action", "options"),
    [
        ("rpg", {"rage": 2}, "test_rage", {}),
        ("rpg", {"rage": 1, "melee_weapon": "Axe"}, "melee", {}),
        ("rpg", {"precog": 1, "black_magic": 1, "spell_criticals": False}, "black_magic", {}),
        ("stage", {}, "task", {"against": 4}),
        ("stage", {}, "task", {"against": "roll+1", "extra_dice": 1}),
        ("stage", {}, "task", {"difficulty": 4}),
    ],
)
def test_each_verdict_has_the_chance_of_every_face(game, values, action, options):
    sheet = CATALOG[game].sheet(values)
    assert shown_verdicts(sheet, action, **options) == played(
        sheet, action, options, 2 if "magic" in action else 7
    )


@pytest.mark.parametrize(("die", "sixes"), [("high", 11), ("low", 1)])
def test_a_spell_is_critical_as_often_as_its_damage_die_is_a_confirmed_six(die, sixes):
    shown, cast = (
        shown_verdicts(CATALOG["rpg"].sheet(MAGE), "black_magic", damage_die=die),
        Fraction(30, 36),
    )
    assert shown["Critical"] == cast * Fraction(sixes, 36) * cast
    assert shown["Success"] == cast - shown["Critical"]


def test_precursors_degrees_go_from_worst_to_best():
    sheet = CATALOG["precursor"].sheet({"strength": 3})
    action = next(
        each.key
        for each in sheet.game.actions
        if each.has_verdict and not any(o.required for o in each.options)
    )
    shown, expected = (
        shown_verdicts(sheet, action, stat="strength"),
        played(sheet, action, {"stat": "strength"}, 7),
    )
    assert [words.split()[0] for words in shown] == [
        "Snake", "Failure", "Marginal", "Basic", "Good", "Superior", "Excellent", "Incredible",
    ]  # fmt: skip
    # After seven sixes in a row it still waits for a die, and nothing can lower its degree.
    expected["Incredible success"] += expected.pop("")
    assert shown == expected
