"""A shared link, and the browser tabs that are open on it."""

from collections.abc import Mapping
from secrets import token_hex
from typing import NamedTuple, Protocol

from msgspec import Struct, field

from sheetapp import languages
from sheetapp.i18n import Text
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player
from sheetapp.web.messages import MOST_DIALOGS, MOST_VALUES, Place, Tapped
from sheetapp.web.page.drawing import PartCache


class PageUpdate(NamedTuple):
    """Everything that a browser tab is to show. `BrowserTab` explains the first four fields."""

    epoch: str
    ack: int
    place: Place
    said: tuple[int, str, bool] | None
    parts: Mapping[str, str]
    last_write: int
    """The id of the last message that wrote text. Unlike `ack`, it survives a restart."""


class TabConnection(Protocol):
    """What the table needs of a connection. Neither call waits for the network."""

    def show(self, frame: PageUpdate) -> None: ...

    def end(self, reason: str) -> None: ...


class BrowserTab(Struct, eq=False):
    """The state of one tab, which is kept when it loses its connection."""

    id: str
    place: Place
    browser_language: str
    epoch: str = field(default_factory=lambda: token_hex(8))
    """A new epoch tells the page that the app has restarted, and may have lost its last taps."""
    ack: int = 0
    """The id of the last tap that was handled."""
    said: tuple[int, str, bool] | None = None
    """The latest message to the player: the id of its tap, its text, and whether it refuses."""
    connection: TabConnection | None = None

    @property
    def language(self) -> str:
        chosen = self.place.values.get("language")
        return (chosen and languages.closest([chosen])) or self.browser_language

    def navigate(self, tapped: Tapped) -> None:
        values, dialogs = self.place.values | tapped.sets, self.place.dialogs
        dialogs = dialogs[: max(0, len(dialogs) - tapped.closes)]
        if (tapped.closes or tapped.opens) and not dialogs:
            # Dotted names are the draft that the open dialogs shared.
            values = {name: text for name, text in values.items() if not name.startswith(".")}
        dialogs += [tapped.opens] if tapped.opens else []
        # An emptied box of a draft must not fall back to its initial text.
        kept = [(n, text) for n, text in values.items() if text or n.startswith(".")][-MOST_VALUES:]
        self.place = Place(dict(kept), dialogs[:MOST_DIALOGS])

    def end(self, reason: Text) -> None:
        if self.connection:
            with languages.speaking(self.language):
                self.connection.end(str(reason))
        self.connection = None


class Link(Struct, eq=False):
    token: str
    character: OpenCharacter | None
    """None for the link that only watches."""
    player: Player | None
    pages: dict[str, BrowserTab] = field(default_factory=dict)
    part_cache: PartCache = field(default_factory=PartCache)
    seen_step: int = -1
    """The serial of the latest undo step that the player has dismissed, on any of their tabs."""

    def __post_init__(self) -> None:
        if self.character and self.character.undoable:
            self.seen_step = self.character.undoable.serial

    @property
    def open_pages(self) -> list[BrowserTab]:
        return [page for page in self.pages.values() if page.connection]
