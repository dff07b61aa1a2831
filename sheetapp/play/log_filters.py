"""Whose rolls the log shows."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from sheetapp.i18n import Text, joined, tr
from sheetapp.play.core.state import PlayState
from sheetapp.storage.app_files.log_entries import LogEntry

if TYPE_CHECKING:
    from sheetapp.model.party.fight import Fight


class LogFilter(Struct, frozen=True):
    label: Text
    character: str = ""
    party: str = ""


EVERYONE = LogFilter(tr("Everyone"))


def party_label(play: PlayState, fight: Fight) -> Text:
    """A party with no name is labelled with its game."""
    game = play.find_game(fight.game)
    game_name = game.short_name if game else fight.game
    return fight.name.strip() or joined(" · ", [fight.title, game_name])


def filters_on_offer(play: PlayState) -> list[LogFilter]:
    """Each party, and each character that has rolled, under the name that it last had."""
    entries = play.log.entries
    parties = [LogFilter(party_label(play, fight), party=key) for key, fight in play.fights.items()]
    names = {entry.character_id: entry.who for entry in reversed(entries) if entry.character_id}
    characters = (LogFilter(who, key) for key, who in names.items())
    return [EVERYONE, *parties, *sorted(characters, key=lambda each: str(each.label).casefold())]


def filtered(play: PlayState, entries: Iterable[LogEntry], chosen: LogFilter) -> list[LogEntry]:
    """A party's rolls are those made for it, and its members' rolls outside any party."""
    if chosen.character:
        return [entry for entry in entries if entry.character_id == chosen.character]
    if chosen.party:
        fight = play.fights.get(chosen.party)
        members = {seat.id for seat in fight.seats} if fight else set()
        return [
            entry
            for entry in entries
            if (entry.party == chosen.party if entry.party else entry.character_id in members)
        ]
    return list(entries)
