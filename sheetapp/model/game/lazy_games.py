"""LazyGames: games by id, each loaded when it is first asked for."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from sheetapp.model.game.game import Cover, Game


class UnloadedGame(Struct, frozen=True):
    cover: Cover
    source: str
    load: Callable[[], Game | None]
    """Returns None if the game turns out to have a mistake."""


Listed: TypeAlias = dict[str, Game | UnloadedGame]


class LazyGames(MutableMapping[str, Game]):
    """Going through the ids loads nothing. `in` loads that game, since it may have a mistake."""

    def __init__(self, list_games: Callable[[], Listed] = dict) -> None:
        self._list_games = list_games

    @cached_property
    def listed(self) -> Listed:
        return self._list_games()

    def __getitem__(self, game_id: str) -> Game:
        found = self.listed[game_id]
        if isinstance(found, Game):
            return found
        if (game := found.load()) is None:
            del self.listed[game_id]
            raise KeyError(game_id)
        self.listed[game_id] = game
        return game

    def __setitem__(self, game_id: str, game: Game) -> None:
        self.listed[game_id] = game

    def __delitem__(self, game_id: str) -> None:
        del self.listed[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter([*self.listed])

    def __len__(self) -> int:
        return len(self.listed)

    def covers(self) -> dict[str, Cover]:
        return {game_id: each.cover for game_id, each in self.listed.items()}

    def sources(self) -> dict[str, str]:
        return {game_id: each.source for game_id, each in self.listed.items()}
