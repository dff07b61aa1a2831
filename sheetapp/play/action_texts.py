"""The book's own words for a game's actions, which an installed pack may bring."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from sheetapp.model.compendium.pack import ActionText, Pack
from sheetapp.model.game.game import Game
from sheetapp.play.core.compendium import GamePacks
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState


class BookTexts(Struct, frozen=True):
    by_key: Mapping[str, list[tuple[Pack, ActionText]]]
    keys: Mapping[str, str]
    """For each action that has a text, that text's key. A move's stats all share one."""


_NONE = BookTexts({}, {})


def book_texts(play: PlayState, player: Player, game: Game) -> BookTexts:
    """In the window there are none until the packs are read, which a launch must not wait for."""
    compendium = play.compendium
    packs = compendium.of(game.id) if player.is_guest else compendium.loaded.get(game.id)
    return _texts(packs, packs.revision, game, player.is_guest) if packs else _NONE


@lru_cache(maxsize=16)
def _texts(packs: GamePacks, _revision: int, game: Game, is_guest: bool) -> BookTexts:
    by_key: dict[str, list[tuple[Pack, ActionText]]] = {}
    for pack in (each.for_players() if is_guest else each for each in packs.state):
        for text in pack.texts:
            by_key.setdefault(text.action, []).append((pack, text))
    keys = {}
    for action in (each.key for each in game.actions if by_key):
        # An action for a stat is called such as "face_danger_edge".
        cuts = ((action[:at], action[at + 1 :]) for at, c in enumerate(action) if c == "_")
        moves = (move for move, stat in cuts if stat in game.declared)
        if found := next((key for key in (action, *moves) if key in by_key), ""):
            keys[action] = found
    return BookTexts(by_key, keys)
