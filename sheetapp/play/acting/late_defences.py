"""Letting a target defend against a hit that came before the GM could offer that.

An attack from a phone does not wait for the GM, and "Apply to…" names its target after the throw.
The hit is then taken back, the defence is thrown, and the same dice are judged against it.
"""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.play.acting import rolling
from sheetapp.play.acting.attempts import Attempt
from sheetapp.play.acting.group_rolls import combatant_in
from sheetapp.play.acting.seated_rolls import count_action
from sheetapp.play.core.active_roll import ActiveRoll, Delivered, Resolved, Throwing
from sheetapp.play.core.party import Party
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


class OpenHit(NamedTuple):
    attack: ActiveRoll
    target: Combatant
    """As it was before the hit."""


def open_hits(play: PlayState, party: Party) -> Iterator[OpenHit]:
    """The players' latest rolls that hit in this turn, and whose target has not changed since."""
    now = party.state.round, party.state.turn
    for attack in (each.state.roll for each in play.players if party.game.party.defences):
        if not (attack and attack.party == party.id and isinstance(attack.state, Delivered)):
            continue
        if attack.is_void or getattr(attack.purpose, "defensible_in", None) != now:
            continue
        for member, (before, after) in attack.state.struck.items():
            if (seat := party.state.seat(member.id)) and member.holds(after):
                yield OpenHit(attack, Combatant(seat, before.for_game(party.game)))


class LateDefence(Attempt, frozen=True, kw_only=True):
    hit: OpenHit

    is_repeatable: ClassVar[bool] = False

    def plan(self, tx: Transaction) -> Roll:
        assert self.hit.target.sheet is not None
        return replace(super().plan(tx), sheet=self.hit.target.sheet)

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        if self._is_open(tx, active):
            for step in tx.play.steps_of_roll(self.hit.attack.number):
                tx.cancel(step, tx.said)
        return super().apply(tx, active)

    def follow_up(self, tx: Transaction, active: ActiveRoll, is_first_result: bool) -> None:
        super().follow_up(tx, active, is_first_result)
        if self._is_open(tx, active):
            self._judge_anew(tx, tx.play.parties[active.party])

    def _is_open(self, tx: Transaction, active: ActiveRoll) -> bool:
        """The attacker may have undone or amended the hit while the defence waited for dice."""
        steps = tx.play.steps_of_roll(self.hit.attack.number)
        state = self.hit.attack.state
        return isinstance(state, Delivered) and steps[:1] == [state.step]

    def _judge_anew(self, tx: Transaction, party: Party) -> None:
        old, mine = self.hit.attack, tx.mine
        assert isinstance(old.purpose, Attempt)
        assert old.character is not None
        told = old.purpose.told_by(combatant_in(tx, party, self.hit.target.seat))
        new = replace(old, roll=old.roll.with_options(told), state=Throwing(), standing=())
        # The roll is another player's, so it must neither wait in the GM's tray nor stay there.
        tx.mine = replace(mine, roll=None, choices=(), real_dice=False, in_secret=False)
        rolling.advance(tx, new)
        count_action(tx, party, old.character.id, old.roll.action)
        judged = next(done for _, done in reversed(tx.step.rolls) if done.number == old.number)
        tx.mine = mine
        tx.then(partial(tx.show_roll, judged))
