"""The manual's first steps work as written, and Help > Manual shows their pictures."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextBrowser

from tests.ui.first_steps import first_evening, first_session
from tests.ui.player import settle


def test_the_first_steps_can_be_followed_and_each_has_its_picture(player):
    expected = [*first_session(player), *first_evening(player), "phones"]
    player.menu("Help", "Manual")
    document = player.find("Manual", QTextBrowser).document()
    assert re.findall(r'<img src="pictures/(.*?)\.webp"', document.toHtml()) == expected
    for name in expected:
        kind = QTextDocument.ResourceType.ImageResource
        assert document.resource(kind, QUrl(f"pictures/{name}.webp")).width() > 200


def test_the_start_page_opens_the_first_steps_whichever_page_was_read_last(player):
    player.menu("Help", "Manual")
    player.click("All pages")
    player.click("First steps", within=player.window.desk)
    assert player.find("Manual", QTextBrowser).source().fileName() == "manual.md"


def test_the_list_of_pages_leads_to_the_developers_pages_and_back(player):
    player.menu("Help", "Manual")
    player.click("All pages")
    pages = player.find("Manual", QTextBrowser)
    for link, title in (
        ("developers/README.md", "Developers' pages"),
        ("dice.md", "Dice notation and odds"),
        ("../dice.md", "Dice"),
    ):
        pages.anchorClicked.emit(QUrl(link))
        assert pages.document().firstBlock().text() == title


@pytest.mark.parametrize("page", ["First steps", "Party table", "Games", "Your own game"])
def test_every_paragraph_is_drawn_also_after_resizing(player, page):
    player.menu("Help", "Manual")
    pages = player.find("Manual", QTextBrowser)
    player.click(page, within=pages.window())
    for width in (820, 500):
        pages.window().resize(width, 600)
        settle()
        document = pages.document()
        blocks = [document.findBlockByNumber(n) for n in range(document.blockCount())]
        place_of = document.documentLayout().blockBoundingRect
        assert [each.text() for each in blocks if each.text() and not place_of(each).height()] == []
