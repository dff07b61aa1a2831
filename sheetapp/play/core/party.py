"""A party: its fight, with an undo history, and the open characters of those in it."""

from collections import Counter

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.model.party.things import Thing, things_of
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField, merged_bag
from sheetapp.play.core.history import History
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.structs import replace


class Party(History[Fight]):
    def __init__(self, party_id: str, game: Game, fight: Fight | None = None) -> None:
        super().__init__(fight or Fight(game.id))
        self.id, self.game = party_id, game
        self.members: dict[str, OpenCharacter] = {}
        """The open characters by seat id. One who left stays, so that Undo can seat them again."""
        self.faults: dict[str, Text] = {}
        """By seat id, why the character that is stored in the seat cannot be read."""
        self.is_mixed = False
        """Whether each member plays their own game, as the files that `serve` is given do."""
        self._things: tuple[object, object, tuple[Thing, ...]] = None, None, ()

    @property
    def title(self) -> Text:
        return self.state.title

    @property
    def things(self) -> tuple[Thing, ...]:
        """The party's own things, read again only when their records or the game change."""
        records, game, read = self._things
        if records is not self.state.things or game is not self.game:
            read = tuple(things_of(self.state.things, self.game))
            self._things = self.state.things, self.game, read
        return read

    def merged(self, now: Fight, start: Fight, end: Fight) -> Fight | None:
        """Only things, bags and counts of actions merge, because guests change nothing else."""
        from sheetapp.model.merging.things import merge_things

        three = now, start, end
        if (things := merge_things(start.things, now.things, end.things)) is None:
            return None
        bags = dict(now.bags)
        for key in self.game.party.bags:
            states = (each.bags.get(key) for each in (start, now, end))
            if (bag := merged_bag(self.game.find(key, BagField), *states)) is None:
                return None
            bags[key] = bag
        order, old, new = (
            replace(e, seats=tuple(replace(s, actions=0) for s in e.seats), things=(), bags={})
            for e in three
        )
        if old not in (order, new):
            return None
        has, had, gets = (Counter({s.id: s.actions for s in each.seats}) for each in three)
        fight, counts = order if old == new else new, has + gets - had
        seats = tuple(replace(seat, actions=counts[seat.id]) for seat in fight.seats)
        return replace(fight, seats=seats, things=things, bags={k: v for k, v in bags.items() if v})

    def seat(self, seat_id: str) -> Seat:
        if found := self.state.seat(seat_id):
            return found
        raise Problem(tr("They are no longer at the table."))

    def has_seat(self, seat_id: str) -> bool:
        return self.state.seat(seat_id) is not None

    def member(self, seat_id: str) -> OpenCharacter | None:
        found = self.members.get(seat_id)
        return found if found and found.is_open and not found.is_missing else None

    def present_member(self, seat_id: str) -> OpenCharacter:
        if (member := self.member(self.seat(seat_id).id)) is None:
            raise Problem(tr("They are no longer at the table."))
        return member

    def present(self, seat_id: str) -> Combatant:
        return self.combatant(self.seat(self.present_member(seat_id).id))

    def sheet_at(self, seat_id: str) -> Sheet:
        """The sheet of a present member, in the party's game."""
        return self.present_member(seat_id).sheet.for_game(self.game)

    def sheet_of(self, member: OpenCharacter) -> Sheet:
        """The sheet that the member plays here, even if the window shows another game's sheet."""
        return member.sheet if self.is_mixed else member.sheet.for_game(self.game)

    def plays_along(self, seat_id: str) -> bool:
        """Whether the member plays the party's game, so that its rules can harm or heal them."""
        member = self.member(seat_id)
        return not (self.is_mixed and member and member.sheet.game is not self.game)

    def combatant(self, seat: Seat) -> Combatant:
        if member := self.member(seat.id):
            return Combatant(seat, member.sheet.for_game(self.game))
        gone = self.members.get(seat.id)
        return Combatant(replace(seat, name=str(gone.title)) if gone else seat, None)

    def house_rule(self, key: str) -> bool:
        """Until the GM sets a rule for the table, it is on only if every sheet has it on."""
        if key in self.state.house_rules:
            return self.state.house_rules[key]
        sheets = [each.sheet for each in self.everyone() if each.sheet] or [self.game.sheet()]
        return all(sheet[key] for sheet in sheets)

    def everyone(self) -> list[Combatant]:
        return [*map(self.combatant, self.state.seats)]
