"""A game from a file gets effects without a word about them."""

from fractions import Fraction

from sheetapp.model.actions.preview import preview
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term
from sheetapp.structs import replace
from tests.homebrew.support import GAMES, game_with
from tests.support import play

DELVE, CAIRN = GAMES["delve"], GAMES["cairn"]


def under(game, adds, **settings):
    effect = {"name": "Charm", "adds": adds, **settings}
    return Sheet(game, replace(game.sheet().character, effects=(effect,)))


def lines(*roll, **options):
    return [*map(str, play(*roll, **options).lines)]


def test_a_stored_number_reaches_formulas_and_a_derived_one_passes_the_games_limits():
    assert under(DELVE, {"might": 4})["defense"] == 12
    assert under(DELVE, {"defense": 9}).sum("defense").arithmetic == "10 + 0 + 9"
    assert under(DELVE, {"bonus": 2}).term("defense").effects == (Term("Charm", 2),)
    swallowed = under(DELVE, {"bonus": 9}).term("defense")
    assert (swallowed.value, swallowed.effects) == (14, ())


def test_every_roll_is_the_attack_and_not_its_damage():
    assert lines(under(DELVE, {"roll:*": 2}), "attack", [10, 3]) == [
        "Attack: 10 + 2 = 12, needs 12 (Charm +2)",
        "Damage: 3",
    ]


def test_a_follow_up_has_effects_of_its_own_and_uses_them_up():
    sheet = under(DELVE, {"roll:damage": 2}, ends="roll")
    hit, miss = play(sheet, "attack", [12, 3], modifier=1), play(sheet, "attack", [2])
    assert str(hit.lines[1]) == "Damage: 3 + 2 = 5 (Charm +2)"
    assert [apply(sheet, r.outcome.changes).effects[0].on for r in (hit, miss)] == [False, True]


def test_one_that_throws_nothing_leaves_them_to_its_follow_up():
    sheet = under(CAIRN, {"roll:*": 1, "roll:critical_save": 2})
    assert lines(sheet, "take_damage", [12], amount=4)[-2:] == [
        *("Charm: +3", "STR save: 12, needs 12 or less")
    ]


def test_where_low_is_good_a_bonus_raises_the_target():
    sheet, save = under(CAIRN, {"roll:*": 2}), CAIRN.actions[0]
    assert preview(save, sheet, {}).chance == Fraction(12, 20)
    assert lines(sheet, save.key, [12]) == ["Charm: +2", "Save: 12, needs 12 or less"]


def test_a_stat_that_an_action_is_for_names_its_effects_and_named_outcomes_are_a_verdict():
    game = game_with(
        'fields.cool = "number"\n[actions.act]\nfor = "cool"\nroll = "d6 + this"\n'
        'outcomes = [{ when = "total > 4", verdict = "Well" }, { verdict = "Badly" }]'
    )
    roll = play(under(game, {"cool": 1, "roll:*": 2}), game.actions[0].key, [2])
    assert str(roll.lines[0]).endswith("2 + 1 + 2 = 5 (Charm +1, Charm +2)")
    assert str(roll.verdict) == "Well"
