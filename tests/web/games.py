"""A character of every bundled game and of some homebrew, with every list in use."""

from pathlib import Path
from random import Random

from sheetapp import games
from sheetapp.assets import asset
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import ListField, in_words, read_values

_TESTS = Path(__file__).parent.parent
_FILES = {
    path.name: path
    for path in (
        *sorted(asset("resources", "starters").glob("*.toml")),
        _TESTS / "ui" / "games" / "everything.toml",
        _TESTS / "homebrew" / "games" / "blades.toml",
        _TESTS / "homebrew" / "games" / "omens.toml",
        _TESTS / "homebrew" / "games" / "troika.toml",
    )
}
GAMES = [*games.catalog().ids, *_FILES]


def character_of(name, catalog):
    if name in catalog.ids:
        game = catalog[name]
    else:
        source = _FILES[name].read_text("utf-8")
        game = catalog.load_homebrew(source, name)
        catalog.installed[game.id] = game
    values = dict(game.random_values(Random(1)))
    for field in game.fields:
        if isinstance(field, ListField) and not values.get(field.key):
            first = in_words(field.suggestions[0].values) if field.suggestions else {"name": "Some"}
            values[field.key] = [first]
    return Character(game.id, read_values(game.fields, values))
