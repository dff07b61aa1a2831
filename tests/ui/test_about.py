"""The About dialog."""

import pytest

from sheetapp.model.game.covers import read_credit
from sheetapp.model.game.game import Game

GAME = (
    'format = 2\nid = "g{0}"\nname = "G{0}"\ncredit = "By number {1}."\n[fields]\nwits = "number"\n'
)


def test_it_credits_installed_games_without_loading_them_and_fits_the_screen(player):
    player.data.games.mkdir(parents=True, exist_ok=True)
    for number in range(60):
        (player.data.games / f"g{number}.toml").write_text(GAME.format(number, number % 50))
    player.workspace.look_at_files()
    player.restart()
    listed = player.client.catalog.installed.listed
    unloaded = [key for key, each in listed.items() if not isinstance(each, Game)]
    player.menu("Help", "About Sheetapp")
    words = [*player.words(player.front)]
    assert [words.count(f"By number {number}.") for number in range(50)] == [1] * 50
    assert "Rage Precognition Grace is by Jeff Moore (2006)." in words
    assert len(unloaded) == 60 == sum(not isinstance(each, Game) for each in listed.values())
    assert player.front.height() <= player.front.screen().availableSize().height()


@pytest.mark.parametrize(
    ("source", "credit"),
    [
        ('credit = """By Ann\n[and Bo]"""\n[fields]', "By Ann [and Bo]"),
        ('name = "X"\n[fields]\ncredit = "number"', ""),
        ("credit = 3", ""),
        ('credit = "By', ""),
    ],
)
def test_a_credit_is_read_from_the_file_alone(source, credit):
    assert read_credit(source) == credit
