"""Characters, the party, the log and the settings, when their drive or their files misbehave."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QMessageBox

from tests.ui.player import settle

STORES = ("party.json", "rolls.json", "settings.json")


def saved_mark(player):
    return player.window.statusBar().saved.text()


def change_every_store(player):
    player.menu("View", "Party Table")
    player.click("Add foes", "Add", "Party Table")
    player.roll("Initiative", 3)
    player.menu("Dice", "Dice Tumble")


def quit_anyway(player):
    """Gives the question that was asked."""
    asked = []

    def answer(box):
        asked.append(box.text())
        next(button for button in box.buttons() if button.text() == "Quit Anyway").click()

    player.when_asked(QMessageBox, answer)
    assert player.window.close()
    player.leave()
    return "".join(asked)


class Drive:
    """Unplugging it leaves its mount point behind, empty."""

    def __init__(self, folder):
        self.folder, self._away = folder, folder.with_name("away")
        folder.mkdir()

    def unplug(self):
        shutil.copytree(self.folder, self._away)
        for path in self.folder.iterdir():
            path.unlink()

    def plug_in(self):
        assert list(self.folder.iterdir()) == [], "this would now be hidden"
        shutil.copytree(self._away, self.folder, dirs_exist_ok=True)


@pytest.fixture
def drive(fighter, tmp_path):
    drive = Drive(tmp_path / "stick")
    fighter.menu("File", "Move the Library")
    fighter.choose_file(drive.folder)
    drive.unplug()
    return drive


def test_an_edit_for_an_unplugged_drive_is_not_called_saved_and_is_offered_later(fighter, drive):
    fighter.type("Notes", "precious")
    fighter.press("Ctrl+S")
    assert (saved_mark(fighter), "Not saved: Brannock" in fighter.notices) == ("Not saved", True)
    assert "offered at the next launch: Brannock" in quit_anyway(fighter)
    drive.plug_in()
    fighter.launch()
    fighter.click("Bring Back")
    assert (fighter.library, fighter.saved["values"]["notes"]) == (["Brannock.sheet"], "precious")


def test_nothing_is_written_to_the_mount_point_and_all_of_it_to_the_drive(fighter, drive):
    fighter.click("Shield")
    fighter.start("stage", name="Wren")
    fighter.press("Ctrl+S")
    assert saved_mark(fighter) == "Not saved"
    drive.plug_in()
    fighter.press("Ctrl+S")
    assert (fighter.library, saved_mark(fighter)) == (["Brannock.sheet", "Wren.sheet"], "Saved")
    assert json.loads((drive.folder / "Brannock.sheet").read_text())["values"]["shield"]
    assert list(fighter.data.unsaved.iterdir()) == []


@pytest.mark.parametrize("seen_before", [False, True])
@pytest.mark.parametrize("name", ["Brannock (Ann’s conflicted copy)", "Brannock.sync-conflict-1"])
def test_a_conflict_copy_is_named_and_never_taken_for_the_character(fighter, name, seen_before):
    path = fighter.path
    shutil.copy(path, path.with_name(f"{name}.sheet"))
    fighter.click("Shield")
    fighter.press("Ctrl+S")
    if seen_before:
        fighter.workspace.look_at_files()
    hidden = path.rename(path.with_suffix(".syncing"))
    fighter.workspace.look_at_files()
    hidden.rename(path)
    fighter.workspace.look_at_files()
    assert (fighter.path, fighter.sheet["shield"]) == (path, True)
    assert f"{name}.sheet is a second version of Brannock.sheet" in fighter.notices


def test_a_file_that_was_there_before_is_no_rename(fighter):
    path = fighter.path
    shutil.copy(path, path.with_name("Backup.sheet"))
    fighter.click("Shield")
    fighter.press("Ctrl+S")
    fighter.workspace.look_at_files()
    path.unlink()
    fighter.workspace.look_at_files()
    assert (fighter.path, fighter.sheet["shield"]) == (path, True)


def test_a_file_that_is_not_unicode_is_named_and_its_original_kept(player):
    original = '{"game": "rpg", "values": {"name": "Zoë Ж", "notes": "caf'.encode() + b'\xe9"}}'
    player.data.library.mkdir(parents=True, exist_ok=True)
    (path := player.data.library / "mine.sheet").write_bytes(original)
    player.drop(path)
    assert "mine.sheet is not Unicode" in player.notices
    assert player.library == ["mine.sheet"]
    for _ in range(2):
        player.click("Shield")
        player.press("Ctrl+S")
    assert [each.read_bytes() for each in path.parent.glob("*.original")] == [original]


@pytest.mark.parametrize("name", STORES)
def test_a_newer_format_is_named_and_left_untouched_while_play_goes_on(fighter, name):
    newer = json.dumps({"format": 99, "fights": {}, "rolls": [], "history": []})
    fighter.window.close()
    fighter.leave()
    (fighter.data.root / name).write_text(newer)
    fighter.launch()
    change_every_store(fighter)
    fighter.restart()
    assert f"{name}: it has format 99, from a newer Sheetapp" in fighter.notices
    assert not fighter.all("Keep This Version")
    assert ((fighter.data.root / name).read_text(), len(fighter.log)) == (newer, 1)


def test_every_store_is_retried_after_a_full_disk(fighter, full_disk, monkeypatch, qtbot):
    full_disk()
    change_every_store(fighter)
    qtbot.waitUntil(lambda: "the disk is full" in fighter.notices)
    assert saved_mark(fighter) == "Not saved"
    monkeypatch.undo()
    qtbot.waitUntil(lambda: saved_mark(fighter) == "Saved", timeout=10_000)
    party, rolls, settings = (json.loads((fighter.data.root / n).read_text()) for n in STORES)
    assert (len(party["parties"]["rpg"]["seats"]), len(rolls["rolls"])) == (1, 1)
    assert (settings["tumble"], fighter.notices) == (False, "")


def test_quitting_asks_about_every_store(fighter, full_disk, monkeypatch):
    full_disk()
    change_every_store(fighter)
    asked = quit_anyway(fighter)
    assert all(name in asked for name in ("The settings", "The roll log", "The party", "is full"))
    monkeypatch.undo()
    fighter.launch()


def test_a_kill_just_after_a_rename_still_reopens_the_character(fighter):
    fighter.press("Ctrl+S")
    settings = fighter.data.root / "settings.json"
    before = settings.read_bytes()
    fighter.type("Name", "Corvin")
    fighter.press("Ctrl+S")
    fighter.leave()
    settings.write_bytes(before)
    fighter.launch()
    assert (fighter.sheet["name"], fighter.notices) == ("Corvin", "")


def test_an_untouched_pdf_with_a_hidden_secret_is_the_same_character(player, tmp_path):
    player.click("Example: S.T.A.G.E.", "Hide the secret", "Export PDF", "Export PDF…")
    player.choose_file(tmp_path / "a.pdf")
    player.drop(tmp_path / "a.pdf")
    settle()
    assert player.notices.startswith("Already in your library: Grusk")
