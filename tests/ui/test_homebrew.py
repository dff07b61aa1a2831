import json

import pytest
from PySide6.QtWidgets import QSlider

from sheetapp.play.files.starters import starter_path
from tests.ui.player import Player, settle

STARTER = starter_path("bands").read_text("utf-8").replace("my-2d6-game", "my-game")


def renamed(name):
    lines = STARTER.splitlines()
    first = next(n for n, line in enumerate(lines) if line.startswith("name ="))
    return "\n".join([*lines[:first], f'name = "{name}"', *lines[first + 1 :]])


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(renamed("Mine"), "utf-8")
    return path


@pytest.fixture
def author(player, game_file):
    player.drop(game_file)
    player.click("Random: Mine")
    return player


def save(player, path, text):
    path.write_text(text, "utf-8")
    player.workspace.look_at_files()
    settle()


def test_a_dropped_game_joins_the_switcher_and_outlives_its_file(fighter, game_file):
    fighter.drop(game_file)
    game_file.unlink()
    fighter.restart()
    fighter.click("Game")
    fighter.menu("Mine")
    assert fighter.sheet.game.name == "Mine"


def test_saving_the_file_reloads_the_open_sheet(author, game_file, qtbot):
    game_file.write_text(renamed("Mine, revised"), "utf-8")
    qtbot.waitUntil(lambda: author.window.desk.page.area.accessibleName() == "Mine, revised")
    author.restart()
    assert "Mine, revised" in author.saved["games"]["my-game"]
    assert author.notices == ""


def test_a_mistake_is_named_and_the_last_good_version_stays(author, game_file):
    save(author, game_file, renamed("Mine") + "\n[[[")
    author.restart()
    assert "mine.toml" in author.notices
    assert author.sheet.game.name == "Mine"
    save(author, game_file, renamed("Mended"))
    assert (author.notices, author.sheet.game.name) == ("", "Mended")


def test_a_field_that_is_renamed_or_narrowed_loses_no_value(player, game_file):
    def game(field):
        return f'format = 1\nid = "tiny"\nname = "Tiny"\n[fields]\n{field}\n'

    save(player, game_file, game('luck = { type = "number" }'))
    player.drop(game_file)
    player.start("tiny", name="Ann", luck=7)
    player.click("Luck: one more")
    save(player, game_file, game('fate = { type = "number" }'))
    save(player, game_file, game('luck = { type = "number" }'))
    assert player.sheet["luck"] == 8
    save(player, game_file, game('luck = { type = "toggle" }'))
    player.click("Undo")
    player.restart()
    assert player.saved["values"]["former_luck"] == 7
    save(player, game_file, game('luck = { type = "number" }'))
    assert player.sheet["luck"] == 7


@pytest.mark.parametrize("as_pdf", [False, True])
def test_a_friend_opens_the_character_without_the_game(author, tmp_path, as_pdf):
    sent = author.path
    if as_pdf:
        author.click("Export PDF", "Export PDF…")
        author.choose_file(sent := tmp_path / "sent.pdf")
    friend = Player(tmp_path / "friend")
    friend.drop(sent)
    assert (friend.sheet.stored_values(), friend.home.catalog.installed) == (
        author.sheet.stored_values(),
        {},
    )
    friend.click("Install It")
    assert list(friend.home.catalog.installed) == ["my-game"]
    friend.leave()


def test_a_carried_version_is_only_offered(author, tmp_path):
    theirs = tmp_path / "theirs.sheet"
    theirs.write_text(json.dumps({"game": "my-game", "games": {"my-game": renamed("Theirs")}}))
    author.drop(theirs)
    assert author.sheet.game.name == "Mine"
    author.click("Update to That Version")
    assert author.sheet.game.name == "Theirs"
    author.click("Bring Back")
    assert author.sheet.game.name == "Mine"


def test_no_file_takes_a_built_in_id(player, game_file, tmp_path):
    impostor = renamed("Impostor").replace('"my-game"', '"cairn"')
    save(player, game_file, impostor)
    player.drop(game_file)
    assert "belongs to a built-in game" in player.notices
    (tmp_path / "a.sheet").write_text(json.dumps({"game": "cairn", "games": {"cairn": impostor}}))
    player.drop(tmp_path / "a.sheet")
    assert player.sheet.game.name == "Cairn"


def test_a_removed_games_characters_still_open(author):
    author.menu("File", "Games", "Remove Mine")
    author.restart()
    assert (author.sheet.game.name, author.home.catalog.installed) == ("Mine", {})


def test_pips_stop_at_their_minimum(player, tmp_path):
    body = '[fields]\ngrit = { type = "number", min = 1, default = 1, pips = 4 }'
    (path := tmp_path / "least.toml").write_text(f'format = 2\nid = "least"\nname = "L"\n{body}')
    player.drop(path)
    player.start("least")
    player.pip("Grit", 1)
    assert (player.sheet["grit"], player.find("Grit", QSlider).value()) == (1, 1)
