"""How clients hear of what has changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, TypeAlias


class Topic(Enum):
    """Each topic's comment says what its listeners are given, if anything."""

    EDITED = auto()
    """The open character."""
    ANY_EDITED = auto()
    """It follows EDITED once, however many characters a command has edited."""
    SHOWN = auto()
    """The player, who has turned to another character, the start page or the table."""
    OPTIONS = auto()
    """The player, whose next roll is set up differently."""
    ROLL = auto()
    """The player, whose latest roll has changed."""
    ATTENTION = auto()
    """The player, whose roll has something that must be seen."""
    PARTY = auto()
    LOG = auto()
    GAMES = auto()
    PACKS = auto()
    FILES = auto()
    """A character was opened, closed, saved or renamed, or could not be."""
    SAVING = auto()
    """Whether everything is saved may have changed."""
    LIBRARY = auto()
    GAME_FILES = auto()
    """The homebrew files were checked, whether or not a game has changed."""
    ARRIVED = auto()
    """The open character that has just been read or made."""
    NOTICES = auto()
    SAID = auto()
    """A short message for the status bar."""
    SHARING = auto()
    """The table has begun or ceased to be shared, or its links or guests have changed."""
    EDITOR = auto()
    """The game editor has run a command."""
    COMPENDIUM_ASKED = auto()
    """The ids of the game and the pack to show, or None."""
    RESTORE_ASKED = auto()
    """A backup waits in `Opener.backup`."""
    COPY_ASKED = auto()
    """The open character that is to be saved elsewhere."""


Event: TypeAlias = tuple[Topic, Hashable]


class Events:
    def __init__(self) -> None:
        self._listeners: dict[Topic, list[Callable[[Any], object]]] = defaultdict(list)
        self._held: dict[Event, None] | None = None

    def subscribe(self, topic: Topic, listener: Callable[[Any], object]) -> None:
        self._listeners[topic].append(listener)

    def unsubscribe(self, topic: Topic, listener: Callable[[Any], object]) -> None:
        self._listeners[topic] = [each for each in self._listeners[topic] if each != listener]

    def emit(self, topic: Topic, subject: Hashable = None) -> None:
        if self._held is not None:
            self._held[topic, subject] = None
            return
        for listener in self._listeners[topic]:
            listener(subject)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Holds events back and emits each once, so editing many characters redraws once."""
        if self._held is not None:
            yield
            return
        held: dict[Event, None] = {}
        self._held = held
        try:
            yield
        finally:
            self._held = None
            for event in held:
                self.emit(*event)
