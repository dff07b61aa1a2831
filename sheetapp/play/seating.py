"""Bringing a party to the table, and newcomers into its fight."""

import math
import os
from collections.abc import Iterable, Sequence
from functools import partial

from sheetapp.i18n import Problem, Text, storable_text, tr
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import MOST_SEATS, Seat, Side
from sheetapp.model.party.group_actions import standing_of
from sheetapp.model.party.prepared import numbered
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, Character
from sheetapp.model.values.fields import Values
from sheetapp.play.acting.group_rolls import combatant_in, results_of
from sheetapp.play.acting.turns import InitiativeRoll
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.shared_bags import bags_on, with_bags
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.house_rules import apply_house_rules
from sheetapp.storage.characters.embedded_characters import FIRST_RELEASE_FOE, read_kept
from sheetapp.structs import replace


def bring_to_table(tx: Transaction, party_id: str, game: Game) -> Party:
    play = tx.play
    party = play.parties.get(party_id) or _opened(play, party_id, game)

    def bring() -> None:
        play.party = play.parties[party_id] = party
        play.characters |= {each.key: each for each in party.members.values() if each.is_kept}

    if party is not play.party:
        tx.then(bring, Topic.PARTY)
    return party


def follow(tx: Transaction, shown: OpenCharacter) -> None:
    """Brings the party of the character in view to the table, if it has a party."""
    party_id = tx.play.party_of(shown)
    if party_id and (game := tx.play.find_game(tx.play.fights[party_id].game)):
        bring_to_table(tx, party_id, game)


def _opened(play: PlayState, party_id: str, game: Game) -> Party:
    party = Party(party_id, game, play.stored_fights.get(party_id))
    for seat in party.state.seats:
        if seat.kept is None:
            continue
        try:
            sheet = read_kept(seat.kept, game, play.catalog)
        except Problem as problem:
            party.faults[seat.id] = problem.text
            continue
        party.members[seat.id] = _kept(play, sheet.character, seat.id)
        each = party.combatant(seat)
        if FIRST_RELEASE_FOE in seat.kept and each.acts and each.health and each.health[0] <= 0:
            # In the first release, a foe was down at 0 health in every game.
            party.state = party.state.with_seat(replace(seat, is_out=True))
    return party


def _kept(play: PlayState, character: Character, seat_id: str) -> OpenCharacter:
    return OpenCharacter(replace(character, id=seat_id), play.catalog, is_kept=True)


def add_foes(tx: Transaction, foe: Sheet, count: int) -> None:
    label = tr("Add {name}", name=foe.title)
    take_places(tx, seat_foes(tx, [(foe.character, max(1, count))], label), label)


def seat_foes(
    tx: Transaction, kinds: Iterable[tuple[Character, int]], label: Text
) -> list[Combatant]:
    """Seats that many of each kind of foe, and numbers those that share a name."""
    party, play = tx.party(), tx.play
    taken = {str(party.combatant(seat).name) for seat in tx.get(party).seats}
    foes, kinds_by_id = [], {}
    for character, count in kinds:
        name = character.name or storable_text(tr("Foe"))
        for own in numbered(name, min(count, MOST_SEATS + 1), taken):
            taken.add(own)
            values = {NAME: own, **tx.get(party).house_rules}
            foes.append(_kept(play, character.with_values(values), os.urandom(8).hex()))
            kinds_by_id[foes[-1].id] = "" if own == name else name
    tx.then(lambda: play.characters.update({foe.key: foe for foe in foes}))
    return seat(tx, foes, "foes", label, kinds_by_id)


def seat(
    tx: Transaction, newcomers: Sequence[OpenCharacter], side: Side, label: Text, kinds: Values
) -> list[Combatant]:
    """`kinds` has, by id, the names that foes had before they were numbered."""
    party = tx.party()
    fight = tx.get(party)
    if len(fight.seats) + len(newcomers) > MOST_SEATS:
        raise Problem(tr("The table seats at most {limit}.", limit=MOST_SEATS))
    # The party's keeper writes what a kept character holds.
    seats = [Seat(e.id, str(e.title), side, kept={} if e.is_kept else None) for e in newcomers]
    seats = [replace(each, kind=kinds.get(each.id, "")) for each in seats]
    tx.put(party, replace(fight, seats=(*fight.seats, *seats)), label)
    tx.newcomers |= {each.id: each for each in newcomers}
    tx.then(partial(party.members.update, tx.newcomers))
    apply_house_rules(tx, party, newcomers, label)
    _join_bags(tx, party, newcomers, not fight.seats, label)
    return [
        Combatant(s, tx.get(e).for_game(party.game)) for s, e in zip(seats, newcomers, strict=True)
    ]


def _join_bags(
    tx: Transaction, party: Party, newcomers: Sequence[OpenCharacter], are_first: bool, label: Text
) -> None:
    """The first to sit down brings their bags along. The others take up the party's."""
    for member in newcomers if party.game.party.bags else ():
        if are_first and not tx.get(party).bags:
            bags = bags_on(tx.get(member).for_game(party.game))
            tx.put(party, replace(tx.get(party), bags=bags), label)
        tx.put(member, with_bags(tx.get(member), party, tx.get(party)), label)


class _NewcomersInitiative(InitiativeRoll, frozen=True, kw_only=True):
    """Puts newcomers into an order that was already thrown. Nobody else moves."""

    label: Text

    def plan(self, tx: Transaction) -> Roll:
        party = tx.play.parties[self.party]
        rule, answer = party.game.party.initiative, tx.get(party).initiative_answer
        options = {rule.asks.key: answer} if rule and rule.asks and answer else {}
        return replace(super().plan(tx), options=options)

    def reorder(self, tx: Transaction, party: Party, roll: Roll) -> None:
        fight, rule = tx.get(party), party.game.party.initiative

        def standing(seat: Seat) -> tuple[float, ...]:
            if seat.initiative is None or rule is None:
                return (-math.inf,)
            return standing_of(combatant_in(tx, party, seat), seat.initiative, rule)

        for seat_id, total in results_of(roll).items():
            if own := fight.seat(seat_id):
                own = replace(own, initiative=total)
                others = [each for each in fight.seats if each.id != seat_id]
                later = (i for i, each in enumerate(others) if standing(each) < standing(own))
                fight = fight.moved(own, next(later, len(others)))
        tx.put(party, fight, self.label)


def take_places(tx: Transaction, newcomers: Sequence[Combatant], label: Text) -> None:
    party, seats = tx.party(), tuple(each.seat.id for each in newcomers)
    if party.game.party.initiative and seats and tx.get(party).ordered_in:
        _NewcomersInitiative(party=party.id, seats=seats, label=label).start(tx)
