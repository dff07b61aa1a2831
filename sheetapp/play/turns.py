"""The order of a fight, and what ends as its turns go by."""

from collections.abc import Callable, Iterable, Sequence

from sheetapp.i18n import Text
from sheetapp.model import lapses
from sheetapp.model.actions import Action, Options
from sheetapp.model.changes import Change
from sheetapp.model.combatant import Combatant
from sheetapp.model.fight import Fight
from sheetapp.model.group_actions import initiative_for
from sheetapp.model.options import read_options
from sheetapp.model.roll import Roll
from sheetapp.model.sheet import Sheet
from sheetapp.play.group_rolls import results_of, roll_for_group
from sheetapp.play.open_character import OpenCharacter
from sheetapp.play.party import Party
from sheetapp.play.transaction import Transaction
from sheetapp.structs import replace


def _member(tx: Transaction, party: Party, seat_id: str) -> OpenCharacter | None:
    return tx.newcomers.get(seat_id) or party.member(seat_id)


def lapse(
    tx: Transaction,
    party: Party,
    seats: Iterable[str],
    lapsing: Callable[[Sheet], Sequence[Change]],
    label: Text,
) -> None:
    for member in filter(None, (_member(tx, party, seat) for seat in seats)):
        if changes := lapsing(tx.get(member).seen_as(party.game)):
            tx.edit(member, changes, label, party.game)


def go_on(tx: Transaction, party: Party, then: Fight, label: Text) -> None:
    """To another turn, with the end of whatever lasted until then."""
    now = tx.get(party)
    if 0 < now.round < then.round:
        lapse(tx, party, (seat.id for seat in now.seats), lapses.at_new_round, label)
        then = then.with_no_actions_taken()
    if (now.round, now.turn) != (then.round, then.turn):
        lapse(tx, party, [then.turn], lapses.at_own_turn, label)
    tx.put(party, then, label)


def used_up(
    action: Action, given: Options, in_force: Options
) -> Callable[[Sheet], Sequence[Change]]:
    """A group's roll takes only each one's first throw, so their effects are ended here."""

    def lapsing(sheet: Sheet) -> Sequence[Change]:
        options = {**in_force, **read_options(action.options, sheet, given)} if given else in_force
        return action.effects_on(sheet, options).lapses

    return lapsing


def throw_for_order(tx: Transaction, everyone: Sequence[Combatant], new_round: bool) -> None:
    party = tx.party()
    rule, acting = party.game.party.initiative, [each for each in everyone if each.acts]
    if not (rule and acting):
        return

    def finish(tx: Transaction, roll: Roll) -> None:
        fight, totals = tx.get(party), results_of(roll)
        lapse(tx, party, totals, used_up(party.game.action(rule.action), {}, {}), roll.title)
        fight = replace(fight, round=fight.round + new_round).ordered(totals)
        go_on(tx, party, fight.from_the_top(lambda seat: seat.id in totals), roll.title)

    roll_for_group(tx, party, initiative_for(acting, rule), finish, acting)


def present_at(tx: Transaction, party: Party) -> list[Combatant]:
    """Everyone who is present, as the transaction has left them so far."""
    return [
        Combatant(seat, tx.get(member).seen_as(party.game))
        for seat in tx.get(party).seats
        if (member := _member(tx, party, seat.id))
    ]


def begin_fight(tx: Transaction, label: Text) -> None:
    party = tx.party()
    everyone = present_at(tx, party)
    if party.game.party.initiative:
        throw_for_order(tx, everyone, new_round=False)
    else:
        acting = {each.seat.id for each in everyone if each.acts}
        go_on(tx, party, tx.get(party).next_turn(lambda seat: seat.id in acting), label)
