from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetapp.dice import distribution, pool
from sheetapp.dice.bands import read_bands
from sheetapp.dice.expression import Constant
from sheetapp.dice.lookups import LookedUp
from sheetapp.dice.odds.joint import joint
from sheetapp.dice.tallies import Count
from sheetapp.i18n import Problem
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.table_roll import table_action
from sheetapp.model.tables.checks import DrawChecker, coverage, coverage_faults
from sheetapp.model.tables.table import Line, Table, Thing, key_of
from tests.support import CATALOG, ScriptedDice

SHEET = CATALOG["rpg"].sheet()


def faults(table):
    return [*coverage_faults(table), *DrawChecker().faults(table)]


def tables(things=(), **lines):
    found = {thing.name.lower(): thing for thing in things}
    for name, results in lines.items():
        roll = results.pop("roll", "")
        own = tuple(Line(key_of(key), (cell,)) for key, cell in results.items())
        found[name] = Table(name, name, own, roll, find=found.get)
    return found


def table(results):
    return tables(loot=results)["loot"]


def drawn(table, *faces):
    dice = ScriptedDice(*faces)
    roll = Roll(table_action(table), SHEET).played(dice)
    assert dice.faces == []
    return roll


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("1–2", "1-2"),
        ("01 - 05", "1-5"),
        ("96-00", "96-100"),
        ("00–09", "0-9, 100"),
        ("4+", "4+"),
        ("6-", "6-"),
        ("≤ 6", "6-"),
        ("7 or more", "7+"),
        ("−3 to −1", "-3--1"),
        ("2, 3 or 12", "2-3, 12"),
        ("Sword", None),
        ("1-x", None),
        ("", None),
    ],
)
def test_ranges_as_books_write_them(written, plain):
    bands = read_bands(written)
    assert (bands and bands.plain) == plain
    assert plain is None or read_bands(plain) == bands


@pytest.mark.parametrize(
    ("keys", "roll"),
    [
        (["1-2", "3-8"], "d8"),
        (["2-6", "7-12"], "2d6"),
        (["11-36", "41-66"], "d66"),
        (["111-366", "411-666"], "d666"),
        (["01-50", "51-00"], "d100"),
        (["6-", "7+"], ""),
        (["0-1", "2-5"], ""),
    ],
)
def test_the_dice_follow_from_the_keys(keys, roll):
    found = table(dict.fromkeys(keys, "x"))
    assert (found.written_roll, faults(found)) == (roll, [])


def test_d666_is_three_dice_unless_the_table_counts_from_1():
    assert drawn(table({"111-366": "a", "411-666": "b"}), 4, 1, 1).outcome.summary == "b"
    assert drawn(table({"roll": "d666", "1-410": "a", "411-666": "b"}), 411).outcome.summary == "b"


def test_a_number_past_an_end_or_in_a_gap_takes_the_line_below():
    levels = table({"0": 1, "2": 2, "6+": 3, "12+": 4}).down
    assert [levels.at(xp) for xp in (-5, 1, 2, 5, 6, 11, 12, 99)] == [0, 0, 1, 1, 2, 2, 3, 3]


def test_nested_draws_are_throws_of_the_roll_and_wait_for_real_dice():
    found = tables(
        [Thing("Crown", {"name": "Crown"})],
        loot={"1": "{2d6} {gems}, {gems} and {this}", "2": "{crown}", "3": "d4*10"},
        gems={"1": "jade", "2": "opal"},
    )
    roll = drawn(found["loot"], 1, 3, 4, 2, 1)
    assert roll.outcome.results == {"text": "7 opal, jade and {this}"}
    assert [str(line) for line in roll.lines] == ["loot: 1", "2d6: 3 + 4 = 7", "gems: 2", "gems: 1"]
    assert drawn(found["loot"], 2).outcome.things == (found["crown"],)
    assert drawn(found["loot"], 3, 4).outcome.results == {"text": "40"}
    waiting = Roll(table_action(found["loot"]), SHEET).played(None).with_face(1).played(None)
    assert (waiting.outcome, waiting.wanted.die.sides) == (None, 6)


def test_a_row_is_shown_whole_and_can_be_taken():
    outcome = drawn(
        table({"1": {"name": "Axe", "hit_die": "d8", "bulky": True}, "2": 0}), 1
    ).outcome
    assert outcome.results == {"text": "Axe · Hit die: d8 · Bulky"}
    assert [thing.name for thing in outcome.things] == ["Axe"]


def test_gaps_overlaps_and_lines_that_never_come_up():
    gaps, overlaps, unreached = coverage(table({"roll": "d8", "1-3": 0, "3-4": 0, "6": 0, "9": 0}))
    assert (str(gaps), unreached) == ("5, 7–8", (3,))
    assert [(each.line, each.other, str(each.shared)) for each in overlaps] == [(1, 0, "3")]
    assert str(coverage(table({"1-6": 0}), range(2, 9)).gaps) == "7–8"


def test_circles_depth_and_explosions_are_refused():
    circle = tables(a={"1": "x", "2": "{b}"}, b={"1": "{a}"})["a"]
    assert [(f.line, "a → b → a" in str(f.text)) for f in faults(circle)] == [(1, True)]
    chain = tables(**{f"t{n}": {"1": f"{{t{n + 1}}}"} for n in range(11)})
    assert "at most 10 deep" in str(faults(chain["t0"])[0].text)
    assert faults(chain["t1"]) == []
    bomb = tables(**{f"t{n}": {"1": f"{{t{n + 1}}}" * 50} for n in range(9)})["t0"]
    assert "at most 100 draws" in str(faults(bomb)[0].text)
    for each, cause in (bomb, "100 draws"), (chain["t0"], "10 deep"):
        with pytest.raises(Problem, match=cause):
            drawn(each)


def test_the_odds_of_dice_that_are_looked_up_are_those_of_every_face():
    dice = LookedUp(pool(2, 4), (2, 4, 7), (Constant(1), pool(1, 3), pool(2, 2)), "x")
    expected = Counter()
    for faces in product(range(1, 5), range(1, 5), range(6), range(6)):
        given = iter(faces)
        rolled = dice.roll(lambda die, given=given: next(given) % die.sides + 1)
        expected[rolled.total, sum(face.value == 2 for face in rolled.faces)] += Fraction(1, 576)
    cases = joint(dice, (Count("", False, 2, 2),))
    shares = (Fraction(weight, sum(cases.weights)) for weight in cases.weights)
    assert dict(zip(zip(*cases.columns, strict=True), shares, strict=True)) == expected
    assert distribution(dice).mean == sum(total * share for (total, _), share in expected.items())
