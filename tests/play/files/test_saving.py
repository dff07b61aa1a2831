"""What is in play, kept in step with its files."""

import json
import shutil
from pathlib import Path

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.fights import NextTurn, RestParty
from sheetapp.play.commands.players import Undo, UseRealDice
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.commands.values import SetValue, WriteText
from sheetapp.play.core.events import Topic
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.structs import replace
from sheetapp.view.party.prepared import foe_summary
from tests.play.support import FIGHTER, Computer, edit_outside, values_in

BRIDGE = "The bridge", "They want a toll."
SAMPLES = Path(__file__).parents[2] / "storage" / "samples"


def stored(pc, opened):
    return values_in(pc.workspace.path_of(opened))


def test_steady_typing_is_saved_without_a_pause(pc):
    ann = pc.open("rpg", **FIGHTER)
    for text in ("a", "ab", "abc", "abcd", "abcde"):
        pc.do(WriteText(ann.key, Address("notes"), text, 1))
        pc.clock.wait(100)
    assert stored(pc, ann)["notes"] == "abcd"
    pc.clock.wait(400)
    assert (stored(pc, ann)["notes"], pc.workspace.unsaved) == ("abcde", [])


def test_saving_never_overwrites_a_change_from_outside(pc):
    ann = pc.open("rpg", **FIGHTER)
    pc.do(SetValue(ann.key, Address("shield"), True))
    edit_outside(pc.workspace.path_of(ann), gold=7)
    pc.clock.wait(400)
    assert (stored(pc, ann).get("gold"), stored(pc, ann)["shield"]) == (7, True)
    assert (ann.sheet["gold"], pc.library, pc.notices) == (7, ["Brannock.sheet"], "")


def test_a_change_from_outside_is_a_step_to_undo(pc):
    ann = pc.open("rpg", **FIGHTER)
    edit_outside(pc.workspace.path_of(ann), gold=7)
    pc.workspace.look_at_files()
    assert (ann.sheet["gold"], pc.workspace.unsaved) == (7, [pc.stores.saver])
    assert pc.do(Undo()) == "Undone: Reload after a change by another program"


def test_a_member_who_was_just_renamed_is_seated_once(pc):
    ann, keeper = pc.open("rpg", **FIGHTER), PartyKeeper(pc.workspace)
    first_id = ann.id
    pc.do(WriteText(ann.key, Address("name"), "Corvin"))
    keeper.add_member(ann)
    pc.do(WriteText(ann.key, Address("name"), "Dara"))
    assert (keeper.candidates(), ann.id) == ({}, first_id)
    PartyKeeper((pc := pc.restarted()).workspace)
    assert pc.health == {"Dara": "8/8"}


def test_the_first_releases_fight_goes_on_in_the_new_format(tmp_path):
    shutil.copytree(SAMPLES / "format-1", tmp_path / "data")
    (tmp_path / "data" / "characters").mkdir()
    shutil.copy(SAMPLES / "format-1" / "character.sheet", tmp_path / "data" / "characters")
    pc = Computer(tmp_path / "data")
    PartyKeeper(pc.workspace)
    assert (pc.health, pc.acting) == (
        {"Ysolde Marsh": "7/10", "goblin": "4/6"},
        ("Round 2", "goblin"),
    )
    goblin = pc.views.fight().combatants[1]
    assert goblin.initiative == "3"
    assert str(goblin.details) == "Foe · Rage 1 · Adjusted Precog 0 · Grace 0 · Defense 1 · Speed 6"
    PartyKeeper((pc := pc.restarted()).workspace)
    again = pc.views.fight().combatants[1]
    assert replace(again, sheet=goblin.sheet) == goblin
    assert again.sheet.character == goblin.sheet.character
    assert json.loads((pc.data.root / "party.json").read_text())["format"] == 3
    original = (pc.data.root / "party.json.original").read_bytes()
    assert original == (SAMPLES / "format-1" / "party.json").read_bytes()


def test_a_party_of_format_2_opens(tmp_path):
    shutil.copytree(SAMPLES / "format-2", tmp_path / "data")
    PartyKeeper((pc := Computer(tmp_path / "data")).workspace)
    assert pc.health == {"Ann": "", "goblin": "4/6", "rat": "2/2"}
    assert (pc.acting, pc.mine.at_table, pc.notices) == (("Round 2", "goblin"), True, "")
    fight = pc.views.fight()
    assert (fight.name, fight.encounter, fight.notes) == ("Thursdays", *BRIDGE)
    assert [each.is_out for each in fight.combatants] == [False, False, True]
    assert pc.session.fights["stage"].name == "One-shot"


def test_a_bestiary_and_encounters_of_format_1_open(tmp_path):
    shutil.copytree(SAMPLES / "format-1", tmp_path / "data")
    PartyKeeper((pc := Computer(tmp_path / "data")).workspace)
    ogre, *_ = pc.session.preparation.foes(pc.game)
    assert str(foe_summary(ogre)) == "Wounds 14 · Defense 2 · Club 2d6+3, damage 1d6+3"
    (bridge,) = pc.session.preparation.encounters(pc.game)
    assert (bridge.name, bridge.notes, bridge.problems) == (*BRIDGE, ())
    assert [(foe.name, count) for foe, count in bridge.foes] == [("bandit", 2)]


def test_each_game_keeps_its_own_fight(pc):
    keeper = PartyKeeper(pc.workspace)
    for game, foe in (("stage", "guard"), ("rpg", "goblin")):
        keeper.show_table(True, game)
        pc.do(AddFoes({"name": foe}))
    keeper = PartyKeeper((pc := pc.restarted()).workspace)
    assert (pc.health, pc.mine.at_table) == ({"goblin": "6/6"}, True)
    keeper.show_table(True, "stage")
    assert (pc.do(NextTurn()), pc.health) == ("Round 1: guard", {"guard": "6/6"})


def test_a_step_over_many_is_told_and_saved_in_one_go(pc):
    keeper = PartyKeeper(pc.workspace)
    members = [pc.open("rpg", **FIGHTER | {"name": f"Guard {n}"}) for n in range(5)]
    for member in members:
        keeper.add_member(member)
        pc.do(SetHealth(member.id, 1))
    pc.clock.wait(1000)
    heard = []
    for topic in (Topic.PARTY, Topic.FILES):
        pc.session.events.subscribe(topic, lambda _, topic=topic: heard.append(topic))
    pc.do(RestParty("rest_camp"))
    pc.clock.wait(400)
    assert heard == [Topic.PARTY, Topic.FILES]
    assert [stored(pc, member)["damage_taken"] for member in members] == [6] * 5


def test_it_is_told_when_something_becomes_unsaved_and_when_all_is_saved(pc, ann):
    pc.clock.wait(400)
    heard = pc.hear(Topic.SAVING)
    pc.do(UseRealDice(True))
    assert (len(heard), pc.workspace.unsaved) == (1, [pc.stores.saver])
    pc.clock.wait(400)
    assert (len(heard), pc.workspace.unsaved) == (2, [])
    pc.workspace.save_all()
    assert len(heard) == 2


def test_saving_one_at_once_leaves_the_others_due(pc, ann):
    bo = pc.open("rpg", name="Bo")
    for each in (ann, bo):
        pc.do(SetValue(each.key, Address("gold"), 5))
    pc.workspace.savers[bo].sync()
    pc.clock.wait(400)
    assert stored(pc, ann)["gold"] == 5


def test_edits_that_can_neither_be_saved_nor_kept_aside_delay_no_other_save(pc, ann):
    pc.data.unsaved.touch()
    pc.shown_path.unlink()
    pc.do(SetValue(ann.key, Address("gold"), 5))
    pc.clock.wait(400)
    assert (pc.notices[:15], pc.workspace.savers[ann].is_kept_aside) == ("Not saved: Ann.", False)
    pc.do(UseRealDice(True))
    pc.clock.wait(400)
    assert not pc.stores.settings.unsaved


def test_a_file_in_a_guessed_encoding_is_opened_with_a_warning(pc, tmp_path):
    (path := tmp_path / "zoe.sheet").write_bytes(b'{"game": "rpg", "values": {"name": "Zo\xeb"}}')
    pc.opener.open(path)
    assert pc.notices.startswith(f"{path} is not Unicode text")
