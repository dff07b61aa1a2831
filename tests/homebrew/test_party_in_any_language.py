"""A game gets the same party table whatever language its keys are in."""

import re

import pytest

from tests.homebrew.support import game_2

ENGLISH = """
[fields]
hp = { type = "track", default = 6, states = [{ when = "hp = 0", label = "Dead" }] }
mana = { type = "track", default = 3 }
armor = "number"
strength = "number"
gold = "number"
xp = "number"
gear = { type = "list", slots = 10, takes = 2 }
spells = "list"
[actions.take_damage]
lose = { hp = "max(0, amount - armor)" }
[actions.rest]
set = { hp = "hp_max" }
[actions.level_up]
gain = { strength = 1 }
set = { hp = "hp_max" }
[actions.cast]
for = "spells"
pay = { mana = 1 }
[actions.initiative]
roll = "d6"
"""
WORDS = {
    "hp": "lp", "armor": "ruestung", "gold": "taler", "xp": "ep", "gear": "gepaeck",
    "spells": "zauber", "rest": "rast", "cast": "wirken", "initiative": "reihenfolge",
    "Dead": "Tot",
}  # fmt: skip
SAID = """
[party]
money = "taler"
experience = "ep"
spells = "zauber"
initiative = "reihenfolge"
dead = "lp = 0"
"""


def german(text):
    return re.sub("|".join(rf"\b{each}(?=\b|_)" for each in WORDS), lambda m: WORDS[m[0]], text)


def table_of(game):
    rules, down = game.party, game.sheet({game.health: 6})
    keys = rules.protection, rules.rests, rules.goods, rules.supplies
    said = rules.money, game.noted, rules.initiative and rules.initiative.action, down.is_dead
    return german(repr(keys)), german(repr((*said, [each.key for each in rules.foe_kinds])))


def test_what_fields_and_actions_do_gives_protection_rests_goods_and_spells():
    found = table_of(game_2(german(ENGLISH)))[0]
    assert found == table_of(game_2(ENGLISH))[0]
    assert found == repr(("ruestung", ("rast",), ("gepaeck",), ("wirken",)))


def test_the_party_section_gives_the_rest():
    assert table_of(game_2(german(ENGLISH) + SAID)) == table_of(game_2(ENGLISH))


@pytest.mark.parametrize("key", ["protection", "harm", "initiative"])
def test_an_empty_name_means_none(key):
    assert not getattr(game_2(f'{ENGLISH}[party]\n{key} = ""').party, key)
