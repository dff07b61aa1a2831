"""Bags and decks in a game file: drawing, judging, odds, and what goes wrong."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from sheetapp.dice.bags import BagDie
from sheetapp.i18n import Problem
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.fields import BadValue
from tests.homebrew.support import HEAD_2, check, game_2

OMENS = """
[fields]
wits = { type = "number", default = 1 }
omens.type = "bag"
omens.tokens = { white = { count = 3, value = 1 }, black = 2, skull = { value = -3 } }
[derived]
doom = "omens.black + omens"
[actions.test]
draw = { from = "omens", count = 2 }
outcomes = [
  { when = "drawn.skull", verdict = "Doom", restore = "omens", gain = { omens.black = 1 } },
  { when = "drawn.white > drawn.black", verdict = "Yes", tone = "good" },
  { verdict = "No" },
]
[actions.peek]
draw = { from = "omens", put_back = true }
roll = "drawn + d4 + wits"
at_least = 4
"""
ROYALS = """
[fields]
cards = { type = "deck", jokers = 2, values = { ace = 14 }, reshuffles = true }
[offers]
push = {}
[actions.hand]
draw = { from = "cards", count = "3 + push" }
offers = "push"
outcomes = [
  { when = "drawn.joker", verdict = "Wild" },
  { when = "matches(drawn) >= 2", verdict = "Pair" },
  { when = "drawn.red = 3 or drawn.court = 2", verdict = "Fine" },
  { when = "drawn.first = highest(drawn) and total > 30", verdict = "Led" },
  { verdict = "Nothing" },
]
"""


def played(sheet, action, *names):
    """`names` are tokens' keys and dice's faces, in the order in which they are asked for."""
    given = iter(names)

    def source(die):
        face = die.face_named(next(given)) if isinstance(die, BagDie) else next(given)
        assert face in die.faces
        return face

    return Roll(sheet.game.action(action), sheet).played(source)


def after(sheet, action, *names):
    return apply(sheet, played(sheet, action, *names).outcome.changes)


def deck_with(*left):
    game = game_2(ROYALS)
    every = [*game.declared["cards"].by_key, "joker"]
    return game.sheet({"cards": {"drawn": tuple((Counter(every) - Counter(left)).elements())}})


def odds(sheet, action):
    found = preview(sheet.game.action(action), sheet, {}).outcomes
    return {str(verdict.words): chance for verdict, chance in found}


def by_trying(sheet, action, draws):
    seen = Counter(str(played(sheet, action, *each).verdict) for each in draws)
    return {verdict: Fraction(count, seen.total()) for verdict, count in seen.items()}


def test_a_deck_is_one_line_and_can_be_drawn_from_at_once():
    game = check(HEAD_2 + '[fields]\ncards = "deck"', "test.toml")
    roll = played(game.sheet(), "draw_cards", "qh")
    assert (str(roll.title), str(roll.headline), roll.first.total) == ("Draw: Cards", "Q♥", 12)
    sheet = apply(game.sheet(), roll.outcome.changes)
    assert str(game.declared["cards"].show(sheet["cards"])) == "51 of 52 left"


def test_what_is_drawn_stays_out_and_formulas_see_what_is_left():
    sheet = game_2(OMENS).sheet()
    assert sheet["doom"] == 2 + 6
    sheet = after(sheet, "test", "white", "black")
    assert (sheet["omens"], sheet["doom"]) == ({"drawn": ("white", "black")}, 1 + 4)


def test_an_outcome_can_shuffle_and_add_a_token_which_a_shuffle_keeps():
    sheet = after(game_2(OMENS).sheet(), "test", "white", "skull")
    assert sheet["omens"] == {"added": {"black": 1}}
    assert after(sheet, "test", "skull", "black")["omens"] == {"added": {"black": 2}}


def test_what_is_put_back_changes_nothing_and_adds_to_dice():
    sheet = game_2(OMENS).sheet()
    roll = played(sheet, "peek", "skull", 4)
    assert (roll.first.total, roll.success, roll.outcome.changes) == (2, False, ())
    chance = Fraction(3 * 3 + 2 * 2 + 0, 6 * 4)
    assert preview(sheet.game.action("peek"), sheet, {}).chance == chance


@pytest.mark.parametrize("out", [(), ("white",), ("skull", "white"), ("black", "black", "white")])
def test_a_bags_odds_are_those_of_trying_every_draw(out):
    sheet = game_2(OMENS).sheet({"omens": {"drawn": out}})
    left = [*(Counter(white=3, black=2, skull=1) - Counter(out)).elements()]
    assert odds(sheet, "test") == by_trying(sheet, "test", permutations(left, 2))


def test_a_decks_odds_are_those_of_trying_every_draw():
    left = "ah", "as", "kd", "qh", "10c", "2h", "7d", "joker", "joker"
    sheet = deck_with(*left)
    found = odds(sheet, "hand")
    assert (len(found), found) == (5, by_trying(sheet, "hand", permutations(left, 3)))


def test_a_full_deck_gives_the_known_chance_of_a_pair_in_five():
    body = '[fields]\ncards = "deck"\n[actions.five]\ndraw = { from = "cards", count = 5 }\n'
    game = game_2(body + 'succeeds = "matches(drawn) >= 2"')
    no_pair = Fraction(1_317_888, 2_598_960)
    assert preview(game.action("five"), game.sheet(), {}).chance == 1 - no_pair


def test_a_deck_that_runs_out_is_finished_before_the_rest_is_shuffled_in():
    sheet = deck_with("ah", "kd")
    others = [*Counter(sheet["cards"]["drawn"]).elements()]
    draws = [(*first, last) for first in permutations(["ah", "kd"]) for last in others]
    assert odds(sheet, "hand") == by_trying(sheet, "hand", draws)
    assert after(sheet, "hand", "kd", "ah", "2c")["cards"] == {"drawn": ("kd", "ah", "2c")}


def test_a_bag_that_does_not_reshuffle_refuses_a_draw_of_more_than_is_left():
    sheet = game_2(OMENS).sheet({"omens": {"drawn": ("white",) * 3 + ("black",) * 2}})
    assert "Shuffle first" in str(preview(sheet.game.action("test"), sheet, {}).refusal)


def test_a_list_of_tokens_counts_repeats_and_reads_numbers_as_values():
    game = game_2('[fields]\nchaos = { type = "bag", tokens = ["+1", 0, "0", "−2", "Elder Sign"] }')
    field = game.declared["chaos"]
    kinds = [(each.key, str(each.label), each.value) for each in field.bag.tokens]
    assert kinds == [
        ("1", "+1", 1),
        ("0", "0", 0),
        ("-2", "−2", -2),
        ("elder_sign", "Elder Sign", 0),
    ]
    assert field.counts == (1, 2, 1, 1)


def test_a_token_that_the_game_has_lost_stays_in_the_file_and_counts_for_nothing():
    sheet = game_2(OMENS).sheet({"omens": {"drawn": ("gone",)}})
    assert after(sheet, "test", "white", "white")["omens"]["drawn"] == ("gone", "white", "white")
    assert sheet["doom"] == 8


@pytest.mark.parametrize("raw", [3, {"drawn": "white"}, {"drawn": [1]}, {"added": {"white": 100}}])
def test_a_damaged_bag_is_refused(raw):
    with pytest.raises(BadValue):
        game_2(OMENS).declared["omens"].read(raw)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('[fields]\nb = "bag"', "tokens = { white = 3"),
        (
            '[fields]\nb = { type = "bag", tokens = { a = 99, b = 99, c = 3 } }',
            "at most 200 tokens",
        ),
        ('[fields]\nb = { type = "bag", tokens = { Red = 1, red = 2 } }', "red"),
        ('[fields]\nn = "number"\n[actions.a]\ndraw = "n"', "“n”"),
        ('[fields]\ncards = "deck"\n[actions.a]\ndraw = "crads"', "cards"),
        ('[fields]\nc = "deck"\n[actions.a]\ngain = { c = 1 }', "c.as = 1"),
        ('[fields]\nc = "deck"\n[actions.a]\ndraw = "c"\npool = "highest"', "not both"),
        (
            'fields.c = "deck"\noffers.o.reroll = true\n[actions.a]\ndraw = "c"\noffers = "o"',
            "1 + o",
        ),
    ],
)
def test_a_mistake_says_what_to_write(body, cause):
    with pytest.raises(Problem) as caught:
        check(HEAD_2 + body, "test.toml")
    assert cause in str(caught.value.text)


def test_a_draw_of_too_many_is_refused():
    game = game_2('[fields]\nc = "deck"\n[actions.a]\ndraw = { from = "c", count = 21 }')
    assert "1 to 20" in str(preview(game.action("a"), game.sheet(), {}).refusal)
