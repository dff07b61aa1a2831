"""Handing a roll's damage or healing to its targets."""

from collections.abc import Iterator, Sequence
from functools import partial

from sheetapp.i18n import Text, joined
from sheetapp.model.actions.action import Impact, Remark
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.group_actions import impact_on
from sheetapp.model.party.targets import Targets, targets_of
from sheetapp.play.acting import rolling
from sheetapp.play.acting.group_rolls import change_seated, results_of, roll_for_group
from sheetapp.play.acting.public_rolls import as_dealt, outcome_only
from sheetapp.play.core.active_roll import ActiveRoll, Delivery, Veiling
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def targets_for(
    party: Party | None, active: ActiveRoll | None, everyone: Sequence[Combatant] = ()
) -> Targets | None:
    """While the roll has something to hand out, and someone to take it."""
    if not (party and active and active.impact) or active.delivered:
        return None
    roll = active.roll
    everyone = [each for each in everyone or party.everyone() if party.plays_along(each.seat.id)]
    if roll.action.key == FREE:
        # A GM may roll a trap's blow so, which can hit the character in view too.
        is_foes = active.character and active.character.is_kept
        return targets_of(active.impact, everyone, roll.sheet.character.id if is_foes else "")
    here = roll.sheet.game is party.game
    return targets_of(active.impact, everyone, roll.sheet.character.id) if here else None


def inflict(
    tx: Transaction,
    party: Party,
    impact: Impact,
    targets: Sequence[Combatant],
    source: ActiveRoll | None = None,
    is_automatic: bool = False,
) -> None:
    """What `is_automatic` is done anew when its source is amended."""
    hides_numbers = any(each.seat.hides_numbers for each in targets)

    def finish(tx: Transaction, roll: Roll) -> None:
        told = joined(": ", [targets[0].name if len(targets) == 1 else "", roll.headline])
        if hides_numbers and tx.player.is_guest:
            names = joined(", ", [each.name for each in targets])
            told = joined(": ", [names, as_dealt(impact, targets, roll).headline])
        label = tx.said = joined(" · ", [source.roll.title if source else "", told])
        was = _join_step(tx, source, label) if source else None
        members = filter(None, (party.member(each.seat.id) for each in targets))
        before = {member: tx.get(member) for member in members}
        change_seated(tx, party, results_of(roll), label)
        if source and was:
            struck = {member: (sheet, tx.get(member)) for member, sheet in before.items()}
            delivery = Delivery(tx.step, struck) if is_automatic else None
            done = replace(source, delivered=told, delivery=delivery, tags=source.tags - {"undone"})
            tx.step.rolls.append((was, tx.update_roll(done)))

    cause = None
    if source:
        cause = Remark(
            joined(" · ", [source.log_entry.who, source.roll.title]), source.roll.headline
        )
    veiling: Veiling | None = outcome_only if source and source.veiling else None
    roll_for_group(
        tx,
        party,
        impact_on(targets, impact, cause),
        finish,
        targets,
        is_owed=True,
        veiling=partial(as_dealt, impact, targets) if hides_numbers else veiling,
        is_secret=bool(source and "secret" in source.tags),
    )


def _join_step(tx: Transaction, source: ActiveRoll, label: Text) -> ActiveRoll:
    """Where they can, the roll's own changes join the step, so that one undo takes back all.

    Gives what undoing the step leaves of the roll.
    """
    is_same_step = source.step is tx.step
    was_undone = "undone" in source.tags or bool(source.step and source.step.is_undone)
    joins = source.applied is None or is_same_step or was_undone or rolling.lift(tx, source)
    outcome, character = source.roll.outcome, source.character
    if (
        source.applied
        and joins
        and not is_same_step
        and outcome
        and character
        and character.is_open
    ):
        changes = source.to_make(outcome.changes)
        tx.edit(character, changes, label, source.roll.sheet.game, source.roll.title)
    earlier: Iterator[ActiveRoll] = (was for was, _ in tx.step.rolls if was.number == source.number)
    return next(earlier, source.tagged("undone") if joins else source)
