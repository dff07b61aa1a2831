import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from tests.homebrew.support import game_with
from tests.support import play

FIELDS = """
[fields]
a = { type = "number", label = "Alpha", default = 7 }
b = { type = "number", label = "Beta", default = -2 }
on = { type = "toggle", default = true }
title = "text"
size = { type = "choice", default = "big", choices = { small = 1, big = 3 } }
gear = { type = "list", columns = { weight = "number", worn = "toggle" } }
"""
GEAR = [
    {"name": "Coat", "weight": 2, "worn": True},
    {"name": "Anvil", "weight": 9},
    {"name": "Pin"},
]


def worked_out(formula):
    return game_with(f"{FIELDS}[derived]\nx = '''{formula} '''").sheet({"gear": GEAR}).sum("x")


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("a - (b - 1)", 10),
        ("a / b", -4),
        ("a / 0", 0),
        ("2 × a − 1", 13),
        ("1000000 * 1000000 * 1000000", 10**9),
        ("not a < 3 and on or false", 1),
        ("title", 0),
        ("size + (size = 'big') + (size != 'small')", 5),
        ("min(a, 3, 5) + max(b, 0) + abs(b)", 5),
        ("sum(gear.weight where not gear.worn)", 9),
        ("count(gear) * 10 + count(gear.weight)", 32),
    ],
)
def test_a_formula_has_its_documented_value(formula, value):
    assert worked_out(formula).total == value


@pytest.mark.parametrize(
    ("formula", "terms"),
    [
        ("10 + a - b", [("Base", 10), ("Alpha", 7), ("Beta", 2)]),
        ("2 * a + size", [("2 × Alpha", 14), ("Big", 3)]),
        ("if(on, 2, 0) + if(a < 0, a, b)", [("On", 2), ("Beta", -2)]),
        ("-sum(gear.weight)", [("Coat", -2), ("Anvil", -9)]),
    ],
)
def test_a_sum_explains_itself_in_labels(formula, terms):
    assert [(str(term.label), term.value) for term in worked_out(formula).terms] == terms


def combined(parts):
    signs = st.sampled_from(["+", "-", "*", "<", ">=", "==", "!="])
    return st.one_of(
        st.builds("({} {} {})".format, parts, signs, parts),
        st.builds("{} - {} * {}".format, parts, parts, parts),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), parts, parts),
    )


@given(st.recursive(st.sampled_from(["a", "b", "0", "3", "-1"]), combined, max_leaves=8))
def test_arithmetic_agrees_with_python(formula):
    assert worked_out(formula).total == eval(formula, {"a": 7, "b": -2})


WORDS = """a b size gear gear.weight gear. sum( count( if( min( ( ) , + - * / = < not and where
1 .5 'big' " ² d6"""


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=9))
def test_any_words_give_a_number_or_a_mistake_at_their_key(words):
    try:
        found = worked_out(" ".join(words)).total
    except Problem as problem:
        found = str(problem)
    assert type(found) is int or found.startswith("test.toml, derived.x")


def test_the_longest_chain_of_the_deepest_formulas_can_be_worked_out():
    def deep(name):
        return "0 or 1 and 0 < 1 + 1 * abs(" * 10 + name + ")" * 10

    chain = "\n".join(f'v{i + 1} = "{deep(f"v{i}")}"' for i in range(19))
    assert game_with(f"[derived]\nv0 = 1\n{chain}").sheet()["v19"] == 1


def test_the_same_formula_keeps_each_actions_own_meaning():
    game = game_with("""
[fields]
swords = { type = "list", columns.size = { type = "choice", choices = { small = 1, big = 3 } } }
spells = { type = "list", columns.size = { type = "choice", choices = { small = 10, big = 30 } } }
[actions.swing]
for = "swords"
roll = "d6"
work_out.harm = "total + this.size"
[actions.cast]
like = "swing"
for = "spells"
""")
    sheet = game.sheet({key: [{"name": "One", "size": "big"}] for key in ("swords", "spells")})
    swing = play(sheet, "swing", [4], swords="One")
    cast = play(sheet, "cast", [4], spells="One")
    assert (swing.outcome.results["harm"], cast.outcome.results["harm"]) == (7, 34)


@pytest.mark.parametrize("formula", ["share + 1", "highest()", "4+"])
def test_a_formula_that_was_sound_in_one_action_is_checked_anew_in_the_next(formula):
    actions = f"""
[actions.first]
roll = "d6"
work_out.share = "total / 2"
outcomes = [{{ when = "{formula}", text = "Yes" }}]
[actions.other]
refuse = [{{ when = "{formula}", text = "No" }}]
"""
    with pytest.raises(Problem, match=r"actions\.other\.refuse"):
        game_with(FIELDS + actions)
