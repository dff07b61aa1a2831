"""What the player should know, said without stopping play."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from sheetapp.i18n import Problem, Text
from sheetapp.model.values.derived import Tone
from sheetapp.play.core.events import Events, Topic
from sheetapp.storage.progress import NOTHING_HAS_CHANGED, Cancelled


class Remedy(Struct, frozen=True):
    label: Text
    run: Callable[[], object]


class Notice(Struct, frozen=True):
    text: Text
    tone: Tone = "bad"
    remedies: tuple[Remedy, ...] = ()
    standing: bool = False
    """Whether the notice stays as long as its cause does, and cannot be dismissed."""


class Notices:
    def __init__(self, events: Events) -> None:
        self._events = events
        self.shown: dict[Hashable, Notice] = {}

    def say(self, text: Text) -> None:
        """Shows the text briefly in the status bar."""
        self._events.emit(Topic.SAID, text)

    def post(self, notice: Notice, key: Hashable = None) -> None:
        """Shows the notice in place of any with the same key, or the same words."""
        key = key or str(notice.text)
        old = self.shown.get(key)
        self.shown[key] = notice
        if old is None or old.text != notice.text:
            self._events.emit(Topic.NOTICES)

    def inform(self, text: Text, *remedies: Remedy, key: Hashable = None) -> None:
        self.post(Notice(text, "plain", remedies), key)

    def warn(self, text: Text, *remedies: Remedy, key: Hashable = None) -> None:
        self.post(Notice(text, "warning", remedies), key)

    def complain(self, text: Text, *remedies: Remedy, key: Hashable = None) -> None:
        self.post(Notice(text, "bad", remedies), key)

    def withdraw(self, key: Hashable) -> None:
        if self.shown.pop(key, None):
            self._events.emit(Topic.NOTICES)

    def attempt(self, run: Callable[[], object]) -> None:
        with self.reporting():
            run()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A Problem in the block ends it, and becomes a notice. Cancelling is said too."""
        try:
            yield
        except Problem as problem:
            self.complain(problem.text)
        except Cancelled:
            self.say(NOTHING_HAS_CHANGED)
