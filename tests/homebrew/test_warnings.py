"""Each warning is given where it is due, on its line, and nowhere else."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.homebrew.review import review
from sheetapp.homebrew.review.findings import Reorder
from tests.homebrew.support import HEAD_2, SOURCES
from tests.support import play

SHEET = """
[fields]
might = { type = "number", min = -1, max = 3 }
free = "number"
rating = { type = "number", pips = 4 }
calling = { type = "choice", choices = ["Fighter", "Thief"] }
weapon = { type = "die", sides = [4, 6, 8] }
brave = "toggle"
hp = { type = "track", default = 6 }
stress = { type = "boxes", max = "4 + might" }
gear = { type = "list", columns.uses = { type = "number", min = 0, max = 3 } }
"""


def roll(keys, *conditions):
    """An action whose outcomes have these conditions. One that ends in ! is to be warned of."""
    lines = []
    for place, each in enumerate(conditions):
        when = f'when = "{each.rstrip("!")}", ' if each.rstrip("!") else ""
        lines.append(f'{{ {when}verdict = "V{place}" }},' + " #!" * each.endswith("!"))
    return "[actions.act]\n" + keys + "\noutcomes = [\n" + "\n".join(lines) + "\n]\n"


def assert_warns(body, advice=""):
    source = HEAD_2 + SHEET + body
    report = review(source)
    assert report.mistakes == ()
    wanted = [n for n, line in enumerate(source.split("\n"), 1) if line.endswith("#!")]
    texts = [str(each.text) for each in report.warnings]
    assert [each.line for each in report.warnings] == wanted, texts
    assert advice in "\n".join(texts)
    return report.warnings


@pytest.mark.parametrize("name", SOURCES)
def test_a_bundled_game_a_starter_or_a_game_of_the_tests_has_no_warning(name):
    report = review(SOURCES[name])
    assert [str(each.text) for each in (*report.mistakes, *report.warnings)] == []


TWO_D6, BEST = "roll = '2d6 + might'", "roll = '{rating}d6kh1'"
POOL = "pool = 'highest'\nroll = '{rating}d6'\nempty = 2"
TARGET = "roll = 'd20 + free'\nat_least = 12\nalways_succeeds = 20"


@pytest.mark.parametrize(
    "body",
    [
        roll("roll = '2d6 + free'", "total >= 7", "total >= 10!", ""),
        roll("roll = '2d6 + free'", "total >= rating", "total - 5 >= rating!", ""),
        roll(TWO_D6, "10+", "natural = 12!", ""),
        roll(TWO_D6, "10+", "showing(6) = 2!", ""),
        roll(TARGET, "success", "natural = 20!", ""),
        roll(TARGET, "margin >= 0", "margin >= 5!", ""),
        roll(BEST, "6", "showing(6) >= 2!", ""),
        roll(POOL.replace("\nempty = 2", ""), "6", "count(dice = 6) >= 2!", ""),
        roll("roll = 'd6'\nwork_out.twice = 'total * 2'", "3+", "twice >= 10!", ""),
    ],
)
def test_an_outcome_behind_a_wider_one_is_to_be_moved_up(body):
    (warning,) = assert_warns(body, "“V1” can never come up, because “V0” is tried first")
    assert warning.mend.edits == (Reorder(("actions", "act", "outcomes", 1), 0),)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (roll(TWO_D6, "16+!", "15", "total < 1!", "1", ""), "Total 1–15"),
        (roll("roll = 'd{weapon}'", "9+!", "8", ""), "Total 1–8"),
        (roll("roll = 'd66'", "17-20!", "21", ""), "never come up"),
        (roll(BEST, "7+!", "6", ""), "Total 0–6"),
        (roll(POOL, "7+!", "6", ""), "Total 1–6"),
        (roll("roll = '3d6'\npool = '5+'", "4+!", "3", ""), "Total 0–3"),
        (roll("roll = '3d6>=5'", "4+!", "3", ""), "Total 0–3"),
        (roll("roll = '2d6'", "matches() = 2 and total = 7!", "showing(1) = 3!", ""), "never"),
        (roll("dice.a = '2d10'", "count(a < free) = 3!", "count(a < free) = 2", ""), "never"),
        (roll("roll = 'd20 + free'\ncounts_as = 'min(10, total)'", "11+!", "10", ""), "≤ 10"),
        (roll("for = ['might', 'weapon']\nroll = 'd6 + this'", "15+!", "14", ""), "0–14"),
        (roll(TWO_D6, "total > 9 and total < 7!", ""), "never come up"),
        (roll(TWO_D6, "10+", "7-9", "6-", "!"), "leave nothing"),
        (roll(TWO_D6, "", "10+!"), "Move it above"),
        (roll(TWO_D6, "7+", "7+!", ""), "leave nothing"),
        (roll(TWO_D6, "total >= 1!", "!"), "always true"),
        (roll(TWO_D6, "10+", "total >= 1!"), "always true"),
        (roll(TWO_D6, "10+", "7-8", "6-").replace("= [", "= [ #!"), "total of 9."),
        (roll(TWO_D6, "10-12", "7-9", "2-6").replace("= [", "= [ #!"), "total of 1, 13–15."),
        (roll(BEST, "6", "4-5", "2-").replace("= [", "= [ #!"), "total of 3."),
        ("[actions.a]\nroll = 'd6 + might'\nat_least = 10 #!", "never succeed"),
        ("[actions.a]\nroll = 'd20'\nat_most = 20 #!", "never fail"),
        ("[actions.a]\nroll = '2d6'\nabove = 7\nalways_fails = 1 #!", "only 2–12"),
        ("[actions.a]\nroll = 'd6'\nsucceeds = '7+' #!", "never true"),
        ("[actions.a]\nroll = 'd6'\nalso = { when = 'total > 6', text = 'x' } #!", "Total 1–6"),
        ("[actions.a]\nroll = [\n'd6',\n{ when = 'brave', roll = 'd8' }, #!\n]", "Move it above"),
        ("[actions.a]\nrefuse = { when = 'hp < 0', text = 'x' } #!", "Hp 0–999"),
        ("[actions.a]\nrefuse = { when = true, text = 'x' } #!", "always true"),
        ("[actions.a]\nfor = 'gear'\nonly = 'this.uses >= 0' #!", "Uses 0–3"),
        ("[actions.a]\nlose = { hp = -1 } #!", "counts as 0"),
        ("[actions.a]\nroll = 'd6 + calling' #!", "have no values"),
        ("[actions.a]\nremove_rows.gear = 'gear.uses < 0' #!", "never true"),
        ("[advice]\na = { when = 'hp > hp_max', text = 'x' } #!", "never true"),
        ("[advice]\na = { when = 'stress > 7', text = 'x' } #!", "Stress 0–7"),
        ("[advice]\na = { when = 'brave or not brave', text = 'x' } #!", "always true"),
        ("[advice]\na = { when = 'count(gear) < 0', text = 'x' } #!", "never true"),
        (
            "[advice.a]\nwhen = \"calling = 'Thief' and calling = 'Fighter'\" #!\ntext = 'x'",
            "never",
        ),
        ("[derived]\na = '2 * might'\nb = 'if(a > 6, 1, 0)' #!", "A −2–6"),
        ("[party]\ndead = 'hp <= -10' #!", "Party table: "),
        (
            "[fields.grit]\ntype = 'track'\nstates = [\n{ when = '3-', label = 'Hurt' },\n"
            "{ when = 'grit = 0', label = 'Down' }, #!\n]",
            "Grit: “Down” can never come up, because “Hurt”",
        ),
        ("[offers.o]\nwhen = '7+' #!\nadd = 0\n[actions.a]\nroll = 'd6'\noffers = 'o'", "never"),
        ("[offers.o] #!\nadd = 1", "No roll offers"),
        ("[options]\no = 'toggle' #!", "No roll uses"),
        (roll(TWO_D6, "7+", "10+!", "") + "[actions.copy]\nlike = 'act'", "Act: "),
    ],
)
def test_a_warning_has_its_line_and_its_reason(body, advice):
    assert_warns(body, advice)


@pytest.mark.parametrize(
    "body",
    [
        roll("roll = '2d6 + free'", "99+", "natural = 12", "total < 0", ""),
        roll("roll = 'd6!'", "200+", "showing(6) > 30", ""),
        roll("roll = '{free}d6'", "600+", ""),
        roll("roll = 'd{free}'", "600+", ""),
        roll("roll = '100 - {free}d6'", "total < -500", ""),
        roll("roll = 'max(100, d{free})'", "600+", ""),
        roll("roll = 'd6 + modifier'", "7+", ""),
        roll(POOL, "6", "showing(6) >= 1", ""),
        roll("roll = 'd20'", "20", "1"),
        roll("roll = 'd6'", "1", "2"),
        roll("roll = '2d6'", "natural = 12", "10-11", "7-9", "6-"),
        roll("roll = 'd6'\noffers = 'o'", "8", "") + "[offers.o]\nadd = 1\ntimes = 2",
        roll("roll = 'd6'\noffers = 'o'", "12", "showing(6) = 3", "")
        + "[offers.o]\nadd = 'd6'\ntimes = 2",
        roll("roll = 'd6'\noffers = 'o'", "9", "") + "[offers.o]\nreplace = 'free'",
        roll("roll = 'd6'", "count(dice > free - 1)", "count(dice > free - 2)", ""),
        roll("best_of = ['d6', { when = 'brave', roll = 'd8 + 1' }]", "9", "1", ""),
        roll("roll = '2d6'", "10+", "") + "[actions.weak]\nlike = 'act'\nroll = 'd6'",
        roll("roll = 'd6'\nat_least = 'aim'", "success", "failure", "")
        + "[options]\naim = { type = 'number', optional = true }",
        "[advice]\na = { when = true, text = 'Always shown' }",
        "[fields.shield]\ntype = 'toggle'\nadds.guard = 2\n[derived]\nguard = 10\n"
        "[advice]\na = { when = 'guard > 10', text = 'x' }",
        "[options]\ntool = { type = 'row', list = 'gear' }\n"
        "[actions.a]\nrefuse = { when = 'not tool or tool.uses = 0', text = 'x' }",
    ],
)
def test_what_can_happen_is_not_warned_of(body):
    assert_warns(body)


LUCK = "[fields.luck] #!\ntype = 'boxes'\nmax = 3\nempties = true\n[actions.a]\npay.luck = 1\n"


def test_points_that_the_rest_forgets_are_warned_of():
    assert_warns(LUCK + "[actions.rest]\ngain.hp = 1", "Nothing gives Luck back")
    for rest in ("gain.luck = 1", "set.luck = 3", "pay.luck = 1"):
        assert_warns(LUCK.replace(" #!", "") + f"[actions.rest]\n{rest}")


DICE = """
[fields.bash]
type = "stepping_die"
[fields.dash]
type = "stepping_die"
[fields.crew]
type = "list"
columns.hp = { type = "track", default = 3 }
columns.usage = { type = "stepping_die", optional = true }
[actions.check]
for = ["bash", "dash"]
roll = "d{this}"
lose.this = 1
"""


def test_stepping_dice_and_the_tracks_of_rows_are_understood():
    rest = "[actions.rest]\nrestore = ['bash', 'dash']\n"
    assert_warns(DICE + "outcomes = [{ when = '13+' }] #!\n" + rest, "Total 1–12")
    assert_warns(DICE + rest + "[actions.a]\nfor = 'crew'\nonly = 'this.hp < 0' #!", "never")
    assert_warns(DICE + rest + "[actions.a]\nfor = 'crew'\nonly = 'this.usage_max = 0'")
    forgotten = DICE.replace("dash]\n", "dash] #!\n") + rest.replace(", 'dash'", "")
    assert_warns(forgotten, "Nothing gives Dash back")


def test_bags_and_decks_are_understood():
    bags = """
[fields.cards]
type = "deck"
[fields.omens]
type = "bag"
tokens = { white = 3, skull = { count = 1, value = -3 } }
"""
    assert_warns(bags + roll("draw = 'cards'", "14+!", "11+", "drawn.hearts", ""), "Total 1–13")
    assert_warns(bags + "[actions.a]\ndraw = { from = 'omens', count = 5 } #!", "holds only 4")
    two = "draw = { from = 'omens', count = 2 }"
    assert_warns(bags + roll(two, "drawn.white", "drawn.white = 2!", "drawn.skull = 3!", ""))
    assert_warns(bags + roll("draw = { from = 'omens', count = 'free' }", "total < -50", ""))
    assert_warns(bags + roll("draw = 'omens'", "lowest(drawn) = -3", "omens.white = 0", ""))
    assert_warns(bags + "[advice]\na = { when = 'cards < 0', text = 'x' } #!", "never true")


LOOT = "[tables]\nloot = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']\n"
ELEVEN = f"[tables]\nloot = {[*'abcdefghijk']}\n"
MOOD = "[tables.mood]\n2-6 = 'Sour'\n7-9 = 'Calm'\n10-12 = 'Kind'\n"


def on(table, dice):
    return f"[actions.a]\ntable = '{table}'\nroll = {dice}\n"


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (LOOT + on("loot", "'d6' #!"), "never reach 7–8 in “Loot”"),
        (LOOT + on("loot", "'d10' #!"), "no row for 9–10"),
        (LOOT + on("loot", "'d4 + might' #!"), "never reach 8"),
        (
            LOOT
            + "[fields.past]\ntype = 'text'\n[random]\npast = { table = 'loot', roll = 'd4' } #!",
            "5–8",
        ),
        ("[tables.t]\nroll = 'd6'\n1-2 = 'a'\n4-6 = 'b' #!", "d6 can show 3"),
        ("[tables.t]\n1 = 'a'\n2 = 'b'\n4 = 'c' #!", "can show 3"),
        ("[tables.t]\nroll = 'd8'\n1-3 = 'a'\n4-6 = 'b' #!", "7–8"),
        ("[tables.t]\nroll = 'd6'\n1-6 = 'a'\n7-8 = 'b' #!", "never shows “7-8”"),
        ("[tables.t]\n1-3 = 'a'\n3-6 = 'b' #!", "overlaps"),
        ("[tables.t]\n4- = 1\n5-8 = 2\n'10+' = 3 #!\n[derived]\na = 't(free)'", "no row for 9"),
        (MOOD + on("mood", "'d20' #!"), "no row for 1, 13–20"),
        (MOOD.replace("'Kind'", "'Kind' #!") + on("mood", "'d8 + 1'"), "never reach 10–12"),
        ("[tables.t]\n3-9 = 1\n10-16 = 2\n[random]\nfree = 't(3d6)' #!", "no row for 17–18"),
        ("[tables]\neffects = ['a']\nspells = [\n'{efects} bolt', #!\n]", "“effects”?"),
        ("[tables.t]\nfighter = 8\ntheif = 6\n[derived]\na = 't(calling)' #!", "Spell them alike"),
        ("[tables.t]\n1-3 = 1\n4-9 = 2\n" + roll("roll = 'd6'", "t(total) > 2!", ""), "never"),
        ("[tables.t]\n1-3 = 1\n4-6 = 2\n" + roll("roll = 't(d6)'", "3+!", ""), "Total 1–2"),
        (LOOT + on("loot", "'d8'"), ""),
        (LOOT + on("loot", "'d6 + might'"), ""),
        (LOOT + on("loot", "'d6'") + "[actions.b]\ntable = 'loot'", ""),
        (ELEVEN + on("loot", "'2d6'"), ""),
        (MOOD + on("mood", "'2d6 + free'"), ""),
        ("[tables.t]\n1 = 2\n5 = 3\n9 = 4\n[derived]\na = 't(free)'", ""),
        ("[tables.t]\n11-36 = 'a'\n41-66 = 'b'\n[actions.a]\ntable = 't'", ""),
        ("[tables.t]\nroll = 'd6'\n1-6 = 'a'\n7-9 = 'b'\n" + on("t", "'d6 + might'"), ""),
        ("[tables.t]\nfighter = 8\n[derived]\na = 't(calling)' #!", "no row for Thief, which"),
        ("[tables.t]\nfighter = 'd8'\n[actions.a]\nroll = 't(calling)' #!", "no row for Thief"),
        ("[tables.t]\nfighter = 'x'\n[actions.a]\ntext = '{t(calling)}' #!", "no row for Thief"),
        ("[tables.t]\nfighter = 8\nthief = '-'\n[derived]\na = 't(calling)'", ""),
    ],
)
def test_a_table_is_warned_of_where_its_dice_do_not_fit_it(body, advice):
    assert_warns(body, advice)


def test_without_a_rest_such_points_are_only_asked_about():
    report = review(HEAD_2 + LUCK)
    assert (report.warnings, [each.path for each in report.questions]) == ((), [("fields", "luck")])


def test_long_chains_and_tangled_conditions_end():
    chain = "".join(f"v{n + 1} = '{'abs(' * 9}v{n} * v{n} - 3{')' * 9}'\n" for n in range(18))
    tangle = " and ".join(f"(free * rating = {n} or v18 * free > {n})" for n in range(10))
    assert_warns(f"[derived]\nv0 = 'free'\n{chain}" + roll(TWO_D6, tangle, f"not ({tangle})"))


NUMBERS = st.recursive(
    st.sampled_from(["total", "natural", "x", "highest()", "showing(1)", "matches()", "1", "5"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                "({} + {})", "({} - {})", "({} * {})", "({} / {})", "min({}, {})", "abs({} - {})",
                "if({} > 2, {}, x)", "count(dice < {})",
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=3,
)  # fmt: skip
TESTS = st.builds("({}) {} ({})".format, NUMBERS, st.sampled_from(["=", "!=", "<", ">="]), NUMBERS)
CONDITIONS = TESTS | st.builds("{} {} {}".format, TESTS, st.sampled_from(["and", "or not"]), TESTS)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["2d3 + x", "2d3kh1 - x", "2d3kl1"]),
    st.lists(CONDITIONS, min_size=2, max_size=3),
)
def test_an_outcome_that_is_warned_of_comes_up_for_no_sheet_and_no_dice(dice, conditions):
    fields = "[fields]\nx = { type = 'number', min = -1, max = 2 }\n"
    report = review(HEAD_2 + fields + roll(f"roll = '{dice}'", *conditions, ""))
    dead = {f"V{e.path[3]}" for e in report.warnings if "never come up" in str(e.text)}
    seen = {
        play(report.game.sheet({"x": x}), "act", faces).outcome.verdict
        for x, *faces in product(range(-1, 3), (1, 2, 3), (1, 2, 3))
    }
    assert dead.isdisjoint(seen)
