"""Moves a roll through its states: throws or asks for its dice, applies it, and logs it."""

from contextlib import suppress

from sheetapp.dice import FaceSource
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.offers import SheetEdits
from sheetapp.model.actions.record import Affected, differences
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import Change, apply, not_reversed, reversal
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.acting.face_down import dice_for
from sheetapp.play.core.active_roll import (
    Abandoned,
    ActiveRoll,
    Applied,
    Asking,
    Delivered,
    Resolved,
    Throwing,
)
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


class RollRefused(Problem):
    def __init__(self, title: Text, reason: Text) -> None:
        super().__init__(joined(": ", [title, reason]))
        self.title, self.reason = title, reason


def take_options(tx: Transaction, action: Action, by: OpenCharacter | None) -> Options:
    """Uses up the next roll's options. An action that accepts none, such as a rest, leaves them."""
    next_roll = tx.mine.next_roll
    taken = action.accepted_options(next_roll.values) if next_roll.character in (None, by) else {}
    if taken:
        tx.mine = replace(tx.mine, next_roll=next_roll.keeping(next_roll.pinned))
    return taken


def begin(tx: Transaction, active: ActiveRoll) -> None:
    for other in tx.mine.rolls:
        same = (other.character, other.roll.action) == (active.character, active.roll.action)
        if same and other.is_waiting and (other.roll.cost or other.offers_choice):
            # Otherwise the last spell of the day could be cast twice.
            raise RollRefused(other.roll.title, tr("Finish the one that is waiting first."))
    party, by = tx.play.party_for(tx.player), active.character
    if party and not active.party and (tx.mine.at_table or (by and party.has_seat(by.id))):
        active = replace(active, party=party.id)
    advance(tx, active.tagged("secret") if tx.mine.in_secret else active)


def advance(
    tx: Transaction,
    active: ActiveRoll,
    dice: FaceSource | None = None,
    undone: ActiveRoll | None = None,
) -> None:
    """Plays the roll until it must wait, or is resolved.

    Undoing the step gives the player `undone` back. By default that is this roll, tagged undone.
    """
    dice = dice or (None if tx.mine.real_dice else tx.player.dice)
    tx.is_secret |= "secret" in active.tags
    try:
        roll = active.roll.played(dice_for(tx, active, dice) if dice else None)
        previous = active.previous
        waiting = Asking(previous) if roll.question else Throwing(previous)
        state = Resolved() if roll.outcome else waiting
        active = replace(active, roll=roll, state=state, hidden=_hidden_in(tx, active))
        _bring_forward(tx, active)
        if active.is_waiting:
            # An amended roll that waits again no longer has the result that the log gave it.
            tx.update_roll(active)
            return
        tx.said = summary_of(tx, active)
        if previous:
            undone, active = previous, replace(active, standing=_take_back(tx, previous))
            if active.character and active.character.is_open:
                # Even an offer that costs nothing gets an undo step, so that it can be undone.
                tx.revert(active.character, tx.get(active.character), tx.said)
        is_first_result = not active.is_logged
        active = replace(active, state=active.purpose.apply(tx, active))
    except Problem as problem:
        raise RollRefused(active.roll.title, problem.text) from None
    active = tx.update_roll(active, log=bool(roll.faces) or not active.purpose.has_cause)
    tx.step.rolls.append((undone or active.tagged("undone"), active))
    active.purpose.follow_up(tx, active, is_first_result)


def summary_of(tx: Transaction, active: ActiveRoll) -> Text:
    """The roll's title and result, as its player may see them."""
    own = active.character.id if active.character else ""
    seen = active.visible_to(own) if tx.player.is_guest else None
    return joined(": ", [active.roll.title, (seen or active.roll).headline])


def _hidden_in(tx: Transaction, active: ActiveRoll) -> frozenset[str]:
    """The ids whose numbers the roll hides: unseated, hidden by the GM, or hidden earlier."""
    if not active.party:
        return frozenset()
    own = [active.character.id] if active.character else []
    shown = {s.id for s in tx.get(tx.play.parties[active.party]).seats if not s.hides_numbers}
    return active.hidden | {*own, *active.purpose.seats}.difference(shown)


def abandon(tx: Transaction, active: ActiveRoll) -> None:
    """Gives up a waiting roll. Its cost so far stays spent, but an unfinished offer is free."""
    if not active.is_waiting:
        return
    if active.previous:
        tx.update_roll(active.previous)
        return
    paid = Resolved()
    tx.is_secret |= "secret" in active.tags
    # What was to be spent may have been removed from the sheet meanwhile.
    with suppress(Problem, LookupError):
        label = joined(": ", [active.roll.title, tr("abandoned")])
        paid = change_roller(tx, active, active.roll.cost + active.roll.used_up, label)
    active = replace(active.tagged("abandoned"), state=Abandoned(paid.applied, paid.changes))
    active = tx.update_roll(active, log=True)
    if active.applied:
        tx.step.rolls.append((active.tagged("undone"), active))


def let_go(tx: Transaction, active: ActiveRoll) -> None:
    """Abandons the roll if it waits, and clears it from the player's tray."""
    abandon(tx, active)
    if tx.mine.roll and tx.mine.roll.number == active.number:
        tx.mine = replace(tx.mine, roll=None)


def replay(tx: Transaction, old: ActiveRoll, new: ActiveRoll) -> None:
    """Replaces a roll's result with that of `new`. Dice that have fallen stay as they are."""
    result, undone = old.previous or old, None
    if "undone" in old.tags:
        new = replace(new, tags=new.tags - {"undone"}, standing=())
    elif not erase_own_step(tx, result):
        new = replace(new, standing=_take_back(tx, result))
        undone = result if result.applied or isinstance(result.state, Delivered) else None
    advance(tx, replace(new, state=Throwing()), undone=undone)


def erase_own_step(tx: Transaction, active: ActiveRoll) -> bool:
    """Erases the roll's undo step, if it is the latest and holds only the roller's changes."""
    applied = active.applied
    if not (applied and applied.step.is_latest):
        return False
    is_own = applied.step.states == {active.character: (applied.before, applied.after)}
    if is_own:
        tx.erase(applied.step)
    return is_own


def _take_back(tx: Transaction, active: ActiveRoll) -> tuple[Change, ...]:
    """Reverses what a roll did, and returns the changes that are left standing.

    Later edits to the roller are kept. Raises a Problem if a later edit is in the way.
    """
    label, by = tr("Take back: {change}", change=active.roll.title), active.character
    if isinstance(state := active.state, Delivered):
        for target, (before, after) in state.struck.items():
            if tx.get(target).character != after.character:
                raise Problem(tr("{field} has been edited since that roll.", field=target.title))
            tx.revert(target, before, label)
        for undone, done in state.step.rolls:
            if done.purpose.is_owed and "undone" not in done.tags:
                tx.step.rolls.append((done, tx.update_roll(undone)))
    if not (by and active.applied):
        return active.standing
    changes, standing = _reversal_of(active, active.applied, tx.get(by))
    tx.edit(by, changes, label, active.roll.sheet.game, active.roll.title)
    return standing


def _reversal_of(
    active: ActiveRoll, applied: Applied, now: Sheet
) -> tuple[list[Change], tuple[Change, ...]]:
    """The changes that reverse the roll, and those of its own that they leave standing."""
    roll = active.roll
    before, after, now = (s.for_game(roll.sheet.game) for s in (applied.before, applied.after, now))
    standing = not_reversed(roll.outcome.changes) if roll.outcome else active.standing
    # The effects that the roll ended stay ended, and so does what their end did to a track.
    return reversal(apply(before, standing), after, now), standing


def on_present_sheet(tx: Transaction, active: ActiveRoll) -> Roll:
    """The roll with `present` set, so that its offers see edits made since the throw."""
    roll, result = active.roll, active.previous or active
    if active.character is None:
        return roll
    now = tx.get(active.character).for_game(roll.sheet.game)
    # If the roll's changes cannot be reversed, taking an offer is refused with that reason.
    with suppress(Problem):
        if applied := result.applied:
            now = apply(now, _reversal_of(result, applied, now)[0])
            # An effect that the roll itself has ended still counts for its offers.
            now = SheetEdits(applied.after, applied.before).effects_on(now)
        return replace(roll, present=now)
    return roll


def change_roller(
    tx: Transaction, active: ActiveRoll, changes: tuple[Change, ...], label: Text
) -> Resolved:
    """Applies changes to the roll's own character, and records what they did."""
    character, sheet, applied = active.character, active.roll.sheet, None
    if not (character and character.is_open):
        return Resolved()
    found = differences(sheet, apply(sheet, active.standing))
    if changes := tuple(change for change in changes if change not in active.standing):
        before, game = tx.get(character), tx.play.find_game(sheet.game.id)
        tx.edit(character, changes, label, game, reason=active.roll.title, by_action=True)
        if (after := tx.get(character)).character != before.character:
            applied = Applied(before, after, tx.step)
            found = differences(before.for_game(sheet.game), after.for_game(sheet.game)) + found
    return Resolved(applied, (Affected(character.id, "", found),) if found else ())


def _bring_forward(tx: Transaction, active: ActiveRoll) -> None:
    """Makes `active` the player's latest roll, unless it has no dice and the latest is needed."""
    latest, throws = tx.mine.roll, bool(active.roll.faces) or active.is_waiting
    if latest and latest.number == active.number:
        return
    if active.purpose.of_group and tx.player.is_guest:
        # Showing a group roll to a guest would reveal the numbers of whoever they hit.
        return
    is_undealt = latest and latest.impact and not (latest.purpose.of_group or latest.targets)
    if latest and not throws and (latest.is_waiting or is_undealt or active.purpose.has_cause):
        return
    if latest and latest.is_waiting and latest.purpose.is_owed:
        raise Problem(tr("Finish the one that is waiting first."))
    if latest and not latest.offers_choice:
        abandon(tx, latest)
    others = (each for each in tx.mine.rolls if each.number != active.number)
    tx.mine = replace(tx.mine, roll=active, choices=tuple(e for e in others if e.offers_choice))
    if throws:
        tx.tell(Topic.ATTENTION)
