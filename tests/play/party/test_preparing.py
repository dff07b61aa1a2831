"""The bestiary, encounters and pregenerated characters."""

from itertools import combinations
from random import Random

import pytest

from sheetapp import languages
from sheetapp.dice import random_faces
from sheetapp.model.party.pregenerated import MOST_PREGENERATED, differing_characters
from sheetapp.model.party.quick_foes import foe_values
from sheetapp.play.commands import preparing
from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.preparing import (
    AddEncounter,
    AddSavedFoes,
    AddToEncounter,
    ChangeEncounter,
    LeaveEncounter,
    RemoveEncounter,
    RemoveSavedFoe,
    SaveFoe,
    SaveQuickFoe,
    SetFoeCount,
    StartEncounter,
)
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.view.party.prepared import attacks_text, encounter_roster, group_of
from tests.homebrew.support import GAMES
from tests.play.support import homebrew, in_force, table_of
from tests.support import CATALOG


def own_foes(gm):
    return {e.name: e for e in gm.session.preparation.foes(gm.game) if not e.is_example}


def encounter(gm):
    return gm.session.preparation.encounters(gm.game)[-1]


def kinds(gm):
    return [(foe.name, count) for foe, count in encounter(gm).foes]


@pytest.fixture
def ambush(gm, fighter):
    gm.seat(fighter)
    gm.do(AddEncounter())
    ambush = encounter(gm).id
    gm.do(ChangeEncounter(ambush, {"name": "Ambush", "notes": "At dusk."}))
    for name in ("orc", "rat", "orc"):
        gm.do(AddToEncounter(ambush, {"name": name}))
    return ambush


def test_a_foe_is_saved_unhurt_as_its_kind_and_for_its_game_alone(table):
    table.do(SetHealth(goblin := table.seat_id("goblin 2"), 1))
    table.do(AddEffect(table.session.party.member(goblin).key, {"name": "Poisoned"}))
    assert table.do(SaveFoe(goblin)) == "goblin is in the bestiary"
    table.do(AddSavedFoes(own_foes(table)["goblin"].id, 2))
    assert list(table.health.items())[4:] == [("goblin 3", "6/6"), ("goblin 4", "6/6")]
    saved = table.combatant("goblin 4").sheet
    assert (saved["defense"], saved.effects) == (1, ())
    table.do(ShowTable(True, "stage"))
    assert own_foes(table) == {}


def test_a_saved_foe_keeps_its_traits_and_loses_the_ready_made_conditions(table):
    troll = table.session.party.member(table.seat_id("goblin 1"))
    table.give(troll, "Regenerates")
    table.give(troll, "Shield up", {"defense": 2}, ends="rounds")
    table.give(troll, "Cursed", {"roll:*": -1})
    table.do(SaveFoe(troll.id))
    effects = own_foes(table)["goblin"].sheet.effects
    assert [(each.name, each.on) for each in effects] == [
        ("Regenerates", True),
        ("Shield up", False),
    ]


def test_only_the_number_that_the_table_gave_comes_off_a_name(pc):
    PartyKeeper(pc.workspace).show_table(True, "rpg")
    for name in ("Drone Mk 2", "Drone Mk 3 ×2"):
        pc.do(AddFoes({"name": name}))
    PartyKeeper((pc := pc.restarted()).workspace)
    for name in ("Drone Mk 2", "Drone Mk 3 2"):
        pc.do(SaveFoe(pc.seat_id(name)))
    assert list(own_foes(pc)) == ["Drone Mk 2", "Drone Mk 3"]


def test_a_character_is_saved_as_a_copy_with_its_spells_back(table, mage):
    table.roll(mage, "white_magic", 4, 4, 1, 1)
    table.do(SaveFoe(mage.id))
    table.do(AddSavedFoes(own_foes(table)["Ilse"].id))
    copy = table.combatant("Ilse 1")
    assert (copy.is_foe, copy.sheet["white_used"], mage.sheet["white_used"]) == (True, 0, 1)


@pytest.mark.parametrize("game", CATALOG.ids)
def test_a_beaten_foe_is_saved_as_it_was_before_the_fight(game):
    gm = table_of(game, dice=lambda die: max(die.faces))
    gm.do(AddFoes({"name": "orc"}))
    fresh, orc = gm.combatant("orc"), gm.seat_id("orc")
    gm.do(HarmOrHeal([orc], "damage", fresh.health[0] + 1))
    assert not gm.combatant("orc").acts
    gm.do(SaveFoe(orc))
    gm.do(AddEncounter(of_table=True))
    for saved in (own_foes(gm)["orc"], encounter(gm).foes[0][0]):
        assert saved.sheet.stored_values() == fresh.sheet.stored_values()
        assert [e.text for e in saved.sheet.counters] == [e.text for e in fresh.sheet.counters]


def test_a_saved_foe_loses_the_marks_that_beat_it_and_keeps_its_other_numbers():
    gm, _ = homebrew(
        'fields = { wounds = "number", grit = "number" }\n'
        'actions.hurt = { gain = { wounds = "amount" }, lose = { grit = 1 } }\n'
        'party = { harm = "hurt", beaten = "wounds > 2" }'
    )
    gm.seat(bo := gm.open("mine", name="Bo", wounds=3, grit=4))
    gm.do(SaveFoe(bo.id))
    assert [own_foes(gm)["Bo"].sheet[key] for key in ("wounds", "grit")] == [0, 4]


def test_a_saved_foe_is_kept_beside_its_namesake_edited_and_removed_with_undo(table):
    for name, health in (("orc", 3), ("Bat", 1), ("Orc", 4)):
        table.do(SaveQuickFoe({"name": name, "health": health}))
    assert list(own_foes(table)) == ["Bat", "orc", "Orc (2)"]
    table.do(SaveQuickFoe({"name": "ogre", "protection": 2}, orc := own_foes(table)["Orc (2)"].id))
    values = foe_values(own_foes(table)["ogre"].sheet)
    assert (values["health"], values["protection"]) == (4, 2)
    assert table.do(RemoveSavedFoe(orc)) == "Remove ogre"
    table.refused(AddSavedFoes(orc), "not on offer")
    table.do(Undo())
    assert list(own_foes(table)) == ["Bat", "ogre", "orc"]


def test_the_bestiary_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(preparing, "MOST_PREPARED", 1)
    for _ in range(2):
        table.do(SaveQuickFoe({"name": "orc"}))
    table.refused(SaveQuickFoe({"name": "rat"}), "at most 1 ")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", CATALOG.ids)
def test_every_example_is_marked_as_ours_and_can_fight(game, language):
    gm = table_of(game, dice=random_faces(Random(1)))
    gm.do(AddFoes({"name": "post", "health": 999}))
    with languages.speaking(language):
        examples = gm.session.preparation.foes(gm.game)
        for each in examples:
            gm.do(AddSavedFoes(each.id))
            assert gm.combatant(each.name).acts
            assert (each.sheet.problems, bool(str(attacks_text(each.sheet, True)))) == ([], True)
            assert all(
                key in gm.game.declared for key in each.sheet.character.values.keys() - {"$given"}
            )
            gm.attack(each.name, "post")
    assert [str(group_of(each)) for each in examples[:3]] == ["Sheetapp’s examples"] * 3


def test_an_example_is_changed_in_a_copy_and_cannot_be_removed(table):
    before = table.session.preparation.foes(table.game)
    table.refused(RemoveSavedFoe(before[0].id), "not on offer")
    table.do(SaveQuickFoe({"health": 9}, before[0].id))
    copy, *examples = table.session.preparation.foes(table.game)
    assert (copy.name, copy.sheet["max_wounds"]) == (before[0].name, 9)
    assert [e.sheet.character for e in examples] == [e.sheet.character for e in before]


def test_an_encounter_starts_in_one_step_and_can_be_run_again(gm, ambush):
    for _ in range(2):
        gm.do(StartEncounter(ambush), 1, 6, 5, 4)
        assert gm.health == {"orc 1": "6/6", "orc 2": "6/6", "rat": "6/6", "Brannock": "8/8"}
        fight = gm.views.fight()
        assert (gm.acting, fight.encounter, fight.notes) == (
            ("Round 1", "orc 1"),
            "Ambush",
            "At dusk.",
        )
        for name in ("orc 1", "orc 2", "rat"):
            gm.do(SetHealth(gm.seat_id(name), 0))
    for _ in range(4):
        gm.do(Undo())
    assert list(gm.health.values()) == ["0/6"] * 3 + ["8/8"]


def test_an_encounter_joins_a_fight_that_is_not_over(gm, ambush):
    gm.do(AddFoes({"name": "rat", "bonus": 0}))
    gm.do(NextTurn(), 2, 2)
    gm.do(StartEncounter(ambush), 6, 1, 5)
    assert list(gm.health) == ["orc 1", "rat 1", "Brannock", "rat", "orc 2"]
    assert gm.acting == ("Round 1", "Brannock")


def test_what_ended_with_the_last_fight_does_not_count_for_the_next(gm, fighter, ambush):
    gm.give(fighter, "Hasted", {"roll:initiative": 5}, ends="rounds", rounds=9)
    gm.do(StartEncounter(ambush), 1, 1, 1, 1)
    assert (gm.combatant("Brannock").seat.initiative, in_force(fighter)) == (3, [])


def test_an_encounter_starts_with_no_initiative_too():
    gm = table_of("cairn")
    gm.do(AddFoes({"name": "wolf ×2"}))
    gm.do(AddEncounter(of_table=True))
    gm.do(StartEncounter(encounter(gm).id))
    assert (kinds(gm), gm.acting, len(gm.health)) == ([("wolf", 2)], ("Round 1", "wolf 1"), 4)


def test_an_encounters_foes_are_counted_and_outlast_the_bestiary(gm, ambush):
    gm.do(SaveQuickFoe({"name": "ogre"}))
    gm.do(AddToEncounter(ambush, ogre := own_foes(gm)["ogre"].id))
    gm.do(RemoveSavedFoe(ogre))
    gm.do(SetFoeCount(ambush, 1, 0))
    gm.do(SetFoeCount(ambush, 1, 50))
    assert kinds(gm) == [("orc", 2), ("ogre", 50)]
    for place, number in ((2, 1), (-1, 1), (0, 51), (0, -1)):
        gm.refused(SetFoeCount(ambush, place, number), "not on offer")
    roster = encounter_roster(gm.game, encounter(gm))
    assert [each.name for each in roster.combatants[:3]] == ["orc 1", "orc 2", "ogre 1"]


def test_an_encounter_with_too_many_foes_does_not_start(gm, ambush):
    gm.do(AddFoes({"name": "rat ×197"}))
    gm.refused(StartEncounter(ambush), "at most 200")
    assert gm.do(RemoveEncounter(ambush)) == "Remove Ambush"
    gm.refused(StartEncounter(ambush), "not on offer")


def test_an_encounter_with_no_foes_shows_its_notes_until_the_gm_moves_on():
    gm = table_of("rpg")
    gm.do(AddEncounter())
    gm.do(ChangeEncounter(encounter(gm).id, {"name": "Pit", "notes": "Fall for 1d6."}))
    gm.do(StartEncounter(encounter(gm).id))
    fight = gm.session.party.state
    assert (fight.encounter, fight.notes, fight.round) == ("Pit", "Fall for 1d6.", 0)
    gm.do(LeaveEncounter())
    assert (gm.views.fight().encounter, gm.views.fight().notes) == ("", "")
    gm.do(Undo())
    assert gm.session.party.state == fight


def test_the_keystrokes_in_an_encounters_notes_are_one_step(gm, ambush):
    for text in ("R", "Ra", "Rain"):
        gm.do(ChangeEncounter(ambush, {"notes": text}, 1))
    gm.do(Undo())
    assert (encounter(gm).notes, kinds(gm)) == ("At dusk.", [("orc", 2), ("rat", 1)])
    gm.refused(ChangeEncounter(ambush, {"foes": []}), "not on offer")


def test_what_is_prepared_is_there_after_a_restart_and_counts_on(pc):
    PartyKeeper(pc.workspace).show_table(True, "precursor")
    pc.do(SaveQuickFoe({"name": "cat", "health": 5}))
    pc.do(AddEncounter())
    for _ in range(2):
        pc.do(AddToEncounter(encounter(pc).id, own_foes(pc)["cat"].id))
        PartyKeeper((pc := pc.restarted()).workspace)
    assert (kinds(pc), own_foes(pc)["cat"].sheet["hits"]) == ([("cat", 2)], 5)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [*CATALOG, GAMES["delve"], GAMES["heist"]], ids=lambda g: g.id)
def test_pregenerated_characters_differ_in_name_and_in_what_they_can_do(game, seed):
    made = differing_characters(game, 4, Random(seed))
    assert made == differing_characters(game, 4, Random(seed))
    for one, other in combinations(made, 2):
        assert (one.name != other.name, one.own_values != other.own_values) == (True, True)


def test_a_game_with_nothing_random_still_gives_each_a_name():
    made = differing_characters(GAMES["wastes"], MOST_PREGENERATED, Random(1))
    assert len({each.name for each in made}) == MOST_PREGENERATED


def test_a_pregenerated_set_is_a_party_of_its_own_in_the_library(pc, ann):
    (keeper := PartyKeeper(pc.workspace)).add_member(ann)
    for _ in range(2):
        keeper.add_pregenerated(3, Random(1))
    names = [str(fight.title) for fight in pc.session.fights.values()]
    assert (names, len(pc.health)) == (["Party", "Pregenerated", "Pregenerated 2"], 3)
    assert len({each.name for each in pc.workspace.listing.complete().values()}) == 7
