"""What one command would change. Nothing is touched until it has run to its end."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from sheetapp.i18n import Problem, Text, storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.changes import Change, apply
from sheetapp.model.sheet.journal import with_descriptions_kept, with_gains_noted
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.play.core.compendium import GamePacks
from sheetapp.play.core.events import Event, Topic
from sheetapp.play.core.history import History, States, Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player, PlayerState
from sheetapp.play.core.shared_bags import (
    drawing_in_secret,
    sharing_parties,
    with_bags,
    with_bags_of,
)
from sheetapp.play.core.state import PlayState
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.play.core.active_roll import ActiveRoll
    from sheetapp.play.core.party import Party

_State = TypeVar("_State")
# Rolls have the positive numbers in the log.
_LINE_NUMBERS = count(-1, -1)


class Transaction:
    def __init__(self, play: PlayState, player: Player) -> None:
        self.play, self.player = play, player
        self.mine = player.state
        """The player's state as it will be after the command."""
        self.step = Step(player, play.party.id if play.party and self.mine.at_table else "")
        self.said: Text = ""
        self.is_secret = self.mine.in_secret
        """Whether what the command draws from a party's bags is laid face down."""
        self.newcomers: dict[str, OpenCharacter] = {}
        """The characters that the command seats, who are not yet party members."""
        self._states: dict[History[Any], Any] = {}
        self._reverted: set[History[Any]] = set()
        self._erased: Step | None = None
        self._continued: Step | None = None
        self._finally: list[Callable[[], object]] = []
        self._events: dict[Event, None] = {}

    def character(self, key: int) -> OpenCharacter:
        """Raises a Problem unless the character is open and belongs to the player."""
        found = self.play.characters.get(key)
        if found is None:
            raise Problem(tr("That character is no longer open."))
        self.require(self.player.owns(found))
        return found

    def sheet(self, character: OpenCharacter) -> Sheet:
        """The sheet as the player sees it: at a table or on a phone, in the party's game."""
        party = self.play.party if self.mine.at_table else None
        is_seated = party is not None and party.has_seat(character.id)
        game = party.game if party and is_seated else self.player.sheet_of(character).game
        sheet = self.get(character)
        return sheet.for_game(game) if game is not character.sheet.game else sheet

    def party(self) -> Party:
        """The party at the table. Raises a Problem for a guest."""
        self.require(not self.player.is_guest)
        if self.play.party is None:
            raise Problem(tr("There is no party at the table."))
        self.step.party = self.play.party.id
        return self.play.party

    @staticmethod
    def require(allowed: bool) -> None:
        if not allowed:
            raise Problem(tr("That is for another player, or for the GM, to do."))

    @staticmethod
    def require_offered(is_offered: object) -> None:
        """Refuses a command that no button carries, as from a page that is out of date."""
        if not is_offered:
            raise Problem(tr("That is not on offer."))

    def get(self, history: History[_State]) -> _State:
        state: _State = self._states.get(history, history.state)
        return state

    def put(self, history: History[_State], state: _State, label: Text) -> None:
        self._states[history] = history.up_to_date(state)
        self.step.label = label

    def revert(self, history: History[_State], state: _State, label: Text) -> None:
        """Like `put`, but makes an undo step even if the state ends up unchanged."""
        self.put(history, state, label)
        self._reverted.add(history)

    def become(self, target: OpenCharacter, character: Character, label: Text) -> None:
        self.put(target, self.play.catalog.sheet(character), label)

    def edit(
        self,
        target: OpenCharacter,
        changes: Iterable[Change],
        label: Text,
        game: Game | None = None,
        reason: Text = "",
        by_action: bool = False,
    ) -> None:
        """Applies the changes. With a `game`, they go to that game's sheet, even if not shown.

        The journal notes what is gained or lost, with the `reason`. It also keeps the description
        of a row that is removed `by_action`, and not by the player's own hand.
        """
        sheet = self.get(target)
        before = sheet.for_game(game) if game else self.sheet(target)
        party = sharing_parties(self.play).get(target) if before.game.party.bags else None
        if party:
            # An earlier edit in this transaction may have drawn from the same bag.
            before = with_bags(before, party, self.get(party))
            seat = self.get(party).seat(target.id)
            if self.is_secret or (seat and seat.hides_numbers):
                changes = drawing_in_secret(changes, before.game)
        after = apply(before, changes)
        today = self.play.now().date()
        noted = with_gains_noted(before, after, today, storable_text(reason))
        if by_action:
            noted = with_descriptions_kept(before, noted, today)
        if noted is not after.character:
            after = Sheet(after.game, noted)
        if after.game is not sheet.game:
            after = Sheet(sheet.game, after.character.switched_to(sheet.game.id))
        self.put(target, after, label)
        if party and party.game is before.game:
            self.share_bags(target, label)

    def share_bags(self, member: OpenCharacter, label: Text) -> None:
        """Makes the member's copy of the party's bags the party's own."""
        if party := sharing_parties(self.play).get(member):
            fight = with_bags_of(self.get(party), self.get(member).for_game(party.game))
            self.put(party, fight, label)
            self.put(member, with_bags(self.get(member), party, fight), label)

    def join_run(self, target: History[Any], subject: Hashable, run_id: int | None) -> None:
        """Joins edits with the same `run_id`, such as keystrokes in a field, into one undo step.

        Each edit starts from the state before the run, so that a half-typed skill name that is
        blank, or matches another skill, does not change which weapons use the skill.
        """
        self.step.run = None if run_id is None else (self.player, subject, run_id)
        last = next((step for step in reversed(target.done) if step.player is self.player), None)
        has_undone = any(step.player is self.player for step in target.undone)
        if self.step.run and last and last.run == self.step.run and not has_undone:
            if last.is_latest:
                self.erase(last)
            else:
                self._continued = last

    def erase(self, step: Step) -> None:
        """Rewinds to before `step`, the latest one, which this transaction's step replaces."""
        assert step.is_latest
        self._erased = step
        for history in step.histories:
            self._states[history] = history.up_to_date(step.states[history][0])

    def update_roll(self, active: ActiveRoll, log: bool = False) -> ActiveRoll:
        """Replaces the roll in the player's state and in the log. `log` adds it there."""
        if log or active.is_logged:
            write = self.play.log.replace if active.is_logged else self.play.log.add
            self.then(partial(write, active.number, active.log_entry), Topic.LOG)
            active = replace(active, is_logged=True)
        self.mine = _with_roll(self.mine, active)
        return active

    def log(self, entry: LogEntry) -> None:
        """Logs something that is no roll. Undoing the step marks the entry as undone."""
        number = next(_LINE_NUMBERS)
        self.step.log_lines[number] = replace(entry, tags=entry.tags | {"undone"}), entry
        self.then(partial(self.play.log.add, number, entry), Topic.LOG)

    def undo_or_redo(self, step: Step) -> None:
        """Keeps what was done since. Raises a Problem if that changed the same thing."""
        self.then(partial(step.undo_or_redo, self._states_after_reversing(step)))
        self._note_changed(step.states)
        redone = tr("Redone: {change}", change=step.label)
        self.said = redone if step.is_undone else tr("Undone: {change}", change=step.label)
        for number, (when_undone, when_done) in step.log_lines.items():
            entry = when_done if step.is_undone else when_undone
            self.then(partial(self.play.log.replace, number, entry), Topic.LOG)
        # A roll may appear twice in a step, so undoing goes through the rolls backwards.
        for undone, done in step.rolls if step.is_undone else reversed(step.rolls):
            self.then(partial(self._restore_roll, done if step.is_undone else undone))

    def cancel(self, step: Step, label: Text) -> None:
        """Takes back any player's step, as a part of this one, which can itself be undone."""
        for history, state in self._states_after_reversing(step).items():
            self.revert(history, state, label)
        self.then(partial(setattr, step, "cancelled_by", self.step))
        for undone, done in reversed(step.rolls):
            self.step.rolls.append((done, undone))
            self.then(partial(self._restore_roll, undone))

    def _states_after_reversing(self, step: Step) -> States:
        """The states that undoing the step would leave, or redoing it if it is undone."""
        for history, passes in step.guards:
            if history.is_open and not passes():
                raise Problem(self._conflict(step, history))
        states = {}
        for history in step.histories:
            before, after = step.states[history]
            start, end = (before, after) if step.is_undone else (after, before)
            states[history] = history.with_change(self.get(history), start, end)
            if states[history] is None:
                raise Problem(self._conflict(step, history))
        return states

    def _conflict(self, step: Step, history: History[Any]) -> Text:
        if self.player.is_guest:
            # The other edit is not named, because it may be the GM's secret.
            return tr("Someone has changed the same thing since.")
        return tr(
            "“{change}” stays, because the same thing has been changed since: {name}.",
            change=step.label,
            name=history.title,
        )

    def then(self, change: Callable[[], object], *topics: Topic) -> None:
        """Runs `change` at the commit. It is outside every history, and must not fail."""
        self._finally.append(change)
        self._events |= {(topic, None): None for topic in topics}

    def tell(self, topic: Topic) -> None:
        self._events[topic, self.player] = None

    def tell_everyone(self, topic: Topic) -> None:
        self._events[topic, None] = None

    def commit(self) -> tuple[Event, ...]:
        if erased := self._erased:
            erased.forget()
            for history in erased.histories:
                history.restore(erased.states[history][0])
            self._note_changed(erased.states)
        self.step.states = {
            history: (history.state, state)
            for history, state in self._states.items()
            if history in self._reverted or not history.are_equal(state, history.state)
        }
        if self.step.states:
            if self._continued:
                self._absorb(self._continued)
            self.step.record()
            # At the table, what was undone may be in other histories than this step's.
            while undone := self.play.next_step(self.player, redo=True):
                undone.forget()
            for history, (_, after) in self.step.states.items():
                history.restore(after)
            self._note_changed(self.step.states)
            self.said = self.said or self.step.label
        self.set_state(self.player, self.mine)
        for change in self._finally:
            change()
        return tuple(self._events)

    def _absorb(self, earlier: Step) -> None:
        """Keeps a run in one step although another player's edit has come in between."""
        for history, (now, new) in self.step.states.items():
            before, after = earlier.states[history]
            if (start := history.with_change(now, after, before)) is not None:
                self.step.states[history] = start, new
                earlier.forget()

    def _restore_roll(self, active: ActiveRoll) -> None:
        self.show_roll(active)
        active.purpose.restored(self, active)

    def show_roll(self, active: ActiveRoll) -> None:
        """Replaces the roll in the log and for every player. It is for use at the commit."""
        for player in self.play.players:
            self.set_state(player, _with_roll(player.state, active))
        self.play.log.replace(active.number, active.log_entry)
        self._events[Topic.LOG, None] = None

    def set_state(self, player: Player, state: PlayerState) -> None:
        old, player.state = player.state, state
        topics = {
            Topic.SHOWN: (old.shown, old.at_table) != (state.shown, state.at_table),
            Topic.OPTIONS: _dice_settings(old) != _dice_settings(state),
            Topic.ROLL: old.rolls != state.rolls,
            Topic.PARTY: old.targets != state.targets,
        }
        self._events |= {(topic, player): None for topic, changed in topics.items() if changed}

    def _note_changed(self, histories: Collection[History[Any]]) -> None:
        self._events |= {
            (Topic.EDITED, h): None for h in histories if isinstance(h, OpenCharacter) and h.is_open
        }
        seated = self.play.party.members if self.play.party else {}
        for each in histories:
            if isinstance(each, GamePacks):
                self._events[Topic.PACKS, None] = None
            elif not isinstance(each, OpenCharacter) or each.is_kept or each.id in seated:
                self._events[Topic.PARTY, None] = None


def _dice_settings(state: PlayerState) -> object:
    return state.next_roll, state.real_dice, state.in_secret


def _with_roll(state: PlayerState, active: ActiveRoll) -> PlayerState:
    choices = (active if each.number == active.number else each for each in state.choices)
    latest = active if state.roll and state.roll.number == active.number else state.roll
    return replace(state, roll=latest, choices=tuple(each for each in choices if each.is_waiting))
