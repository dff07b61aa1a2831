"""Rage Precognition Grace, by Jeff Moore."""

from sheetapp.games.common import D6
from sheetapp.games.rpg.actions import ACTIONS, ENEMIES, FRIENDS
from sheetapp.games.rpg.creation import PACKAGES, random_values
from sheetapp.games.rpg.layout import LAYOUT
from sheetapp.games.rpg.rules import RULES
from sheetapp.games.rpg.sheet import ADVICE, DERIVED, FIELDS
from sheetapp.games.rpg.teaching import teaching
from sheetapp.games.rpg.words import BOW, STAFF
from sheetapp.i18n import tr
from sheetapp.model.actions.throws import formula
from sheetapp.model.game.game import Game
from sheetapp.model.game.look import Look
from sheetapp.model.game.party_rules import (
    Attack,
    FoeKind,
    Healing,
    Initiative,
    PartyRules,
    QuickFoe,
)
from sheetapp.model.sheet.sheet import Sheet

# Both have a melee weapon too, for when an enemy is adjacent or the day's spells are cast.
_ARCHER = QuickFoe(
    6,
    {"grace": 1, "ranged_weapon": BOW, "melee_weapon": tr("Dagger")},
    "adjusted_precog",
    ("grace", "rage"),
)
_CASTER = QuickFoe(
    6,
    {"precog": 1, "black_magic": 2, "melee_weapon": STAFF},
    "adjusted_precog",
    ("black_magic", "white_magic", "rage"),
    quickness_label=tr("Adjusted Precog"),
)


def _is_caster(sheet: Sheet) -> bool:
    return bool(sheet["black_magic"] or sheet["white_magic"])


def _is_archer(sheet: Sheet) -> bool:
    return bool(sheet["ranged_weapon"].strip()) and not _is_caster(sheet)


GAME = Game(
    id="rpg",
    name="Rage Precognition Grace",
    short_name="RPG",
    tagline=tr("One-page fantasy: three stats, two dice, swords and dangerous magic."),
    icon="swords",
    starter="bands",
    accent="red",
    fields=FIELDS,
    derived=DERIVED,
    advice=ADVICE,
    actions=ACTIONS,
    layout=LAYOUT,
    rules=RULES,
    health="damage_taken",
    random_values=random_values,
    roll_options=(ENEMIES,),
    packages=PACKAGES,
    look=Look("fantasy", "dragon"),
    teaching=teaching,
    noted=("gold", "treasures"),
    party=PartyRules(
        numbers=("rage_total", "adjusted_precog", "grace_total", "defense", "speed"),
        protection="defense",
        harm="take_damage",
        initiative=Initiative("initiative", D6),
        rests=("rest_inn", "rest_camp"),
        enemies=ENEMIES.key,
        friends=FRIENDS.key,
        attacks=(
            Attack("melee", lambda sheet, _: formula(D6, sheet["melee_bonus"])),
            Attack("ranged", lambda sheet, _: formula(D6, sheet["ranged_bonus"])),
            Attack("black_magic"),
        ),
        heals=(Healing("white_magic", {"target": "other"}),),
        supplies=("drink",),
        reserves=("black_used", "white_used"),
        is_dead=lambda sheet: sheet["condition"] == "dead",
        money=("gold",),
        goods=("treasures",),
        foe=QuickFoe(6, {"rage": 1, "melee_weapon": tr("Attack")}, "adjusted_precog", ("rage",)),
        foe_kinds=(
            FoeKind("archer", tr("Archer"), _ARCHER, _is_archer),
            FoeKind("caster", tr("Caster"), _CASTER, _is_caster),
        ),
    ),
)
