"""What $SHEETAPP_PROGRAM owes a Linux desktop."""

from tests.packaging.player import Player, wait_for
from tests.packaging.screen import Screen, open_window
from tests.web.network import acknowledged, greeted, socket_to


def test_a_file_manager_gets_the_players_environment(player: Player, screen: Screen) -> None:
    opener = player.tools / "xdg-open"
    opener.write_text("#!/bin/sh\ncd && /usr/bin/env >unfinished && /bin/mv unfinished inherited\n")
    opener.chmod(0o755)
    player.environment["LD_LIBRARY_PATH"] = "/their/own"
    inherited = player.home / "inherited"
    with open_window(player, screen, "Zoë – Sheetapp", player.new_character("rpg", "Zoë")):
        screen.press("alt+c", "f")  # Character, Show in Folder
        wait_for("xdg-open", inherited.exists)
    variables = inherited.read_text("utf-8").splitlines()
    assert "LD_LIBRARY_PATH=/their/own" in variables
    assert [line for line in variables if str(player.program.parent) in line] == []


def test_what_a_phone_writes_is_merged_and_saved_when_the_server_is_ended(player: Player) -> None:
    sheet = player.new_character("rpg", "Zoë Ж")
    with player.serving(sheet) as url, socket_to(url) as phone:
        greeted(phone)
        acknowledged(phone, {"id": 1, "do": ["WriteText", 0, ["name"], "Lady Zoë", 1, "Zoë"]})
    assert player.ask("show", sheet)["values"]["name"] == "Lady Zoë Ж"
