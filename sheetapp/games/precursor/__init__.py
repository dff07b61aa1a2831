"""Precursor (Forge Engine Lite), by Dustin Evermore."""

from sheetapp.dice import pool
from sheetapp.games.common import TWO_D6
from sheetapp.games.precursor import words
from sheetapp.games.precursor.actions import ACTIONS, ROLL_OPTIONS
from sheetapp.games.precursor.combat import defended_by, weapon_damage
from sheetapp.games.precursor.creation import random_values
from sheetapp.games.precursor.layout import LAYOUT
from sheetapp.games.precursor.rules import RULES
from sheetapp.games.precursor.sheet import ADVICE, DERIVED, FIELDS
from sheetapp.games.precursor.teaching import charts, teaching
from sheetapp.i18n import Text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.look import Look
from sheetapp.model.game.party_rules import (
    ActionCount,
    Attack,
    ContestRule,
    FoeKind,
    Initiative,
    PartyRules,
    QuickFoe,
)
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Values
from sheetapp.model.values.names import same_name


def _foe(skill: Text, weapon: Values) -> QuickFoe:
    values = {
        "strength": 1,
        "dexterity": 1,
        "skills": ({"name": skill, "level": 1},),
        "weapons": ({**weapon, "skill": skill},),
    }
    return QuickFoe(24, values, "dexterity", ("strength", "skills.level", "weapons.damage"))


def _is_archer(sheet: Sheet) -> bool:
    return any(same_name(each["name"], str(words.ARCHERY)) for each in sheet["skills"][:1])


GAME = Game(
    id="precursor",
    name="Precursor",
    short_name="Precursor",
    tagline=tr("Stone and bronze: six stats, skills, and hits that multiply with your margin."),
    icon="pyramid",
    starter="bands",
    accent="gold",
    fields=FIELDS,
    derived=DERIVED,
    advice=ADVICE,
    actions=ACTIONS,
    layout=LAYOUT,
    rules=RULES,
    health="damage_taken",
    random_values=random_values,
    roll_options=ROLL_OPTIONS,
    look=Look("ancient", "pyramid"),
    teaching=teaching,
    charts=charts,
    noted=("experience", "weapons", "equipment"),
    party=PartyRules(
        numbers=("strength", "dexterity", "intelligence", "armor"),
        protection="armor",
        harm="take_damage",
        initiative=Initiative("initiative", TWO_D6, 3, ("dexterity", "spirit"), pool(1, 20)),
        contest=ContestRule(("check", "perception"), actor_wins_ties=True),
        attacks=(Attack("attack", lambda s, o: weapon_damage(s, s.row("weapons", o["weapon"]))),),
        against=defended_by,
        defences=("dodge", "parry"),
        action_count=ActionCount("earlier_actions", allowed=3),
        money=("experience",),
        goods=("equipment", "weapons"),
        foe=_foe(words.BRAWLING, {"name": tr("Attack"), "damage": "2d6"}),
        foe_kinds=(FoeKind("archer", tr("Archer"), _foe(words.ARCHERY, words.BOW), _is_archer),),
    ),
)
