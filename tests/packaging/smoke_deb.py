"""Installs $SHEETAPP_DEB on this system, plays with it and removes it. See .ci/smoke."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.packaging.player import Player
from tests.packaging.screen import Screen, open_window

APP = Path("/usr/lib/sheetapp")


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


@contextmanager
def installed() -> Iterator[None]:
    apt = [*(["sudo"] if os.geteuid() else []), "apt-get", "-y", "-qq", "--no-install-recommends"]
    output_of(*apt, "install", os.environ["SHEETAPP_DEB"])
    try:
        yield
    finally:
        output_of(*apt, "remove", "sheetapp")


def linked_packages(library: Path) -> set[str]:
    """The packages of the system's libraries that `library` itself names."""
    carried = {path.name for path in APP.rglob("*.so*")}
    needed = set(re.findall(r"NEEDED\s+(\S+)", output_of("objdump", "-p", library))) - carried
    return {output_of("dpkg-query", "-S", f"*-gnu/{name}").partition(":")[0] for name in needed}


def test_it_installs_opens_a_window_and_goes_again(player: Player, screen: Screen) -> None:
    def file_type(path: Path) -> str:
        asked = "gio", "info", "--attributes=standard::content-type", path
        return player.run(*asked).split()[-1]

    player.environment["PATH"] = os.defpath
    with installed():
        declared = output_of("dpkg-query", "-W", "-f", "${Depends}", "sheetapp")
        packages = {each.split()[0] for each in declared.split(",")}
        for name in ("libQt6Gui.so.6", "libQt6XcbQpa.so.6", "libQt6WaylandClient.so.6"):
            assert set() < linked_packages(APP / "_internal/PySide6/Qt/lib" / name) <= packages

        sheet = player.new_character("rpg", "Zoë")
        pack = player.documents / "Barrow.pack"
        pack.write_text('{"format": 1, "game": "rpg", "name": "Barrow"}')
        assert file_type(sheet) == "application/x-sheetapp-character"
        assert file_type(pack) == "application/x-sheetapp-pack"
        for each in (sheet, pack):
            assert "sheetapp.desktop" in player.run("gio", "mime", file_type(each))
        with open_window(player, screen, "Zoë – Sheetapp", sheet):
            pass

    assert not APP.exists()
    assert not os.path.lexists(player.program)
    assert not Path("/usr/share/applications/sheetapp.desktop").exists()
    assert sheet.exists()
