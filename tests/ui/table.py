"""The party table, as a GM sets it up and reads it."""

import json

from PySide6.QtWidgets import QLineEdit

from sheetapp.ui.party.row import CombatantRow
from sheetapp.ui.party.seats import Seats


def seat(player, game, *members):
    for values in members:
        player.start(game, **values)
    player.menu("View", "Party Table")
    player.click("Add characters", *(values["name"] for values in members))


def add_foes(player, name, *clicks):
    player.click("Add foes")
    player.box("Name").setText(name)
    player.click(*clicks, "Add")


def rows(player):
    shown = player.window.findChild(Seats).rows.values()
    return {str(row.view.name): row for row in sorted(shown, key=CombatantRow.y)}


def health(player):
    return {name: row.view.health_text for name, row in rows(player).items()}


def acting(player):
    (name,) = [name for name, row in rows(player).items() if "Acts now" in row.accessibleName()]
    return next(
        words for words in player.words(player.window.desk) if words.startswith("Round")
    ), name


def share(player, port=0):
    """The links, by their names. It keeps the port of an earlier time."""
    if not (stored := player.data.root / "sharing.json").exists():
        stored.write_text(json.dumps({"host": "127.0.0.1", "port": port}))
    player.click("Share")
    if player.client.sharing.shared is None:
        player.click("Start sharing")
    boxes = (each for each in player.window.findChildren(QLineEdit) if each.isVisible())
    named = {each.accessibleName(): each.text() for each in boxes}
    return {name[8:]: text for name, text in named.items() if name.startswith("Link of ")}
