"""Defences, regaining Hits, and weapons that find their skills."""

import pytest

from sheetapp import languages
from sheetapp.games.precursor.words import DODGE_NAMES
from sheetapp.i18n import tr
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.effects import PassTime
from sheetapp.play.commands.fights import EndFight, NextTurn
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import Amend
from sheetapp.play.commands.values import AddRow, WriteText
from tests.play.support import in_force

SKILLS = [{"name": "dodge", "level": 2, "trained": 1}, {"name": "Spears", "level": 1}]
WEAPONS = [{"name": "Spear", "skill": "Spears", "attack": -1, "defense": 1}, {"name": "Stick"}]


@pytest.fixture
def oru(gm):
    values = {"dexterity": 4, "strength": 2, "damage_taken": 7}
    return gm.open("precursor", name="Oru", skills=SKILLS, weapons=WEAPONS, **values)


def defence(gm):
    shown = gm.views.sheet().extras.defence
    return shown and str(shown.title)


@pytest.mark.parametrize(
    ("action", "options", "faces", "total"),
    [
        ("dodge", {}, (3, 2), 12),
        ("dodge", {}, (6, 6, 6, 1), 26),
        ("dodge", {"earlier_actions": 2, "waited": True, "modifier": 1}, (3, 2), 8),
        ("dodge", {"skill": "Spears", "stat": "strength"}, (3, 2), 8),
        ("parry", {"weapon": "Spear"}, (3, 2), 11),
        ("parry", {"weapon": "Spear", "earlier_actions": 1}, (3, 2), 9),
        ("parry", {"weapon": "Stick"}, (3, 2), 9),
    ],
)
def test_a_defence_has_no_verdict_and_sets_what_attacks_need(
    gm, oru, action, options, faces, total
):
    gm.give(oru, "Blessed", {"roll:*": 1})
    assert gm.roll(oru, action, *faces, **options).endswith(f": attacks need {total}")
    roll = gm.mine.roll.roll
    assert (roll.success, roll.outcome.results) == (None, {"target": total})
    assert defence(gm) == f"{action.title()} {total}"


def test_without_the_skill_a_dodge_adds_dexterity_alone(gm):
    assert gm.roll(gm.open("precursor", dexterity=2), "dodge", 3, 2) == "Dodge: attacks need 7"


def test_the_skill_is_known_by_its_name_in_every_language():
    names = set()
    for code in languages.available():
        with languages.speaking(code):
            names.add(str(tr("Dodge")))
    assert names == set(DODGE_NAMES)


def test_a_defence_replaces_the_last_and_follows_an_amendment_and_an_undo(gm, oru):
    gm.roll(oru, "dodge", 3, 2)
    gm.roll(oru, "parry", 3, 2, weapon="Stick")
    gm.do(Amend(1))
    assert (defence(gm), len(oru.character.effects)) == ("Parry 10", 1)
    gm.do(Undo())
    assert defence(gm) == "Dodge 12"
    assert str(gm.views.sheet().extras.defence.summary) == "attacks need 12 · until your turn"


def test_a_defence_can_be_amended_there_and_back_after_other_edits(gm, oru):
    gm.roll(oru, "dodge", 3, 2)
    for modifier in (1, 0):
        gm.do(WriteText(oru.key, Address("notes"), str(modifier)))
        gm.do(Amend(modifier))
        assert defence(gm) == f"Dodge {12 + modifier}"


@pytest.mark.parametrize("how", ["turn", "end", "by hand"])
def test_a_defence_holds_until_the_characters_next_turn(gm, oru, how):
    gm.seat(oru, foes="wolf")
    gm.do(NextTurn(), 5, 5, 1, 2)
    gm.roll(oru, "dodge", 3, 2)
    gm.do(NextTurn())
    assert [*map(str, gm.views.fight().combatants[0].shown.effects)] == ["Dodge 12"]
    gm.do({"turn": NextTurn(), "end": EndFight(), "by hand": PassTime(oru.key, "round")}[how])
    assert oru.character.effects == ()


def test_a_players_own_effect_is_never_dropped_as_an_old_defence(gm):
    other = {"name": "Other", "game": "stage", "defence": 1, "ends": "turn"}
    oru = gm.load("precursor", effects=[{"name": "Ward", "defence": 9, "ends": "rest"}, other])
    gm.roll(oru, "dodge", 3, 2)
    gm.do(PassTime(oru.key, "rest"))
    assert ([each["name"] for each in oru.character.effects], in_force(oru)) == (
        ["Ward", "Other"],
        [],
    )


@pytest.mark.parametrize(("amount", "said", "left"), [(1, "1 Hit", 18), (30, "7 Hits", 24)])
def test_hits_come_back_by_the_gms_amount_up_to_the_maximum(gm, oru, amount, said, left):
    assert gm.roll(oru, "recover", amount=amount) == f"Recover: {said} back"
    assert (oru.sheet["hits_left"], gm.lines) == (left, [f"Hits: 17 + {left - 17} = {left}"])


def skills_used(character):
    return [row["skill"] for row in character.sheet["weapons"]]


def test_a_weapon_finds_its_usual_skill_or_its_namesake_when_that_is_added(gm):
    weapons = ["bow", "Net", {"name": "Bow", "skill": "Hunting"}, ""]
    oru = gm.open("precursor", weapons=weapons)
    offered = [str(each.label) for each in oru.sheet.game.declared["skills"].suggestions]
    gm.do(AddRow(oru.key, "skills", offered.index("Archery")))
    gm.do(AddRow(oru.key, "skills"))
    assert skills_used(oru) == ["Archery", "", "Hunting", ""]
    name = Address("skills", oru.sheet["skills"][1].id, "name")
    gm.do(WriteText(oru.key, name, " "))
    assert skills_used(oru) == ["Archery", "", "Hunting", ""]
    gm.do(WriteText(oru.key, name, "Net", 1))
    assert skills_used(oru) == ["Archery", "Net", "Hunting", ""]
    gm.do(WriteText(oru.key, name, "Netball", 1))
    assert skills_used(oru) == ["Archery", "", "Hunting", ""]
