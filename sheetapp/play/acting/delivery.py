"""Handing damage or healing to its targets, who each take it by their game's own action."""

from collections.abc import Mapping
from typing import ClassVar

from sheetapp.dice import Dice
from sheetapp.i18n import Text, joined
from sheetapp.model.actions.action import Action, Impact, Outcome
from sheetapp.model.party.group_actions import impact_on
from sheetapp.play.acting import rolling
from sheetapp.play.acting.group_rolls import GroupRoll, results_of
from sheetapp.play.core.active_roll import ActiveRoll, Credit, Delivered, Resolved
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


class ImpactRoll(GroupRoll, frozen=True, kw_only=True):
    """Delivers damage or healing as a separate roll, since a target may have to save or answer."""

    is_owed: ClassVar[bool] = True

    impact: Impact
    cause: ActiveRoll | None = None
    """The roll that dealt the damage or healing. None if the GM typed the amount."""
    dice: Dice | None = None
    """The dice that the GM typed in place of a number."""

    @property
    def has_cause(self) -> bool:
        return self.cause is not None

    def credit(self, tx: Transaction, party: Party) -> Credit:
        if self.cause and len(self.seats) > 1:
            return Credit(self.cause.log_entry.character_id, self.cause.log_entry.who)
        return super().credit(tx, party)

    def action(self, tx: Transaction, party: Party) -> Action:
        return impact_on(self.members(tx), self.impact, self.dice, is_typed=not self.cause)

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        party, cause = tx.play.parties[self.party], self.cause
        names = {each.seat.id: each.name for each in self.members(tx)}
        tx.said = self._summary(tx, active, [*names.values()])
        results: Mapping[str, Outcome] = results_of(active.roll)
        words = {seat: (each.summary, each.tone or "plain") for seat, each in results.items()}
        if cause is None:
            resolved = super().apply(tx, active)
            return self.with_results(tx, resolved, words) if len(words) > 1 else resolved
        undone = _join_step(tx, cause)
        before = {member: tx.get(member) for member in filter(None, map(party.member, names))}
        resolved = super().apply(tx, active)
        state = Delivered(
            cause.applied,
            self.with_results(tx, resolved, words).changes + cause.changes,
            step=tx.step,
            struck={member: (sheet, tx.get(member)) for member, sheet in before.items()},
            lines=() if active.roll.faces else active.roll.lines,
        )
        done = replace(cause, state=state, targets=tuple(names.values()))
        done = replace(done, hidden=cause.hidden | active.hidden, tags=cause.tags - {"undone"})
        tx.step.rolls.append((undone, tx.update_roll(done)))
        return resolved

    def _summary(self, tx: Transaction, active: ActiveRoll, names: list[Text]) -> Text:
        seen = active.visible_to("") if tx.player.is_guest else None
        whom = joined(", ", names) if seen or len(names) == 1 else ""
        told = joined(": ", [whom, (seen or active.roll).headline])
        return joined(" · ", [self.cause.roll.title if self.cause else "", told])


def _join_step(tx: Transaction, cause: ActiveRoll) -> ActiveRoll:
    """Moves the cause's own changes into this step if it can, so that one undo takes back all.

    They are in an earlier step if a target made the delivery wait for dice or an answer.
    Returns the cause as it is to be once this step is undone.
    """
    earlier: list[ActiveRoll] = [was for was, _ in tx.step.rolls if was.number == cause.number]
    if earlier:
        return earlier[0]
    applied, outcome = cause.applied, cause.roll.outcome
    if applied and outcome:
        if not (applied.step.is_undone or rolling.erase_own_step(tx, cause)):
            return cause
        rolling.change_roller(tx, cause, outcome.changes, tx.said)
    return cause.tagged("undone")
