"""A game with stepping dice, columns that only some rows have, and rows with their own health."""

from tests.homebrew.support import game_2

GAME = game_2("""
[fields]
bash = { type = "stepping_die", locks = true }
dash = "stepping_die"
torch = { type = "stepping_die", sides = [8, 4, 6], default = 8, runs_out = true }
job = { type = "choice", choices = ["Nurse", "Boxer"] }
stunt_used = "toggle"
luck = { type = "boxes", max = 3, empties = true }
hp = { type = "track", default = 6 }

[fields.gear]
type = "list"
suggest = "items"
columns.kind = { type = "choice", choices = ["Tool", "Weapon"] }
columns.damage = { type = "die", default = 6, only = "this.kind = 'Weapon'" }
columns.armor = { type = "number", default = 1, optional = true }
columns.usage = { type = "stepping_die", default = 8, runs_out = true, optional = true }

[fields.allies]
type = "list"
columns.level = { type = "number", default = 1 }
columns.health = { type = "track", default = 4 }
columns.nerve = { type = "track", max = "this.level * 2" }

[derived]
parry = "2 + bash / 2"
protection = "sum(gear.armor)"
standing = "count(allies where allies.health > 0)"

[actions.check]
for = ["bash", "dash", "torch"]
roll = "d{this}"
lose = { this = 1 }
at_least = 3
text = "of {this_max}, by a {torch}"

[actions.attack]
for = "gear"
roll = "d{this.damage}"
deals = "total"

[actions.use]
for = "gear"
roll = "d{this.usage}"
outcomes = { when = "total <= 2", lose = { this.usage = 1 } }

[actions.mend]
for = "gear"
gain = { this.usage = 1 }

[actions.hurt]
for = "allies"
lose = { this.health = "amount" }

[actions.heal]
for = "allies"
gain = { this.health = "amount" }

[actions.rally]
for = "allies"
pay = { this.nerve = 2 }
set = { this.health = "this.health_max - 1" }

[actions.recover]
gain = { bash = 2 }
text = "Up 2"
tell = "bash"

[actions.train]
gain = { bash_max = 1 }

[actions.dim]
set = { torch = "d4", stunt_used = true }
lose = { luck = 2, hp = 3 }

[actions.rest]
restore = ["bash", "dash", "torch", "stunt_used", "luck", "hp", "allies", "gear.usage"]

[kits.job.boxer]
set = { bash = 12 }

[random]
"bash, dash" = [10, 6]
gear = { items = 3 }
job = ["Nurse"]

[tables]
items = ["Rope", { name = "Axe", kind = "Weapon", damage = 8 }, { name = "Oil", usage = 6 }]

[layout]
buttons = "rest"
cards = [{ title = "Skills", show = ["bash", "dash", "torch"] }]
""")
VALUES = {
    "name": "Mara",
    "bash_max": "d10",
    "bash_lost": 1,
    "gear": (
        {"name": "Rope"},
        {"name": "Axe", "kind": "weapon", "damage": "d8"},
        {"name": "Oil", "usage": "d6"},
    ),
    "allies": ({"name": "Mule", "health": 5, "health_lost": 2},),
}
