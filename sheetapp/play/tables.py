"""The tables that a player may roll on, and where a text names one."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sheetapp.i18n import tr
from sheetapp.model.compendium.tables import Listed, Shelf
from sheetapp.model.game.game import Game
from sheetapp.play.core.compendium import Compendium
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState

_MOST_MENTIONS = 200


def shelf_of(play: PlayState, game: Game) -> Shelf:
    """With all that the GM keeps, so that it knows which other tables draw from that."""
    packs = play.compendium.of(game.id)
    return _shelf(play.compendium, game, (packs, packs.revision), str(tr("English")))


@lru_cache(maxsize=16)
def _shelf(compendium: Compendium, game: Game, _version: object, _language: str) -> Shelf:
    return Shelf(game.tables(), compendium.packs(game.id, is_guest=False))


def game_of(play: PlayState, player: Player) -> Game:
    return player.party.game if player.party else play.game_for(player.state)


def tables_for(play: PlayState, player: Player) -> Sequence[Listed]:
    shelf = shelf_of(play, game_of(play, player))
    return shelf.public if player.is_guest else shelf.listed


def has_unread_packs(play: PlayState, player: Player) -> bool:
    """Whether `tables_for` would have to read installed packs, which a launch must not wait for."""
    return not player.is_guest and play.compendium.has_unread_files(game_of(play, player).id)


def has_tables_to_roll(play: PlayState, player: Player) -> bool:
    """False where a game's only tables are its lists of names and gear, which few would roll on."""
    game = game_of(play, player)
    if game.rolls_on_tables or has_unread_packs(play, player):
        return True
    has_packed = any(pack.tables for pack in play.compendium.packs(game.id, is_guest=False))
    return has_packed and any(each.pack for each in tables_for(play, player))


class Mention(NamedTuple):
    start: int
    end: int
    table: Listed


def mentions(text: str, tables: Sequence[Listed]) -> list[Mention]:
    """Where the text names tables, in order. Of two names that overlap, the longer counts."""
    lowered, found = text.lower(), list[Mention]()
    for table in tables if text else ():
        if (name := str(table.name).strip()) and name.lower() in lowered:
            # A game's own lists have names such as "Weapons", which any note may have in passing.
            case = re.IGNORECASE if table.pack or " " in name else re.NOFLAG
            places = re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text, case)
            found += (Mention(*each.span(), table) for each in islice(places, _MOST_MENTIONS))
    kept: list[Mention] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if not kept or each.start >= kept[-1].end or each[:2] == kept[-1][:2]:
            kept.append(each)
    return kept[:_MOST_MENTIONS]
