"""A page has the tables that a player with a pencil would have to roll on."""

from tests.homebrew.support import game_2

HEIST = """
[fields]
bear = { type = "number", default = 3 }
hat = "text"
[actions]
test = { for = "bear", roll = "d6", at_most = "this" }
place.table = "places"
[random]
hat = { table = "hats" }
[tables]
hats = { label = "Hats", 1-2 = "Fez", 3 = "Crown", 4 = "{hats} + {hats}" }
places = { 1 = "Camp", 2 = "City" }
"""


def test_a_blank_page_is_taught_tables_and_starting_values():
    game = game_2(HEIST)
    teaching = game.teaching(game)
    (hat,), ((title, results),) = teaching.instructions, teaching.tables
    assert (hat.keys, " ".join(str(hat.text).split())) == (
        ("hat",),
        "Hat (d4): 1–2 Fez · 3 Crown · 4 Roll twice",
    )
    assert (str(title), " ".join(str(results).split())) == ("Places", "1 Camp · 2 City")
    assert str(teaching.first_values["bear"]) == "3"


def test_results_that_the_chart_has_no_room_for_are_listed():
    game = game_2("""
[actions]
move.roll = "2d6"
move.outcomes = [{ when = "10+", verdict = "Hit" }, { when = "7+", verdict = "Cost" }, { verdict = "Miss" }]
fall.roll = "d6"
fall.outcomes = [{ when = "6+", verdict = "Dead" }, { verdict = "Scarred" }]
""")  # noqa: E501
    ((title, results),) = game.teaching(game).tables
    assert (str(title), " ".join(str(results).split())) == ("Fall", "6+ Dead · ≤ 5 Scarred")


def test_a_result_that_begins_with_a_number_does_not_run_into_its_range():
    game = game_2(HEIST.replace('1 = "Camp"', '1 = "2d6 tents"'))
    ((_, results),) = game.teaching(game).tables
    assert " ".join(str(results).split()) == "1: 2d6 tents · 2: City"


def test_two_draws_after_other_words_are_still_printed():
    game = game_2(HEIST.replace('2 = "City"', '2 = "A road: {places} + {places}"'))
    ((_, results),) = game.teaching(game).tables
    assert " ".join(str(results).split()) == "1 Camp · 2 A road: Places + Places"
