"""Rules as a first draft has them: tables that go with cards and choices, and values in texts."""

from fractions import Fraction
from random import Random

import pytest

from sheetapp.homebrew.review import review
from sheetapp.i18n import Problem
from sheetapp.model.actions.preview import preview
from sheetapp.model.party.quick_foes import foe_form, quick_foe
from sheetapp.play.commands.players import Undo
from tests.homebrew.support import HEAD_2, after, check, client_with, game_2, game_with
from tests.support import options_for, play


def said(sheet, faces=(), **options):
    return str(play(sheet, "go", faces, **options).outcome.summary)


def test_braces_are_text_in_format_1():
    game = game_with("""
[fields]
past = { type = "text", suggest = "pasts" }
motto = "text"
gear = { type = "list", suggest = "finds" }
[tables]
pasts = ["{d6} years among {finds}", "{d6} years among {finds}"]
finds = [{ name = "{d4} {pasts}" }]
[actions.go]
roll = "d2"
table = "pasts"
[random]
motto = ["{d6} or {finds}"]
gear = { finds = 1 }
""")
    report = review(game.source)
    assert (report.mistakes, report.warnings) == ((), ())
    sheet = game.sheet(game.random_values(Random(1)))
    assert said(sheet, [2]) == sheet["past"] == "{d6} years among {finds}"
    assert (sheet["motto"], sheet["gear"][0]["name"]) == ("{d6} or {finds}", "{d4} {pasts}")


def test_random_rows_differ_even_if_their_names_are_drawn():
    game = game_2("""
[fields]
gear = "list"
[tables]
tools = ["Saw", "Awl"]
finds = ["{tools}", "Saw"]
[random]
gear = { finds = 2 }
""")
    for seed in range(30):
        assert {row["name"] for row in game.random_values(Random(seed))["gear"]} == {"Saw", "Awl"}


LOOT = '[tables.loot]\n1-3 = "Coin"\n4-5 = "Gem"\n6 = "{loot} and {loot}"\n'


def test_roll_twice_ignores_a_second_roll_twice():
    sheet = check(HEAD_2 + LOOT + '[actions.go]\ntable = "loot"', "").sheet()
    assert said(sheet, [6, 1, 4]) == "Coin and Gem"
    assert said(sheet, [6, 6, 6, 5, 6, 2]) == "Gem and Coin"


def test_a_table_that_only_ever_rolls_again_is_a_mistake():
    with pytest.raises(Problem, match="draws from itself"):
        game_2('[tables.loot]\n1-3 = "{loot}"\n4-6 = "More {loot}"')


def test_a_row_that_was_rolled_is_found_again_by_its_name():
    game = game_2("""
[fields]
job = "text"
kind = { type = "choice", table = "jobs" }
grit = "number"
[tables.jobs]
1-3 = { name = "Rat catcher", tool = "Trap", grit = 4 }
4-6 = { name = "Clerk", tool = "Quill", grit = 2 }
[actions.go]
text = "{jobs(kind).tool}, {jobs(4).tool}"
[random]
job = "{jobs}"
grit = "jobs(job).grit"
""")
    assert review(game.source).warnings == ()
    assert said(game.sheet({"kind": "rat_catcher"})) == "Trap, Quill"
    made = [game.random_values(Random(seed)) for seed in range(12)]
    assert {(each["job"], each["grit"]) for each in made} == {("Rat catcher", 4), ("Clerk", 2)}


DECK = """
[fields]
cards = "deck"
[tables]
ranks = { 1-10 = "Low", 11-13 = "Court" }
suits = { hearts = "Love", spades = "War", clubs = "Work", diamonds = "Wealth" }
[actions.go]
draw = "cards"
"""


def test_a_table_goes_by_the_card_that_was_drawn():
    sheet = game_2(DECK + 'table = "ranks"').sheet()
    assert (said(sheet, [1]), said(sheet, [12])) == ("A♠ · Low", "Q♠ · Court")


def test_a_text_tells_what_was_drawn():
    source = DECK + 'text = "{drawn.name}: {drawn.suit}, {suits(drawn.suit)}, {drawn.court}"'
    assert review(HEAD_2 + source).warnings == ()
    assert said(game_2(source).sheet(), [12]) == "Q♠ · Q♠: Spades, War, 1"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('table = "suits"', r"\{suits\(drawn.suit\)\}"),
        ("also = { when = \"drawn.suit = 'heart'\" }", "Did you mean “hearts”"),
    ],
)
def test_a_slip_about_suits_says_what_to_write(line, advice):
    with pytest.raises(Problem, match=advice):
        game_2(DECK + line)


def test_a_text_shows_columns_and_formulas():
    game = game_2("""
[fields]
gear = { type = "list", columns = { damage = "die", worth = "number" } }
[options]
tool = { type = "row", list = "gear" }
haggle = "number"
[actions.go]
roll = "d6"
text = "{tool.damage}: {total * 10 + haggle} gold of {sum(gear.worth)}"
""")
    sheet = game.sheet({"gear": [{"name": "Axe", "damage": "d8", "worth": 7}]})
    assert said(sheet, [3], tool="Axe", haggle=2) == "d8: 32 gold of 7"


@pytest.mark.parametrize(
    "body",
    [
        '[derived]\nx = "foo + max(1, bar) - baz * foo + count(gear where gear.name)"',
        '[actions.go]\ntext = "{foo} {bar} {baz} {foo}"',
        '[actions.go]\nroll = "d6"\nalso.when = "foo or count(dice > bar) or 1 to 3 or baz"',
    ],
)
def test_every_unknown_name_of_a_value_is_reported_at_once(body):
    report = review(f'{HEAD_2}[fields]\ngear = "list"\n{body}')
    assert [str(each.text).split("“")[1][:3] for each in report.mistakes] == ["foo", "bar", "baz"]


def test_natural_results_can_be_a_range():
    action = '[actions.go]\nroll = "d100"\nat_most = 99\nalways_fails = [13, "91-00"]'
    sheet = game_2(action).sheet()
    seen = preview(sheet.game.action("go"), sheet, options_for(sheet, "go", {}))
    assert seen.chance == Fraction(89, 100)
    assert len(review(HEAD_2 + action.replace("91-00", "101-105")).warnings) == 1
    with pytest.raises(Problem, match="96-100"):
        game_2(action.replace("91-00", "91+"))


def test_a_quick_foe_has_the_health_and_armor_that_the_gm_gave():
    game = game_2("""
[fields]
hp = { type = "track", default = 10 }
armor = { type = "track", default = 4 }
[actions.strike]
roll = "d6"
outcomes = [{ when = "4+", deals = 2 }, { lose = { hp = 1 } }]
[actions.take_damage]
lose = { armor = "amount", hp = "amount - armor" }
""")
    assert [each.key for each in foe_form(game)] == ["health", "protection", "notes"]
    foe = after(quick_foe(game, {"health": 30, "protection": 7}), "take_damage", amount=9)
    assert (foe["hp"], foe["hp_max"], foe["armor"], foe["armor_max"]) == (28, 30, 0, 7)


def test_a_quick_foe_has_a_line_of_the_table_that_its_damage_comes_from():
    game = game_2("""
[fields]
calling = { type = "choice", table = "damage" }
[tables]
damage = { Warrior = "d8", Thief = "d6" }
[actions.go]
roll = "damage(calling)"
deals = "total"
""")
    assert play(quick_foe(game, {}), "go", [8]).outcome.impact.amount == 8


TRAP = """
[fields]
hp = { type = "track", default = 20 }
gold = "number"
calling = { type = "choice", choices = ["Thief"] }
gear = { type = "list", columns.uses = "number" }
[kits.calling.thief]
gain = { gold = "2d6 * 10" }
[actions.go]
roll = "d20"
outcomes = [
  { when = "1-5", verdict = "Hurt", lose = { hp = "d6 + 1" }, text = "You take {d6 + 1}" },
  { when = "6-10", verdict = "Felled", set = { hp = "d4" } },
  { when = "11-15", verdict = "Found", add_row = { gear = { name = "Torch", uses = "d8" } } },
  { verdict = "Hit", deals = "d8", text = "{d8} damage" },
]
"""


def test_an_amount_can_be_dice_and_the_text_tells_the_same_throw():
    sheet = check(HEAD_2 + TRAP, "").sheet()
    assert (said(sheet, [2, 4]), after(sheet, "go", [2, 4])["hp"]) == ("You take 5", 15)
    assert after(sheet, "go", [7, 3])["hp"] == 3
    assert after(sheet, "go", [12, 7])["gear"][0]["uses"] == 7
    hit = play(sheet, "go", [18, 6]).outcome
    assert (str(hit.summary), hit.impact.amount) == ("6 damage", 6)


def test_a_rolled_amount_is_undone_with_its_roll():
    player, own = client_with(game_2(TRAP))
    player.roll(own, "go", 2, 4)
    assert own.sheet["hp"] == 15
    player.do(Undo())
    assert own.sheet["hp"] == 20


def test_a_kit_rolls_its_starting_money():
    game = game_2(TRAP)
    purses = {game.random_values(Random(seed))["gold"] for seed in range(20)}
    assert len(purses) > 3
    assert purses <= set(range(20, 121, 10))


@pytest.mark.parametrize("line", ['pay = { gold = "d6" }', 'then = "go"\nwith = { amount = "d6" }'])
def test_a_price_or_an_option_that_is_passed_on_takes_no_dice(line):
    with pytest.raises(Problem, match="Dice cannot be thrown here"):
        game_2(f"{TRAP}[actions.other]\n{line}")


def test_an_option_from_a_table_starts_at_its_first_row():
    game = game_2("""
[tables]
targets = { Easy = 8, Hard = 12 }
[options]
target = { type = "choice", table = "targets" }
[actions.go]
roll = "2d6"
at_least = "target"
""")
    assert str(play(game.sheet(), "go", [3, 4]).lines[0]) == "Go: 3 + 4 = 7, needs 8"
