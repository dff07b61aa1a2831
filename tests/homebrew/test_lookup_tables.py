"""Lookup tables, and texts that draw from tables."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.kits import with_kit
from sheetapp.view.sheet.blocks import block_view
from sheetapp.view.sheet.viewer import ANYONE
from tests.homebrew.support import HEAD_2, after, cells, check, game_2, game_with
from tests.support import ScriptedDice, amended, play, shown_verdicts, verdicts_by_every_face

TABLES = """
[tables]
effects = ["Burning", "Binding"]
forms = ["Web", "Cloud", "Hand"]
spells = ["{effects} {forms}", "{d4} darts"]
ability = { roll = "3d6", 1-4 = -3, "5–8" = -1, 9-12 = 0, 13-16 = 1, "17+" = 3 }
mood = { 2-5 = "Hostile", 6-9 = "Wary", 10-12 = "Friendly" }
hit_die = { 1 = "d4", 2 = "d6", "3+" = "2d6" }
oops = { 11-16 = "You lose {d4} teeth", 21-56 = "{spells}", 61-66 = "Nothing" }
loot = { 1-3 = { name = "Axe", size = 8, heavy = true }, 4 = "Rope" }

[tables.levels]
0-1 = { level = 1, hp = 4, title = "Whelp" }
2-5 = { level = 2, hp = 6, title = "Rat" }
"6+" = { level = 3, hp = 8, title = "King" }

[tables.damage]
columns = ["1-", 2, "3-5", "6+"]
Sword = [4, 6, 7, 10]
great_axe = [2, 2, 6, 12]
"""
FIELDS = """
[fields]
xp = "number"
might = "number"
past = "text"
weapon = { type = "choice", table = "damage" }
die = "die"
hp = { type = "track", max = "levels(xp).hp" }
known = "list"
gear = { type = "list", columns = { size = "die", heavy = "toggle" } }
"""


def game(body=""):
    return check(HEAD_2 + FIELDS + body + TABLES, "test.toml")


def sheet(action, **values):
    return game(f"[actions.go]\n{action}\n").sheet(values)


def said(action, faces=(), **values):
    return str(play(sheet(action, **values), "go", faces).outcome.summary)


@pytest.mark.parametrize(
    ("formula", "values", "expected"),
    [
        ("ability(might)", {"might": 8}, -1),
        ("ability(might)", {"might": -5}, -3),
        ("ability(might + 9) * 2", {"might": 50}, 6),
        ("levels(xp).level + hp", {"xp": 5}, 8),
        ("damage(weapon, might)", {"weapon": "great_axe", "might": 4}, 6),
        ("damage(weapon, might)", {"might": 4}, 0),
        ("damage(past, 9)", {"past": " GREAT axe"}, 12),
        ("damage('Sword', levels(xp).level)", {"xp": 2}, 6),
        ("sum(damage(gear.name, 1))", {"gear": [{"name": "Sword"}, {"name": "Rope"}]}, 4),
        ("mood(might) = 'wary' or 'Friendly'", {"might": 10}, 1),
        ("levels(xp).title != 'Rat'", {"xp": 3}, 0),
    ],
)
def test_a_formula_looks_a_value_up(formula, values, expected):
    assert game(f'[derived]\nx = "{formula}"\n').sheet(values)["x"] == expected


def test_a_choice_takes_a_tables_keys():
    choices = game().declared["weapon"].choices
    assert [(c.key, c.label) for c in choices[1:]] == [
        ("sword", "Sword"),
        ("great_axe", "Great axe"),
    ]
    assert game().sheet()["weapon"] == "none"


@pytest.mark.parametrize(
    "action",
    [
        'roll = "ability(3d6) + might"\nat_least = 2',
        'roll = "ability() + d4"\nsucceeds = "total > 3 or showing(6)"',
        'roll = "hit_die(d3) + 1"\nat_least = 6',
        'roll = "hit_die(might + 2)"\nat_least = 6',
        'roll = "damage(weapon, d6 - might)"\nat_least = 7',
        'dice = { a = "2d6", b = "d4" }\nroll = "ability(a + 3)"\nsucceeds = "total >= b - 2"',
        'roll = "d6"\nat_least = "ability(3d6) + 3"',
        'roll = "d8"\nsucceeds = "damage(weapon, total - might) > 6"',
        'roll = "2d6"\nsucceeds = "mood(total + might) = \'Friendly\'"',
        'table = "ability"\nsucceeds = "natural > 4"\n'
        'outcomes = [{ when = "entry > 0", verdict = "Gifted" }, { verdict = "Plain" }]',
        'table = "levels"\nroll = "d8"\n'
        'outcomes = [{ when = "entry.hp = 6", verdict = "Six" }, { verdict = "Other" }]',
    ],
)
def test_the_odds_are_those_of_trying_every_face(action):
    own = sheet(action, might=1, weapon="sword")
    expected = verdicts_by_every_face(Roll(own.game.action("go"), own))
    assert len(expected) == 2
    chance = preview(own.game.action("go"), own, {}).chance
    assert (shown_verdicts(own, "go") or {"Success": chance, "Failure": 1 - chance}) == expected


@pytest.mark.parametrize(
    ("action", "faces", "text"),
    [
        ('text = "{effects} {forms}, {forms}"', [2, 1, 3], "Binding Web, Hand"),
        ('text = "{2d6 + might} gold"', [3, 4], "8 gold"),
        ('text = "{levels(xp).title} of {hit_die(might)}"', [3], "Whelp of 3"),
        ('text = "{mood(2d6 + might)}"', [4, 5], "Friendly"),
        ('roll = "d12"\ntext = "They are {mood(total)}"', [7], "They are Wary"),
        ('table = "oops"', [1, 6, 3], "You lose 3 teeth"),
        ('table = "oops"', [2, 1, 1, 1, 2], "Burning Cloud"),
        ('table = "spells"\ntext = "{entry}! {entry}!"', [2, 4], "4 darts! 4 darts!"),
        ('table = "loot"', [2], "Axe · Size: 8 · Heavy"),
        (
            'table = "hit_die"\nroll = "d3"\nwork_out.x = "entry * 2"\ntext = "{x}"',
            [3, 1, 2],
            "3 · 6",
        ),
    ],
)
def test_a_text_draws_through_the_actions_throws(action, faces, text):
    assert said(action, faces, might=1) == text


def test_the_text_tells_what_the_changes_drew():
    action = (
        'text = "You learn {effects} {forms}"\nadd_row.known = ["{effects} {forms}", "{forms}"]'
    )
    roll = play(sheet(action), "go", [1, 2, 3])
    assert str(roll.outcome.summary) == "You learn Burning Cloud"
    assert cells(apply(roll.sheet, roll.outcome.changes), "known") == [
        ("Burning Cloud",),
        ("Hand",),
    ]


@pytest.mark.parametrize(
    "action", ['add_row.gear = "{loot}"', 'table = "loot"\nadd_row.gear = "{entry}"']
)
def test_a_drawn_row_brings_its_columns(action):
    assert cells(after(sheet(action), "go", [1]), "gear", "size", "heavy") == [("Axe", "d8", True)]


def test_a_result_sets_a_choice_or_a_die():
    own = after(sheet('set = { die = "hit_die(2)", weapon = "{damage}" }'), "go", [2])
    assert (own["die"], own["weapon"]) == ("d6", "great_axe")


def test_a_text_is_set_from_a_lookup_or_an_entrys_name():
    assert after(sheet('set.past = "levels(xp).title"'), "go")["past"] == "Whelp"
    assert after(sheet('set.past = "loot (any)"'), "go")["past"] == "loot (any)"
    assert after(sheet('table = "loot"\nset.past = "{entry.name}"'), "go", [4])["past"] == "Rope"


def test_real_dice_are_asked_for_each_draw_and_amending_keeps_them():
    own = sheet('table = "spells"')
    roll, asked = Roll(own.game.action("go"), own).played(None), []
    for face in 1, 2, 3:
        asked.append((str(roll.wanted.request[0]), roll.wanted.die.sides))
        roll = roll.with_face(face).played(None)
    assert asked == [("Go", 2), ("Effects", 2), ("Forms", 3)]
    darts = amended(roll, modifier=1).played(ScriptedDice(4))
    assert str(darts.outcome.summary) == "4 darts"
    assert str(amended(darts, modifier=0).played(None).outcome.summary) == "Binding Hand"


def test_a_draw_before_a_follow_up_leaves_it_the_verdict():
    own = sheet('text = "{forms}"\nthen = "save"\n[actions.save]\nroll = "d6"\nat_least = 4')
    roll = play(own, "go", [1, 5])
    assert (roll.success, str(roll.headline)) == (True, "Success · Web")


def test_random_characters():
    lines = """
    [random]
    might = "ability(3d6)"
    xp = { table = "ability" }
    past = "{mood(2d6)} {forms} {xp}"
    die = "hit_die(d2)"
    weapon = { table = "damage" }
    gear = { loot = 1 }
    known = { spells = 1 }
    """
    made = game(lines)
    people = [made.sheet(made.random_values(Random(seed))) for seed in range(300)]
    assert (
        {each["might"] for each in people} == {each["xp"] for each in people} == {-3, -1, 0, 1, 3}
    )
    assert len({each["past"] for each in people}) == 9
    assert all(each["past"].endswith(" {xp}") for each in people)
    assert {(each["die"], each["weapon"]) for each in people} == {
        (die, weapon) for die in ("d4", "d6") for weapon in ("sword", "great_axe")
    }
    gear = Counter(cells(each, "gear", "size")[0] for each in people)
    assert gear.keys() == {("Axe", "d8"), ("Rope", "d4")}
    assert abs(Fraction(gear["Axe", "d8"], 300) - Fraction(3, 4)) < 0.07
    assert len({each["known"][0]["name"] for each in people}) == 10


def test_names_and_suggestions_show_no_braces():
    made = game_2('[tables]\nnames = ["{a} {a}"]\na = ["A", "B", "C", "D", "E"]')
    names = {made.random_values(Random(seed))["name"] for seed in range(200)}
    assert len(names) == 25
    assert set(made.declared["name"].suggestions) < names


def test_a_kit_draws_and_is_taken_back():
    blank = game('[kits.weapon.sword]\nadd_row.gear = ["{loot}", "{d6} nails"]\n').sheet()
    kitted = apply(blank, with_kit(blank, "weapon", "sword", ScriptedDice(1, 5)))
    assert cells(kitted, "gear", "size") == [("Axe", "d8"), ("5 nails", "d4")]
    assert apply(kitted, with_kit(kitted, "weapon", "none"))["gear"] == ()


def test_an_old_list_keeps_its_meaning():
    body = """
    [fields]
    x = "number"
    [tables]
    odd = ["{nothing} {odd}", "d6"]
    x = ["never"]
    max = ["never"]
    floor = ["never"]
    [actions.half]
    roll = "floor(d6 / 2)"
    [actions.go]
    table = "odd"
    [actions.tell]
    work_out.y = "max(x, 2)"
    text = "{x} {y}"
    """
    own = game_with(body).sheet()
    assert [str(play(own, "go", [n]).outcome.summary) for n in (1, 2)] == ["{nothing} {odd}", "d6"]
    assert str(play(own, "tell").outcome.summary) == "0 2"
    assert play(own, "half", [5]).first.total == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('[derived]\nx = "abilty(1)"', "Did you mean “ability”"),
        ('[derived]\nx = "ability(3d6)"', "Dice cannot be thrown here"),
        ('[derived]\nx = "hit_die(1)"', "Dice cannot be thrown here"),
        ('[derived]\nx = "mood(1)"', "gives text"),
        ('[derived]\nx = "levels(xp)"', r"name its column. .* levels\(total\).level"),
        ('[derived]\nx = "levels(xp).hq"', "no “hq” here"),
        ('[derived]\nx = "damage(1)"', r"damage\('Sword', total\)"),
        ('[derived]\nx = "damage(xp, 1)"', "takes a word"),
        ('[derived]\nx = "ability(past)"', "takes a number"),
        ("[derived]\nx = \"damage('Swort', 1)\"", "Did you mean “Sword”"),
        ("[derived]\nx = \"mood(1) = 'Weary'\"", "Did you mean “Wary”"),
        ('[advice.x]\nwhen = true\ntext = "{forms}"', "Dice cannot be thrown here"),
        ('[actions.x]\ntext = "{form}"', "Did you mean “forms”"),
        ('[actions.x]\ntable = "levels"', "does not say what is rolled"),
        ('[actions.x]\nroll = "mood(2d6)"', "gives text"),
    ],
)
def test_a_mistaken_use_says_what_to_write(body, cause):
    with pytest.raises(Problem, match=cause):
        game(body + "\n")


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ('a = { 1 = "{b}" }\nb = { 1 = "{a}" }', r"tables.a.1.* draws from itself: A → B → A"),
        ('a = ["x", "{a}"]', r"tables.a\[2\].* draws from itself"),
        ('a = { 1 = "{b}" }', "no “b” here"),
        ('a = { roll = "d6", 1-x = 1 }', "“1-x” is no number or range"),
        ('a = { roll = "d6 + xp", 1 = 1 }', "plain dice"),
        ("a = { columns = [1, 2], x = [1] }", "one result for each"),
        ("a = { x = [1, 2] }", "together with “columns”"),
        ("a = { 1 = 1.5 }", "whole number"),
        ("a = {}", "Write something like"),
        (
            "\n".join(f't{n} = ["' + f"{{t{n + 1}}}" * 90 + '"]' for n in range(9))
            + '\nt9 = ["x"]',
            "100 draws",
        ),
        (
            "\n".join(f't{n} = {{ 1 = "{{t{n + 1}}}" }}' for n in range(30)) + '\nt30 = ["x"]',
            "10 deep",
        ),
    ],
    ids=range(11),
)
def test_a_faulty_table_is_refused(tables, cause):
    with pytest.raises(Problem, match=cause):
        check(f"{HEAD_2}[tables]\n{tables}", "test.toml")


def test_a_card_shows_a_table_and_the_footer_has_the_other_small_ones():
    made = game(
        '[layout]\ncards = [{ show = ["levels"] }, { show = [{ table = "damage" }, "oops"] }]\n'
        '[actions.go]\nroll = "hit_die(xp) + ability(might)"\n'
    )
    levels, others = (column.cards[0] for column in made.layout.rows[0])
    views = [block_view(made.sheet(), b, ANYONE) for b in (*levels.blocks, *others.blocks)]
    assert (levels.title, [view.label for view in views]) == ("Levels", ["", "Damage", "Oops"])
    assert (views[0].headings, views[0].rows[2]) == (
        ("", "Level", "Hp", "Title"),
        ("6+", "3", "8", "King"),
    )
    assert views[1].rows[1] == ("Great axe", "2", "2", "6", "12")
    assert views[2].rows[:2] == (("11–16", "You lose d4 teeth"), ("21–56", "Spells"))
    ability, hit_die, *_ = made.charts()
    assert (str(ability.title), ability.cells[0], hit_die.cells[2]) == (
        "Ability",
        ("1–4", "−3"),
        ("3+", "2d6"),
    )
