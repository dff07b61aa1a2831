"""Another program, or another computer, changes or renames a file that is in use."""

import json
import shutil
from datetime import timedelta

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.parties import NewParty
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.values import SetValue, WriteText
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.characters.versions import Versions
from tests.play.support import NOW, Computer, edit_outside, values_in, write_character

NAME, NOTES, RAGE = Address("name"), Address("notes"), Address("rage")


def second_computer(pc, tmp_path):
    pc.workspace.save_all()
    (folder := tmp_path / "second").mkdir()
    (folder / "settings.json").write_text(json.dumps({"library": str(pc.data.library)}))
    other = Computer(folder)
    other.opener.open(pc.shown_path)
    other.workspace.look_at_files()
    return other


def rename(pc, opened, name):
    pc.do(WriteText(opened.key, NAME, name))
    pc.workspace.save_all()


def test_a_sentence_typed_during_five_rolls_is_whole_and_is_one_undo_step(pc, ann):
    for number, word in enumerate(["one", " two", " three", " four", " five"], 1):
        pc.do(WriteText(ann.key, NOTES, ann.sheet["notes"] + word, 1))
        edit_outside(pc.shown_path, damage_taken=number)
        pc.clock.wait(400)
    saved = values_in(pc.shown_path)
    assert (saved["notes"], saved["damage_taken"]) == ("one two three four five", 5)
    assert (pc.library, pc.notices) == (["Ann.sheet"], "")
    pc.do(Undo())
    assert (ann.sheet["notes"], ann.sheet["damage_taken"]) == ("", 5)
    assert pc.do(Undo()) == "Undone: Reload after a change by another program"


def test_typing_that_another_program_wrote_over_comes_back_with_undo(pc, ann):
    stale = pc.shown_path.read_bytes()
    pc.do(WriteText(ann.key, NOTES, "precious", 1))
    pc.clock.wait(400)
    pc.shown_path.write_bytes(stale)
    pc.workspace.look_at_files()
    pc.do(Undo())
    assert ann.sheet["notes"] == "precious"


def test_many_conflicts_make_one_copy_that_loses_none_of_them(pc, ann):
    for key, ours, theirs in (("rage", 1, 2), ("grace", 1, 2), ("grace", 3, 4)):
        pc.do(SetValue(ann.key, Address(key), ours))
        edit_outside(pc.shown_path, **{key: theirs})
        pc.clock.wait(400)
    assert (pc.library, ann.sheet["rage"], ann.sheet["grace"]) == (
        ["Ann 2.sheet", "Ann.sheet"],
        2,
        4,
    )
    pc.choose("Open Mine")
    copy = pc.mine.shown
    assert (copy.sheet["rage"], copy.sheet["grace"]) == (1, 3)
    assert values_in(pc.stores.versions.of(copy.id)[0].path)["grace"] == 1


def test_a_copy_that_was_edited_is_left_alone_by_the_next_conflict(pc, ann):
    for rage in (1, 3):
        pc.do(SetValue(ann.key, RAGE, rage))
        edit_outside(pc.shown_path, rage=rage + 1)
        pc.clock.wait(400)
        edit_outside(pc.data.library / "Ann 2.sheet", notes="Mine now")
    assert [values_in(pc.data.library / f"Ann {n}.sheet")["rage"] for n in (2, 3)] == [1, 3]


def test_a_computer_that_watches_keeps_its_versions(pc, ann, tmp_path):
    watcher = second_computer(pc, tmp_path)
    for step in range(15, 0, -1):
        earlier = Versions(watcher.data, lambda step=step: NOW - timedelta(minutes=10 * step))
        earlier.before_change(ann.id, b"old")
    for length in range(1, 40):
        pc.do(WriteText(ann.key, NOTES, "x" * length, 1))
        pc.clock.wait(400)
        watcher.workspace.look_at_files()
    kept = [each.path.read_bytes() for each in watcher.stores.versions.of(ann.id)]
    assert (len(kept), kept[1:], watcher.mine.shown.sheet["notes"]) == (16, [b"old"] * 15, "x" * 39)


@pytest.mark.parametrize("name", ["Ann the Bold", "Anna", "Ann (retired)", "Ann 2", "Bo"])
def test_a_renamed_character_is_followed_everywhere(pc, ann, tmp_path, name):
    keeper = PartyKeeper(pc.workspace)
    keeper.add_member(ann)
    first = pc.session.party.id
    pc.do(NewParty("Fridays"))
    keeper.add_member(ann)
    keeper = PartyKeeper((pc := pc.restarted()).workspace)
    other = second_computer(pc, tmp_path)
    other.workspace.save_all()
    other.do(SetValue(other.mine.shown.key, RAGE, 2))
    rename(pc, pc.mine.shown, name)
    relaunched = Computer(other.data.root)
    assert (relaunched.mine.shown.title, relaunched.notices) == (name, "")
    other.clock.wait(400)
    assert (values_in(pc.shown_path)["rage"], other.notices) == (2, "")
    pc.workspace.close(pc.mine.shown)
    PartyKeeper((pc := Computer(pc.data.root)).workspace).show_table(True, party=first)
    assert pc.session.party.member(ann.id).title == name


def test_edits_follow_their_character_when_another_takes_its_old_name(pc, ann, tmp_path):
    other = second_computer(pc, tmp_path)
    other.workspace.save_all()
    other.do(SetValue(other.mine.shown.key, RAGE, 2))
    rename(pc, ann, "Old Ann")
    pc.open("rpg", name="Ann")
    assert Computer(other.data.root).mine.shown.id == ann.id
    other.clock.wait(400)
    rages = {name: values_in(pc.data.library / name).get("rage") for name in pc.library}
    assert rages == {"Ann.sheet": None, "Old Ann.sheet": 2}


def test_two_characters_that_swap_names_are_both_followed(pc, ann, tmp_path):
    bo = pc.open("rpg", name="Bo")
    other = second_computer(pc, tmp_path)
    their_ann = other.workspace.load(pc.workspace.path_of(ann))
    other.workspace.look_at_files()
    for opened, name in ((ann, "x"), (bo, "Ann"), (ann, "Bo")):
        rename(pc, opened, name)
    other.workspace.look_at_files()
    assert [(e.id, e.title) for e in (their_ann, other.mine.shown)] == [
        (ann.id, "Bo"),
        (bo.id, "Ann"),
    ]


def test_a_file_outside_the_library_is_followed_in_its_own_folder(pc, tmp_path):
    """As when `serve` is given files from the library of a window with another data folder."""
    pc.opener.open(path := write_character(tmp_path / "theirs" / "Tam.sheet", "t", name="Tam"))
    shutil.copy(path, path.with_stem("Backup"))
    PartyKeeper(pc.workspace).add_member(tam := pc.mine.shown)
    pc.workspace.look_at_files()
    pc.workspace.save_all()
    edit_outside(new := path.rename(path.with_stem("Tam the Bold")), name="Tam the Bold")
    PartyKeeper((relaunched := Computer(pc.data.root)).workspace)
    assert (relaunched.shown_path, list(relaunched.health)) == (new, ["Tam the Bold"])
    pc.workspace.look_at_files()
    assert (pc.shown_path, tam.title, pc.notices) == (new, "Tam the Bold", "")


def test_a_conflict_copy_is_the_character_once_it_is_the_only_one(pc, ann):
    PartyKeeper(pc.workspace).add_member(ann)
    pc.workspace.save_all()
    copy = pc.shown_path.rename(pc.shown_path.with_stem("Ann (conflict)"))
    pc.workspace.look_at_files()
    assert pc.health == {"Ann": ""}
    PartyKeeper((pc := pc.restarted()).workspace)
    assert (pc.health, pc.shown_path) == ({"Ann": "0/0"}, copy)
