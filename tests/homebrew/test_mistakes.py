import pytest

from sheetapp.homebrew import describe, load
from sheetapp.i18n import Problem
from tests.homebrew.support import HEAD, HEAD_2, check, game_2, game_with

STRONG = "[fields]\nstrength = 'number'\ngear = 'list'\nhp = 'track'\n"
ACT = STRONG + "[actions.hit]\n"
MISTAKES = [
    (STRONG + "[derived]\nx = 'strenght + 1'", "derived.x", "Did you mean “strength”?"),
    ("[fields]\nx = { type = 'text', secret = true, long = true }", "fields.x.secret", "A secret"),
    (
        "[fields.x]\ntype = 'list'\ncolumns.y = { type = 'text', secret = true }",
        "fields.x.columns.y.secret",
        "A secret",
    ),
    (
        "[fields]\nx = { type = 'text', secret = true }\n[actions.a]\ntext = '{x}'",
        "actions.a.text",
        "A secret",
    ),
    ("[feilds]", "feilds", "Did you mean “fields”?"),
    ("[fields]\nx = { tpye = 'text' }", "fields.x.tpye", "Did you mean “type”?"),
    ("[fields]\nx = 'nubmer'", "fields.x.type", "Did you mean “number”?"),
    ("[fields]\nHit-Points = 'number'", "fields.Hit-Points", "only a to z"),
    ("[fields]\nnotes = 'text'", "fields.notes", "already in use"),
    (STRONG + "[derived]\nhp_max = 1", "derived.hp_max", "already in use"),
    ("[fields]\nx = { type = 'number', max = 3, default = 4 }", "fields.x.default", "to 3."),
    ("[derived]\na = 'b'\nb = 'a + 1'", "derived.a", "a → b → a"),
    ("[fields]\nhp = { type = 'track', max = 'hp' }", "fields.hp", "circle"),
    ("[derived]\na = '(1 + 2'", "derived.a", "ends too soon"),
    ("[derived]\na = '1 < 2 < 3'", "derived.a", "“<” is out of place"),
    ("[derived]\na = '2d6'", "derived.a", "Dice cannot be thrown here"),
    ("[derived]\na = 'open(1)'", "derived.a", "Use one of: if, min"),
    (STRONG + "[derived]\na = 'gear + 1'", "derived.a", "is a list"),
    (ACT + "roll = 'd6r1'", "actions.hit.roll", "d6ro1"),
    (ACT + "roll = 'strength'", "actions.hit.roll", "2d6 + 1"),
    (ACT + "at_least = 7", "actions.hit.at_least", "together with “roll”"),
    (ACT + "roll = 'd6'\nabove = 1\nbelow = 3", "actions.hit", "not both"),
    (ACT + "then = 'hit'", "actions.hit", "circle"),
    (ACT + "text = '{total} damage'", "actions.hit.text", "no “total”"),
    (ACT + "outcomes = [{}, { lose.hpp = 1 }]", "actions.hit.outcomes[2].lose.hpp", "“hp”?"),
    (STRONG + "[layout]\ncards = { show = ['hp', 'hp'] }", "layout.cards.show[2]", "already"),
    (STRONG + "[layout]\ncards = { show = [['hp']] }", "layout.cards.show[1][1]", "of its own"),
    ("icon = '../secret'", "icon", "Use one of: anchor"),
    ("tagline = A game", "line 4", "text is in quotes"),
    ("tagline = “A game”", "line 4", "Curly quotes"),
    ("name = 'Again'\n", "line 4", "repeats a name"),
]
OVERSIZED = {
    "file": ("#" * 400_000, "Shorten it to 400000"),
    "brackets": ("x = " + "[" * 5000, "too deeply"),
    "key": ("a." * 5000 + "a = 1", "too deeply"),
    "value": ("tagline = " + "{a.a.a.a.a.a.a.a.a.a=" * 200 + "1" + "}" * 200, "test.toml"),
    "number": ("x = " + "9" * 5000, "whole number"),
    "formula": ("[derived]\na = '" + "(" * 11 + "1" + ")" * 11 + "'", "too deeply"),
    "fields": ("[fields]\n" + "".join(f"f{i} = 'text'\n" for i in range(3001)), "Keep to 3000"),
    "derived": ("[derived]\n" + "".join(f"d{i} = 1\n" for i in range(101)), "Keep to 100"),
    "chain": ("[derived]\nv0 = 1\n" + "".join(f"v{i + 1} = 'v{i}'\n" for i in range(20)), "deeply"),
    "copies": (
        f"[actions]\na.deals = '{'1 + ' * 120}1'\n"
        + "".join(f"a{i}.like = 'a'\n" for i in range(99)),
        "too large",
    ),
}


@pytest.mark.parametrize(("body", "place", "advice"), MISTAKES)
def test_a_mistake_names_the_file_the_place_and_the_fix(body, place, advice):
    with pytest.raises(Problem) as caught:
        game_with(body)
    assert str(caught.value).startswith(f"test.toml, {place}")
    assert advice in str(caught.value)


@pytest.mark.parametrize("what", OVERSIZED)
def test_what_is_oversized_is_refused(what):
    body, advice = OVERSIZED[what]
    with pytest.raises(Problem, match=advice):
        game_with(body)


def test_a_newer_format_is_refused_before_its_keys_are_judged():
    with pytest.raises(Problem, match=r"format 3.*Update Sheetapp"):
        load("format = 3\nhologram = true", "new.toml")


@pytest.mark.parametrize("game_id", ["../up", "My Game", "con", "-x", ""])
def test_an_id_must_be_safe_as_a_file_name(game_id):
    with pytest.raises(Problem, match="a, id, line 2: "):
        load(HEAD.replace('"test"', f'"{game_id}"'), "a")


def test_a_file_saved_by_notepad_loads():
    assert load("\ufeff" + HEAD.replace("\n", "\r\n"), "a").name == "Test"


NEWER_THAN_FORMAT_1 = [
    "[fields]\nx = { type = 'boxes', max = 3 }",
    "[offers.again]\nreroll = true",
    ACT + "roll = 'd6'\nwork_out.top = 'highest()'",
    ACT + "roll = 'd6'\nat_least = 3\nwork_out.by = 'margin'",
    ACT + "set.gear.name = 'Ash'",
    ACT + "for = 'strength'\ngain.this = 1",
    ACT + "for = 'gear'\nroll = 'd6'\n[party]\ncontest = 'hit'",
    "[fields]\nx = 'die'\n[actions.hit]\nset.x = 8",
]


@pytest.mark.parametrize("body", NEWER_THAN_FORMAT_1)
def test_a_file_of_format_1_can_use_newer_keys(body):
    assert describe(game_with(body)) == describe(game_2(body))


@pytest.mark.parametrize(
    ("body", "place", "advice"),
    [
        ("[fields]\nx = 'boxes'", "fields.x.max", "max = 6"),
        ("[fields]\nx = { type = 'boxes', max = 'x' }", "fields.x", "circle"),
        (
            "[fields.x]\ntype = 'list'\ncolumns.y = { type = 'boxes', max = 'count(x)' }",
            "fields.x",
            "circle",
        ),
        (
            "[fields]\nx = { type = 'choice', stats = 'y' }\n[derived]\ny = 'x'",
            "derived.y",
            "circle",
        ),
        ("[ladders.rank]\ngood = 'Good'", "ladders.rank.good", '2 = "Good"'),
        (ACT + "dice.strength = 'd6'", "actions.hit.dice.strength", "already in use"),
        (
            ACT + "roll = 'd6'\nsucceeds = 'count(dice + 1)'",
            "actions.hit.succeeds",
            "count(dice >= 5)",
        ),
        (ACT + "roll = 'd6'\nsucceeds = 1\nabove = 2", "actions.hit", "not both"),
        (ACT + "offers = 'x'\n[offers.x]", "actions.hit.offers", "together with “roll”"),
        (
            ACT + "roll = 'd6'\noffers = 'x'\n[offers.x]\nreroll.gear = true",
            "offers.x.reroll.gear",
            "no “gear”",
        ),
        (ACT + "with.amount = 1", "actions.hit.with", "together with “then”"),
        (ACT + "add_row.hp = 'Ash'", "actions.hit.add_row.hp", "is declared, but"),
        (STRONG + "[kits.strength.high]", "kits.strength", "is declared, but"),
        (
            "[fields]\nx = { type = 'die', default = 6 }\n[kits.x.d6]",
            "kits.x.d6",
            "starts with this",
        ),
        (
            "[tables]\na = [{ from = 'a' }]\n[fields]\nx = { type = 'list', suggest = 'a' }",
            "tables.a[1].from",
            "too deeply",
        ),
        (
            "[fields]\nx = { type = 'text', secret = true }\n[actions.a]\nset.x = 'y'",
            "actions.a.set.x",
            "A secret",
        ),
    ],
)
def test_a_mistake_in_format_2_is_named_once(body, place, advice):
    with pytest.raises(Problem) as caught:
        check(HEAD_2 + body, "test.toml")
    (line,) = str(caught.value).split("\n")
    assert line.startswith(f"test.toml, {place}")
    assert advice in line


MANY = """
colour = "red"
[fields]
might = "nubmer"
Wits = "number"
hp = { type = "track", default = "six" }
gold = { type = "number", max = 3, default = 4 }
odd = { type = 7 }
[derived]
a = "mihgt + 1"
b = "a + might + hp_max + odd + gold"
[actions.hit]
rol = "d6 + might"
at_least = "armour"
outcomes = [{ when = "total >", lose.hpp = 1 }, { text = "{totl}", tone = "fine" }]
[actions.again]
like = "hit"
[layout]
cards = [{ show = ["might", "odd", "hit", "nothing"] }]
"""


def test_check_lists_every_mistake_and_none_that_only_follows_from_another():
    with pytest.raises(Problem) as caught:
        check(HEAD_2 + MANY, "x")
    lines = str(caught.value).split("\n")
    assert [line.removeprefix("x, ").split(", line ")[0] for line in lines] == [
        "colour", "fields.might.type", "fields.Wits", "fields.hp.default", "fields.gold.default",
        "fields.odd.type", "derived.a.formula", "actions.hit.rol", "actions.hit.at_least",
        "actions.hit.outcomes[2].tone", "actions.hit.outcomes[1].when",
        "actions.hit.outcomes[1].lose.hpp", "actions.hit.outcomes[2].text",
        "layout.cards[1].show[4]",
    ]  # fmt: skip


def test_the_window_is_told_the_first_few():
    with pytest.raises(Problem) as caught:
        game_2(MANY)
    assert len(str(caught.value).split("\n")) == 3
