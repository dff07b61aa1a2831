"""The faces that come with the app, for a character that has no portrait of its own."""

from base64 import b64encode
from random import Random

from sheetapp.assets import asset
from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.fields import Values

_OF_OLD = {
    "elf": tr("Elf"),
    "barbarian": tr("Barbarian"),
    "dwarf": tr("Dwarf"),
    "wizard": tr("Wizard"),
    "witch": tr("Witch"),
    "monk": tr("Monk"),
    "queen": tr("Queen"),
    "raider": tr("Raider"),
    "hood": tr("Hooded figure"),
}
_RARE = {
    "orc": tr("Orc"),
    "goblin": tr("Goblin"),
    "knight": tr("Knight"),
    "pirate": tr("Pirate"),
    "bandit": tr("Bandit"),
    "fox": tr("Fox"),
}
_OF_THE_FUTURE = {"astronaut": tr("Astronaut"), "cyborg": tr("Cyborg"), "hacker": tr("Hacker")}
FACES = _OF_OLD | _RARE | _OF_THE_FUTURE


def face(name: str) -> str:
    """As a portrait is stored."""
    drawing = asset("resources", "faces", f"{name}.svg").read_bytes()
    return f"data:image/svg+xml;base64,{b64encode(drawing).decode()}"


def random_values_with_face(game: Game, random: Random) -> Values:
    """The face is drawn last, so that a seed gives the values that it gave without one."""
    values = game.random_values(random)
    fitting = _OF_THE_FUTURE if game.icon == "rocket" else _OF_OLD
    return {**values, PORTRAIT.key: face(random.choice(list(fitting)))}
