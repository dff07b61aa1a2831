"""The built-in games. No code outside this package names one of them, or any of their fields."""

from functools import cache, partial
from importlib import import_module

from sheetapp.assets import asset
from sheetapp.i18n import Message
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.covers import read_cover
from sheetapp.model.game.game import Cover, Game
from sheetapp.structs import replace

_ONCE_FREE = ("fate-accelerated", "ironsworn")
FROM_FILES = ("cairn", "24xx", *_ONCE_FREE)


def _from_code(game_id: str) -> Game:
    game: Game = import_module(f"sheetapp.games.{game_id}").GAME
    return game


def _homebrew(source: str, origin: str, translated: bool = False) -> Game:
    from sheetapp.homebrew import load

    return load(source, origin, translated)


@cache
def _from_file(game_id: str) -> Game:
    path = asset("resources", "games", f"{game_id}.toml")
    game = _homebrew(path.read_text("utf-8"), path.name, translated=True)
    return replace(game, is_bundled_file=True)


@cache
def _cover(game_id: str) -> Cover:
    cover = read_cover(asset("resources", "games", f"{game_id}.toml").read_text("utf-8"))
    assert cover is not None
    return replace(cover, tagline=Message(str(cover.tagline), {}), is_homebrew=False)


def catalog() -> Catalog:
    from_files = {game_id: partial(_from_file, game_id) for game_id in FROM_FILES}
    in_code = {game_id: partial(_from_code, game_id) for game_id in ("rpg", "stage", "precursor")}
    covers = {game_id: partial(_cover, game_id) for game_id in FROM_FILES}
    return Catalog({**in_code, **from_files}, _homebrew, _ONCE_FREE, covers)
