"""One party's links: who may come, what their taps do, and keeping their pages up to date."""

import time
from secrets import token_hex

from sheetapp import languages
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.play.commands.players import Show, Undo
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
from sheetapp.web.links import BrowserTab, Link, Outlet, PageUpdate
from sheetapp.web.messages import Hello, Malformed, Place, Tapped
from sheetapp.web.page.frame import draw_page
from sheetapp.web.page.screen import PublicTable, Screen, public_table

NO_SUCH_LINK = tr("This link leads to no seat at the table. Ask the GM for a new one.")
_TOPICS = Topic.EDITED, Topic.PARTY, Topic.LOG, Topic.ROLL, Topic.OPTIONS, Topic.GAMES
# The window is repainted first, and has its turn in between.
HEAD_START_MS = 15
_SECONDS_AT_A_STRETCH = 0.001
_MOST_WRITERS = 100


class SharedTable:
    def __init__(self, workspace: Workspace, party: Party, file: SharingFile) -> None:
        self.party, self._workspace, self._file = party, workspace, file
        self._session, self._stores = workspace.session, workspace.stores
        self.links: dict[str, Link] = {}
        """By their tokens. It is replaced whole, so that the server's thread may read it."""
        self._public: PublicTable | None = None
        self._due: dict[BrowserTab, Link] = {}
        self._timer = self._stores.make_timer(self._draw_due)
        self._follow_seats()
        for topic in _TOPICS:
            self._session.events.subscribe(topic, self._note_change)

    @property
    def public(self) -> PublicTable:
        self._public = self._public or public_table(self._session, self.party)
        return self._public

    def revoke(self, *links: Link) -> None:
        """Each gets a new one in its place. A roll that waits is there for that one."""
        settings = self._file.settings
        for tokens in (settings.seats, settings.watch):
            for key in [key for key, own in tokens.items() if own in (e.token for e in links)]:
                del tokens[key]
        self._follow_seats()

    def close(self) -> None:
        for topic in _TOPICS:
            self._session.events.unsubscribe(topic, self._note_change)
        self._timer.stop()
        links, self.links = self.links, {}
        for link in links.values():
            self._dismiss(link)

    def connect(self, token: str, hello: Hello, outlet: Outlet) -> BrowserTab:
        """Raises a Problem if it may not."""
        if (link := self.links.get(token)) is None:
            raise Problem(NO_SUCH_LINK)
        most = MOST_PAGES_OF_A_SEAT if link.player else MOST_WATCHING
        language = languages.closest(hello.languages) or languages.ENGLISH
        page = link.pages.get(hello.page) or BrowserTab(hello.page, hello.place, language)
        if not page.outlet and len(link.open_pages) >= most:
            raise Problem(tr("This link is open on too many screens. Close one of them."))
        page.end("")
        closed = [key for key, each in link.pages.items() if not each.outlet and each is not page]
        for key in closed[:-most]:
            del link.pages[key]
        link.pages[hello.page], page.outlet = page, outlet
        self._draw(link, page)
        self._session.events.emit(Topic.SHARING)
        return page

    def disconnect(self, page: BrowserTab, outlet: Outlet) -> None:
        if page.outlet is outlet:
            page.outlet = None
            self._session.events.emit(Topic.SHARING)

    def take(self, token: str, page: BrowserTab, tapped: Tapped) -> None:
        """Raises Malformed for what no page of that link would send."""
        link = self.links.get(token)
        if link is None or tapped.id <= page.ack:
            return
        page.ack = tapped.id
        with languages.speaking(page.language):
            try:
                said = self._perform(link, page, tapped)
            except Malformed:
                raise
            except Problem as problem:
                page.said, said = (tapped.id, str(problem.text), True), ""
            else:
                page.turn(tapped)
        self._draw(link, page)
        if said and link.character:
            self._stores.notices.say(joined(" · ", [link.character.title, said]))

    def _perform(self, link: Link, page: BrowserTab, tapped: Tapped) -> Text:
        if tapped.do is None:
            return ""
        if not (link.player and link.character):
            raise Malformed
        command = read_command(tapped.do, link.character.key, page.place.values | tapped.given)
        said = self._session.perform(link.player, command).said
        if isinstance(command, Undo):
            page.said = tapped.id, str(said), False
        if "base" in tapped.given:
            self._note_write(page)
        return said

    def _note_write(self, page: BrowserTab) -> None:
        """A page that missed the reply learns from this, after a restart, what to send again."""
        settings = self._file.settings
        others = [each for each in settings.last_writes.items() if each[0] != page.id]
        settings.last_writes = dict([*others, (page.id, page.ack)][-_MOST_WRITERS:])
        self._stores.touch(self._file)

    def _note_change(self, _: object) -> None:
        self._public = None
        self._follow_seats()
        if not self._due:
            self._timer.start(HEAD_START_MS)
        self._due |= {page: link for link in self.links.values() for page in link.open_pages}

    def _draw_due(self) -> None:
        deadline = time.perf_counter() + _SECONDS_AT_A_STRETCH
        try:
            while self._due and time.perf_counter() < deadline:
                page, link = next(iter(self._due.items()))
                self._draw(link, page)
        finally:
            if self._due:
                self._timer.start(0)

    def _draw(self, link: Link, page: BrowserTab) -> None:
        self._due.pop(page, None)
        if page.outlet is None:
            return
        values, language = page.place.values, page.language
        player = link.player
        screen = Screen(player, Views(self._session, player), values) if player else None
        with languages.speaking(language):
            parts, dialogs = draw_page(
                link.drawer, self.public, screen, values, page.place.dialogs, language
            )
        page.place, to_keep = Place(values, [*dialogs]), Place(values, [*dialogs.values()])
        last_write = self._file.settings.last_writes.get(page.id, 0)
        page.outlet.show(PageUpdate(page.epoch, page.ack, to_keep, page.said, parts, last_write))

    def _follow_seats(self) -> None:
        party, settings = self.party, self._file.settings
        wanted: dict[str, OpenCharacter | None] = {self._token(settings.watch, party.id): None}
        for seat in party.state.seats:
            member = party.member(seat.id) if seat.kept is None else None
            # A player who is turned against the party keeps the link that they have.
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
            page.outlet = None
        if link.player:
            # What a waiting roll has cost stays spent.
            self._session.perform(link.player, Abandon(everything=True))
            self._session.leave(link.player)
