"""A shared party: its links, the taps that come through them, and redrawing their pages."""

import time
from secrets import token_hex

from sheetapp import languages
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.paper.options import default_size
from sheetapp.play.commands.players import Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import Abandon
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.files.workspace import Workspace
from sheetapp.play.views import Views
from sheetapp.storage.app_files.sharing_file import SharingFile
from sheetapp.web.commands import read_command
from sheetapp.web.limits import MOST_PAGES_OF_A_SEAT, MOST_WATCHING
from sheetapp.web.links import BrowserTab, Link, PageUpdate, TabConnection
from sheetapp.web.messages import Hello, Malformed, Place, Tapped
from sheetapp.web.page.frame import draw_page
from sheetapp.web.page.parts.screen import SEEN_STEP, PublicTable, Screen, public_table

NO_SUCH_LINK = tr("This link leads to no seat at the table. Ask the GM for a new one.")
_TOPICS = (
    Topic.ANY_EDITED,
    Topic.PARTY,
    Topic.LOG,
    Topic.ROLL,
    Topic.OPTIONS,
    Topic.GAMES,
    Topic.PACKS,
)
# Pages are redrawn after a delay and in short stretches, so that the window stays responsive.
HEAD_START_MS = 15
_SECONDS_AT_A_STRETCH = 0.001
_MOST_WRITERS = 100


class SharedTable:
    def __init__(self, workspace: Workspace, party: Party, file: SharingFile) -> None:
        self.party, self._workspace, self._file = party, workspace, file
        self._session, self._stores = workspace.session, workspace.stores
        self.links: dict[str, Link] = {}
        """The links by token. The dict is never changed in place: the server's thread reads it."""
        self._spectator, self._paper_size = Player(workspace.player.dice, None, []), default_size()
        self._public: PublicTable | None = None
        self._stale_pages: dict[BrowserTab, Link] = {}
        self._timer = self._stores.make_timer(self._draw_stale_pages)
        self._match_links_to_seats()
        for topic in _TOPICS:
            self._session.events.subscribe(topic, self._mark_pages_stale)

    @property
    def public(self) -> PublicTable:
        self._public = self._public or public_table(self._session, self.party)
        return self._public

    def revoke(self, *links: Link) -> None:
        """Replaces each link with a new one. Its player, and so a pending roll, carries over."""
        settings = self._file.settings
        for tokens in (settings.seats, settings.watch):
            for key in [key for key, own in tokens.items() if own in (e.token for e in links)]:
                del tokens[key]
        self._match_links_to_seats()

    def close(self) -> None:
        for topic in _TOPICS:
            self._session.events.unsubscribe(topic, self._mark_pages_stale)
        self._timer.stop()
        links, self.links = self.links, {}
        for link in links.values():
            self._dismiss(link)

    def connect(self, token: str, hello: Hello, connection: TabConnection) -> BrowserTab:
        """Raises a Problem for an unknown token, or a link with too many open tabs."""
        if (link := self.links.get(token)) is None:
            raise Problem(NO_SUCH_LINK)
        most = MOST_PAGES_OF_A_SEAT if link.player else MOST_WATCHING
        language = languages.closest(hello.languages) or languages.ENGLISH
        page = link.pages.get(hello.page) or BrowserTab(hello.page, hello.place, language)
        if not page.connection and len(link.open_pages) >= most:
            raise Problem(tr("This link is open on too many screens. Close one of them."))
        page.end("")
        closed = [
            key for key, each in link.pages.items() if not each.connection and each is not page
        ]
        for key in closed[:-most]:
            del link.pages[key]
        link.pages[hello.page], page.connection = page, connection
        self._draw(link, page)
        self._session.events.emit(Topic.SHARING)
        return page

    def disconnect(self, page: BrowserTab, connection: TabConnection) -> None:
        if page.connection is connection:
            page.connection = None
            self._session.events.emit(Topic.SHARING)

    def handle_tap(self, token: str, page: BrowserTab, tapped: Tapped) -> None:
        """Raises Malformed for what no page of that link would send."""
        link = self.links.get(token)
        if link is None or tapped.id <= page.ack:
            return
        page.ack = tapped.id
        if (seen := tapped.sets.pop(SEEN_STEP, "")[:20]).isdecimal():
            link.seen_step = int(seen)
            self._mark_pages_stale(None)
        with languages.speaking(page.language):
            try:
                said = self._perform(link, page, tapped)
            except Malformed:
                raise
            except Problem as problem:
                page.said, said = (tapped.id, str(problem.text), True), ""
            else:
                page.navigate(tapped)
        self._draw(link, page)
        if said and link.character:
            self._stores.notices.say(joined(" · ", [link.character.title, said]))

    def _perform(self, link: Link, page: BrowserTab, tapped: Tapped) -> Text:
        if tapped.do is None:
            return ""
        if not (link.player and link.character):
            raise Malformed
        command = read_command(tapped.do, link.character.key, page.place.values | tapped.given)
        said = self._session.perform(link.player, command)
        if isinstance(command, Undo):
            page.said = tapped.id, str(said), False
        if isinstance(command, UseRealDice):
            settings, own = self._file.settings, link.character.id
            others = [each for each in settings.real_dice if each != own]
            settings.real_dice = [*others, own] if command.real else others
            self._stores.touch(self._file)
        if "base" in tapped.given:
            self._record_write(page)
        return said

    def _record_write(self, page: BrowserTab) -> None:
        """Stores the id of a text edit, so that a page knows what to resend after a restart."""
        settings = self._file.settings
        others = [each for each in settings.last_writes.items() if each[0] != page.id]
        settings.last_writes = dict([*others, (page.id, page.ack)][-_MOST_WRITERS:])
        self._stores.touch(self._file)

    def _mark_pages_stale(self, _: object) -> None:
        self._public = None
        self._match_links_to_seats()
        if not self._stale_pages:
            self._timer.start(HEAD_START_MS)
        self._stale_pages |= {
            page: link for link in self.links.values() for page in link.open_pages
        }

    def _draw_stale_pages(self) -> None:
        deadline = time.perf_counter() + _SECONDS_AT_A_STRETCH
        try:
            while self._stale_pages and time.perf_counter() < deadline:
                page, link = next(iter(self._stale_pages.items()))
                self._draw(link, page)
        finally:
            if self._stale_pages:
                self._timer.start(0)

    def _draw(self, link: Link, page: BrowserTab) -> None:
        self._stale_pages.pop(page, None)
        if page.connection is None:
            return
        values, language = page.place.values, page.language
        player = link.player or self._spectator
        screen = Screen(player, Views(self._session, player), values, link.seen_step)
        with languages.speaking(language):
            parts, dialogs = draw_page(
                link.part_cache, self.public, screen, page.place.dialogs, language, self._paper_size
            )
        page.place, to_keep = Place(values, [*dialogs]), Place(values, [*dialogs.values()])
        last_write = self._file.settings.last_writes.get(page.id, 0)
        page.connection.show(
            PageUpdate(page.epoch, page.ack, to_keep, page.said, parts, last_write)
        )

    def _match_links_to_seats(self) -> None:
        party, settings = self.party, self._file.settings
        wanted: dict[str, OpenCharacter | None] = {self._token(settings.watch, party.id): None}
        for seat in party.state.seats:
            member = party.member(seat.id) if seat.kept is None else None
            # A member who changes sides keeps their link, but a foe never gets one.
            if member and (not seat.hides_numbers or seat.id in settings.seats):
                wanted[self._token(settings.seats, seat.id)] = member
        old = self.links
        if wanted == {token: link.character for token, link in old.items()}:
            return
        players = {link.character: link.player for link in old.values()}
        self.links = {
            token: old[token]
            if token in old and old[token].character is member
            else Link(token, member, players.get(member) or self._guest(member))
            for token, member in wanted.items()
        }
        for link in self.links.values():
            if link.player and link.character and link.player not in self._session.players:
                self._session.perform(self._session.join(link.player), Show(link.character.key))
                is_real = link.character.id in settings.real_dice
                self._session.perform(link.player, UseRealDice(is_real))
        for link in (each for each in old.values() if each not in self.links.values()):
            for page in link.open_pages:
                page.end(NO_SUCH_LINK)
            if link.character not in wanted.values():
                self._dismiss(link)
        self._session.events.emit(Topic.SHARING)

    def _token(self, tokens: dict[str, str], key: str) -> str:
        if key not in tokens:
            tokens[key] = token_hex(16)
            self._stores.touch(self._file)
        return tokens[key]

    def _guest(self, member: OpenCharacter | None) -> Player | None:
        dice = self._workspace.player.dice
        return Player(dice, None, [member], party=self.party) if member else None

    def _dismiss(self, link: Link) -> None:
        for page in link.pages.values():
            page.connection = None
        if link.player:
            # Abandoning a pending roll, unlike undoing it, keeps what the roll has spent.
            self._session.perform(link.player, Abandon(everything=True))
            self._session.leave(link.player)
