"""Automatic saving: a short delay after each change, and retries after a failure."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeAlias

from sheetapp.i18n import Problem, Text, tr
from sheetapp.play.core.events import Events, Topic
from sheetapp.play.core.notices import Notice, Notices, Remedy

_DELAY_MS = 400
_RETRY_MS = 3_000


class Timer(Protocol):
    """What a client's event loop has to provide."""

    def start(self, milliseconds: int, /) -> None:
        """Fires once after the delay, replacing any earlier start."""

    def stop(self) -> None: ...


MakeTimer: TypeAlias = Callable[[Callable[[], object]], Timer]


class SaveQueue:
    """One timer for all savers, so that a change to many characters is saved in one batch."""

    def __init__(self, notices: Notices, events: Events, make_timer: MakeTimer) -> None:
        self.notices, self.events = notices, events
        self.due: dict[Autosave, None] = {}
        self._timer = make_timer(self._save)
        self._delay = 0

    def add(self, saver: Autosave, delay: int) -> None:
        self.due[saver] = None
        # The timer is not restarted by each edit, or steady typing would never be saved.
        if not self._delay or delay < self._delay:
            self._delay = delay
            self._timer.start(delay)
            self.events.emit(Topic.SAVING)

    def remove(self, saver: Autosave) -> None:
        self.due.pop(saver, None)
        if not self.due:
            self._delay = 0
            self._timer.stop()

    def _save(self) -> None:
        due, self.due, self._delay = self.due, {}, 0
        with self.events.together():
            for saver in due:
                saver.sync()


class Autosave:
    """Saves soon after a change. While that fails, a notice stands and it tries again."""

    def __init__(self, queue: SaveQueue) -> None:
        self.problem: Problem | None = None
        self._queue, self._notices = queue, queue.notices

    @property
    def title(self) -> Text:
        raise NotImplementedError

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def save_soon(self) -> None:
        self._queue.add(self, _DELAY_MS)

    def sync(self) -> None:
        self._queue.remove(self)
        before = self._status()
        try:
            self._sync()
        except Problem as problem:
            self.problem = problem
            self._notices.post(self._notice(problem), self)
            if self.unsaved:
                self._queue.add(self, _RETRY_MS)
        else:
            self.problem = None
            self._notices.withdraw(self)
        if before != self._status():
            self._announce()

    def _announce(self) -> None:
        self._queue.events.emit(Topic.SAVING)

    def _sync(self) -> None:
        raise NotImplementedError

    def _status(self) -> object:
        return self.problem and self.problem.text, self.unsaved

    def _remedies(self, problem: Problem) -> tuple[Remedy, ...]:
        return ()

    def _notice(self, problem: Problem) -> Notice:
        text = tr(
            "Not saved: {name}. {problem}. Your edits are kept here, and saving is retried.",
            name=self.title,
            problem=problem.text,
        )
        return Notice(text, "bad", self._remedies(problem), standing=True)
