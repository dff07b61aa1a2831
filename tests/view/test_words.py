"""Players' words, in place of ours."""

import re
from random import Random

import pytest

from sheetapp.dice.notation import parse
from sheetapp.model.actions.throws import Throw, formula
from sheetapp.model.game.stock_portraits import FACES, face, random_values_with_face
from sheetapp.model.values.derived import Term
from sheetapp.play.files.new_characters import example_character
from sheetapp.view.rolls.chart import chart_view
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.stat_block import stat_block
from tests.support import CATALOG, play


@pytest.mark.parametrize(
    ("notation", "bonus", "words"),
    [
        ("2d6", 0, "2d6"),
        ("2d6", -1, "2d6−1"),
        ("2d6kl1", -1, "worst of 2d6 − 1"),
        ("2d20kh1", 0, "best of 2d20"),
        ("4d6kh3", 0, "best 3 of 4d6"),
        ("4d6kl2+1", 0, "worst 2 of 4d6 + 1"),
        ("max(d6,d8)", 2, "best of 1d6, 1d8 + 2"),
        ("max(d6,0d6,d8)", 0, "best of 1d6, 1d8"),
        ("max(d6,0d6)", 0, "1d6"),
        ("5d6>=6-0d6>=6", 0, "6s in 5d6"),
        ("min(d6,d8)", 0, "worst of 1d6, 1d8"),
        ("2d6kh1*2", 0, "(best of 2d6) × 2"),
    ],
)
def test_dice_are_named_as_a_player_would_say_them(notation, bonus, words):
    assert str(formula(parse(notation), bonus)) == words


@pytest.mark.parametrize(("modifier", "line"), [(0, "5 (3 dropped)"), (1, "5 + 1 = 6 (3 dropped)")])
def test_a_dropped_die_is_no_part_of_the_sum(modifier, line):
    roll = play(CATALOG["stage"].sheet(), "task", (5, 3), extra_dice=1, modifier=modifier)
    assert str(roll.lines[0]) == f"Task: {line}"


@pytest.mark.parametrize(
    ("name", "amount", "text"),
    [("Sword +1", 1, "Sword +1"), ("Axe -1", -1, "Axe -1"), ("Sword +1", 2, "Sword +1 +2")],
)
def test_a_name_that_gives_its_bonus_does_not_get_it_twice(name, amount, text):
    assert str(Term(name, amount).text) == text


def test_a_flat_die_has_no_chart_and_an_open_end_is_said_plainly():
    assert chart_view(Throw("", parse("d20")), 7) is None
    assert str(chart_view(Throw("", parse("2d6!")), 7).note) == "can go higher"


def test_health_is_healed_or_harmed():
    assert [*map(str, sheet_view(CATALOG["rpg"].sheet()).health.verbs)] == ["Heal", "Harm"]


@pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)
def test_no_example_shows_notation_that_needs_a_manual_or_a_bare_nothing(game):
    sheet = CATALOG.sheet(example_character(game, CATALOG))
    rolls = (f"{each.outlook.formula} {each.outlook.working}" for each in sheet_view(sheet).rolls())
    assert re.findall(r"\dk[hl]|\+0\b|Most ST", " ".join([stat_block(sheet), *rolls])) == []


@pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)
def test_examples_and_random_characters_have_a_bundled_face(game):
    values, faces = random_values_with_face(game, Random(4)), set(map(face, FACES))
    assert {values["portrait"], example_character(game, CATALOG).values["portrait"]} <= faces
    assert values == {**game.random_values(Random(4)), "portrait": values["portrait"]}
    futuristic = {face(name) for name in ("astronaut", "cyborg", "hacker")}
    assert (values["portrait"] in futuristic) == (game.id == "24xx")
