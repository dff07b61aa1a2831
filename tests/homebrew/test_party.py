"""What the party table takes from a game file."""

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.party.quick_foes import foe_values, quick_foe, rested_copy
from sheetapp.view.party.prepared import attacks_text
from tests.homebrew.support import GAMES, game_2, game_with

FIELDS = """[fields]
hp = { type = "track", default = 4, below_zero = true }
gold = "number"
shells = "number"
xp = "number"
motto = "text"
gear = "list"
scars = "list"
pack = { type = "text", long = true }
"""


@pytest.mark.parametrize(
    ("party", "money", "goods"),
    [
        ("", ("gold",), ("gear",)),
        ('money = ["shells", "gold"]\ngoods = "pack"', ("shells", "gold"), ("pack",)),
        ("money = []\ngoods = []", (), ()),
    ],
)
def test_money_and_goods_are_named_or_guessed_and_only_they_and_xp_are_noted(party, money, goods):
    game = game_with(f"{FIELDS}[party]\n{party}")
    assert (game.party.money, game.party.goods) == (money, goods)
    assert game.noted == (*money, "xp", *goods)


def test_fatigue_and_injuries_are_no_gains():
    assert (GAMES["cairn"].noted, GAMES["24xx"].noted) == (
        ("gold", "inventory"),
        ("credits", "gear"),
    )


@pytest.mark.parametrize(
    ("party", "beaten_at", "dead_at"),
    [("", 4, None), ('beaten = "hp < 2"\ndead = "hp <= -3"', 3, 7), ('dead = "hp = 2"', 2, 2)],
)
def test_the_file_says_who_is_beaten_and_who_is_dead(party, beaten_at, dead_at):
    game = game_with(f"{FIELDS}[party]\n{party}")
    hurt = [Combatant(Seat("a", "A", "foes"), game.sheet({"hp_lost": n})) for n in range(9)]
    assert next(n for n, each in enumerate(hurt) if not each.acts) == beaten_at
    assert next((n for n, each in enumerate(hurt) if each.is_dead), None) == dead_at


@pytest.mark.parametrize(
    ("line", "place", "advice"),
    [
        ('beaten = "hpp = 0"', "party.beaten", "“hp”?"),
        ('dead = "d6 > 3"', "party.dead", "Dice cannot be thrown"),
        ('money = ["glod"]', "party.money[1]", "“gold”?"),
        ('money = ["hp"]', "party.money[1]", "gold, shells, xp"),
        ('goods = ["motto"]', "party.goods[1]", "gear, scars, pack"),
        ('mony = ["gold"]', "party.mony", "“money”?"),
    ],
)
def test_a_mistake_names_its_place_and_the_fix(line, place, advice):
    with pytest.raises(Problem) as caught:
        game_with(f"{FIELDS}[party]\n{line}")
    assert str(caught.value).startswith(f"test.toml, {place}")
    assert advice in str(caught.value)


ARMS = """[fields.arms]
type = "list"
columns.die = { type = "die", sides = [0, 4, 8] }
columns.shots = { type = "number", min = 0 }
columns.kind = { type = "choice", choices = ["Tool", "Blade"] }
columns.drawn = "toggle"
[actions.hit]
for = "arms"
"""
OLD_FILES = {
    "a die of none": ARMS + 'only = "this.die"\nroll = "d{this.die}"\ndeals = "total"',
    "ammunition": ARMS
    + 'refuse = { when = "this.shots = 0", text = "Empty" }\nroll = "d6"\ndeals = 1',
    "a kind of row": ARMS + 'only = "this.kind = \'Blade\'"\nroll = "d6"\ndeals = "total"',
    "a row in hand": ARMS + 'only = "this.drawn"\nroll = "d6"\ndeals = "total"',
    "a die field of none": 'fields.arm = { type = "die", sides = [0, 6] }\n'
    'actions.hit = { roll = "d{arm}", deals = "total" }',
    "an attack for stats": 'fields = { a = "number", hp = "track" }\n'
    'actions.hit = { for = ["a", "hp"], roll = "d6 + this", deals = "total" }',
    "the form's own names": 'fields = { health = "number", bonus = "number", blow = "number" }\n'
    'actions.hit = { roll = "d6 + health + bonus + blow", deals = "total" }',
    "an amount": 'actions.hit = { deals = "amount" }',
    "an outcome": 'actions.hit = { roll = "d6", outcomes = [{ when = "total > 3", deals = 2 }] }',
    "a track for armor": 'fields = { hp = "track", armor = "track" }\n'
    'actions.hurt = { lose = { hp = "amount", armor = 1 } }',
}


@pytest.mark.parametrize("what", OLD_FILES)
def test_a_file_that_knows_nothing_of_foes_loads_and_gives_them_an_attack(what):
    game = game_with(OLD_FILES[what])
    foe = quick_foe(game, {"health": 7})
    assert (foe_values(foe)["health"], rested_copy(conditions=(), sheet=foe).name) == (7, "Foe")
    assert str(attacks_text(foe, is_kept=True))


def test_a_quick_foe_starts_with_what_the_game_gives_it():
    game = game_2("[fields]\ngold = { type = 'number', default = 2 }\n[party]\nfoe.gold = 0")
    assert game.party.foe.values == {"gold": 0}


@pytest.mark.parametrize(
    ("armor", "party", "protection"),
    [(0, "", "armor"), (1, "", "armor"), (6, "", ""), (11, "", ""), (6, "protection", "armor")],
)
def test_armor_that_is_a_number_to_hit_does_not_come_off_damage(armor, party, protection):
    given = f'[party]\n{party} = "armor"' if party else ""
    game = game_with(f'{FIELDS}[derived]\narmor = "{armor} + shells"\n{given}')
    assert game.party.protection == protection
