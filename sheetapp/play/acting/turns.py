"""The order of a fight, and what ends as its turns go by."""

from collections.abc import Callable, Sequence

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.options import read_options
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.group_actions import initiative_for
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.acting.group_rolls import (
    GroupRoll,
    combatant_in,
    end_effects,
    present_at,
    results_of,
)
from sheetapp.play.acting.token_turns import draw_token
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def end_turn(tx: Transaction, party: Party, label: Text) -> None:
    if (fight := tx.get(party)).turn:
        if not party.game.party.initiative_tokens:
            end_effects(tx, party, [fight.turn], effect_expiry.at_end_of_turn, label)
        tx.put(party, replace(fight, turn="", had_turn=fight.had_turn | {fight.turn}), label)


def begin_next_turn(tx: Transaction, party: Party, label: Text) -> Combatant | None:
    """Returns who acts now, or None if everyone has had their turn in this round.

    The turn of one who cannot act begins and ends at once, so that their effects run out too.
    Where tokens are drawn, nobody is next until the GM draws one.
    """
    if party.game.party.initiative_tokens:
        return None
    while seat := tx.get(party).next_seat:
        end_effects(tx, party, [seat.id], effect_expiry.at_start_of_turn, label)
        each = combatant_in(tx, party, seat)
        # Permission to act while down ends when the combatant recovers.
        seat = replace(seat, acts_while_down=seat.acts_while_down and each.is_down)
        tx.put(party, replace(tx.get(party).with_seat(seat), turn=seat.id), label)
        if each.acts:
            return each
        end_turn(tx, party, label)
    return None


def begin_next_round(tx: Transaction, party: Party, label: Text) -> Combatant | None:
    """Returns who acts now, or None if initiative is thrown for that."""
    if party.game.party.initiative_tokens:
        draw_token(tx, party)
        return None
    fight, rule = tx.get(party), party.game.party.initiative
    is_stale = rule and (
        not fight.ordered_in or 0 < rule.rounds <= fight.round + 1 - fight.ordered_in
    )
    if is_stale and not fight.keeps_order:
        throw_for_order(tx, new_round=True)
        return None
    tx.put(party, fight.in_next_round(), label)
    return begin_next_turn(tx, party, label)


def used_up(
    action: Action, given: Options, in_force: Options
) -> Callable[[Sheet], Sequence[Change]]:
    """Ends a member's one-roll effects, since a group roll uses only their action's throw."""

    def lapsing(sheet: Sheet) -> Sequence[Change]:
        options = {**in_force, **read_options(action.options, sheet, given)} if given else in_force
        ending = action.effects_on(sheet, options).endings
        return ending if ending and preview(action, sheet, options).throw else ()

    return lapsing


class InitiativeRoll(GroupRoll, frozen=True, kw_only=True):
    """In the middle of a round, the new order is for those whose turn has not yet come."""

    new_round: bool = False

    def action(self, tx: Transaction, party: Party) -> Action:
        assert party.game.party.initiative is not None
        return initiative_for(self.members(tx), party.game.party.initiative)

    def finish(self, tx: Transaction, party: Party, roll: Roll) -> None:
        assert party.game.party.initiative is not None
        action = party.game.action(party.game.party.initiative.action)
        end_effects(tx, party, self.seats, used_up(action, {}, {}), roll.title)
        if answer := next(iter(roll.answers.values()), ""):
            tx.put(party, replace(tx.get(party), initiative_answer=answer), roll.title)
        self.keep_drawn(tx, party, roll)
        self.reorder(tx, party, roll)

    def reorder(self, tx: Transaction, party: Party, roll: Roll) -> None:
        fight, totals = tx.get(party), results_of(roll)
        if self.new_round or not (fight.round and (fight.turn or fight.next_seat)):
            fight = fight.in_next_round()
        fight = fight.ordered(totals)
        is_under_way = fight.turn and not fight.had_turn.isdisjoint(totals)
        tx.put(party, fight if is_under_way else replace(fight, turn=""), roll.title)
        if not is_under_way:
            begin_next_turn(tx, party, roll.title)


def throw_for_order(tx: Transaction, new_round: bool) -> None:
    party = tx.party()
    acting = tuple(each.seat.id for each in present_at(tx, party) if each.acts)
    if party.game.party.initiative and acting:
        InitiativeRoll(party=party.id, seats=acting, new_round=new_round).start(tx)
