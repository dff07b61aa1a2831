"""What a player looks at, sets for the next roll, and takes back."""

from functools import partial
from typing import Any

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.options import MODIFIER
from sheetapp.play.acting.seated_rolls import options_from_table
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.player import GivenFace
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


class Show(Command, frozen=True):
    character: int | None
    """With None, the start page."""

    def run(self, tx: Transaction) -> None:
        shown = None if self.character is None else tx.character(self.character)
        tx.mine = replace(tx.mine, shown=shown, at_table=False)
        if shown and tx.play.party and not tx.player.is_guest:
            from sheetapp.play.seating import follow

            follow(tx, shown)


class UseRealDice(Command, frozen=True):
    real: bool

    def run(self, tx: Transaction) -> None:
        tx.mine = replace(tx.mine, real_dice=bool(self.real))


class RollInSecret(Command, frozen=True):
    """Until it is switched off, no roll reaches a phone or a chat."""

    secret: bool

    def run(self, tx: Transaction) -> None:
        tx.require(not tx.player.is_guest)
        tx.mine = replace(tx.mine, in_secret=bool(self.secret))


class SetOption(Command, frozen=True):
    key: str
    value: Any
    """None stands for the option's default."""

    def run(self, tx: Transaction) -> None:
        sheet, now = tx.play.options_sheet(tx.player, tx.mine), tx.mine.next_roll
        offered = {o.key: o for o in (MODIFIER, *(sheet.game.roll_options if sheet else ()))}
        tx.require_offered(self.key in offered)
        option, sheet = offered[self.key], sheet or tx.play.game_for(tx.mine).sheet()
        value = option.field.default if self.value is None else option.read(sheet, self.value)
        overrules = (
            type(self.value) is int and option is not MODIFIER and _may_be_told(tx, self.key)
        )
        if value == option.field.default and not overrules:
            then = now.keeping(now.values.keys() - {self.key})
        else:
            then = now.keeping(now.values.keys() - {option.excludes})
            then = then._replace(values={**then.values, self.key: value})
        tx.mine = replace(tx.mine, next_roll=then)


def _may_be_told(tx: Transaction, key: str) -> bool:
    """Whether the table may fill the option in, so that its usual number says something too."""
    party = tx.play.party_for(tx.player)
    if tx.mine.at_table or not (party and tx.mine.shown):
        return tx.mine.at_table
    return key in options_from_table(party, tx.mine.shown, tx.sheet(tx.mine.shown).game)


class PinOption(Command, frozen=True):
    key: str
    pinned: bool

    def run(self, tx: Transaction) -> None:
        now = tx.mine.next_roll
        pinned = now.pinned | {self.key} if self.pinned else now.pinned - {self.key}
        tx.mine = replace(tx.mine, next_roll=now._replace(pinned=pinned).keeping(now.values))


class Undo(Command, frozen=True):
    """Undoes the player's own latest step, and keeps what others have done since."""

    redo: bool = False

    def run(self, tx: Transaction) -> None:
        if step := tx.play.next_step(tx.player, self.redo):
            tx.undo_or_redo(step)
            if (face := tx.mine.undoable_face) and face.step is step:
                _ask_face_again(tx, face)


def _ask_face_again(tx: Transaction, face: GivenFace) -> None:
    """A result that the face led to stays in the log, as undone. The roll goes on as a new one."""
    before = face.before
    if (roll := before.roll) and not roll.is_logged:
        roll = replace(roll, number=ActiveRoll(roll.purpose, roll.roll, roll.time).number)
    again = replace(tx.mine, roll=roll, choices=before.choices, last_face=before.last_face)
    tx.then(face.step.forget)
    # This must follow the undo, which gives the player the undone roll.
    tx.then(partial(tx.set_state, tx.player, again))
    tx.tell(Topic.ATTENTION)


class TakeBackRoll(Command, frozen=True):
    """The GM takes back what anyone's roll did, by its number in the log."""

    number: int

    def run(self, tx: Transaction) -> None:
        tx.require(not tx.player.is_guest)
        if not (steps := tx.play.steps_of_roll(self.number)):
            raise Problem(tr("That roll has changed nothing that can be taken back."))
        for step in steps:
            tx.cancel(step, tr("Take back: {change}", change=steps[0].label))


class ClearLog(Command, frozen=True):
    bring_back: bool = False

    def run(self, tx: Transaction) -> None:
        tx.require(not tx.player.is_guest)
        tx.then(tx.play.log.bring_back if self.bring_back else tx.play.log.clear, Topic.LOG)
