import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint

from sheetapp.play.files.starters import STARTERS
from tests.paper.reading import Pdf
from tests.storage.fari_files import ferryman, written
from tests.ui.player import settle


@pytest.mark.parametrize("starter", STARTERS)
def test_a_name_a_look_and_the_dice_give_a_game_to_play(author, starter):
    author.make("Brave Mice", str(STARTERS[starter].label), "Fantasy", is_lean=True)
    assert [[len(card) - 1 for card in row] for row in author.cards()] == [[3], [1]]
    assert not author.editor.report.has_findings
    assert not any(author.editor.data.keys((e,)) for e in ("rules", "offers", "advice", "derived"))
    assert "max =" not in author.editor.source
    assert author.editor_window.windowTitle() == "Editing Brave Mice – Sheetapp"
    author.click("Done")
    game = author.sheet.game
    assert (game.name, game.look.name, author.editor_window) == ("Brave Mice", "fantasy", None)
    assert author.client.views.sheet().rolls()


def test_a_game_is_built_up_from_an_empty_sheet(author):
    author.make("Bare", "Some other way")
    assert author.cards() == [[["Notes", "Notes"]]]
    author.click("Stat", "Health", "Done")
    assert author.client.views.sheet().rolls()
    assert author.sheet.game.health


def test_two_games_of_one_name_stay_two_games(author):
    for _ in range(2):
        author.make("Mice")
        author.click("Done")
    assert [each.name for each in author.client.catalog.installed.values()] == ["Mice", "Mice"]


def test_an_open_character_meets_a_change_only_when_it_is_done(author):
    author.make("Mice")
    author.click("Done")
    author.type("Name", "Pip")
    author.click("Might: one more")
    author.menu("Edit", "Edit This Game")
    author.rename("Might", "Brawn")
    author.click("Brawn: one less")
    assert str(author.sheet.game.declared["might"].label) == "Might"
    author.click("Done")
    assert author.find("Brawn").accessibleDescription() == "+1"
    author.restart()
    assert (author.sheet.character.name, author.sheet["might"]) == ("Pip", 1)


@pytest.mark.parametrize("comes_along", [True, False])
def test_a_bundled_game_is_copied_and_the_character_may_come_along(author, comes_along):
    author.workspace.new_example(author.client.catalog["cairn"])
    before = author.sheet
    author.menu("Edit", "Edit This Game")
    if not comes_along:
        author.click(f"Bring {before.title} along")
    author.click("Edit a Copy", "Stepping die", "Done")
    assert author.sheet.game.is_homebrew
    assert len(author.sheet.game.fields) > len(author.client.catalog["cairn"].fields)
    assert (author.sheet.character.name == before.character.name) == comes_along
    assert (author.sheet["inventory"] == before["inventory"]) == comes_along


@pytest.mark.parametrize("game", ["rpg", "stage", "precursor"])
def test_a_game_in_code_says_why_and_offers_the_nearest_starter(author, game):
    author.start(game)
    nearest = STARTERS[author.sheet.game.starter]
    author.menu("Edit", "Edit This Game")
    assert any("cannot be edited" in line for line in author.words())
    assert author.find(str(nearest.label)).isChecked()
    author.click("Make it")
    assert author.editor.game.name == "My game"


def test_asking_again_brings_the_open_editor_forward(author):
    author.make("Mice")
    first = author.editor_window
    author.menu("File", "Games", "Edit Mice")
    assert author.window.findChildren(type(first)) == [first]


def test_the_start_page_offers_to_edit_ones_own_games(author):
    author.make("Mice")
    author.click("Done")
    author.press("Alt+Home")
    author.click("Edit: Mice", "Done")
    assert author.sheet.game.name == "Mice"


def test_after_done_the_toolbar_and_its_game_menu_lead_back(author):
    author.make("Mice")
    author.click("Done")
    assert author.notices == ""
    author.click("Edit This Game", "Done", "Game")
    author.menu("Make Your Own Game")
    author.click("Cancel", "Game")
    author.menu("Start Page")
    own, bundled = (author.find(f"New: {name}") for name in ("Mice", "S.T.A.G.E."))
    assert own.mapToGlobal(QPoint()).y() < bundled.mapToGlobal(QPoint()).y()


def test_quitting_finishes_the_edit(author):
    author.make("Mice")
    author.rename("Might", "Brawn")
    author.restart()
    (game,) = author.client.catalog.installed.values()
    assert str(game.declared["might"].label) == "Brawn"


def test_work_that_a_crash_left_is_offered_at_the_next_launch(author, qtbot):
    author.make("Mice")
    author.rename("Might", "Brawn")
    author.workspace.save_all()
    author.leave()
    author.launch()
    qtbot.waitUntil(lambda: "not in play yet" in author.notices)
    author.click("Continue Editing")
    assert author.place("Brawn")


def test_sharing_gives_one_file_that_installs_the_game(author, tmp_path):
    author.make("Mice")
    author.rename("Might", "Brawn")
    author.click("Share")
    author.choose_file(tmp_path / "mice.toml")
    assert (tmp_path / "mice.toml").read_text("utf-8") == author.editor.source


def test_nothing_of_the_editor_is_loaded_until_it_is_opened(tmp_path):
    script = (
        "import pathlib, sys; from PySide6.QtWidgets import QApplication; "
        "from tests.ui.player import Player; "
        "app = QApplication([]); player = Player(pathlib.Path(sys.argv[1])); "
        "player.start('cairn'); print([m for m in sys.modules if '.editor' in m or m == 'tomlkit'])"
    )
    root = Path(__file__).parents[3]
    said = subprocess.check_output([sys.executable, "-c", script, str(tmp_path)], cwd=root)
    assert said.strip() == b"[]"


def test_a_game_from_fari_is_edited_and_its_character_keeps_its_values(author, tmp_path):
    author.drop(written(tmp_path, ferryman()))
    before = author.sheet.character.values
    author.menu("Edit", "Edit This Game")
    author.rename("Might", "Brawn")
    author.click("Done")
    assert author.find("Roll: Brawn")
    assert author.sheet.character.values == before


def test_an_earlier_version_comes_back_and_that_can_be_undone(author):
    author.make("Mice")
    author.rename("Might", "Brawn")
    author.click("Done")
    author.menu("Edit", "Edit This Game")
    author.click("Earlier versions", "2026-03-07 20:15")
    assert author.place("Might")
    author.click("Undo")
    assert author.place("Brawn")


def test_a_change_by_another_program_shows_at_once_and_is_told(author):
    author.make("Mice")
    author.rename("Might", "Brawn")
    path = author.home.games.followed(author.editor.game.id)
    path.write_text(path.read_text("utf-8").replace('title = "Moves"', 'title = "Deeds"'), "utf-8")
    author.workspace.look_at_files()
    settle()
    assert author.cards()[0][0][:3] == ["Deeds", "Calling", "Brawn"]
    assert any("Another program changed" in line for line in author.words())


def test_a_full_disk_keeps_the_editor_open_and_says_why(author, full_disk):
    author.make("Mice")
    author.rename("Might", "Brawn")
    full_disk()
    author.click("Done")
    assert any("disk is full" in line for line in author.words(author.editor_window))
    assert not author.window.close()


def test_the_printed_page_follows_the_game_and_is_exported(author, tmp_path):
    author.make("Mice")
    author.turn_to_tab("Printed page")
    author.turn_to_tab("Sheet")
    author.rename("Might", "Brawn")
    author.turn_to_tab("Printed page")
    author.click("Export PDF…")
    author.choose_file(tmp_path / "blank.pdf")
    assert "brawn" in Pdf(tmp_path / "blank.pdf").text.lower()
