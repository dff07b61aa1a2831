"""Making, renaming, deleting and moving characters, and what a launch remembers."""

import shutil

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import UseRealDice
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.values import SetValue, WriteText
from sheetapp.play.core.events import Topic
from sheetapp.play.files.stores import ReadOnlyStores
from sheetapp.storage.progress import Cancelled
from sheetapp.structs import replace
from tests.play.support import Computer, edit_outside, names_in, values_in, write_character

GOLD, NAME = Address("gold"), Address("name")


def versions(pc, opened):
    return sorted(values_in(each.path)["gold"] for each in pc.stores.versions.of(opened.id))


def test_a_blank_character_has_no_file_and_is_closed_when_it_is_left(pc, ann):
    pc.workspace.new(pc.session.catalog["stage"])
    blank = pc.mine.shown
    pc.workspace.show(blank)
    assert (blank.is_open, blank.sheet.game.id, pc.library) == (True, "stage", ["Ann.sheet"])
    pc.workspace.show(None)
    assert (list(pc.session.characters.values()), pc.mine.shown) == ([ann], None)


def test_leaving_a_character_saves_it_at_once(pc, ann):
    pc.do(SetValue(ann.key, GOLD, 5))
    pc.workspace.show(None)
    assert values_in(pc.workspace.path_of(ann))["gold"] == 5


def test_a_duplicate_has_its_own_name_and_id(pc, ann):
    pc.workspace.duplicate(ann.character)
    copy = pc.mine.shown
    assert (copy.character.values, copy.id == ann.id) == ({"name": "Ann (copy)", "gold": 1}, False)


def test_an_example_is_in_the_players_language(pc):
    pc.player.language = "de"
    with pc.player.speaking():
        pc.workspace.new_example(pc.session.catalog["rpg"])
    assert pc.mine.shown.sheet["treasures"][2]["name"] == "Der Siegelring des Barons"


def test_a_random_character_avoids_a_name_that_is_taken(pc, ann):
    game, names = pc.session.catalog["rpg"], iter(["Ann"] * 7 + ["Bo"] + ["Ann"] + ["Bo"] * 7)
    game = replace(game, random_values=lambda _: {"name": next(names)})
    for expected in ("Bo", "Ann"):
        pc.workspace.listing.complete()
        pc.workspace.new_random(game)
        assert pc.mine.shown.title == expected


def test_switching_the_game_starts_a_character_if_none_is_shown(pc):
    rpg, stage = pc.session.catalog["rpg"], pc.session.catalog["stage"]
    pc.workspace.switch_game(rpg)
    pc.do(WriteText((bo := pc.mine.shown).key, NAME, "Bo"))
    pc.workspace.switch_game(stage)
    assert (pc.mine.shown, bo.sheet.game) == (bo, stage)
    pc.workspace.start_over_in(stage, rpg)
    assert (bo.sheet.game, pc.game, pc.mine.shown.character.name) == (rpg, stage, "")


def test_a_file_follows_its_characters_name(pc, ann):
    pc.workspace.listing.complete()
    pc.do(WriteText(ann.key, NAME, "Bo"))
    pc.clock.wait(400)
    assert (pc.library, pc.workspace.listing.summaries) == (["Bo.sheet"], {})
    assert len(list(pc.data.last_good.glob("*.sheet"))) == 1
    assert pc.restarted().stores.settings["last_character"] == str(pc.data.library / "Bo.sheet")


def test_a_file_that_is_renamed_outside_is_followed(pc, ann):
    pc.shown_path.rename(pc.data.library / "Zed.sheet")
    pc.workspace.look_at_files()
    assert (pc.shown_path.name, pc.notices) == ("Zed.sheet", "")


@pytest.mark.parametrize(
    ("older", "newer"), [(["Old"], []), ([], ["Ann (conflict)"]), ([], ["One", "Two"])]
)
def test_a_copy_is_not_taken_for_a_file_that_has_gone(pc, ann, older, newer):
    for stem in older:
        shutil.copy(pc.shown_path, pc.shown_path.with_stem(stem))
    pc.workspace.look_at_files()
    for stem in newer:
        shutil.copy(pc.shown_path, pc.shown_path.with_stem(stem))
    pc.shown_path.unlink()
    pc.workspace.look_at_files()
    assert (pc.shown_path.name, ann.is_missing) == ("Ann.sheet", True)


@pytest.mark.parametrize("new_id", ["other", ""])
def test_a_character_takes_the_id_that_its_file_is_given(pc, ann, new_id):
    expected = new_id or ann.id
    write_character(pc.shown_path, new_id, name="Ann", gold=2)
    pc.workspace.look_at_files()
    assert (ann.id, ann.character.id, ann.sheet["gold"]) == (expected, expected, 2)


def test_a_version_is_kept_before_the_days_first_edit_and_before_a_change_from_outside(pc, ann):
    for gold in (2, 3):
        pc.do(SetValue(ann.key, GOLD, gold))
        pc.clock.wait(400)
    assert versions(pc, ann) == [1]
    edit_outside(pc.shown_path, gold=4)
    pc.workspace.look_at_files()
    assert versions(pc, ann) == [1, 3]


def test_a_version_is_kept_before_another_is_restored(pc, ann):
    first = ann.character
    pc.do(SetValue(ann.key, GOLD, 2))
    pc.workspace.replace(ann, first, "version", "noon")
    assert (versions(pc, ann), ann.sheet["gold"]) == ([1, 2], 1)
    assert str(ann.undoable.label) == "Restore the version of noon"


def test_a_deleted_character_comes_back_with_its_last_edits(pc, ann):
    pc.do(WriteText(ann.key, NAME, "Bo"))
    pc.workspace.delete(pc.shown_path)
    assert (pc.notices, pc.library, ann.is_open) == ("Bo is deleted.", [], False)
    assert (names_in(pc.data.trash), pc.stores.settings["last_character"]) == (["Bo.sheet"], "")
    pc.choose("Bring Back")
    assert (pc.notices, pc.library, pc.mine.shown.id) == ("", ["Bo.sheet"], ann.id)


def test_edits_that_could_not_be_saved_are_deleted_with_their_character(pc, ann):
    pc.shown_path.write_text("{")
    pc.do(SetValue(ann.key, GOLD, 5))
    pc.workspace.delete(pc.shown_path)
    pc.choose("Bring Back")
    assert pc.mine.shown.sheet["gold"] == 5


def test_a_file_that_is_not_open_is_deleted_by_its_name(pc, ann):
    pc.workspace.delete(write_character(pc.data.library / "x.sheet", name="Bo"))
    assert (pc.notices, pc.library, pc.mine.shown) == ("x is deleted.", ["Ann.sheet"], ann)


def test_the_library_moves_with_its_open_characters(pc, ann, tmp_path):
    pc.opener.open(outside := write_character(tmp_path / "bo.sheet", name="Bo"))
    (drive := tmp_path / "drive").mkdir()
    said = pc.hear(Topic.SAID)
    pc.workspace.move_library(drive)
    assert (pc.workspace.path_of(ann), pc.shown_path) == (drive / "Ann.sheet", outside)
    assert [*map(str, said)] == [f"The library is now in {drive}"]
    assert (names_in(pc.data.library), Computer(pc.data.root).library) == ([], ["Ann.sheet"])


def test_a_library_that_moves_spares_a_namesake_and_is_edited_in_its_new_place(pc, ann, tmp_path):
    theirs = write_character(tmp_path / "drive" / "Ann.sheet", "other", name="Ann", gold=9)
    pc.do(SetValue(ann.key, Address("gold"), 2))
    pc.workspace.move_library(theirs.parent)
    assert (values_in(pc.shown_path)["gold"], pc.shown_path.parent) == (2, theirs.parent)
    pc.do(SetValue(ann.key, Address("gold"), 3))
    pc.clock.wait(400)
    assert [values_in(path)["gold"] for path in (theirs, pc.shown_path)] == [9, 3]
    listed = set(pc.workspace.listing.complete())
    assert (listed, pc.notices) == ({theirs, pc.shown_path}, "")
    again = Computer(pc.data.root)
    assert (again.shown_path, again.notices) == (pc.shown_path, "")


def test_a_library_that_is_moved_to_where_it_is_stays_as_it_is(pc, ann):
    pc.workspace.move_library(pc.data.library)
    assert (pc.library, pc.shown_path) == (["Ann.sheet"], pc.data.library / "Ann.sheet")


def test_a_move_that_cannot_be_noted_leaves_the_library_where_it_is(pc, ann, tmp_path):
    (drive := tmp_path / "drive").mkdir()
    (pc.data.root / "settings.json").mkdir()
    with pytest.raises(Problem, match="Cannot write"):
        pc.workspace.move_library(drive)
    assert (pc.stores.settings["library"], pc.library, names_in(drive)) == ("", ["Ann.sheet"], [])


def test_the_log_the_dice_and_the_game_are_remembered(pc):
    wren = pc.open("stage", name="Wren")
    pc.do(RollNotation("d6"), 4)
    pc.do(UseRealDice(True))
    pc.workspace.close(wren)
    assert pc.game.id == "stage"
    again = pc.restarted()
    assert (again.log, again.session.log.notations) == (pc.log, ["d6"])
    assert (again.mine.real_dice, again.mine.shown, again.game.id) == (
        True,
        None,
        "stage",
    )


def test_read_only_stores_leave_every_file_as_it_is(tmp_path):
    path = write_character(tmp_path / "bo.sheet", name="Bo")
    pc = Computer(tmp_path / "other", stores=ReadOnlyStores)
    pc.opener.look_at(path)
    pc.workspace.look_at_files()
    assert (pc.workspace.save_all(), pc.data.root.exists()) == ([], False)


def test_what_a_command_did_is_said(pc, ann):
    said = pc.hear(Topic.SAID)
    pc.workspace.perform(SetValue(ann.key, GOLD, 5))
    assert [*map(str, said)] == ["Gold: 5"]


def test_opening_looking_and_closing_are_each_told_once(pc, tmp_path):
    heard = pc.hear(Topic.FILES)
    bo = pc.workspace.load(write_character(tmp_path / "x.sheet", "b", name="Bo"))
    pc.workspace.look_at_files()
    pc.workspace.close(bo)
    assert len(heard) == 3


def test_an_open_character_is_deleted_by_its_own_name(pc):
    pc.opener.open(write_character(pc.data.library / "x.sheet", name="Bo"))
    pc.workspace.delete(pc.shown_path)
    assert pc.notices == "Bo is deleted."


def test_a_cancelled_move_leaves_the_library_where_it_is(pc, ann, tmp_path):
    write_character(pc.data.library / "Bo.sheet", "b", name="Bo")
    (drive := tmp_path / "drive").mkdir()

    def cancel_the_second(_step, done, _total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        pc.workspace.move_library(drive, cancel_the_second)
    assert (Computer(pc.data.root).library, names_in(drive)) == (["Ann.sheet", "Bo.sheet"], [])


@pytest.mark.parametrize(("key", "value", "name"), [("gold", 7, "Ann"), ("name", "Eve", "Eve")])
def test_an_edit_that_is_saved_during_a_move_is_kept(pc, ann, tmp_path, key, value, name):
    write_character(pc.data.library / "Bo.sheet", "b", name="Bo")
    (drive := tmp_path / "drive").mkdir()

    def edit_what_is_copied(_step, done, _total):
        if done:
            pc.do(SetValue(ann.key, Address(key), value))
            pc.workspace.save_all()

    pc.workspace.move_library(drive, edit_what_is_copied)
    assert (ann.sheet[key], values_in(drive / f"{name}.sheet")[key]) == (value, value)
    assert ({*pc.library}, names_in(pc.data.library)) == ({f"{name}.sheet", "Bo.sheet"}, [])
