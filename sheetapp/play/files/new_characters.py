"""Characters to start from: random ones, examples and duplicates."""

from collections.abc import Container
from pathlib import Path
from random import Random

from sheetapp.assets import asset
from sheetapp.i18n import storable_text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Cover, Game
from sheetapp.model.game.refitting import translated_example
from sheetapp.model.game.stock_portraits import random_values_with_face
from sheetapp.model.values.character import NAME, Character
from sheetapp.storage.characters.character_file import CharacterFile, with_new_id


def random_character(game: Game, taken_names: Container[str]) -> Character:
    made = [game.sheet(random_values_with_face(game, Random())).character for _ in range(8)]
    return next((each for each in made if each.name not in taken_names), made[0])


def example_path(game: Game | Cover) -> Path:
    return asset("resources", "examples", f"{game.id}.sheet")


def example_character(game: Game, catalog: Catalog) -> Character:
    return translated_example(game, CharacterFile(example_path(game), catalog).read())


def duplicate_of(character: Character, catalog: Catalog) -> Character:
    name = storable_text(tr("{name} (copy)", name=str(catalog.sheet(character).title)[:200]))
    return with_new_id(character.with_values({NAME: name}))
