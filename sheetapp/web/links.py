"""A link, and the pages that are open on it."""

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
    """All that a page is to show."""

    epoch: str
    ack: int
    place: Place
    said: tuple[int, str, bool] | None
    parts: Mapping[str, str]
    last_write: int
    """The last message whose text was written. Unlike `ack`, it outlasts a restart."""


class Outlet(Protocol):
    """A connection. Neither call waits for the network."""

    def show(self, frame: PageUpdate) -> None: ...

    def end(self, reason: str) -> None: ...


class BrowserTab(Struct, eq=False):
    """It outlasts its connections."""

    id: str
    place: Place
    usual_language: str
    epoch: str = field(default_factory=lambda: token_hex(8))
    """A page that meets another knows that nobody can say what became of its last taps."""
    ack: int = 0
    """The number of the last tap that was dealt with."""
    said: tuple[int, str, bool] | None = None
    """The tap that it answers, the words, and whether they are a refusal."""
    outlet: Outlet | None = None

    @property
    def language(self) -> str:
        chosen = self.place.values.get("language")
        return (chosen and languages.closest([chosen])) or self.usual_language

    def turn(self, tapped: Tapped) -> None:
        values, dialogs = self.place.values | tapped.sets, self.place.dialogs
        if tapped.closes or tapped.opens:
            values = {name: text for name, text in values.items() if not name.startswith(".")}
            dialogs = dialogs[: max(0, len(dialogs) - tapped.closes)]
            dialogs += [tapped.opens] if tapped.opens else []
        kept = [(name, text) for name, text in values.items() if text][-MOST_VALUES:]
        self.place = Place(dict(kept), dialogs[:MOST_DIALOGS])

    def end(self, reason: Text) -> None:
        if self.outlet:
            with languages.speaking(self.language):
                self.outlet.end(str(reason))
        self.outlet = None


class Link(Struct, eq=False):
    token: str
    character: OpenCharacter | None
    """With none, it only watches."""
    player: Player | None
    pages: dict[str, BrowserTab] = field(default_factory=dict)
    drawer: PartCache = field(default_factory=PartCache)

    @property
    def open_pages(self) -> list[BrowserTab]:
        return [page for page in self.pages.values() if page.outlet]
