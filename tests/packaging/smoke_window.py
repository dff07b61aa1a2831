"""The window of $SHEETAPP_PROGRAM, on a real X display: on Linux, or under Wine."""

import shutil

import pytest
from pypdf import PdfReader

from tests.packaging.player import PATIENCE_SECONDS, Player, games, wait_for
from tests.packaging.screen import Screen, open_window

# Places in a first launch's window. Its fonts are its own, so they are the same on every system.
NAME, SECOND_RAGE_PIP, RAGE_TEST, ADD_CHARACTERS = (330, 108), (258, 241), (346, 272), (86, 142)


def test_the_program_lies_in_a_read_only_folder(player: Player) -> None:
    refusal = player.attempt("/bin/mkdir", player.program.parent / "new").stderr
    assert "Permission denied" in refusal or "Read-only file system" in refusal


@pytest.mark.parametrize("game", games())
def test_a_game_opens_and_rolls(player: Player, screen: Screen, game: str) -> None:
    name = f"Zoë of {game}"
    with open_window(player, screen, f"{name} – Sheetapp", player.new_character(game, name)):
        screen.press("ctrl+d")
        screen.type("3d6+417")
        screen.press("Return")
        (roll,) = wait_for("the roll", player.rolls)
        assert roll["who"] == name
        assert "417" in str(roll["what"])


def test_a_party_is_made_rolls_and_comes_back_from_its_pdf(player: Player, screen: Screen) -> None:
    names, pdf = ["Ada", "Bram"], player.documents / "Friday.pdf"

    def library() -> list[object]:
        sheets = [player.data / "characters" / f"{name}.sheet" for name in names]
        return [player.ask("show", sheet)["values"] for sheet in sheets]

    with open_window(player, screen, "Sheetapp"):
        for name in names:
            screen.press("ctrl+n")
            screen.wait_for_title("Unnamed character – Sheetapp")
            screen.click(*NAME)
            screen.type(name)
            screen.wait_for_title(f"{name} – Sheetapp")
        screen.click(*SECOND_RAGE_PIP)
        screen.click(*RAGE_TEST)
        assert [roll["who"] for roll in wait_for("the roll", player.rolls)] == ["Bram"]

        screen.press("ctrl+t")
        screen.wait_for_title("Party – Sheetapp")
        screen.click(*ADD_CHARACTERS)
        wait_for("the list of characters", lambda: len(screen.windows()) == 2)
        screen.press("space", "space")
        wait_for("everyone to be seated", lambda: len(screen.windows()) == 1)
        with screen.switching_windows():
            screen.press("ctrl+e")
        with screen.switching_windows():
            screen.press("space")  # Export PDF…
        screen.choose_file(pdf.name)

    made = library()
    assert [values["rage"] for values in made] == [0, 2]
    pages = [page.extract_text() for page in PdfReader(pdf).pages]
    # A sheet for each, and the GM's summary.
    assert sorted([name for name in names if name in page] for page in pages) == [
        ["Ada"], names, ["Bram"]
    ]  # fmt: skip

    shutil.rmtree(player.data)  # As on another player's computer.
    with open_window(player, screen, "Sheetapp"):
        with screen.switching_windows():
            screen.press("ctrl+o")
        screen.choose_file(pdf.name)
        screen.wait_for_title("Ada – Sheetapp")
    assert library() == made


def test_a_second_launch_brings_the_window_back_with_its_file(
    player: Player, screen: Screen
) -> None:
    sheet = player.new_character("rpg", "Zoë")
    with open_window(player, screen, "Sheetapp"):
        screen.minimise()
        with player.launch(sheet) as second:
            assert second.wait(PATIENCE_SECONDS) == 0
        screen.wait_for_title("Zoë – Sheetapp")
