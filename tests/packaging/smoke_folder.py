"""The folder of the frozen $SHEETAPP_PROGRAM, on Linux."""

import os
import re
from pathlib import Path

import pytest

from sheetapp.assets import asset
from tests.packaging.player import Player, wait_for
from tests.packaging.screen import Screen

MOST_BYTES = 125_000_000
FILE_TYPE = "application/x-sheetapp-character"


@pytest.fixture
def app(player: Player) -> Path:
    return player.program.parent


def test_it_is_small(app: Path) -> None:
    assert sum(path.lstat().st_size for path in app.rglob("*")) <= MOST_BYTES


@pytest.mark.parametrize(
    "plugin",
    ["qwayland", "xdg-shell", "cupsprintersupport", "qsvgicon", "qxdgdesktopportal", "qgtk3",
     "composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"],
)  # fmt: skip
def test_what_other_desktops_need_is_there(player: Player, app: Path, plugin: str) -> None:
    (library,) = app.glob(f"_internal/PySide6/Qt/plugins/*/lib{plugin}.so")
    assert not re.findall(r"libQt\S+ => not found", player.run("/usr/bin/ldd", library))


def test_the_translations_are_there(app: Path) -> None:
    ours = {path.name for path in asset("translations").glob("*.mo")}
    qts = {f"qtbase_{language}.qm" for language in ("de", "es", "fr", "pt_BR")}
    assert {path.name for path in app.rglob("*.mo")} == ours
    assert {path.name for path in app.rglob("*.qm")} == qts


@pytest.mark.parametrize(
    "part",
    ["Sheetapp", "Python", "Qt", "pypdf", "platformdirs", "beautifulsoup4", "filelock", "fonts",
     "tomlkit", "markdown-it-py", "charset", "icons", "libxcb-cursor"],
)  # fmt: skip
def test_the_licences_are_there(app: Path, part: str) -> None:
    assert list(app.glob(f"licences/{part}*/*"))


def test_the_desktop_entry_comes_and_goes(player: Player, screen: Screen, app: Path) -> None:
    player.environment |= {"PATH": os.defpath, "DISPLAY": screen.display}
    share = player.home / ".local" / "share"
    sheet = player.new_character("rpg", "Zoë")

    def file_type() -> str:
        return player.run("gio", "info", "--attributes=standard::content-type", sheet).split()[-1]

    player.run(app / "install.sh")
    player.run(app / "install.sh")  # As after an update.
    assert player.run("desktop-file-validate", share / "applications/sheetapp.desktop") == ""
    assert (share / "icons/hicolor/48x48/apps/sheetapp.png").exists()
    assert file_type() == FILE_TYPE
    with player.start("gio", "open", sheet) as double_click:
        wait_for("the window", lambda: screen.active_title() == "Zoë – Sheetapp")
        screen.wait_for_keyboard()
        screen.press("ctrl+q")
        double_click.communicate(timeout=30)  # The app has inherited its pipes.

    player.run(app / "install.sh", "--remove")
    assert file_type() != FILE_TYPE
    assert list(share.rglob("*sheetapp*")) == []
    assert sheet.exists()
