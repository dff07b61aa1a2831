"""A GM rolls treasure in a real window, and hands it to a player on a phone.

It needs Xvfb, openbox, xdotool and Chromium. The story runs in a process of its own, because the
other tests' Qt is offscreen. It leaves pictures of both screens in its folder.
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from sheetapp.ui.application.app import QT_ARGUMENTS
from sheetapp.ui.compendium.window import CompendiumWindow
from sheetapp.ui.widgets.layouts import reveal
from tests.compendium.packs import BARROW
from tests.packaging.screen import virtual_screen
from tests.play.support import FIGHTER, MAGE
from tests.ui.player import Player, settle
from tests.ui.table import share
from tests.web.browser import Browser
from tests.web.network import aside, until


def xdotool(*arguments):
    """It waits afterwards, so that two clicks are never a double click."""
    aside(lambda: subprocess.run(["xdotool", *map(str, arguments)], check=True))
    aside(time.sleep, 0.5)
    settle()


class RealPlayer(Player):
    """Its clicks and keys go through the X server, to the window that has the keyboard."""

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeWindow() or self.window

    def click(self, *names, index=0, within=None):
        for name in names:
            until(lambda name=name: self.all(name, within=within))
            reveal(button := self.find(name, index=index, within=within))
            settle()
            centre = button.mapToGlobal(button.rect().center())
            xdotool("mousemove", centre.x(), centre.y(), "click", 1)


def play(folder):
    gm = RealPlayer(folder / "data")
    gm.resize(1366, 768)

    def picture(name):
        QApplication.primaryScreen().grabWindow(0).save(str(folder / f"{name}.png"))

    for values in (FIGHTER, MAGE):
        gm.start("rpg", **values)
    brannock = next(e for e in gm.client.session.characters.values() if e.title == "Brannock")
    gm.drop(BARROW)
    gm.click("Open the Compendium")
    until(lambda: isinstance(gm.front, CompendiumWindow))
    xdotool("type", "hoard")
    gm.click("Hoard", "Keep from the players")
    picture("compendium")
    xdotool("key", "ctrl+w")
    until(lambda: gm.front is gm.window)
    xdotool("key", "ctrl+t")
    gm.click("Add characters", "Brannock", "Ilse")
    link = share(gm)["Brannock"]
    gm.click("Done")
    with closing(Browser()) as browser:
        phone = browser.open(link)

        def whole_page():
            return phone.ask("document.body.textContent")

        phone.tap("Table")
        gm.click("Roll on a table")
        gm.roll("Roll on Treasure / Hoard", 5)
        assert "Flame tongue" in gm.log[0]
        picture("rolled")
        assert "Flame tongue" not in whole_page()
        gm.click("Give to Brannock")
        phone.tap("Sheet")
        phone.shows("A sword that burns <b>when drawn</b>.")
        assert "Hoard" not in whole_page()
        assert [str(each.name) for each in brannock.sheet.effects] == ["Flame tongue"]
        phone.run(lambda: phone.page.screenshot(path=folder / "given.png"))

        phone.tap("Add a treasure")
        phone.run(lambda: phone.page.screenshot(path=folder / "picker.png"))
        phone.tap("Name", role="textbox")
        phone.keys("black wax")
        phone.shows("Sealed with black wax.", "dialog[open]")
        phone.run(lambda: phone.page.screenshot(path=folder / "searched.png"))
        phone.tap("Grave wine")
        until(lambda: len(brannock.sheet["treasures"]) == 2)
        assert phone.errors == []
        assert all(each.startswith(link) for each in phone.requests)
    assert gm.workspace.save_all() == []
    saved = gm.workspace.path_of(brannock).read_text("utf-8")
    assert all(name in saved for name in ("Flame tongue", "Grave wine", "roll:melee"))
    gm.leave()


def test_a_gm_rolls_treasure_and_hands_it_to_a_player_on_a_phone(tmp_path):
    with virtual_screen(str(tmp_path)) as screen:
        environment = os.environ | screen.environment | {"QT_QPA_PLATFORM": "xcb"}
        command = [sys.executable, "-m", "tests.compendium.smoke_treasure", tmp_path]
        done = subprocess.run(command, env=environment, capture_output=True, timeout=300)
    errors = done.stderr.decode()
    assert (done.returncode, "Traceback" in errors) == (0, False), errors


if __name__ == "__main__":
    _app = QApplication(["sheetapp", *QT_ARGUMENTS])
    play(Path(sys.argv[1]))
