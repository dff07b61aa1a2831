"""Never losing a character."""

import json
import os
import shutil
import sys
from datetime import timedelta

import pytest
from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QTextBrowser

from sheetapp.assets import asset
from sheetapp.cli import main
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.ui.application.crashes import CrashHandler
from sheetapp.ui.application.single_instance import SingleInstance
from tests.ui.player import LEFT, NO_KEYS, settle


def write(path, **values):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": 1, "game": "rpg", "values": values}))
    return path


def edit_outside(path, **values):
    stored = json.loads(path.read_text("utf-8"))
    stored["values"] |= values
    path.write_text(json.dumps(stored))


def listed(player):
    model = player.find("Characters", QListView).model()
    return [model.index(row).data() for row in range(model.rowCount())]


def pick(player, row):
    view = player.find("Characters", QListView)
    QTest.mouseClick(
        view.viewport(), LEFT, NO_KEYS, view.visualRect(view.model().index(row)).center()
    )
    settle()


def test_an_edit_is_written_without_being_asked(fighter, qtbot):
    fighter.type("Notes", "still typing")
    qtbot.waitUntil(lambda: fighter.saved["values"].get("notes") == "still typing")


def test_an_untouched_blank_leaves_no_file(player):
    player.click("New: Precursor", "New Character")
    player.restart()
    assert player.library == []


def test_a_file_follows_the_name_and_two_of_one_name_both_live(fighter):
    fighter.start("stage", name="CON")
    fighter.type("Name", "brannock")
    fighter.restart()
    assert fighter.library == ["Brannock.sheet", "brannock 2.sheet"]


def test_a_file_from_elsewhere_is_edited_in_place_and_opening_writes_nothing(player, tmp_path):
    path = write(tmp_path / "mine.txt", name="Pim", wings=2)
    untouched = path.read_bytes()
    player.menu("File", "Open")
    player.choose_file(path)
    player.restart()
    assert (path.read_bytes(), player.window.statusBar().saved.text()) == (
        untouched,
        f"Saved in {path}",
    )
    player.click("Shield")
    player.restart()
    assert player.saved["values"] == {"name": "Pim", "shield": True, "wings": 2}
    assert player.library == []


@pytest.mark.parametrize("kind", ["example", "read-only", "temporary"])
def test_a_file_that_is_no_place_to_edit_becomes_a_library_copy(player, tmp_path, kind):
    path = asset("resources", "examples", "rpg.sheet")
    if kind != "example":
        path = write(
            tmp_path / ("mail" if kind == "temporary" else "shelf") / "y.sheet", name="Ysolde Marsh"
        )
    if kind == "read-only":
        path.chmod(0o444)
    player.drop(path)
    assert player.path == player.data.library / "Ysolde Marsh.sheet"


def test_an_unreadable_file_is_named_with_its_cause(fighter, tmp_path):
    fighter.drop(write(tmp_path / "bad.sheet", rage="lots"))
    assert 'bad.sheet: values.rage: "lots" is not a whole number' in fighter.notices
    assert fighter.sheet["name"] == "Brannock"


def test_the_list_shows_game_and_health_searches_and_keeps_each_undo(fighter):
    fighter.pip("Wounds", 5)
    fighter.start("stage", name="Zoë")
    assert listed(fighter) == ["Brannock, RPG · 5/8", "Zoë, S.T.A.G.E. · 6/6"]
    fighter.type("Search characters", "zoe s.t")
    assert len(listed(fighter)) == 1
    fighter.type("Search characters", "bran")
    pick(fighter, 0)
    fighter.click("Undo")
    assert fighter.sheet["wounds"] == 8


def test_a_duplicate_is_another_character(fighter):
    original = fighter.saved["id"]
    fighter.menu("Character", "Duplicate")
    assert fighter.library == ["Brannock (copy).sheet", "Brannock.sheet"]
    assert fighter.saved["id"] != original


def test_a_deleted_character_comes_back_even_after_a_restart(fighter):
    fighter.click("Shield")
    fighter.menu("Character", "Delete")
    assert (fighter.library, listed(fighter)) == ([], [])
    fighter.restart()
    assert fighter.notices == ""
    fighter.menu("Character", "Bring Back Deleted", "Brannock")
    assert fighter.sheet["shield"]


def test_the_library_moves_without_overwriting(fighter, tmp_path):
    theirs = write(tmp_path / "synced" / "Brannock.sheet", name="Another")
    fighter.menu("File", "Move the Library")
    fighter.choose_file(theirs.parent)
    fighter.click("Shield")
    fighter.restart()
    assert (fighter.path, fighter.sheet["shield"]) == (theirs.with_name("Brannock 2.sheet"), True)
    assert "Another" in theirs.read_text()
    shutil.rmtree(theirs.parent)
    fighter.workspace.look_at_files()
    assert "The library cannot be listed" in fighter.notices


def test_docks_are_restored_and_a_window_comes_back_from_a_lost_screen(fighter):
    fighter.click("Close Characters")
    fighter.window.setGeometry(QRect(9000, 9000, 780, 600))
    fighter.restart()
    fighter.window.restore_layout()
    assert fighter.window.docks.library.isHidden()
    assert fighter.window.screen().geometry().contains(fighter.window.geometry().center())


def test_a_full_disk_keeps_the_edits_says_so_and_recovers(fighter, full_disk, monkeypatch, qtbot):
    before = fighter.path.read_bytes()
    full_disk()
    fighter.click("Shield")
    qtbot.waitUntil(lambda: "Brannock.sheet: the disk is full" in fighter.notices)
    assert [path.read_bytes() for path in fighter.data.library.iterdir()] == [before]
    monkeypatch.undo()
    qtbot.waitUntil(lambda: "Brannock" not in fighter.notices, timeout=10_000)
    assert fighter.saved["values"]["shield"]


def test_quitting_with_unsaved_edits_asks_until_a_copy_is_saved(fighter, tmp_path):
    fighter.path.chmod(0o444)
    fighter.click("Shield")
    QTimer.singleShot(
        0, lambda: QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    )
    assert not fighter.window.close()
    settle()
    fighter.click("Save a Copy…")
    fighter.choose_file(tmp_path / "rescued.sheet")
    assert json.loads((tmp_path / "rescued.sheet").read_text())["values"]["shield"]
    assert fighter.window.close()


def test_a_change_by_a_script_is_reloaded_as_an_undo_step(fighter, qtbot):
    harm = ["roll", "take_damage", "--with", "amount=5", "--apply"]
    assert main([*harm, "--sheet", str(fighter.path), "--data-dir", str(fighter.data.root)]) == 0
    qtbot.waitUntil(lambda: fighter.figure("Wounds").text() == "6")
    fighter.click("Undo")
    assert fighter.sheet["wounds"] == 8


def test_when_both_sides_change_one_value_both_versions_are_kept(fighter):
    fighter.click("Shield")
    fighter.click("Gold: one more")
    edit_outside(fighter.path, gold=7)
    fighter.press("Ctrl+S")
    assert (fighter.sheet["gold"], fighter.sheet["shield"]) == (7, True)
    fighter.click("Open Mine")
    assert (fighter.sheet["gold"], fighter.sheet["shield"]) == (1, True)


def test_a_selection_stays_by_its_words_when_another_program_writes_around_it(fighter):
    fighter.type("Notes", "the middle part")
    fighter.press("Ctrl+S")
    box = fighter.box("Notes")
    box.find("middle", QTextDocument.FindFlag.FindBackward)
    edit_outside(fighter.path, notes="🎲 First, the middle part, and an ending")
    fighter.workspace.look_at_files()
    box.insertPlainText("second")
    assert fighter.sheet["notes"] == "🎲 First, the second part, and an ending"


def test_a_data_folder_that_was_copied_while_in_use_is_not_locked(qapp, tmp_path):
    running = SingleInstance(data := DataFolder(tmp_path / "live"))
    assert running.try_lock()
    copy = SingleInstance(DataFolder(shutil.copytree(data.root, tmp_path / "copy")))
    assert (copy.try_lock(), SingleInstance(data).try_lock()) == (True, False)
    copy.release()
    running.release()


def test_a_file_spoilt_while_open_is_not_written_over(fighter):
    fighter.path.write_text('{"format": 1, "ga')
    fighter.click("Shield")
    fighter.press("Ctrl+S")
    assert fighter.path.read_text() == '{"format": 1, "ga'
    fighter.click("Keep This Version")
    assert fighter.saved["values"]["shield"]
    assert fighter.path.with_name("Brannock.sheet.damaged").read_text() == '{"format": 1, "ga'


def test_a_vanished_file_gets_a_notice_and_can_be_put_back(fighter, qtbot):
    fighter.path.unlink()
    qtbot.waitUntil(lambda: "has gone" in fighter.notices)
    settle()
    fighter.click("Put It Back")
    assert (fighter.library, fighter.notices) == (["Brannock.sheet"], "")


def test_a_damaged_character_stops_no_launch_and_its_last_good_version_is_offered(fighter):
    path = fighter.path
    fighter.click("Shield")
    fighter.window.close()
    fighter.leave()
    path.write_bytes(b"\0" * 40)
    fighter.launch()
    assert (str(path) in fighter.notices, path.read_bytes()) == (True, b"\0" * 40)
    fighter.click("Restore the Last Good Version")
    assert fighter.sheet["shield"]


@pytest.mark.parametrize("name", ["settings.json", "rolls.json"])
def test_damaged_settings_or_log_are_named_and_left_while_the_last_good_stands_in(fighter, name):
    fighter.roll("Initiative", 3)
    fighter.window.close()
    fighter.leave()
    (fighter.data.root / name).write_text("[1, 2")
    fighter.launch()
    fighter.roll("Initiative", 4)
    fighter.restart()
    assert name in fighter.notices
    assert ((fighter.data.root / name).read_text(), len(fighter.log)) == ("[1, 2", 2)
    fighter.click("Keep This Version")
    fighter.restart()
    assert (fighter.notices, len(fighter.log)) == ("", 2)


def test_an_earlier_version_is_previewed_and_restored_as_an_undo_step(fighter):
    for _ in range(2):
        fighter.now += timedelta(days=1)
        fighter.click("Gold: one more")
        fighter.press("Ctrl+S")
    fighter.menu("Character", "Earlier Versions", "")
    then, now = (each.toPlainText() for each in fighter.front.findChildren(QTextBrowser))
    assert ("Gold: 1" in then, "Gold: 2" in now) == (True, True)
    fighter.click("Restore")
    assert fighter.sheet["gold"] == 1
    fighter.click("Undo")
    assert fighter.sheet["gold"] == 2


def test_an_unexpected_exception_is_logged_shown_and_the_edits_are_saved(fighter, monkeypatch):
    fighter.click("Shield")
    monkeypatch.setattr(sys, "excepthook", CrashHandler(fighter.workspace))
    fighter.click("Initiative")  # The scripted dice have run out.
    assert "IndexError" in fighter.notices
    assert "Traceback" in fighter.data.error_log.read_text()
    assert fighter.saved["values"]["shield"]


def test_what_another_program_overwrites_is_kept_as_a_version(fighter):
    for notes in ("first", "precious"):
        fighter.type("Notes", notes)
        fighter.press("Ctrl+S")
    edit_outside(fighter.path, notes="stale")
    fighter.workspace.look_at_files()
    assert any(
        "precious" in v.path.read_text() for v in fighter.home.versions.of(fighter.saved["id"])
    )


def test_a_file_renamed_in_the_library_is_followed(fighter):
    fighter.path.rename(fighter.path.with_name("Mine.sheet"))
    fighter.workspace.look_at_files()
    fighter.click("Shield")
    fighter.restart()
    assert (fighter.library, fighter.sheet["shield"]) == (["Mine.sheet"], True)


def test_a_file_that_vanished_between_launches_is_offered_back(fighter):
    fighter.path.unlink()
    fighter.restart()
    fighter.click("Restore the Last Good Version")
    assert fighter.library == ["Brannock.sheet"]


def test_edits_that_cannot_be_saved_outlast_a_shutdown(fighter):
    fighter.path.chmod(0o444)
    fighter.click("Shield")
    fighter.workspace.save_all()
    fighter.leave()
    fighter.launch()
    fighter.click("Bring Back")
    assert fighter.saved["values"]["shield"]


def test_edits_that_cannot_be_saved_come_back_with_a_deleted_character(fighter):
    fighter.path.chmod(0o444)
    fighter.click("Shield")
    fighter.menu("Character", "Delete")
    fighter.click("Bring Back")
    assert fighter.sheet["shield"]


@pytest.mark.parametrize("key", ["library", "last_character"])
@pytest.mark.parametrize("path", ["a\0b", "\ud800"], ids=["nul", "surrogate"])
def test_an_impossible_path_in_the_settings_stops_no_launch(player, key, path):
    player.leave()
    player.data.root.mkdir(exist_ok=True)
    (player.data.root / "settings.json").write_text(json.dumps({key: path}))
    player.launch()
    is_possible = os.name == "nt" and path == "\ud800"  # So it is only missing.
    assert (path if is_possible else f"settings.json: {key}") in player.notices


def test_a_text_past_its_limit_is_refused_and_one_of_emoji_is_not_cut(fighter):
    fighter.box("Race / Job").setText("🐭" * 1500)
    fighter.box("Race / Job").insert("x" * 501)
    assert (fighter.sheet["race_job"], "at most 2000" in fighter.notices) == ("🐭" * 1500, True)
