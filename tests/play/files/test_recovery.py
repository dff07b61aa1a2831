"""Files that are damaged, gone, or cannot be written."""

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.players import Undo, UseRealDice
from sheetapp.play.commands.values import SetValue
from sheetapp.play.core.events import Topic
from tests.play.support import Computer, edit_outside, names_in, values_in, write_character


def set_gold(pc, gold):
    pc.do(SetValue(pc.mine.shown.key, Address("gold"), gold))
    pc.clock.wait(400)


@pytest.fixture
def path(pc, ann):
    pc.workspace.save_all()
    return pc.shown_path


@pytest.fixture
def kept_aside(pc, path):
    """The app was ended with 5 gold that it could not save."""
    content = path.read_bytes()
    path.unlink()
    set_gold(pc, 5)
    path.write_bytes(content)


def test_a_damaged_file_is_left_until_the_last_good_version_is_asked_for(pc, path):
    set_gold(pc, 2)
    path.write_text("{")
    pc = Computer(pc.data.root)
    assert pc.notices.startswith(f"Cannot read {path}")
    assert (pc.notices.endswith("The file is left as it is."), path.read_text()) == (True, "{")
    said = pc.hear(Topic.SAID)
    pc.choose("Restore the Last Good Version")
    assert (pc.shown_path, values_in(path)["gold"]) == (path, 2)
    assert [*map(str, said)] == [f"The damaged file is kept as {path}.damaged"]


def test_a_file_that_went_between_launches_is_restored_to_the_library(pc, ann, path):
    path.unlink()
    pc = Computer(pc.data.root)
    pc.choose("Restore the Last Good Version")
    assert (pc.library, pc.mine.shown.character) == (["Ann.sheet"], ann.character)


def test_a_file_that_goes_is_put_back_only_when_asked(pc, ann, path):
    path.unlink()
    pc.workspace.look_at_files()
    assert (pc.notices, ann.is_missing) == (f"{path} has gone. Ann is still open here.", True)
    assert (pc.library, pc.remedies) == ([], ["Put It Back", "Save a Copy…"])
    asked = pc.hear(Topic.COPY_ASKED)
    pc.choose("Save a Copy…")
    pc.choose("Put It Back")
    assert (asked, values_in(path)["gold"], pc.notices, ann.is_missing) == ([ann], 1, "", False)
    path.unlink()
    pc.workspace.look_at_files()
    assert pc.library == []


def test_a_file_is_put_back_with_the_edits_made_since_and_saved_from_then_on(pc, ann, path):
    path.unlink()
    set_gold(pc, 5)
    assert (path.exists(), pc.remedies) == (False, ["Put It Back", "Save a Copy…"])
    pc.choose("Put It Back")
    assert (values_in(path)["gold"], pc.notices, ann.is_missing) == (5, "", False)
    set_gold(pc, 6)
    assert (values_in(path)["gold"], Computer(pc.data.root).notices) == (6, "")


def test_a_file_that_is_damaged_while_open_is_replaced_only_when_asked(pc, path):
    path.write_text("{")
    pc.workspace.look_at_files()
    assert pc.notices.startswith(f"Cannot read {path}")
    assert pc.notices.endswith(". Ann is still open here.")
    assert [(n.tone, n.standing) for n in pc.stores.notices.shown.values()] == [("bad", False)]
    pc.choose("Keep This Version")
    assert (pc.library, pc.notices) == (["Ann.sheet", "Ann.sheet.damaged"], "")


def test_a_failed_save_stands_as_a_notice_and_is_retried_in_three_seconds(pc, ann, path):
    content = path.read_bytes()
    path.unlink()
    set_gold(pc, 5)
    assert pc.notices.startswith(f"Not saved: Ann. Cannot read {path}")
    assert [(n.tone, n.standing) for n in pc.stores.notices.shown.values()] == [("bad", True)]
    assert pc.remedies == ["Put It Back", "Save a Copy…"]
    path.write_bytes(content)
    pc.clock.wait(2999)
    assert values_in(path)["gold"] == 1
    pc.clock.wait(1)
    assert (values_in(path)["gold"], pc.notices, names_in(pc.data.unsaved)) == (5, "", [])


def test_only_the_latest_unsaved_edits_are_kept_aside_and_closing_drops_them(pc, ann, path):
    path.unlink()
    for gold in (5, 6):
        set_gold(pc, gold)
    assert [values_in(each)["gold"] for each in pc.data.unsaved.glob("*.sheet")] == [6]
    assert pc.workspace.save_all() == [pc.workspace.savers[ann]]
    pc.workspace.close(ann)
    pc.clock.wait(3000)
    assert (names_in(pc.data.unsaved), pc.notices) == ([], "")


@pytest.mark.usefixtures("kept_aside")
@pytest.mark.parametrize("is_open", [True, False])
def test_edits_kept_aside_come_back_as_a_step_to_undo(pc, path, is_open):
    pc = Computer(pc.data.root)
    if not is_open:
        pc.workspace.close(pc.mine.shown)
    pc.open("rpg", name="Bo")
    pc.opener.recovery.offer_unsaved()
    assert pc.notices == "The last edits to Ann could not be saved, and were kept aside."
    pc.choose("Bring Back")
    assert (pc.shown_path, values_in(path)["gold"], names_in(pc.data.unsaved)) == (path, 5, [])
    assert (pc.do(Undo()), pc.mine.shown.sheet["gold"]) == ("Undone: Bring Back", 1)


@pytest.mark.usefixtures("kept_aside")
def test_edits_to_a_read_only_file_come_back_as_a_copy(pc, ann, path):
    path.chmod(0o444)
    pc = Computer(pc.data.root)
    pc.opener.recovery.offer_unsaved()
    pc.choose("Bring Back")
    assert [values_in(each)["gold"] for each in (path, pc.shown_path)] == [1, 5]
    assert (pc.shown_path.name, pc.mine.shown.id == ann.id) == ("Ann 2.sheet", False)


def test_damaged_edits_kept_aside_go_by_their_files_name(pc):
    pc.data.unsaved.mkdir(parents=True)
    (pc.data.unsaved / "Bo.sheet").write_text("{")
    pc.opener.recovery.offer_unsaved()
    assert pc.notices.startswith("The last edits to Bo could")


def test_ones_own_side_of_a_conflict_is_offered_as_another_character(pc, ann, path):
    edit_outside(path, gold=7)
    set_gold(pc, 5)
    assert pc.notices.startswith("Ann was changed here and by another program at once.")
    assert pc.notices.endswith(f"kept as {path.with_stem('Ann 2')}.")
    pc.choose("Open Mine")
    assert (pc.mine.shown.sheet["gold"], pc.mine.shown.id == ann.id) == (5, False)


@pytest.mark.parametrize("theirs", [{}, {"rage": 3}])
def test_a_file_that_was_rewritten_with_the_old_or_the_new_values_is_no_conflict(pc, path, theirs):
    """Not gold, whose gain would leave a note in the journal that their file lacks."""
    edit_outside(path, **theirs)
    pc.do(SetValue(pc.mine.shown.key, Address("rage"), 3))
    pc.clock.wait(400)
    assert (pc.library, pc.notices, values_in(path)["rage"]) == (["Ann.sheet"], "", 3)


def test_damaged_settings_are_left_until_they_are_given_up(pc):
    pc.do(UseRealDice(True))
    pc.workspace.save_all()
    (settings := pc.data.root / "settings.json").write_text("{")
    pc = Computer(pc.data.root)
    assert (pc.mine.real_dice, pc.notices.startswith(f"Cannot read {settings}")) == (True, True)
    pc.choose("Keep This Version")
    pc = Computer(pc.data.root)
    assert (pc.mine.real_dice, pc.notices) == (True, "")


def test_a_later_releases_settings_cannot_be_given_up(pc):
    pc.data.root.mkdir(exist_ok=True)
    (pc.data.root / "settings.json").write_text('{"format": 99}')
    pc = Computer(pc.data.root)
    assert ("It is left as it is" in pc.notices, pc.remedies) == (True, [])


def test_one_of_the_apps_files_that_fails_holds_up_no_other(pc, ann):
    (pc.data.root / "settings.json").mkdir()
    pc.roll(ann, "initiative", 1)
    pc.clock.wait(400)
    assert pc.notices.startswith("Not saved: The settings. Cannot write")
    assert (pc.stores.settings.unsaved, pc.stores.log.unsaved) == (True, False)


def test_edits_kept_aside_go_back_to_an_open_file_outside_the_library(pc, tmp_path):
    write_character(pc.data.unsaved / "Bo.sheet", "b", gold=5)
    pc.opener.open(path := write_character(tmp_path / "bo.sheet", "b"))
    pc.opener.recovery.offer_unsaved()
    pc.choose("Bring Back")
    assert (values_in(path)["gold"], pc.library) == (5, [])


def test_edits_kept_aside_go_to_no_other_character(pc):
    others = [write_character(pc.data.library / f"{each}.sheet", each, gold=1) for each in "az"]
    for other in others:
        pc.opener.open(other)
    write_character(pc.data.unsaved / "Bo.sheet", "m", name="Bo", gold=5)
    pc.opener.recovery.offer_unsaved()
    pc.choose("Bring Back")
    assert [values_in(each)["gold"] for each in (*others, pc.shown_path)] == [1, 1, 5]


def test_unsaved_edits_count_as_kept_aside_until_the_next_edit(pc, ann, path):
    path.unlink()
    set_gold(pc, 5)
    assert pc.workspace.savers[ann].is_kept_aside
    pc.do(SetValue(ann.key, Address("gold"), 6))
    assert not pc.workspace.savers[ann].is_kept_aside


@pytest.mark.usefixtures("kept_aside")
def test_edits_kept_aside_come_back_beside_those_made_since(pc, path):
    edit_outside(path, rage=2)
    pc = Computer(pc.data.root)
    pc.opener.recovery.offer_unsaved()
    pc.choose("Bring Back")
    assert (values_in(path)["gold"], values_in(path)["rage"]) == (5, 2)
    assert list(pc.data.unsaved.iterdir()) == []
