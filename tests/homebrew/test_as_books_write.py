"""Conditions, tables and rows, written as a rulebook would write them."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.kits import with_kit
from sheetapp.play.commands.rolls import TakeOffer
from tests.homebrew.support import HEAD, HEAD_2, after, cells, check, client_with, game_2, game_with
from tests.support import play, shown_verdicts

TOTALS = set(range(2, 13))
YES_OR_NO = 'outcomes = [{{ when = {}, verdict = "Yes" }}, {{ verdict = "No" }}]'


def sheet_of(body, **values):
    sheet = game_2(body).sheet()
    return type(sheet)(sheet.game, sheet.character.with_values(values))


def assert_holds_for(sheet, expected):
    """In play, and in the odds of a roll of 2d6."""
    throws = list(product(range(1, 7), repeat=2))
    holding = [faces for faces in throws if str(play(sheet, "go", faces).verdict) == "Yes"]
    assert holding == [faces for faces in throws if expected(*faces)]
    assert shown_verdicts(sheet, "go").get("Yes", 0) == Fraction(len(holding), 36)


@pytest.mark.parametrize(
    ("condition", "totals"),
    [
        *((band, {7, 8, 9}) for band in ("7-9", "7–9", "7 - 9", "7..9", "7 to 9", "9-7", "(7-9)")),
        ("10+", {10, 11, 12}),
        ("6-", {2, 3, 4, 5, 6}),
        ("12", {12}),
        ("4/5", {4, 5}),
        ("2, 3 or 12", {2, 3, 12}),
        ("-1-3", {2, 3}),
        ("11-00", {11, 12}),
        ("3- or 11+", {2, 3, 11, 12}),
        ("not 7-9", TOTALS - {7, 8, 9}),
        ("not 4 or 5", TOTALS - {4, 5}),
        ("10+ and might", {10, 11, 12}),
        ("might = 2 and 7-9", {7, 8, 9}),
        ("might = 2 and 6", {6}),
        ("7-9 and not 8", {7, 9}),
        ("might = 0 and 4+ or 12", set()),
        ("total = 4 or 5", {4, 5}),
        ("total = 4 or 5 or 6", {4, 5, 6}),
        ("total = (4 or 5)", {4, 5}),
        ("total = 4 or 5 and might = 0", set()),
        ("total = might or 5", {2, 5}),
        ("total = 7-9", {7, 8, 9}),
        ("total = 2..6 or 10+", TOTALS - {7, 8, 9}),
        ("total != 7-9", TOTALS - {7, 8, 9}),
        ("total != 4 or 5", TOTALS - {4, 5}),
        ("total != 4 and 5", TOTALS - {4, 5}),
        ("not total = 4 or 5", TOTALS - {4, 5}),
        ("total >= 11 or 2", {2, 11, 12}),
        ("might = 0 or 1", set()),
        ("might != 1 and 2", set()),
        ("if(might, 5-6, 4-6)", {5, 6}),
        ("if(7-9, 0, 1)", TOTALS - {7, 8, 9}),
        ("total = 10-2", {8}),
        ("total = 10/2", {5}),
        ("total + (7-9) = 5", {7}),
        ("total = max(7-9, 3)", {3}),
        ("total = 4 or 5 = total", {4, 5}),
        ("true", TOTALS),
    ],
)
@pytest.mark.parametrize("head", [HEAD, HEAD_2], ids=["format 1", "format 2"])
def test_a_condition_holds_for_the_totals_that_a_reader_expects(condition, totals, head):
    body = '[fields]\nmight = { type = "number", default = 2 }\n[actions.go]\nroll = "2d6"\n'
    game = game_with(body + YES_OR_NO.format(f'"{condition}"'), head)
    assert_holds_for(game.sheet(), lambda one, other: one + other in totals)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("showing(5 or 6) = 2", lambda *faces: min(faces) >= 5),
        ("showing(1-2)", lambda *faces: min(faces) <= 2),
        ("count(dice = 5-6 or 6+) = 1", lambda a, b: (a >= 5) != (b >= 5)),
        ("count(dice != 2 or 3) = 0", lambda *faces: {*faces} <= {2, 3}),
        ("highest() = 4 or 5", lambda *faces: max(faces) in (4, 5)),
    ],
)
def test_bands_of_faces(condition, expected):
    sheet = sheet_of('[actions.go]\nroll = "2d6"\n' + YES_OR_NO.format(f'"{condition}"'))
    assert_holds_for(sheet, expected)


def test_numbers_without_quotes_are_totals_among_outcomes():
    sheet = sheet_of("""[actions.go]
roll = "d4"
outcomes = [{ when = 1, verdict = "A" }, { when = 2, verdict = "B" }, { when = 1, verdict = "C" }]
""")
    assert [str(play(sheet, "go", [face]).verdict) for face in (1, 2, 3)] == ["A", "B", "C"]


EVERYWHERE = """
[fields]
hp = { type = "track", default = 6, states = [{ when = "1-3", label = "Hurt" }] }
gold = { type = "number", min = -9 }
shaken = "toggle"
marked = "toggle"
[offers]
again = { when = "2-6", reroll = "1-2" }
[actions.go]
roll = "2d6"
succeeds = "7-9"
offers = "again"
set = { gold = "7-9", shaken = "7-9", marked = "1" }
[actions.first]
roll = "d10"
then = "second"
[actions.second]
outcomes = [{ when = "7-9", text = "Middling" }]
"""


def test_bands_work_wherever_a_condition_does_and_arithmetic_stays_arithmetic():
    sheet = sheet_of(EVERYWHERE)
    assert [play(sheet, "go", [face, 4]).success for face in (2, 3, 6)] == [False, True, False]
    low, middling = after(sheet, "go", [1, 1]), after(sheet, "go", [4, 4])
    assert (low["gold"], low["shaken"], low["marked"]) == (-2, False, True)
    assert middling["shaken"]
    assert play(sheet, "go", [4, 4]).offers == ()
    assert [str(offer.gives) for offer in play(sheet, "go", [2, 3]).offers] == ["1 die again"]
    assert [str(play(sheet, "first", [n]).headline) for n in (6, 7)] == ["6", "Middling"]
    states = [sheet_of(EVERYWHERE, hp_lost=lost)["hp_state"] for lost in (2, 3, 6)]
    assert states == ["ordinary", "state_1", "ordinary"]


@pytest.mark.parametrize(
    ("condition", "cause"), [("7-9", "level = 7−9"), ("kind > 1", "“kind” have no values")]
)
def test_a_condition_that_can_mean_nothing_still_opens_but_is_not_called_sound(condition, cause):
    body = f"""[fields]
kind = {{ type = "choice", choices = ["A", "B"] }}
[advice]
odd = {{ when = "{condition}", text = "Odd" }}"""
    assert game_2(body).advice
    with pytest.raises(Problem) as caught:
        check(HEAD_2 + body, "test.toml")
    assert cause in str(caught.value.text)


def test_alternatives_inside_alternatives_cannot_multiply_the_work_without_end():
    formula = "gold"
    for _ in range(9):
        formula = f"({formula}!=gold and 2 and 3 and 4 and 5)"
    with pytest.raises(Problem) as caught:
        game_2(f'[fields]\ngold = "number"\n[derived]\nodd = "{formula}"')
    assert "too large" in str(caught.value.text)


CHOICES = """
[fields]
might = { type = "number", default = 1 }
wits = { type = "number", default = 1 }
kind = { type = "choice", choices = ["Ice cold", "Fire", "Wits"] }
trait = { type = "choice", choices = ["Fire", "Ice cold"] }
flaw = { type = "choice", choices = ["Stone", "Fire"] }
word = "text"
other_word = "text"
best = { type = "choice", stats = ["might", "wits"] }
worst = { type = "choice", stats = ["wits", "might"] }
size = { type = "choice", choices = { small = 1, large = 3 } }
load = { type = "choice", choices = { light = 1, heavy = 3 } }
spells = { type = "list", columns.school = { type = "choice", choices = ["Fire", "Ice cold"] } }
"""


@pytest.mark.parametrize(
    ("formula", "values", "expected"),
    [
        ("kind = trait", {}, 0),
        ("kind = trait", {"kind": "fire"}, 1),
        ("kind != trait", {}, 1),
        ("kind = trait or flaw", {"kind": "fire", "trait": "ice_cold", "flaw": "fire"}, 1),
        ("kind = 'Wits' or 'Fire'", {"kind": "fire"}, 1),
        ("kind != 'Wits' or 'Fire'", {"kind": "fire"}, 0),
        ("kind = word", {"word": " ICE cold"}, 1),
        ("word = kind", {}, 0),
        ("word = other_word", {"word": "Oak", "other_word": "Ash"}, 0),
        ("word = other_word", {"word": "Oak", "other_word": "oak"}, 1),
        ("best = worst", {}, 0),
        ("best = wits", {}, 0),
        ("kind = worst", {"kind": "wits"}, 1),
        ("best = 1", {}, 1),
        ("size = load", {}, 1),
        ("count(spells where spells.school = kind)", {"spells": ({"name": "Spark"},)}, 0),
        ("count(spells where spells.school = trait)", {"spells": ({"name": "Spark"},)}, 1),
    ],
)
def test_choices_without_values_are_compared_by_name(formula, values, expected):
    assert sheet_of(f'{CHOICES}[derived]\nsame = "{formula}"', **values)["same"] == expected


@pytest.mark.parametrize("ask", ["true", "false"])
def test_a_choice_is_compared_with_an_option(ask):
    body = f"""{CHOICES}[options]
element = {{ type = "choice", choices = ["Fire", "Ice cold"], ask = {ask} }}
[actions.go]
roll = "2d6"
{YES_OR_NO.format('"element = kind and 7+"')}"""
    verdicts = [play(sheet_of(body, kind=k), "go", [4, 4]).verdict for k in ("fire", "ice_cold")]
    assert verdicts == ["Yes", "No"]
    odds = shown_verdicts(sheet_of(body, kind="fire"), "go")
    assert odds.get("Yes") == (None if ask == "true" else Fraction(21, 36))


def test_a_choice_is_compared_with_the_stat_that_is_rolled():
    body = '[actions.go]\nfor = ["might", "wits"]\nroll = "d6 + if(this = best, 10, 0)"'
    sheet = sheet_of(CHOICES + body)
    assert [play(sheet, key, [1]).first.total for key in ("go_might", "go_wits")] == [11, 1]


def test_a_choice_is_copied_by_name():
    sheet = sheet_of(CHOICES + '[actions.go]\nset = { kind = "trait" }')
    assert after(sheet, "go")["kind"] == "fire"


def table_of(entries):
    return f"[tables]\nfinds = {[f'e{n + 1}' for n in range(entries)]}\n"


@pytest.mark.parametrize(
    ("roll", "sides"),
    [
        ('roll = "d66"', (6, 6)),
        ('roll = "d666"', (6, 6, 6)),
        ('roll = "1D88"', (8, 8)),
        ('roll = "d46"', (4, 6)),
        ('roll = "d6*10 + d6"', (6, 6)),
        ('roll = [{ when = "true", roll = "d44" }]', (4, 4)),
        ('dice = { pair = "d66" }', (6, 6)),
        ('dice = { tens = "d6", ones = "d6" }\nroll = "tens*10 + ones"', (6, 6)),
    ],
)
def test_dice_that_are_read_as_digits_reach_each_entry_once(roll, sides):
    throws = list(product(*(range(1, each + 1) for each in sides)))
    sheet = sheet_of(f'{table_of(len(throws))}[actions.go]\ntable = "finds"\n{roll}')
    picked = [str(play(sheet, "go", faces).headline) for faces in throws]
    assert picked == [f"e{n + 1}" for n in range(len(throws))]


@pytest.mark.parametrize(
    ("entries", "roll", "faces", "entry"),
    [
        (11, "2d6", [1, 1], "e1"),
        (11, "2d6", [5, 6], "e10"),
        (11, "2d6 - 1", [1, 2], "e2"),
        (12, "2d6", [1, 1], "e2"),
        (6, "d6 + 1", [1], "e2"),
        (9, "4dF", [0, 0, 0, 0], "e5"),
        (18, "d66", [2, 1], "e4"),
        (66, "d66", [2, 1], "e21"),
        (36, "d66 + 10", [6, 1], "e36"),
        (36, "2d66kh1", [1, 1, 2, 1], "e7"),
        (88, "d88", [19], "e19"),
        (66, "", [70, 7], "e7"),
    ],
)
def test_the_entry_that_a_total_picks(entries, roll, faces, entry):
    dice = f'roll = "{roll}"' if roll else ""
    sheet = sheet_of(f'{table_of(entries)}[actions.go]\ntable = "finds"\n{dice}')
    assert str(play(sheet, "go", faces).headline) == entry


@pytest.mark.parametrize(("roll", "entries"), [("d66", 36), ("d44", 16), ("d222", 8)])
def test_a_random_character_can_get_every_entry(roll, entries):
    words = [f"e{n + 1}" for n in range(entries)]
    game = game_2(f"""{table_of(entries)}[fields]
past = "text"
mood = {{ type = "choice", choices = {words} }}
[random]
past = {{ table = "finds", roll = "{roll}" }}
mood = "{roll}"
""")
    made = [game.random_values(Random(seed)) for seed in range(300)]
    assert {each["past"] for each in made} == {each["mood"] for each in made} == {*words}


GEAR = """
[fields]
calling = { type = "choice", choices = ["Guard"] }
gear = { type = "list", suggest = "arms", columns = { damage = "number", bulky = "toggle" } }
[tables]
arms = [{ name = "Sword", damage = 8, bulky = true }]
finds = ["Sword"]
[kits.calling.guard]
add_row = { gear = ["Sword", { name = "sword", damage = 4 }, "Rope"] }
[offers]
grab = { add_row = { gear = "Sword" } }
[actions.search]
table = "finds"
offers = "grab"
add_row = { gear = "{entry}" }
"""
SWORD = ("Sword", 8, True)


def test_a_row_that_is_added_by_name_is_the_one_that_the_list_suggests():
    blank, kit = sheet_of(GEAR), [SWORD, ("sword", 4, True), ("Rope", 0, False)]
    guard = apply(blank, with_kit(blank, "calling", "guard"))
    assert cells(guard, "gear", "damage", "bulky") == kit
    assert cells(apply(guard, with_kit(guard, "calling", "none")), "gear") == []
    drawn = sheet_of(GEAR, **blank.game.random_values(Random(1)))
    assert cells(drawn, "gear", "damage", "bulky") == kit

    client, hero = client_with(blank.game)
    client.roll(hero, "search", 1)
    client.do(TakeOffer(client.mine.roll.offers[0].id))
    assert cells(hero.sheet, "gear", "damage", "bulky") == [SWORD, SWORD]


def test_a_bare_name_that_is_drawn_is_the_one_that_the_list_suggests():
    game = game_2(GEAR + "[random]\ngear = { finds = 1 }")
    assert game.random_values(Random(1))["gear"][0] == {"name": "Sword", "damage": 8, "bulky": True}


FOLLOW_UP = """
[fields]
hp = { type = "track", default = 10 }
scars = "list"
[offers]
again = { reroll = true, times = 2 }
boost = { add = 5 }
[actions.climb]
roll = "d6"
at_least = 5
offers = ["again", "boost"]
outcomes = [{ when = "failure", then = "fall" }]
[actions.fall]
roll = "d8"
lose = { hp = "total" }
add_row = { scars = "Bruise" }
"""


@pytest.mark.parametrize(("offer", "faces"), [(0, [6]), (1, [])])
def test_a_follow_up_stands_or_is_said_to_be_taken_back(offer, faces):
    client, hero = client_with(game_2(FOLLOW_UP))
    client.roll(hero, "climb", 1, 4)
    client.do(TakeOffer(client.mine.roll.offers[0].id), 2)
    assert (hero.sheet["hp"], cells(hero.sheet, "scars")) == (6, [("Bruise",)])
    assert "Taken back" not in client.log[-1]

    client.do(TakeOffer(client.mine.roll.offers[offer].id), *faces)
    assert (hero.sheet["hp"], cells(hero.sheet, "scars")) == (10, [])
    assert client.lines[0] == "Taken back: Fall 4, Hp −4, Bruise"
    assert client.lines[0] in client.log[-1]
