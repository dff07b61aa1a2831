"""A guest's undo. It reaches their own steps alone, and keeps what others have done since."""

from sheetapp.i18n import Problem, tr
from sheetapp.model.merging.selective_undo import taken_back
from sheetapp.play.core.history import Step
from sheetapp.play.core.player import Player
from sheetapp.play.core.transaction import Transaction


def own_step(player: Player, redo: bool) -> Step | None:
    standing = [step for step in player.steps if not step.is_erased]
    gone = {step.takes_back for step in standing if not step.is_undone}
    steps = [step for step in standing if step not in gone and not step.takes_back]
    if redo:
        return next((step for step in steps if step.is_undone and step.is_next_to_redo), None)
    return next((step for step in reversed(steps) if not step.is_undone), None)


def turn_own_step(tx: Transaction, redo: bool) -> Step | None:
    step, own = own_step(tx.player, redo), tx.mine.shown
    if step is None:
        return None
    if redo or step.is_latest:
        tx.undo_or_redo(step)
        return step
    is_theirs_alone = own is not None and [*step.states] == [own]
    sheet = None
    if own and is_theirs_alone:
        game = tx.sheet(own).game
        sheet = taken_back(*(each.seen_as(game) for each in (*step.states[own], own.sheet)))
    if own is None or sheet is None:
        # Not what that was: it may be the GM's secret.
        raise Problem(tr("Someone has changed the same thing since. The GM can undo both."))
    tx.revert(own, sheet.seen_as(own.sheet.game), tr("Take back: {change}", change=step.label))
    tx.step.takes_back = step
    tx.step.rolls += [(done, tx.update_roll(undone)) for undone, done in step.rolls]
    return step
