"""The turns and rounds of a fight whose initiative is drawn from a bag of tokens."""

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.token_initiative import LEFT, TURN, token_draw
from sheetapp.model.sheet import effect_expiry
from sheetapp.play.acting.group_rolls import GroupRoll, end_effects, present_at, results_of
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def draw_token(tx: Transaction, party: Party) -> None:
    seats = tuple(each.seat.id for each in present_at(tx, party))
    _TokenRoll(party=party.id, seats=seats).start(tx)


def give_turn(tx: Transaction, party: Party, seat_id: str, label: Text) -> None:
    end_effects(tx, party, [seat_id], effect_expiry.at_start_of_turn, label)
    tx.put(party, replace(tx.get(party), turn=seat_id), label)


class _TokenRoll(GroupRoll, frozen=True, kw_only=True):
    """Someone may act several times in a round, or never, so effects count rounds as they end."""

    def action(self, tx: Transaction, party: Party) -> Action:
        return token_draw(self.members(tx))

    def finish(self, tx: Transaction, party: Party, roll: Roll) -> None:
        turn, left, label = results_of(roll)[TURN], results_of(roll)[LEFT], tx.said
        if not tx.get(party).round:
            self._begin_round(tx, party)
        fight = tx.get(party)
        seats = (replace(s, initiative=left.get(s.id, s.initiative)) for s in fight.seats)
        tx.put(party, replace(fight, seats=tuple(seats), turn=""), label)
        if not turn:
            end_effects(tx, party, self.seats, effect_expiry.at_end_of_turn, label)
            self._begin_round(tx, party)
        elif fight.seat(turn):
            give_turn(tx, party, turn, label)

    def _begin_round(self, tx: Transaction, party: Party) -> None:
        end_effects(tx, party, self.seats, effect_expiry.at_start_of_round, tx.said)
        tx.put(party, tx.get(party).in_next_round(), tx.said)
