"""Starting a roll, and seeing it through."""

from functools import partial
from typing import Any

from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import Action, Options
from sheetapp.model.actions.free_roll import AT_LEAST, free_roll
from sheetapp.model.actions.offers import OfferId, Taken
from sheetapp.model.actions.options import MODIFIER, read_options
from sheetapp.model.actions.roll import Roll
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.sheet.changes import apply
from sheetapp.play.acting import rolling
from sheetapp.play.core.active_roll import ActiveRoll, Maker
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def start_roll(
    tx: Transaction,
    by: OpenCharacter | None,
    action: Action,
    given: Options,
    target: str | None = None,
) -> None:
    """A `target` is a seat. It is empty for a roll from a row of the table that has none."""
    play, player, blank = tx.play, tx.player, tx.play.game_for(tx.mine).sheet()
    first = tx.sheet(by) if by else blank
    fixed = read_options(action.options, first, given)
    options = {**rolling.take_options(tx, action, by), **fixed}
    party = play.party_for(player)
    party = party if party and by and party.has_seat(by.id) else None
    if party and by and player.is_guest:
        _require_able(party.combatant(party.seat(by.id)), party, action)

    def told(chosen: Options) -> Options:
        if not (party and by):
            return {}
        from sheetapp.model.party.table_options import not_overruled
        from sheetapp.play.acting.seated_rolls import told_to

        return not_overruled(told_to(party, by, first.game, target or ""), action, chosen)

    def plan(changed: Options) -> Roll:
        # A roll that waits has not ended its effects yet, and they count for that one alone.
        waiting = (e.roll for e in player.state.rolls if e.is_waiting and e.character is by)
        used_up = [change for each in waiting for change in each.used_up]
        sheet = apply(by.sheet.seen_as(first.game), used_up) if by else blank
        chosen = {**options, **changed}
        return Roll(action, sheet, {**told(chosen), **chosen})

    active = ActiveRoll(plan({}), play.now(), by, plan=plan, told=frozenset(told(options)))
    if party:
        from sheetapp.play.acting.seated_rolls import after_roll

        afterwards = partial(after_roll, party, target)
        defenders = (target,) if target and party.game.party.against else ()
        active = replace(active, afterwards=afterwards, involved=defenders)
    elif by is None and tx.mine.at_table:
        active = replace(active, maker=Maker("", tr("GM")))
    rolling.begin(tx, active)


def _require_able(own: Combatant, party: Party, action: Action) -> None:
    """The GM may roll for anyone. A player who is down needs the GM's leave to attack."""
    if party.game.party.attack(action.key) and own.is_down and not own.acts:
        reason = tr("{condition}. The GM can let you act.", condition=own.condition.label)
        raise rolling.RollRefused(action.label, reason)


def _waiting(tx: Transaction) -> ActiveRoll:
    if tx.mine.waiting is None:
        raise Problem(tr("No roll is waiting for that."))
    return tx.mine.waiting


class StartRoll(Command, frozen=True):
    character: int
    action: str
    options: Options

    def run(self, tx: Transaction) -> None:
        by = tx.character(self.character)
        start_roll(tx, by, tx.sheet(by).game.action(self.action), self.options)


class RollNotation(Command, frozen=True):
    """For the character in view, if there is one. What is typed at the table is the GM's."""

    notation: str
    target: int | None = None
    name: str = ""
    """A favourite's. What has none was typed, and is remembered."""

    def run(self, tx: Transaction) -> None:
        # The parser waits until it is needed, to keep it out of the launch.
        from sheetapp.dice.notation import parse_repeated

        dice, times = parse_repeated(self.notation)
        goal = {} if self.target is None else {AT_LEAST.key: self.target}
        by = None if tx.mine.at_table and not self.name else tx.mine.shown
        start_roll(tx, by, free_roll(dice, self.name or self.notation, times), goal)
        if not self.name:
            tx.then(partial(tx.play.log.remember, self.notation), Topic.LOG)


class RollAgain(Command, frozen=True):
    """The latest roll, on the sheets as they are now."""

    changed: Options

    def run(self, tx: Transaction) -> None:
        last = tx.mine.roll
        if not (last and last.plan and last.can_repeat):
            raise Problem(tr("There is no roll to repeat."))
        roll, changed = last.roll, dict(self.changed)
        declared = tuple(option for option in roll.action.options if option.key in changed)
        changed = read_options(declared, roll.sheet, changed)
        # An amended modifier, or a total that was asked for anew, stays.
        kept = {key: value for key, value in roll.options.items() if key not in last.told}
        again = last.plan({**kept, **changed})
        told = frozenset(again.options.keys() - kept.keys() - changed.keys())
        rolling.begin(tx, replace(last.repeated(again, tx.play.now()), told=told))


class Answer(Command, frozen=True):
    key: str

    def run(self, tx: Transaction) -> None:
        active = _waiting(tx)
        question = active.roll.question
        if question is None or all(answer.key != self.key for answer in question.answers):
            raise Problem(tr("That is not on offer."))
        rolling.advance(tx, replace(active, roll=active.roll.with_answer(self.key)))


class GiveFace(Command, frozen=True):
    """Of a real die."""

    face: int

    def run(self, tx: Transaction) -> None:
        active = _waiting(tx)
        if active.roll.wanted is None:
            raise Problem(tr("No roll is waiting for that."))
        if self.face not in (die := active.roll.wanted.die).faces:
            raise Problem(tr("A {die} cannot show “{face}”.", die=die.name, face=self.face))
        rolling.advance(tx, replace(active.tagged("real"), roll=active.roll.with_face(self.face)))


class ThrowTheRest(Command, frozen=True):
    def run(self, tx: Transaction) -> None:
        rolling.advance(tx, _waiting(tx), tx.player.dice)


def _amendable(tx: Transaction) -> ActiveRoll:
    if not (tx.mine.roll and tx.mine.roll.can_amend):
        raise Problem(tr("This roll can no longer be amended."))
    return tx.mine.roll


def _amend(tx: Transaction, old: ActiveRoll, changed: Options) -> None:
    """The dice stay as they fell; only what the new result calls for is thrown."""
    stands = old.applied is not None and not rolling.lift(tx, old)
    # Being told the difficulty of a roll that had none changes no result.
    had_result = old.roll.faces and (MODIFIER.key in changed or old.roll.success is not None)
    new = rolling.without_result(tx, old.tagged("amended") if had_result else old, stands)
    roll = replace(old.roll, options={**old.roll.options, **changed})
    new = replace(new, roll=roll, told=old.told.difference(changed))
    rolling.advance(tx, new, undone=old if stands or old.delivery else None)


class TakeOffer(Command, frozen=True):
    """Of the latest roll. `places` are those of the dice that were chosen."""

    offer: OfferId
    places: tuple[int, ...] = ()

    def run(self, tx: Transaction) -> None:
        old, taken = tx.mine.roll, Taken(OfferId(*self.offer), tuple(self.places))
        if not (old and any(map(taken.fits, old.offers))):
            raise Problem(tr("That is not on offer."))
        finished = old.supersedes if old.is_waiting else old
        rolling.advance(tx, replace(old, roll=old.roll.with_offer(taken), supersedes=finished))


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
    """The roll that waits, or with `everything` all that do."""

    everything: bool = False

    def run(self, tx: Transaction) -> None:
        for active in tx.mine.rolls if self.everything else (_waiting(tx),):
            rolling.abandon(tx, active)
