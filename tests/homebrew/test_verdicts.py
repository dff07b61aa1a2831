"""Groups of dice, what formulas read off them, and the odds of each verdict."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from tests.homebrew.support import GAMES, game_2, game_with
from tests.support import options_for, play, shown_verdicts, verdicts_by_every_face

FIELDS = """
[fields]
might = { type = "number", default = 1 }
gear = { type = "list", columns = { luck = "number" } }
[options]
later = { type = "choice", choices = { low = 1, high = 5 }, ask = true }
[actions.act]
"""
GROUPS = FIELDS + 'dice = { own = "2d3kh1", foe = "2d4" }\nroll = "own + might"\n'
CONDITIONS = [
    "total >= 3", "natural = 2", "own > foe - 3", "showing(1)", "showing(own, foe) > 0",
    "showing(1, own) = 2", "highest() = 4", "lowest(foe) >= total", "highest(foe, 2) > might",
    "lowest(natural) = 2", "matches() = 3", "matches(foe) = 2", "count(foe < total) = 1",
    "count(dice != 2) > 2", "count(foe >= 3)", "count(foe <= own)", "count(foe != total) = 2",
    "count(foe > own) = 2", "count(foe = natural)", "count(own) = 1", "gap > 1", "not might or gap",
    "count(gear where gear.luck = total)", "if(own = 1, foe, gap) > 2", "max(own, gap) * might = 3",
]  # fmt: skip
JUDGING = [
    "", "at_least = 3", "above = 'd2 + 1'", "at_most = 3\nalways_fails = 1",
    "succeeds = 'foe > total + 2'", "counts_as = 'min(3, total) - showing(4)'\nat_least = 2",
]  # fmt: skip


def agrees_with_every_face(sheet, action, **options):
    roll = Roll(sheet.game.action(action), sheet, options_for(sheet, action, options))
    return shown_verdicts(sheet, action, **options) == verdicts_by_every_face(roll)


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(CONDITIONS), min_size=1, max_size=4),
    st.sampled_from(JUDGING),
    st.integers(0, 2),
)
def test_any_outcomes_have_the_odds_of_every_face(conditions, judging, might):
    conditions += ["margin = 0", "failure"] if "at_" in judging else []
    outcomes = ", ".join(f'{{ when = "{c}", verdict = "v{n}" }}' for n, c in enumerate(conditions))
    body = f"{judging}\nwork_out.gap = 'abs(foe - total)'\n"
    body += f"outcomes = [{outcomes}, {{ verdict = 'rest' }}]"
    sheet = game_2(GROUPS + body).sheet({"might": might, "gear": [{"luck": 2}, {"luck": 4}]})
    assert agrees_with_every_face(sheet, "act")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("total", 4), ("natural", 3), ("own", 3), ("foe", 8), ("showing(1)", 1),
        ("showing(4, own)", 0), ("highest()", 4), ("lowest()", 3), ("highest(3)", 3),
        ("highest(own, 2)", 0), ("matches()", 2), ("matches(own)", 1),
        ("count(dice >= 3)", 3), ("count(foe > total)", 0), ("count(foe)", 2),
    ],
)  # fmt: skip
def test_what_a_formula_reads_off_the_dice(formula, value):
    sheet = game_2(GROUPS + f"work_out.it = '{formula}'").sheet()
    assert play(sheet, "act", (1, 3, 4, 4)).outcome.results == {"it": value}


@pytest.mark.parametrize(
    ("body", "faces", "formula", "line"),
    [
        ("dice = { a = 'd6', b = 'd8' }", (2, 3), "1d6+1d8", "2 + 3 = 5"),
        (
            "dice = { own = 'd6', foe = '2d10' }\nroll = 'own + might'",
            (2, 3, 9),
            "1d6+1 with 2d10",
            "2 + 1 = 3; Foe 3, 9",
        ),
        ("dice.foe = '2d10'\nroll = 'might * 7'", (3, 9), "7 with 2d10", "7; Foe 3, 9"),
        ("roll = 'min(5, d6 + might)'", (6,), "min(5,1d6+1)", "min(5, 6 + 1) = 5"),
        ("roll = 'd6 + might'\ncounts_as = 'min(5, total)'", (6,), "1d6+1", "6 + 1 = 7, so 5"),
        ("roll = '3d6<={might - 1}'", (1, 2, 3), "up to 0 in 3d6", "[1, 2, 3] = 0"),
    ],
)
def test_how_a_throw_reads(body, faces, formula, line):
    roll = play(game_2(FIELDS + body).sheet(), "act", faces)
    assert (str(roll.first.throw.formula), str(roll.lines[0])) == (formula, f"Act: {line}")


@pytest.mark.parametrize(
    ("game", "values", "action", "options"),
    [
        ("heist", {}, "act_sway", {}),
        ("heist", {"sway": 2}, "act_sway", {"push": True}),
        ("delve", {}, "attack", {"target": 18}),
    ],
)
def test_a_file_of_format_1_has_them_as_it_is(game, values, action, options):
    assert agrees_with_every_face(GAMES[game].sheet(values), action, **options)


@pytest.mark.parametrize(
    "body",
    [
        "roll = 'd4'\noutcomes = [{ when = 'total = 4', verdict = 'Top' }]",
        "roll = 'd4'\noutcomes = [{ when = 'total = 1', mark = 'fumble' }]\nat_least = 1",
        "verdict = 'Tried'\nthen = 'b'\n[actions.b]\nroll = 'd4'\n"
        "outcomes = { when = 'total = 4', verdict = 'Top' }",
        "roll = 'd4'\nat_least = 3\nthen = 'b'\n[actions.b]\nroll = 'd2'\n"
        "outcomes = { when = 'total = 1', mark = 'fumble' }",
    ],
)
def test_unnamed_results_fumbles_and_follow_ups_have_the_verdicts_that_they_get_in_play(body):
    assert agrees_with_every_face(game_with(FIELDS + body).sheet(), "act")


@pytest.mark.parametrize(
    "body",
    [
        "roll = 'd6'\nat_least = 4\noutcomes = { when = 'total > later', verdict = 'Far' }",
        "dice.foe = '20d10'\nroll = 'd6'\nat_least = 4\n"
        "outcomes = { when = 'count(foe < total)', verdict = 'Far' }",
        "roll = 'd6'\nat_least = 4\noutcomes = { when = 'w19', verdict = 'Far' }\n"
        "work_out.w0 = 'total'\n"
        + "".join(f"work_out.w{n + 1} = '{'*'.join([f'w{n}'] * 20)}'\n" for n in range(19)),
    ],
)
def test_verdicts_that_have_no_odds_leave_the_chance_of_success_and_still_play(body):
    sheet = game_2(FIELDS + body).sheet()
    seen = preview(sheet.game.action("act"), sheet, {})
    assert (seen.chance, seen.outcomes) == (Fraction(1, 2), ())
    assert str(play(sheet, "act", [6] + [1] * 20 * ("foe" in body)).verdict) == "Far"


def test_a_game_keeps_the_names_that_format_2_brought():
    body = """
[fields]
margin = { type = "number", default = 7 }
dice = { type = "list", columns = { highest = "number" } }
[options]
entry = { type = "number", default = 2 }
[tables]
signs = ["Crow"]
[actions.act]
table = "signs"
at_least = 1
text = "{margin} {entry} {many}"
work_out.many = "count(dice where dice.highest >= 0)"
"""
    for game in game_with(body), game_2(body):
        assert (
            str(play(game.sheet({"dice": [{}]}), "act", (1,)).headline) == "Success · Crow · 7 2 1"
        )


def test_a_ladder_names_the_total_and_a_table_has_a_face_for_each_chance():
    body = """
[ladders]
rank = { -1 = "Poor", 2 = "Good" }
[tables]
signs = [{ name = "Crow", chances = 3 }, "Owl"]
[actions]
act = { roll = "d6 - 3", ladder = "rank" }
omen = { table = "signs", text = "You see: {entry}" }
"""
    sheet = game_2(body).sheet()
    assert [str(play(sheet, "act", (n,)).headline) for n in (1, 2, 4, 6)] == [
        "−2",
        "Poor",
        "Poor",
        "Good",
    ]
    assert [str(play(sheet, "omen", (n,)).headline) for n in (3, 4)] == [
        "You see: Crow",
        "You see: Owl",
    ]
