"""Makes the pictures in docs/pictures anew: python -m tests.pictures"""

import os
import tempfile
from contextlib import closing
from itertools import chain
from pathlib import Path

import pypdfium2
from PySide6.QtCore import QPoint, QRect, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.play.commands.seats import AddFoes
from sheetapp.ui.application.app import QT_ARGUMENTS
from tests.ui.editor.author import Author
from tests.ui.first_steps import first_evening, first_session
from tests.ui.player import Player, settle
from tests.ui.table import share
from tests.web.browser import Browser

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
# The manual is narrower than the window, so these show only the part that the step is about.
CROPS = {
    "first-start": QRect(204, 78, 836, 410),
    "first-sheet": QRect(204, 78, 850, 420),
    "first-roll": QRect(1054, 78, 312, 330),
    "first-hurt": QRect(206, 184, 282, 312),
    "evening-table": QRect(0, 78, 1054, 345),
    "evening-hit": QRect(1054, 78, 312, 330),
}


def save(picture, name):
    """At this quality WebP is lossless, and a fraction of a PNG's size in the build."""
    assert picture.save(str(FOLDER / f"{name}.webp"), quality=100)


def shoot(player, name):
    player.workspace.save_all()
    # Until the dice have settled and the glow has faded.
    QTest.qWait(900)
    save(player.window.grab(), name)


def paper(player, sheet):
    path = player.data.root / "page.pdf"
    export_pdf([sheet], path, PaperOptions(), player.home.catalog)
    with pypdfium2.PdfDocument(path) as pdf:
        page = pdf[0].render(scale=1.2, rev_byteorder=True)
        image = QImage(
            bytes(page.buffer), page.width, page.height, page.stride, QImage.Format.Format_RGB888
        )
        save(image, "paper")


def phones(player, character):
    links, shots = share(player), []
    player.click("Done")
    with closing(Browser()) as browser:
        phone = browser.open(links[str(character.title)])

        def shoot_phone(shown):
            phone.shows(shown)
            shots.append(
                QImage.fromData(phone.run(lambda: phone.page.screenshot(animations="disabled")))
            )

        player.dice.will_show(6, 3, 4)
        phone.tap("Longsword", "No target")
        shoot_phone("Apply to…")
        phone.tap("Dice")
        shoot_phone("to succeed")
        phone.tap("Table")
        shoot_phone("Hurt")
    player.client.stop_sharing()
    whole = QImage(
        sum(each.width() + 12 for each in shots) - 12, shots[0].height(), QImage.Format.Format_RGB32
    )
    whole.fill(QColor("#8b857a"))
    with QPainter(whole) as painter:
        for place, each in enumerate(shots):
            painter.drawImage(place * (each.width() + 12), 0, each)
    save(whole, "phones")


def manual(player):
    for name in chain(first_session(player), first_evening(player)):
        QTest.qWait(900)
        save(player.front.grab(CROPS.get(name, player.front.rect())), name)


def editor(author):
    """Follows the steps of docs/homebrew.md."""

    def shoot_editor(name):
        QTest.qWait(900)
        save(author.editor_window.grab(), name)

    author.click("Make your own game")
    author.type("Name of the game", "Brave Mice")
    author.click("Fantasy")
    save(author.front.grab(), "editor-new")
    author.click("A full example, with gear and rules", "Make it")
    for old, new in (("Might", "Brawn"), ("Wits", "Cunning"), ("Charm", "Heart")):
        author.rename(old, new)
    author.rename("Health", "Grit")
    author.click("Change the card Card with Grit")
    author.fill("Title", "Body")
    author.click("New characters")
    shoot_editor("editor-characters")
    author.click("Sheet")
    author.select("Calling")
    author.click("Remove Calling", "Remove", "Move: Brawn")
    for result, name in enumerate(("Triumph", "At a price", "Trouble"), 1):
        author.fill(f"Result {result}: Name", name)
    author.click("Result 3: What happens", "Lose…", "Grit")
    shoot_editor("editor")
    author.select("Luck")
    author.pick_up(
        author.place("Luck").topLeft() + QPoint(5, 9), author.place("Grit").center() + QPoint(0, 20)
    )
    save(author.editor_window.grab(QRect(200, 47, 766, 400)), "editor-drag")
    QTest.keyClick(author.editor_window.windowHandle(), Qt.Key.Key_Escape)
    author.click("Printed page")
    shoot_editor("editor-page")
    author.click("Done")


def main(player):
    workspace, catalog = player.workspace, player.home.catalog
    for game in reversed(list(catalog)):
        workspace.new_example(game)
    settle()
    paper(player, player.sheet)
    player.click("Add an effect or a counter", "Arrows", "Add an effect or a counter", "Poisoned")
    player.roll("Initiative", 4)
    player.roll("Longsword", 4, 3, 6, 5, 2, 3)
    player.roll("Black Magic", 5, 4, 5, 2)
    shoot(player, "sheet")
    player.click("6 damage")

    ysolde = workspace.current
    player.start(
        "rpg", name="Brannock", rage=3, grace=1, armor="plate", shield=True, damage_taken=2
    )
    player.click("Party Table")
    for member in (ysolde, workspace.current):
        player.client.party_keeper.add_member(member)
    player.do(AddFoes({"name": "goblin", "protection": 1}, 2))
    settle()
    player.click("Add foes", "Barrow warlock")
    player.roll("Roll initiative", 6, 5, 4, 2, 1)
    player.click("Conditions of goblin 2", "Poisoned", "Target", "goblin 1")
    player.roll("Longsword", 5, 4, 3)
    shoot(player, "party")
    phones(player, ysolde)

    player.appearance.choose("theme", "dark")
    workspace.show(next(each for each in workspace.savers if each.character.name == "Tayanna"))
    settle()
    player.click("Options", "Success Number", "14")
    player.roll("Bow", 6, 6, 4, 3, 5)
    shoot(player, "dark")


if __name__ == "__main__":
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
    qInstallMessageHandler(lambda *_: None)
    app = QApplication(["sheetapp", *QT_ARGUMENTS])
    for pictures, user in ((manual, Player), (main, Player), (editor, Author)):
        with tempfile.TemporaryDirectory() as scratch:
            pictures(each := user(Path(scratch)))
            each.leave()
