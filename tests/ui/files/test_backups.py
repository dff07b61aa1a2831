"""Backing up and restoring in the window."""

import pytest
from PySide6.QtWidgets import QCompleter, QFileDialog, QProgressDialog

from sheetapp.play.commands.rolls import RollNotation
from sheetapp.ui import progress
from tests.backup.computers import all_rolls, back_up, files_in, fill, members, restore
from tests.ui.player import settle


@pytest.fixture
def archive(tmp_path):
    return back_up(fill(tmp_path / "old"))


def seated(player):
    return sorted(str(each.title) for each in player.client.session.party.members.values())


def test_a_backup_has_the_edit_that_was_just_made(fighter, tmp_path):
    fighter.type("Name", "Just now")
    fighter.menu("File", "Back Up Everything")
    fighter.choose_file(out := tmp_path / "all.zip")
    assert "library/Just now.sheet" in members(out)
    assert fighter.notices.startswith(f"The backup is saved as {out}\nCharacters: 1")


def test_the_start_page_restores_a_backup_and_says_first_what_it_adds(player, archive):
    player.click("Restore a backup")
    player.choose_file(archive)
    assert "Characters: 3 (Ann, Bo, Cy)" in player.words(player.front)
    assert player.library == []
    player.click("Restore")
    settle()
    assert "It added:\nCharacters: 3 (Ann, Bo, Cy) · Games: 1 (Mine) · " in player.notices
    assert (str(player.sheet.title), len(player.log)) == ("Ann", 500)
    assert player.appearance.chosen("theme") == "dark"
    player.menu("View", "Party Table")
    assert seated(player) == ["Ann", "Cy"]


def test_a_dropped_backup_can_be_declined(player, archive):
    player.drop(archive)
    before = files_in(player.data.root)
    player.click("Cancel")
    assert (files_in(player.data.root), player.front) == (before, player.window)


def test_a_damaged_backup_is_refused_in_a_notice(player, archive):
    archive.write_bytes(archive.read_bytes()[:-50])
    player.drop(archive)
    assert "it is cut off" in player.notices


def test_the_command_restores_while_the_window_is_at_an_empty_table(player, archive):
    player.client.show_table(True, "rpg")
    player.data.root.mkdir(exist_ok=True)
    player.data.window_lock.touch()
    player.do(RollNotation("3"))
    restore(player.data.root, archive)
    # The window saves over the restored log before it notices the restore.
    player.workspace.save_all()
    player.workspace.look_at_files()
    assert (seated(player), player.data.restored()) == (["Ann", "Cy"], [])
    player.restart()
    assert (seated(player), len(all_rolls(player.data.root))) == (["Ann", "Cy"], 521)
    assert len(player.client.session.preparation.state.foes) == 1


def test_long_work_shows_its_progress_and_can_be_cancelled(fighter, tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_SHOWING", 0)
    fighter.menu("File", "Back Up Everything")
    steps = []

    def cancel():
        steps.append((waiting := fighter.window.findChild(QProgressDialog)).labelText())
        waiting.cancel()

    fighter.choose_file(out := tmp_path / "all.zip", cancel)
    assert steps == ["Backing up…"]
    assert (out.exists(), fighter.status) == (False, "Cancelled. Nothing has changed.")


def test_the_file_dialogs_suggestions_have_a_light_background(player):
    player.click("Restore a backup")
    dialog = player.window.findChild(QFileDialog)
    popup = dialog.findChild(QCompleter).popup()
    popup.resize(100, 100)
    color = popup.grab().toImage().pixelColor(50, 80)
    dialog.reject()
    assert color.alpha() == 255
    assert color.lightness() > 200


def test_the_file_dialog_gives_way_to_progress_while_a_backup_is_checked(
    player, archive, monkeypatch
):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_SHOWING", 0)
    player.click("Restore a backup")
    seen = []

    def look():
        dialogs = player.window.findChildren(QFileDialog)
        seen.append(any(each.isVisible() for each in dialogs))
        seen.append(player.window.findChild(QProgressDialog).labelText())

    player.choose_file(archive, look)
    assert seen == [False, "Checking the backup…"]


def test_a_restore_names_its_supporting_files(player, tmp_path):
    old = fill(tmp_path / "old")
    (old / "deleted").mkdir(exist_ok=True)
    (old / "deleted" / "Gone.sheet").write_text("{}", "utf-8")
    player.drop(back_up(old))
    assert "Supporting files, such as drafts and deleted characters: " in " ".join(
        player.words(player.front)
    )
