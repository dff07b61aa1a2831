"""A character of every game that comes with the app, the starters too, with every list in use."""

from random import Random

from sheetapp import games
from sheetapp.assets import asset
from sheetapp.model.character import Character
from sheetapp.model.fields import ListField, in_words, read_values

STARTERS = sorted(asset("resources", "starters").glob("*.toml"))
GAMES = [*games.catalog().ids, *(path.name for path in STARTERS)]


def character_of(name, catalog):
    if name in catalog.ids:
        game = catalog[name]
    else:
        source = asset("resources", "starters", name).read_text("utf-8")
        game = catalog.load_homebrew(source, name)
        catalog.installed[game.id] = game
    values = dict(game.random_values(Random(1)))
    for field in game.fields:
        if isinstance(field, ListField) and not values.get(field.key):
            first = in_words(field.suggestions[0].values) if field.suggestions else {"name": "Some"}
            values[field.key] = [first]
    return Character(game.id, read_values(game.fields, values))
