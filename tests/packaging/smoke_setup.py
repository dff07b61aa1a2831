"""The Windows installer $SHEETAPP_SETUP, under Wine. See .ci/wine."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

import pytest

from sheetapp import __version__
from tests.packaging.player import wait_for
from tests.packaging.screen import Screen, ended_afterwards, open_window
from tests.packaging.wine import WinePlayer

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
USER = DRIVE / "users/root"
APP = USER / "AppData/Local/Programs/Sheetapp"
DATA = USER / "AppData/Local/sheetapp"
SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sheetapp.lnk"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheetapp"


def install(player: WinePlayer) -> int:
    return player.attempt("wine", os.environ["SHEETAPP_SETUP"], "/S").returncode


def registry(player: WinePlayer, key: str) -> str:
    found = player.attempt("wine", "reg", "query", key, "/s")
    return "" if found.returncode else found.stdout


def default_value(player: WinePlayer, key: str) -> str:
    found = player.run("wine", "reg", "query", rf"HKCU\Software\Classes\{key}", "/ve")
    return found.partition("REG_SZ")[2].strip()


def quit_app(player: WinePlayer, screen: Screen) -> None:
    def has_ended() -> bool:
        screen.press("Escape", "ctrl+q")
        return "Sheetapp.exe" not in player.run("wine", "tasklist")

    wait_for("the app to quit", has_ended)


def uninstall(player: WinePlayer) -> None:
    # The uninstaller ends at once, and a copy of it does the work.
    player.run("wine", APP / "Uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: not registry(player, UNINSTALL_KEY))


@pytest.fixture
def installed(player: WinePlayer) -> Iterator[WinePlayer]:
    """A player who has installed the app, and keeps their data where Windows has it."""
    del player.environment["SHEETAPP_DATA_DIR"]
    player.data = DATA
    player.launcher = ["wine", APP / "Sheetapp.exe"]
    player.command = ["wine", APP / "sheetapp-cli.exe"]
    assert install(player) == 0
    yield player
    if (APP / "Uninstall.exe").exists():
        uninstall(player)
    for folder in (APP, DATA):
        shutil.rmtree(folder, ignore_errors=True)


def test_it_asks_for_no_administrator_and_writes_only_the_users_keys(installed: WinePlayer) -> None:
    assert b'level="asInvoker"' in Path(os.environ["SHEETAPP_SETUP"]).read_bytes()
    assert __version__ in registry(installed, UNINSTALL_KEY)
    assert not registry(installed, UNINSTALL_KEY.replace("HKCU", "HKLM"))


def test_the_start_menu_entry_opens_the_window(installed: WinePlayer, screen: Screen) -> None:
    shortcut = PureWindowsPath("C:/", SHORTCUT.relative_to(DRIVE))
    with ended_afterwards(installed.start("wine", "start", str(shortcut))):
        screen.wait_for_title("Sheetapp")
        quit_app(installed, screen)


def test_a_double_click_opens_a_character_and_installs_a_pack(
    installed: WinePlayer, screen: Screen
) -> None:
    sheet = installed.new_character("rpg", "Zoë")
    pack = installed.documents / "The barrow.pack"
    pack.write_text('{"format": 1, "id": "barrow", "game": "rpg", "name": "The barrow"}')

    def double_click(file: Path) -> list[str]:
        """Follows the registry as Explorer does. Wine's own `start` ignores a user's file types."""
        kind = default_value(installed, file.suffix)
        command = default_value(installed, rf"{kind}\shell\open\command")
        program, argument = re.fullmatch(r'"(.+)" "(.+)"', command).groups()
        return ["wine", program, argument.replace("%1", installed.spelled(file))]

    with ended_afterwards(installed.start(*double_click(sheet))):
        screen.wait_for_title("Zoë – Sheetapp")
        installed.run(*double_click(pack))
        wait_for("the pack", lambda: list(DATA.glob("packs/rpg/*.pack")))
        quit_app(installed, screen)


def test_it_replaces_an_older_version_whole(installed: WinePlayer) -> None:
    left_over = APP / "_internal" / "only_in_the_older_version.dll"
    left_over.touch()
    (APP / "sheetapp-cli.exe").write_bytes(b"older")
    installed.run("wine", "reg", "add", UNINSTALL_KEY, "/v", "DisplayVersion", "/d", "0.0.9", "/f")
    assert install(installed) == 0
    assert not left_over.exists()
    assert installed.sheetapp("--version").split() == ["sheetapp", __version__]
    assert "0.0.9" not in registry(installed, UNINSTALL_KEY)


def test_it_replaces_nothing_while_the_app_is_open(installed: WinePlayer, screen: Screen) -> None:
    marker = APP / "_internal" / "marker"
    marker.touch()
    with open_window(installed, screen, "Sheetapp"):
        assert install(installed) == 2
    assert marker.exists()


def test_uninstalling_leaves_the_characters(installed: WinePlayer) -> None:
    (DATA / "characters").mkdir(parents=True)
    characters = [DATA / "characters" / "Zoë.sheet", APP / "Saved beside the app.sheet"]
    for each in characters:
        installed.sheetapp("new", "rpg", "-o", each)
    uninstall(installed)
    assert list(APP.iterdir()) == characters[1:]
    assert characters[0].exists()
    assert not SHORTCUT.exists()
    for key in (".sheet", ".pack", "Sheetapp.Character", "Sheetapp.Pack"):
        assert not registry(installed, rf"HKCU\Software\Classes\{key}")
