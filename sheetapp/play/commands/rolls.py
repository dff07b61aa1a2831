"""Starting a roll, and seeing it through."""

from functools import partial
from typing import Any

from sheetapp.dice.notation import parse_repeated
from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import AT_LEAST, favourite_roll, free_roll
from sheetapp.model.actions.offers import OfferId, Taken
from sheetapp.model.actions.options import MODIFIER, read_options
from sheetapp.play.acting import rolling
from sheetapp.play.acting.attempts import Aim, Attempt, start_attempt
from sheetapp.play.core.active_roll import ActiveRoll, Throwing
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.player import GivenFace
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def _waiting(tx: Transaction) -> ActiveRoll:
    if tx.mine.waiting is None:
        raise Problem(tr("No roll is waiting for that."))
    return tx.mine.waiting


class StartRoll(Command, frozen=True):
    """Takes an action, from a sheet, the party table, a phone or the command line."""

    character: int
    action: str
    options: Options
    targets: Aim = None
    favourite: str = ""
    """The name of a favourite roll, which is made in place of an action."""

    def run(self, tx: Transaction) -> None:
        by = tx.character(self.character)
        if self.favourite:
            action, options = favourite_roll(by.character, self.favourite)
        else:
            action, options = tx.sheet(by).game.action(self.action), self.options
        start_attempt(tx, by, action, options, self.targets)


class RollNotation(Command, frozen=True):
    """Rolls for the character in view, if there is one. What is typed at the table is the GM's."""

    notation: str
    target: int | None = None
    name: str = ""
    """A favourite's name. Notation without one was typed, and goes into the history."""

    def run(self, tx: Transaction) -> None:
        dice, times = parse_repeated(self.notation)
        goal = {} if self.target is None else {AT_LEAST.key: self.target}
        by = None if tx.mine.at_table and not self.name else tx.mine.shown
        start_attempt(tx, by, free_roll(dice, self.name or self.notation, times), goal)
        if not self.name:
            tx.then(partial(tx.play.log.remember, self.notation), Topic.LOG)


class RollAgain(Command, frozen=True):
    """Repeats the latest roll, on the sheets as they are now."""

    changed: Options
    targets: Aim = None
    """The earlier targets are not kept, so that a stray key harms nobody."""

    def run(self, tx: Transaction) -> None:
        last = tx.mine.roll
        if not (last and last.can_repeat):
            raise Problem(tr("There is no roll to repeat."))
        declared = tuple(each for each in last.roll.action.options if each.key in self.changed)
        changed, purpose = read_options(declared, last.roll.sheet, self.changed), last.purpose
        if isinstance(purpose, Attempt):
            # After a tie the rules call for another throw, which is against the same target.
            targets = purpose.targets if last.roll.mark == "tie" else None
            targets = targets if self.targets is None else self.targets
            replace(purpose.with_options(changed), heals=False).start(tx, targets)
        else:
            again = ActiveRoll(purpose, purpose.plan(tx), tx.play.now(), None, last.credit)
            rolling.begin(tx, replace(again, party=last.party))


class Answer(Command, frozen=True):
    key: str

    def run(self, tx: Transaction) -> None:
        active = _waiting(tx)
        question = active.roll.question
        tx.require_offered(question and any(each.key == self.key for each in question.answers))
        rolling.advance(tx, replace(active, roll=active.roll.with_answer(self.key)))


class GiveFace(Command, frozen=True):
    """Gives the face that a real die shows."""

    face: int

    def run(self, tx: Transaction) -> None:
        active = _waiting(tx)
        if active.roll.wanted is None:
            raise Problem(tr("No roll is waiting for that."))
        if self.face not in (die := active.roll.wanted.die).faces:
            raise Problem(die.cannot_show(self.face))
        rolling.advance(tx, replace(active.tagged("real"), roll=active.roll.with_face(self.face)))
        if latest := tx.mine.roll:
            face = tr("{label}: {value}", label=die.name, value=die.label(self.face))
            tx.step.label = tx.step.label or face
            before = tx.player.state
            before = replace(before, last_face=before.undoable_face)
            tx.mine = replace(tx.mine, last_face=GivenFace(before, tx.step, latest.roll))


class ThrowTheRest(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        rolling.advance(tx, _waiting(tx), tx.player.dice)


def _amendable(tx: Transaction) -> ActiveRoll:
    if not (tx.mine.roll and tx.mine.roll.can_amend):
        raise Problem(tr("This roll can no longer be amended."))
    return tx.mine.roll


def _amend(tx: Transaction, old: ActiveRoll, changed: Options) -> None:
    # Being told the difficulty of a roll that had none changes no result.
    had_result = old.roll.faces and (MODIFIER.key in changed or old.roll.success is not None)
    new = replace(old.tagged("amended") if had_result else old, roll=old.roll.with_options(changed))
    if isinstance(old.purpose, Attempt):
        new = replace(new, purpose=old.purpose.with_options(changed))
    rolling.replay(tx, old, new)


class TakeOffer(Command, frozen=True):
    """Takes an offer of the latest roll. `places` are the indexes of the chosen dice."""

    offer: OfferId
    places: tuple[int, ...] = ()

    def run(self, tx: Transaction) -> None:
        old, taken = tx.mine.roll, Taken(OfferId(*self.offer), tuple(self.places))
        if not (old and any(map(taken.fits, old.offers))):
            raise Problem(tr("That is not on offer."))
        roll = rolling.on_present_sheet(tx, old).with_offer(taken)
        state = Throwing(old.previous if old.is_waiting else old)
        rolling.advance(tx, replace(old, roll=roll, state=state))


class Amend(Command, frozen=True):
    modifier: int

    def run(self, tx: Transaction) -> None:
        _amend(tx, _amendable(tx), {MODIFIER.key: MODIFIER.field.read(self.modifier)})


class SetGoal(Command, frozen=True):
    """Tells the latest roll its difficulty, or the opponent's total, after the throw."""

    key: str
    value: Any

    def run(self, tx: Transaction) -> None:
        old = _amendable(tx)
        options = {each.key: each for each in old.roll.action.options if each.sets_goal}
        if (option := options.get(self.key)) is None:
            raise Problem(tr("That is not on offer."))
        changed = {self.key: option.read(old.roll.sheet, self.value)}
        if other := options.get(option.excludes):
            changed[other.key] = other.field.default
        _amend(tx, old, changed)


class Abandon(Command, frozen=True):
    """Gives up the roll that waits, or with `everything` all that do."""

    everything: bool = False

    def run(self, tx: Transaction) -> None:
        for active in tx.mine.rolls if self.everything else (_waiting(tx),):
            rolling.abandon(tx, active)
