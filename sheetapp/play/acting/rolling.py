"""Drives a roll: throws or asks for its dice, applies its changes, and logs it."""

from contextlib import suppress

from sheetapp.dice import FaceSource
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.sheet.changes import Change, apply, left_standing, reversal
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


class RollRefused(Problem):
    def __init__(self, title: Text, reason: Text) -> None:
        super().__init__(joined(": ", [title, reason]))
        self.title, self.reason = title, reason


def take_options(tx: Transaction, action: Action, by: OpenCharacter | None) -> Options:
    """Those in force. An action that takes none, such as a rest, leaves them for the next."""
    next_roll = tx.mine.next_roll
    taken = action.accepted_options(next_roll.values) if next_roll.character in (None, by) else {}
    if taken:
        tx.mine = replace(tx.mine, next_roll=next_roll.keeping(next_roll.pinned))
    return taken


def begin(tx: Transaction, active: ActiveRoll) -> None:
    for other in tx.mine.rolls:
        same = (other.character, other.roll.action) == (active.character, active.roll.action)
        if same and other.is_waiting and (other.roll.cost or other.offers_choice):
            # Or the last spell of the day could be cast twice.
            raise RollRefused(other.roll.title, tr("Finish the one that is waiting first."))
    party, by = tx.play.party_for(tx.player), active.character
    seat = party.state.seat(by.id) if party and by else None
    if party and not active.party and (tx.mine.at_table or seat):
        active = replace(active, party=party.id)
    if party and active.party:
        from sheetapp.play.acting.public_rolls import veiling_of

        active = replace(active, veiling=veiling_of(active, tx.get(party)))
    advance(tx, active.tagged("secret") if tx.mine.in_secret else active)


def advance(
    tx: Transaction,
    active: ActiveRoll,
    dice: FaceSource | None = None,
    undone: ActiveRoll | None = None,
) -> None:
    """As far as it can go. `undone` is what undoing leaves of it, if not an undone roll."""
    try:
        roll = active.roll.played(dice or (None if tx.mine.real_dice else tx.player.dice))
        active = replace(active, roll=roll)
        _bring_forward(tx, active)
        if roll.outcome is None:
            # An amended roll that waits again no longer has the result that the log gave it.
            tx.update_roll(active)
            return
        label = tx.said = joined(": ", [roll.title, roll.headline])
        if active.supersedes:
            undone, active = active.supersedes, without_result(tx, active, stands=True)
            if active.character and active.character.is_open:
                # An offer that costs nothing can be undone too.
                tx.revert(active.character, tx.get(active.character), label)
        if active.finish:
            active.finish(tx, roll)
        is_new = not active.is_logged
        active = tx.update_roll(_applying(tx, active, roll.outcome.changes, label), log=True)
    except Problem as problem:
        raise RollRefused(active.roll.title, problem.text) from None
    tx.step.rolls.append((undone or active.tagged("undone"), active))
    if active.afterwards:
        active.afterwards(tx, active, is_new)


def abandon(tx: Transaction, active: ActiveRoll) -> None:
    """What it has cost by now stays spent. Of an offer that waits for its dice, nothing is."""
    if not active.is_waiting:
        return
    if active.supersedes:
        tx.update_roll(active.supersedes)
        return
    active = active.tagged("abandoned")
    # What was to be spent may be gone.
    with suppress(Problem, LookupError):
        label = joined(": ", [active.roll.title, tr("abandoned")])
        active = _applying(tx, active, active.roll.cost + active.roll.used_up, label)
    active = tx.update_roll(active, log=True)
    if active.applied:
        tx.step.rolls.append((active.tagged("undone"), active))


def let_go(tx: Transaction, active: ActiveRoll) -> None:
    abandon(tx, active)
    if tx.mine.roll and tx.mine.roll.number == active.number:
        tx.mine = replace(tx.mine, roll=None)


def lift(tx: Transaction, active: ActiveRoll) -> bool:
    """Erases a roll's own step, if nothing has come since and the step holds nothing else."""
    step = active.step
    is_own = step and step.states == {active.character: active.applied}
    if step and is_own and step.is_latest:
        tx.erase(step)
        return True
    return False


def without_result(tx: Transaction, active: ActiveRoll, stands: bool) -> ActiveRoll:
    """Ready to be played anew. Its own changes are taken back here, if their step `stands`."""
    outcome = (active.supersedes or active).roll.outcome
    if stands and active.applied:
        if outcome:
            active = replace(active, standing=left_standing(outcome.changes))
        _take_back(tx, active)
    return replace(_recall(tx, active), applied=None, step=None, supersedes=None)


def _take_back(tx: Transaction, active: ActiveRoll) -> None:
    """Keeps the edits made since. Raises a Problem if one of them is in the way."""
    if active.character and active.applied:
        game, title = active.roll.sheet.game, active.roll.title
        sheets = *active.applied, tx.get(active.character)
        before, after, now = (each.seen_as(game) for each in sheets)
        # The effects that the roll ended stay ended, and so does what their end did to a track.
        changes = reversal(apply(before, active.standing), after, now)
        tx.edit(active.character, changes, tr("Take back: {change}", change=title), game, title)


def _recall(tx: Transaction, active: ActiveRoll) -> ActiveRoll:
    """Takes back what it did to its targets. Raises a Problem if one has changed since."""
    if active.delivery is None:
        return active
    label = tr("Take back: {change}", change=active.roll.title)
    for target, (before, after) in active.delivery.struck.items():
        if tx.get(target).character != after.character:
            raise Problem(tr("{field} has been edited since that roll.", field=target.title))
        tx.revert(target, before, label)
    for undone, done in active.delivery.step.rolls:
        if done.is_owed and "undone" not in done.tags:
            tx.step.rolls.append((done, tx.update_roll(undone)))
    return replace(active, delivered="", delivery=None)


def _applying(
    tx: Transaction, active: ActiveRoll, changes: tuple[Change, ...], label: Text
) -> ActiveRoll:
    character, changes = active.character, active.to_make(changes)
    if not (changes and character and character.is_open):
        return active
    before = tx.get(character)
    game = tx.play.find_game(active.roll.sheet.game.id)
    tx.edit(character, changes, label, game, reason=active.roll.title, by_action=True)
    after = tx.get(character)
    if after.character == before.character:
        return active
    return replace(active, applied=(before, after), step=tx.step)


def _bring_forward(tx: Transaction, active: ActiveRoll) -> None:
    """What throws nothing does not displace a roll that is still wanted, and is only logged."""
    latest, throws = tx.mine.roll, bool(active.roll.faces) or active.is_waiting
    if latest and latest.number == active.number:
        return
    if active.of_group and tx.player.is_guest:
        # It shows the numbers of those whom they hit.
        return
    if latest and not throws and (latest.is_waiting or latest.impact):
        return
    if latest and latest.is_waiting and latest.is_owed:
        raise Problem(tr("Finish the one that is waiting first."))
    if latest and not latest.offers_choice:
        abandon(tx, latest)
    others = (each for each in tx.mine.rolls if each.number != active.number)
    tx.mine = replace(tx.mine, roll=active, choices=tuple(e for e in others if e.offers_choice))
    if throws:
        tx.tell(Topic.ATTENTION)
