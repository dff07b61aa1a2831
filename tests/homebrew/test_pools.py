"""Pools: how they are gathered, read and worded, and their odds against trying every face."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from sheetapp.model.actions.offers import Taken
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.view.rolls.roll import Seen, roll_view
from tests.homebrew.support import game_2
from tests.homebrew.test_effects import under
from tests.support import ScriptedDice, options_for, play, shown_verdicts, verdicts_by_every_face

FIELDS = """
[fields]
skill = { type = "number", default = 2 }
ruin = { type = "number", default = 1 }
"""
THREE = """
outcomes = [
  { when = "6+", verdict = "Full", tone = "good" },
  { when = "4-5", verdict = "Partial", tone = "warning" },
  { verdict = "Bad", tone = "bad" },
]
"""
DARK = """
pool = "highest"
dice.light = { pick = 2, default = 1 }
dice.dark = { pick = true, color = "ink" }
dice.doom = { pick = true, beside = true }
"""
ANSWERS = """
roll = "d6"
pool = [6, 4, 2, 5, 3, 1]
empty = "2+"
dice = { bonus.pick = 6, penalty = { pick = 6, penalty = true } }
outcomes = [
  { when = 6, verdict = "Yes, and", tone = "good" },
  { when = 4, verdict = "Yes", tone = "good" },
  { when = 2, verdict = "Yes, but", tone = "warning" },
  { when = 5, verdict = "No, but", tone = "warning" },
  { when = 3, verdict = "No", tone = "bad" },
  { verdict = "No, and", tone = "bad" },
]
"""
WORST_FIRST = ["No, and", "No", "No, but", "Yes, but", "Yes", "Yes, and"]


def sheet_with(action, more=""):
    return game_2(f"{FIELDS}{more}\n[actions.act]\n{action}").sheet()


def seen(sheet, **options):
    return preview(sheet.game.action("act"), sheet, options_for(sheet, "act", options))


def shown(roll):
    return roll_view(roll, Seen("", ""), is_waiting=False, of_group=False).leading


def taking(roll, *faces):
    dice = ScriptedDice(*faces)
    roll = roll.with_offer(Taken(roll.offers[0].id)).played(dice)
    assert dice.faces == []
    return roll


@pytest.mark.parametrize(
    ("action", "options", "faces", "formula", "line"),
    [
        (
            'roll = "3d6"\npool = "highest"',
            {},
            (3, 5, 2),
            "best of 3d6",
            "best of 3d6 (3, 5, 2) = 5",
        ),
        ('roll = "d6"\npool = "highest"', {}, (3,), "1d6", "3"),
        (
            'roll = "d6"\npool = "highest"',
            {"modifier": 1},
            (3, 4),
            "best of 2d6",
            "best of 2d6 (3, 4) = 4",
        ),
        ('roll = "2d6"\npool = "lowest"', {}, (3, 5), "lowest of 2d6", "lowest of 2d6 (3, 5) = 3"),
        (
            'roll = "d8! + d6! + skill"\npool = "highest"',
            {},
            (7, 6, 3),
            "best of 1d8!, 1d6! + 2",
            "best of 1d8!, 1d6! (7, 6! + 3) + 2 = 11",
        ),
        (
            'roll = "3d6"\npool = "highest"\nkeep = 2',
            {},
            (3, 5, 2),
            "best 2 of 3d6",
            "best 2 of 3d6 (3, 5, 2) = 8",
        ),
        ('roll = "3d6"\npool = "5+"', {}, (3, 5, 6), "5+ in 3d6", "5+ in 3d6 (3, 5✓, 6✓) = 2"),
        ('roll = "2d6"\npool = 6', {}, (1, 6), "6s in 2d6", "6s in 2d6 (1, 6✓) = 1"),
        (
            'roll = "2d6"\npool = "face <= skill"',
            {},
            (2, 3),
            "up to 2 in 2d6",
            "up to 2 in 2d6 (2✓, 3) = 1",
        ),
        (
            'roll = "3d6"\npool = { 6 = 2, "4-5" = 1, 1 = -1 }',
            {},
            (6, 4, 1),
            "successes in 3d6",
            "successes in 3d6 (6✓✓, 4✓, 1✗) = 2",
        ),
        (
            'roll = "d6"\npool = 6\ndice.bane = { worth = { 6 = -1 } }',
            {},
            (6, 6),
            "successes in 2d6",
            "successes in 2d6 (6✓, 6✗) = 0",
        ),
        ('roll = "{skill}d6"\npool = "sum"', {"modifier": 1}, (1, 2, 3), "3d6", "1 + 2 + 3 = 6"),
        (
            'roll = "{skill}d6"\npool = "highest"\nempty = 2',
            {"modifier": -5},
            (6, 2),
            "worst of 2d6",
            "worst of 2d6 (6, 2) = 2",
        ),
        (
            'roll = "d6"\npool = 6\nempty = 1',
            {"modifier": -3},
            (6,),
            "6s in 1d6",
            "6s in 1d6 (6✓) = 1",
        ),
        (
            DARK,
            {"dark": True, "doom": True},
            (2, 4, 6),
            "best of 2d6 with 1d6",
            "best of 2d6 (2, 4) = 4; Dark 4; Doom 6",
        ),
        (DARK, {"dark": True, "modifier": -1}, (4,), "1d6", "4; Dark 4"),
        (ANSWERS, {"bonus": 2, "penalty": 1}, (5, 2), "best of 2d6", "best of 2d6 (5, 2) = 2"),
        (ANSWERS, {"penalty": 2}, (2, 5, 6), "worst of 3d6", "worst of 3d6 (2, 5, 6) = 5"),
    ],
)
def test_how_a_pool_reads(action, options, faces, formula, line):
    sheet = sheet_with(action)
    assert str(seen(sheet, **options).throw.formula) == formula
    assert [str(each) for each in play(sheet, "act", faces, **options).lines] == [f"Act: {line}"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(
        [
            '"highest"',
            '"lowest"',
            '"highest"\nkeep = 2',
            "[4, 2, 3, 1]",
            '"3+"',
            '"face <= skill"',
            "{ 4 = 2, 1 = -1 }",
            '"sum"',
        ]
    ),
    st.sampled_from(["", "empty = 2", 'empty = "2+"']),
    st.lists(
        st.sampled_from(
            [
                "total >= 3",
                "total = 1",
                "dark = total",
                "dark > light",
                "doom > total",
                "count(dice = 4) >= 2",
                "highest(2) = 2",
                "showing(1)",
                "matches() > 1",
                "lowest(dark) = 1",
            ]
        ),
        min_size=1,
        max_size=3,
    ),
    st.fixed_dictionaries(
        {
            "light": st.integers(0, 2),
            "dark": st.booleans(),
            "harm": st.booleans(),
            "doom": st.booleans(),
            "modifier": st.integers(-1, 0),
        }
    ),
)
def test_any_pool_has_the_odds_of_every_face(pool, empty, conditions, options):
    outcomes = "".join(f'{{ when = "{c}", verdict = "V{n}" }}, ' for n, c in enumerate(conditions))
    sheet = sheet_with(f"""
        roll = "d4"
        pool = {pool}
        {empty}
        dice.light.pick = 2
        dice.dark = {{ roll = "d3", pick = true, color = "ink" }}
        dice.harm = {{ pick = true, penalty = true }}
        dice.doom = {{ roll = "d2", pick = true, beside = true }}
        outcomes = [{outcomes}{{ verdict = "Else" }}]
    """)
    if seen(sheet, **options).refusal:
        count = 1 + options["light"] + options["dark"] - options["harm"] + options["modifier"]
        assert count < 1
        assert not empty
        return
    roll = Roll(sheet.game.action("act"), sheet, options)
    assert shown_verdicts(sheet, "act", **options) == verdicts_by_every_face(roll)


def test_the_dice_that_do_not_count_are_dimmed_but_rules_see_them():
    sheet = sheet_with('roll = "3d6"\npool = "highest"\nwork_out.second = "highest(2)"')
    roll = play(sheet, "act", (3, 5, 2))
    assert [face.dropped for face in shown(roll).faces] == [True, False, True]
    assert str(shown(roll).note) == "best of 3d6"
    assert roll.outcome.results == {"second": 3}


def test_an_empty_pool_has_no_critical():
    sheet = sheet_with("""
        roll = "{skill}d6"
        pool = "highest"
        empty = 2
        outcomes = [{ when = "count(dice = 6) >= 2", verdict = "Critical" }, { verdict = "Plain" }]
    """)
    assert str(play(sheet, "act", (6, 6)).verdict) == "Critical"
    assert str(play(sheet, "act", (6, 6), modifier=-2).verdict) == "Plain"


def test_dice_beside_a_pool_are_seen_only_by_their_name():
    sheet = sheet_with(DARK + 'work_out = { all = "highest()", own = "doom" }')
    assert play(sheet, "act", (2, 6), doom=True).outcome.results == {"all": 2, "own": 6}


@pytest.mark.parametrize(
    ("offer", "faces", "gives", "line"),
    [
        ("add = { dark = 1 }", (5,), "+1 Dark", "best of 2d6 (2, 5) = 5; Dark 5"),
        (
            "add = { dark = 1 }, reroll = true",
            (6, 1),
            "+1 Dark, 1 die again",
            "best of 2d6 (6, 1) = 6; Dark 1",
        ),
        ('add = "d8"', (7,), "+1d8", "best of 1d8, 1d6 (7, 2) = 7"),
        ("add = 1", (), "+1", "2 + 1 = 3"),
    ],
)
def test_an_offer_adds_to_a_pool(offer, faces, gives, line):
    sheet = sheet_with(DARK + 'offers = "push"', f"[offers]\npush = {{ {offer} }}")
    roll = play(sheet, "act", (2,))
    assert str(roll.offers[0].gives) == gives
    assert f"Act: {line}" in map(str, taking(roll, *faces).lines)


def test_an_offer_that_would_add_no_die_is_not_made():
    sheet = sheet_with(DARK + 'offers = "risk"', '[offers]\nrisk = { add = { dark = "not dark" } }')
    assert play(sheet, "act", (2,)).offers
    assert not play(sheet, "act", (2, 3), dark=True).offers


def test_picked_dice_can_be_paid_for():
    sheet = sheet_with('roll = "d6"\npool = 6\ndice.extra.pick = 3\npay = { skill = "extra" }')
    assert play(sheet, "act", (1, 1, 1), extra=2).outcome.changes[-1].amount == -2
    assert seen(sheet, extra=3).refusal


def test_a_follow_up_gets_what_was_picked_and_not_what_the_dice_showed():
    sheet = sheet_with(DARK + 'then = "again"\n[actions.again]\npool = "sum"\ndice.light.pick = 5')
    assert len(play(sheet, "act", (5, 5, 1, 1), light=2).throws[1].rolled.faces) == 2


def test_an_effect_and_an_amendment_add_dice_and_keep_those_that_fell():
    game = sheet_with('roll = "d6"\npool = "highest"' + THREE).game
    sheet = under(game, {"roll:*": 1})
    roll = play(sheet, "act", (2, 3))
    assert [*map(str, roll.lines)] == ["Charm: +1", "Act: best of 2d6 (2, 3) = 3"]
    assert roll.with_options({"modifier": 1}).played(ScriptedDice(6)).first.total == 6


@pytest.mark.parametrize(
    ("options", "refusal"),
    [({"light": 0}, "No dice to throw"), ({"modifier": 60}, "A pool can hold at most 60 dice.")],
)
def test_a_pool_is_refused(options, refusal):
    assert str(seen(sheet_with(DARK), **options).refusal) == refusal


def test_the_largest_pool_has_odds():
    sheet = sheet_with('roll = "60d6"\npool = "4+"\nat_least = 60')
    assert seen(sheet).chance * 2**60 == 1


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ('roll = "4d6kh1"\npool = "highest"', "A pool takes plain dice"),
        ('roll = "d1000"\npool = "highest"', "at most 100 sides"),
        ('roll = "d6"\npool = "higest"', "Did you mean “highest”?"),
        ('roll = "d6"\npool = [1, 1]', "pool = [6, 4, 2, 5, 3, 1]"),
        ('roll = "d6"\npool = "5+"\nkeep = 2', 'pool = "highest"'),
        ('roll = "d6"\npool = "highest"\nempty = "few"', "empty = 2"),
        ('pool = "highest"', "“roll”"),
        ('dice.a = { roll = "d6", pick = true }', "“pool”"),
        ('pool = "highest"\ndice.a = "d6 + 1"', '"{level}d6"'),
        ('pool = "highest"\ndice.a.default = 1', "“pick”"),
        ('dice = { a = "d6", b = "d6" }\nroll = "max(highest(a), highest(b))"', 'pool = "highest"'),
        ('dice.df_one = "d6"', "would be read as dice"),
    ],
)
def test_a_mistake_says_what_to_write(action, cause):
    with pytest.raises(Problem) as raised:
        sheet_with(action)
    assert cause in str(raised.value.text)


def test_a_group_may_be_called_w():
    sheet = sheet_with('dice = { w = "d6", b = "d6" }\nroll = "w - b + d4"')
    assert play(sheet, "act", (5, 2, 1)).first.total == 4


def test_succeeds_sees_what_is_worked_out():
    sheet = sheet_with("""
        roll = "2d6"
        work_out = { edge = "total - skill", prize = "success * 3" }
        succeeds = "edge >= 9"
    """)
    assert seen(sheet).chance * 12 == 1
    roll = play(sheet, "act", (5, 6))
    assert (roll.success, roll.outcome.results) == (True, {"edge": 9, "prize": 3})


@pytest.mark.parametrize(
    ("action", "order"),
    [
        (ANSWERS, WORST_FIRST),
        (
            """
            roll = "d4"
            work_out.rank = "if(showing(2), 4, if(showing(1), 3, if(showing(4), 2, 1)))"
            outcomes = [
              { when = "rank = 4", verdict = "A" }, { when = "rank = 3", verdict = "B" },
              { when = "rank = 2", verdict = "C" }, { verdict = "D" },
            ]
            """,
            ["D", "C", "B", "A"],
        ),
        (
            """
            roll = "d20"
            outcomes = [
              { when = "1", verdict = "Dragon", tone = "good" },
              { when = "10-", verdict = "Pass", tone = "good" },
              { when = "20", verdict = "Demon", tone = "bad" }, { verdict = "Fail", tone = "bad" },
            ]
            """,
            ["Demon", "Fail", "Pass", "Dragon"],
        ),
    ],
)
def test_verdicts_come_worst_first(action, order):
    assert [str(verdict.words) for verdict, _ in seen(sheet_with(action)).outcomes] == order


GROUPS = 'dice = { a = "{skill}d6", b = "{modifier}d6", c = "{modifier}d6" }\n'


@pytest.mark.parametrize(
    ("action", "formula", "line"),
    [
        (
            GROUPS + 'roll = "a + b"\ncounts_as = "max(highest(a), highest(b))"',
            "best of 2d6",
            "best of 2d6 (3, 5) = 5",
        ),
        (GROUPS + 'counts_as = "highest()"', "best of 2d6", "best of 2d6 (3, 5) = 5"),
        (GROUPS + 'roll = "a + b"', "2d6", "3 + 5 = 8"),
        ('roll = "2d6"\ncounts_as = "count(dice >= 5)"', "2d6", "3, 5, so 1"),
        (
            'roll = "2d6"\noutcomes = [{ when = "showing(5)", verdict = "Yes" }]',
            "each of 2d6",
            "3, 5",
        ),
        (
            'dice = { a = "d6", b = "d8" }\noutcomes = { when = "a > b", verdict = "Yes" }',
            "1d6, 1d8",
            "3, 5",
        ),
        ('dice.a = "2d6"\noutcomes = { when = "a > 7", verdict = "Yes" }', "2d6", "3, 5"),
    ],
)
def test_dice_that_no_rule_adds_up_are_not_shown_as_a_sum(action, formula, line):
    sheet = sheet_with(action)
    roll = play(sheet, "act", (3, 5))
    assert (str(seen(sheet).throw.formula), str(roll.lines[0])) == (formula, f"Act: {line}")
    assert "counts as" not in str(shown(roll).note)


def test_a_groups_sum_keeps_its_meaning_beside_counts_as():
    sheet = sheet_with(GROUPS + 'counts_as = "highest()"\nwork_out.both = "a"\nsucceeds = "a = 8"')
    assert seen(sheet).chance * 36 == 5
    assert play(sheet, "act", (3, 5)).outcome.results == {"both": 8}


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ('roll = "{skill}d6"\npool = "highest"', "best of [Skill]d6"),
        (DARK, "best of d6 (Light), d6 (Dark) with Doom"),
        (ANSWERS, "best of 1d6, d6 (Bonus), less d6 (Penalty)"),
        ('roll = "{skill}d6 + 1"\npool = "5+"', "successes (5+) in [Skill]d6 + 1"),
    ],
)
def test_a_blank_page_says_how_a_pool_is_read(action, words):
    game = sheet_with(action).game
    assert str(game.teaching(game).rolls["act"]) == words


def test_a_pages_chart_counts_dice_in_words():
    critical = '[\n{ when = "count(dice = 6) >= 2", verdict = "Critical" },'
    sheet = sheet_with('roll = "3d6"\npool = "highest"' + THREE.replace("[", critical))
    assert str(sheet.game.charts()[0].cells[0][0]) == "2+ dice show 6"


def test_a_pages_chart_leaves_offers_out_of_its_conditions():
    sheet = sheet_with(
        """
        roll = "d20"
        offers = "omen"
        outcomes = [
          { when = "natural = 1 and not omen", verdict = "Fumble" },
          { when = "12+", verdict = "Hit" }, { verdict = "Miss" },
        ]
        """,
        "[offers]\nomen = { pay = { ruin = 1 } }",
    )
    assert [str(when) for when, _ in sheet.game.charts()[0].cells] == [
        "Natural 1",
        "12+",
        "Otherwise",
    ]
