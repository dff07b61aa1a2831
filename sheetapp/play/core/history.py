"""Undo for immutable states. Each player undoes their own steps, even beneath another's."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, Generic, TypeAlias, TypeVar

from sheetapp.i18n import Text

_UNDO_LIMIT = 1_000
_SERIALS = count()

_State = TypeVar("_State")
States: TypeAlias = "dict[History[Any], Any]"


class Step:
    """Everything that one command changed, as each history's state before and after."""

    def __init__(self, player: Hashable, party: str) -> None:
        self.player = player
        self.party = party
        """The id of the party at whose table it was made, so that Undo at that table finds it."""
        self.serial = next(_SERIALS)
        """Orders steps across histories. Undoing or redoing a step makes it the latest."""
        self.label: Text = ""
        self.run: Hashable = None
        """Edits of one run, such as the keystrokes in a field, make a single step."""
        self.states: dict[History[Any], tuple[Any, Any]] = {}
        self.rolls: list[tuple[Any, Any]] = []
        """The rolls that made this step, as pairs: the roll when undone, and when done."""
        self.log_lines: dict[int, tuple[Any, Any]] = {}
        """The step's log entries that are no rolls, by number: when undone, and when done."""
        self.guards: list[tuple[History[Any], Callable[[], bool]]] = []
        """Checks that must pass for the step to be undone or redone, each with what it reads."""
        self.is_undone = False
        self.cancelled_by: Step | None = None
        """The step with which the GM took this one back from the log."""

    @property
    def histories(self) -> list[History[Any]]:
        return [history for history in self.states if history.is_open]

    @property
    def is_cancelled(self) -> bool:
        return self.cancelled_by is not None and not self.cancelled_by.is_undone

    @property
    def is_latest(self) -> bool:
        """Whether the step's histories are just as the step left them."""
        return all(h.undoable is self and h.holds(self.states[h][1]) for h in self.histories)

    def record(self) -> None:
        """Ends this player's chance to redo in the same histories. Other players keep theirs."""
        for history in self.states:
            for step in [each for each in history.undone if each.player is self.player]:
                step.forget()
            history.done.append(self)

    def forget(self) -> None:
        """Removes the step from its histories, and leaves their states as they are."""
        for history in self.states:
            steps = history.undone if self.is_undone else history.done
            if self in steps:
                steps.remove(self)

    def undo_or_redo(self, new: States) -> None:
        """Restores `new` and saves the current states, so that reversing this at once is exact."""
        self.forget()
        if self.cancelled_by:
            self.cancelled_by.forget()
        self.is_undone, self.serial = not self.is_undone, next(_SERIALS)
        for history, state in new.items():
            old = history.state
            self.states[history] = (state, old) if self.is_undone else (old, state)
            (history.undone if self.is_undone else history.done).append(self)
            history.restore(state)


class History(Generic[_State]):
    def __init__(self, state: _State) -> None:
        self.state = state
        self.is_open = True
        self.done: deque[Step] = deque(maxlen=_UNDO_LIMIT)
        self.undone: deque[Step] = deque()

    @property
    def title(self) -> Text:
        raise NotImplementedError

    @property
    def undoable(self) -> Step | None:
        """The latest step that is done, by any player."""
        return self.done[-1] if self.done else None

    def restore(self, state: _State) -> None:
        self.state = self.up_to_date(state)

    def up_to_date(self, state: _State) -> _State:
        """Fits an earlier state to what has changed outside the history, such as its game."""
        return state

    def are_equal(self, one: _State, other: _State) -> bool:
        return one == other

    def holds(self, state: _State) -> bool:
        return self.are_equal(self.up_to_date(state), self.state)

    def with_change(self, now: _State, start: _State, end: _State) -> _State | None:
        """`now` with the change from `start` to `end` made to it. None if they conflict."""
        now, start, end = map(self.up_to_date, (now, start, end))
        return end if self.are_equal(now, start) else self.merged(now, start, end)

    def merged(self, now: _State, start: _State, end: _State) -> _State | None:
        """As `with_change`, where other changes have been made since `start`."""
        return None
