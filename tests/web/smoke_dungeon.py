"""A whole dungeon, with the GM at the window and one player on a phone. It needs Chromium."""

from contextlib import closing, contextmanager

import pytest
from PySide6.QtWidgets import QTextBrowser

from tests.play.party.test_things import readings
from tests.play.support import FIGHTER, MAGE
from tests.ui.player import Player
from tests.ui.table import acting, health, seat, share
from tests.web.browser import Browser
from tests.web.network import until

SCOUT = {"name": "Wren", "rage": 1, "grace": 3, "melee_weapon": "Knife"}
PIT = "Grace to leap it, or fall for 1d6."
HOARD = "The chest holds 60 gold and a Red Elixir."


@pytest.fixture
def gm(qtbot, tmp_path):
    """Has seated three heroes and prepared three rooms."""
    made = Player(tmp_path / "data")
    made.resize(1366, 768)
    seat(made, "rpg", FIGHTER, MAGE, SCOUT)
    made.click("Prepare")
    rooms = [
        ("The pit", PIT, ()),
        ("The guardroom", "They dice by the fire.", ("Ditch goblin", "Ditch goblin: one more")),
        ("The vault", HOARD, ("Road bandit",)),
    ]
    for place, (name, notes, foe_clicks) in enumerate(rooms):
        made.click("New encounter")
        made.type("Name of the encounter", name, place)
        made.type("Notes", notes, place)
        if foe_clicks:
            made.click("Add a foe", index=place)
            made.click(*foe_clicks)
    made.click("Back to the table")
    yield made
    made.leave()


@pytest.fixture
def phone(gm):
    """Brannock's."""
    link = share(gm)["Brannock"]
    gm.click("Done")
    with closing(Browser()) as browser:
        tab = browser.open(link)
        yield tab
    assert tab.errors == []


def test_a_dungeon_is_played_in_few_clicks(gm, phone):
    clicks = {}
    heroes = {each.title: each for each in gm.client.session.characters.values()}

    @contextmanager
    def part(name):
        before = gm.clicks
        yield
        clicks[name] = gm.clicks - before

    def on_phone(taps, *faces):
        gm.dice.will_show(*faces)
        phone.tap(*taps)
        until(lambda: gm.dice.faces == [])

    def notes():
        return " ".join(gm.find("Notes", QTextBrowser).toPlainText().split())

    with part("entering"):
        gm.click("Start The pit")
    assert notes().startswith("Grace to leap it")

    with part("trap"):
        # The second button with his name asks him to throw on his phone.
        gm.click("Everyone rolls")
        gm.click("Brannock", index=1)
        gm.roll("Grace test", 2, 3, 4, 4)
        on_phone(["The GM asks you to roll"], 1, 4)
        assert sum("Grace test: 1 of 3 passed" in each for each in gm.log) == 1
        gm.click("Harm or heal", "1d6")
        gm.roll("Damage", 5)
    assert health(gm) == {"Brannock": "4/8", "Ilse": "4/8", "Wren": "8/8"}
    phone.shows("Wounds 8 → 4")

    with part("first fight"):
        gm.roll("Start The guardroom", 6, 1, 2, 5, 2)
        phone.shows("Round 1 · Your turn", "header")
        on_phone(["Axe", "Ditch goblin 2"], 5, 4, 3)
        gm.click("Next turn")
        assert acting(gm) == ("Round 1", "Ditch goblin 1")
        gm.click("Rusty knife")
        gm.roll("Wren", 5, 4, 4)
        gm.click("Next turn", "White Magic")
        gm.roll("Brannock", 5, 4, 1, 1)
        gm.click("Next turn", "Conditions of Wren", "Blessed")
        gm.press("Esc")
        # This throw would miss without the blessing.
        gm.click("Knife")
        gm.roll("Ditch goblin 1", 3, 3, 5)
        assert health(gm) == {
            "Brannock": "8/8",
            "Ditch goblin 1": "−1/4",
            "Ilse": "4/8",
            "Wren": "6/8",
            "Ditch goblin 2": "0/4",
        }
        gm.click("End the fight")

    with part("second fight"):
        gm.roll("Start The vault", 6, 1, 1, 6)
        phone.shows("Round 1 · Your turn", "header")
        on_phone(["Axe", "Road bandit"], 5, 4, 3)
        gm.click("Next turn")
        assert acting(gm) == ("Round 1", "Road bandit")
        gm.click("Cudgel")
        gm.roll("Ilse", 5, 4, 1)
        assert health(gm)["Ilse"] == "2/8"
        # The GM meant to strike Brannock.
        gm.click("Undo", "Cudgel")
        gm.roll("Brannock", 5, 4, 2)
        gm.click("Next turn", "Next turn", "Knife")
        gm.roll("Road bandit", 5, 4, 4)
        assert health(gm)["Road bandit"] == "0/6"
        gm.click("End the fight")
    assert health(gm) == {"Brannock": "5/8", "Ilse": "4/8", "Wren": "6/8"}
    assert notes() == HOARD

    with part("treasure"):
        gm.click("Loot", "Gold")
        gm.keypad(60, "Set")
        gm.click("Hand over an item", "Red Elixir", "The party’s own", "Into the party’s purse")
        assert readings(gm.client) == {"Gold": "60", "Red Elixir": ""}
        gm.click("Give Red Elixir to…", "Wren")
        phone.tap("Table", "The party’s Gold")
        phone.holds("Amount", "")
        phone.keys("25")
        phone.tap("Take")
        until(lambda: heroes["Brannock"].sheet["gold"] == 25)
    assert readings(gm.client) == {"Gold": "35"}
    assert [row["kind"] for row in heroes["Wren"].sheet["treasures"]] == ["red_elixir"]

    with part("rest"):
        gm.click("Rest", "Rest in camp")
    rested = {"Brannock": "6/8", "Ilse": "5/8", "Wren": "7/8"}
    assert health(gm) == rested
    phone.shows("Wounds 5 → 6")

    assert clicks["trap"] <= 6
    assert clicks == {
        "entering": 1,
        "trap": 6,
        "first fight": 13,
        "second fight": 12,
        "treasure": 11,
        "rest": 2,
    }
    gm.restart()
    assert (health(gm), readings(gm.client), notes()) == (rested, {"Gold": "35"}, HOARD)
