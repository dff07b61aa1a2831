"""The bags that a party shares.

The fight stores each one. Every member's sheet holds a copy, so that odds, phones and paper need
know nothing of parties, and so that a character who leaves can go on drawing alone.
A copy says how many tokens are face down but not which, so nothing made from a sheet can tell.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from sheetapp.model.game.game import Game
from sheetapp.model.sheet.bag_changes import TakeOut
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import UNSEEN, BagState
from sheetapp.model.values.fields import Values
from sheetapp.model.values.records import updated
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.state import PlayState
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.model.party.fight import Fight
    from sheetapp.play.core.party import Party


def sharing_parties(play: PlayState) -> dict[OpenCharacter, Party]:
    """The party whose bags each character draws from. One who is in two uses their phone's."""
    # A later party wins.
    parties = [*play.parties.values(), play.party, *(each.party for each in play.players)]
    return {
        member: party
        for party in parties
        if party and party.game.party.bags
        for seat in party.state.seats
        if (member := party.member(seat.id)) and party.plays_along(seat.id)
    }


def bags_on(sheet: Sheet) -> Values:
    """The shared bags as the sheet has them. One that is as its game made it is left out."""
    return {key: sheet[key] for key in sheet.game.party.bags if sheet[key]}


def with_bags(sheet: Sheet, party: Party, fight: Fight) -> Sheet:
    """The sheet with the fight's bags in place of its own. It may be turned to another game."""
    own = sheet.for_game(party.game)
    bags = {key: _as_players_see(fight.bags.get(key)) for key in party.game.party.bags}
    if bags_on(own) == {key: bag for key, bag in bags.items() if bag}:
        return sheet
    character = replace(own.character, values=updated(own.character.values, bags))
    return Sheet(sheet.game, character.switched_to(sheet.game.id))


def _as_players_see(bag: Values | None) -> Values | None:
    state = BagState.of(bag)
    return bag and state._replace(face_down=(UNSEEN,) * len(state.face_down)).stored


def with_bags_of(fight: Fight, sheet: Sheet) -> Fight:
    """The fight with the sheet's copies as its bags. It still knows which tokens are face down."""
    bags = {}
    for key, bag in bags_on(sheet).items():
        state, known = BagState.of(bag), dict(enumerate(BagState.of(fight.bags.get(key)).face_down))
        face_down = (token or known.get(at, UNSEEN) for at, token in enumerate(state.face_down))
        bags[key] = state._replace(face_down=tuple(face_down)).stored
    return replace(fight, bags=bags)


def drawing_in_secret(changes: Iterable[Change], game: Game) -> Iterator[Change]:
    """The changes, with what they take from the party's bags laid face down."""
    for each in changes:
        if isinstance(each, TakeOut):
            yield replace(each, is_secret=each.key in game.party.bags)
        else:
            yield each


def copy_bags_to_members(play: PlayState) -> list[OpenCharacter]:
    """Returns those whose copy was out of date. This makes no undo step."""
    changed = []
    for member, party in sharing_parties(play).items():
        if (sheet := with_bags(member.sheet, party, party.state)) is not member.sheet:
            member.restore(sheet)
            changed.append(member)
    return changed
