"""Undo for anything immutable, with steps that may span several histories."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from itertools import count
from typing import Any, Generic, TypeVar

from sheetapp.i18n import Problem, Text, tr

_UNDO_LIMIT = 1_000
_SERIALS = count()

_State = TypeVar("_State")


class Step:
    """All that one command changed. The states are immutable, so it simply holds both."""

    def __init__(self, player: Hashable, party: str) -> None:
        self.player = player
        self.party = party
        """The one at whose table it was made, if any. Undo there reaches it too."""
        self.serial = next(_SERIALS)
        self.label: Text = ""
        self.run: Hashable = None
        """Edits of one run, such as the keystrokes in a field, make a single step."""
        self.states: dict[History[Any], tuple[Any, Any]] = {}
        self.rolls: list[tuple[Any, Any]] = []
        """The rolls behind it, each as it is while the step is undone and while it is done."""
        self.is_undone = False
        self.is_erased = False
        self.takes_back: Step | None = None
        """An earlier one, which could not simply be undone because others' steps lie over it."""

    @property
    def histories(self) -> list[History[Any]]:
        return [history for history in self.states if history.is_open]

    @property
    def is_latest(self) -> bool:
        return all(history.undoable is self for history in self.histories)

    @property
    def is_next_to_redo(self) -> bool:
        return all(history.redoable is self for history in self.histories)

    def check_way(self) -> None:
        """Raises a Problem if another step keeps this one from being undone, or redone."""
        for history in self.histories:
            if self is not (history.redoable if self.is_undone else history.undoable):
                other = history.undoable or history.redoable
                raise Problem(
                    tr(
                        "“{change}” touched several at once, and another edit is in its way: "
                        "{name}, “{edit}”.",
                        change=self.label,
                        name=history.title,
                        edit=other.label if other else "",
                    )
                )

    def record(self) -> None:
        for history, (_, after) in self.states.items():
            history.done.append(self)
            history.undone.clear()
            history.restore(after)

    def erase(self) -> None:
        """As if it had never been made. What could be redone was built on it."""
        self.is_erased = True
        for history in self.histories:
            history.done.pop()
            history.undone.clear()
            history.restore(self.states[history][0])

    def undo_or_redo(self) -> None:
        """Undoes it, or redoes it."""
        self.is_undone = not self.is_undone
        for history in self.histories:
            before, after = self.states[history]
            if self.is_undone:
                history.undone.append(history.done.pop())
            else:
                history.done.append(history.undone.pop())
            history.restore(before if self.is_undone else after)


class History(Generic[_State]):
    def __init__(self, state: _State) -> None:
        self.state = state
        self.is_open = True
        self.done: deque[Step] = deque(maxlen=_UNDO_LIMIT)
        self.undone: list[Step] = []

    @property
    def title(self) -> Text:
        raise NotImplementedError

    @property
    def undoable(self) -> Step | None:
        return self.done[-1] if self.done else None

    @property
    def redoable(self) -> Step | None:
        return self.undone[-1] if self.undone else None

    def restore(self, state: _State) -> None:
        self.state = self.up_to_date(state)

    def up_to_date(self, state: _State) -> _State:
        """A state from the past, for things outside the history that have changed since."""
        return state
