"""The portraits that come with the app, for a character that has none of its own."""

from base64 import b64encode
from random import Random

from sheetapp.assets import asset
from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.fields import Values

_FANTASY = {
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
_NEVER_RANDOM = {
    "orc": tr("Orc"),
    "goblin": tr("Goblin"),
    "knight": tr("Knight"),
    "pirate": tr("Pirate"),
    "bandit": tr("Bandit"),
    "fox": tr("Fox"),
}
_SCIENCE_FICTION = {"astronaut": tr("Astronaut"), "cyborg": tr("Cyborg"), "hacker": tr("Hacker")}
FACES = _FANTASY | _NEVER_RANDOM | _SCIENCE_FICTION


def face(name: str) -> str:
    """A stock portrait as a `data:` URL, which is how portraits are stored."""
    drawing = asset("resources", "faces", f"{name}.svg").read_bytes()
    return f"data:image/svg+xml;base64,{b64encode(drawing).decode()}"


def random_values_with_face(game: Game, random: Random) -> Values:
    """The portrait is picked last, so that it does not change the values that a seed gives."""
    values = game.random_values(random)
    fitting = _SCIENCE_FICTION if game.icon == "rocket" else _FANTASY
    return {**values, PORTRAIT.key: face(random.choice(list(fitting)))}
