"""Attacking and healing, from the window's sheet and from a phone."""

from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.players import Show
from sheetapp.play.commands.seats import AddFoes
from tests.forms.users import story

FIGHTER = {"name": "Ann", "rage": 2, "melee_weapon": "Axe"}
HEALERS = """
format = 2
id = "healers"
name = "Healers"

[fields]
health = { type = "track", max = 8 }
herbs = { type = "number", default = 2 }

[actions.mend]
roll = "d4"
pay = { herbs = 1 }
heals = "total + 1"
"""


def add_foe(user, name):
    """Returns a function that gives the foe's health."""
    user.gm.do(AddFoes({"name": name, "health": 9}))
    user.gm.do(Show(user.character.key))
    party = user.gm.workspace.session.party
    return lambda: party.combatant(party.state.seats[-1]).health[0]


@story
def test_an_attack_asks_for_its_target_and_so_does_repeating_it(user):
    user.start("rpg", **FIGHTER)
    health = add_foe(user, "Goblin")
    user.click("Axe")
    assert "Against whom?" in user.text
    user.dice.will_show(5, 4, 3)
    user.click("Goblin")
    assert (health(), user.in_form) == (4, False)
    user.click("Attack again…")
    assert health() == 4
    user.dice.will_show(5, 4, 3)
    user.click("No target")
    assert health() == 4


@story
def test_with_nobody_to_aim_at_an_attack_asks_nothing(user):
    user.start("rpg", **FIGHTER)
    user.dice.will_show(5, 4, 3)
    user.click("Axe")
    assert (user.in_form, len(user.gm.log)) == (False, 1)


@story
def test_healing_asks_whom(user):
    user.start("rpg", name="Ann", precog=2, white_magic=1)
    health = add_foe(user, "Goblin")
    user.gm.do(SetHealth(user.gm.workspace.session.party.state.seats[-1].id, 1))
    user.dice.will_show(5, 4, 1, 1)
    user.click("White Magic", "Goblin")
    assert (health(), user.sheet["white_used"]) == (6, 1)


@story
def test_a_homebrew_healing_asks_whom_and_heals_only_them(user):
    user.gm.workspace.stores.games.install(HEALERS, None)
    user.gm.workspace.look_at_files()
    user.start("healers", name="Ann", health_lost=5)
    friends = [user.add_friend(name=name, health_lost=5) for name in ("Bo", "Cy")]

    def health():
        return [each.sheet["health"] for each in (user, *friends)]

    user.click("Mend")
    assert "Heal whom?" in user.text
    assert (health(), user.sheet["herbs"], user.gm.log) == ([3, 3, 3], 2, [])
    user.dice.will_show(2)
    user.click("Cy")
    assert (health(), user.sheet["herbs"], user.in_form) == ([3, 3, 6], 1, False)


@story
def test_damage_is_foreseen_and_taken_with_enter(user):
    user.start("rpg", **FIGHTER)
    user.click("Take damage")
    user.type("Amount", "3")
    assert "Damage taken: 3" in user.text
    user.enter()
    assert user.gm.log[0].endswith("Wounds 4 → 1")
