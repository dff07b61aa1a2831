"""Connects the window to the session: it runs commands, and turns events into Qt signals."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sheetapp.model.game.game import Game
from sheetapp.play.acting.rolling import RollRefused
from sheetapp.play.commands.rolls import Abandon
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.player import Player, PlayerState
from sheetapp.play.files.launch import Launch
from sheetapp.play.log_filters import EVERYONE, LogFilter, filtered
from sheetapp.play.views import Views
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.file_watcher import FileWatcher
from sheetapp.ui.progress import showing_progress

if TYPE_CHECKING:
    from sheetapp.play.files.party_keeper import PartyKeeper
    from sheetapp.play.table_views import TableViews
    from sheetapp.web.discord.feed import DiscordFeed
    from sheetapp.web.sharing import Sharing

_CHANGE_NO_FORM = {Topic.SAVING, Topic.NOTICES, Topic.ATTENTION}


class _Relay(QObject):
    fired = Signal(object)


class Client(QObject):
    form_clicked = Signal(object)
    """The Click of a form's button, before it is carried out."""
    new_game_asked = Signal()
    restore_asked = Signal()
    first_steps_asked = Signal()
    edit_asked = Signal(str)
    """The id of a game."""
    has_tray = True
    form_topics: Collection[Topic] = {*Topic} - _CHANGE_NO_FORM - {Topic.EDITED}
    """What forms are rebuilt after. EDITED would rebuild them for each of a party's members."""

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        workspace, self.opener = launch.set_up(partial(single_shot, self))
        self.workspace, self.stores = workspace, workspace.stores
        self.session, self.player = workspace.session, workspace.player
        self.opener.showing_progress = showing_progress
        self.catalog, self.notices = launch.catalog, self.stores.notices
        self.watcher = FileWatcher(self.workspace, self)
        self._follow_session()
        if self.stores.has_discord:
            self.post_to_discord()

    def _follow_session(self) -> None:
        self.views = Views(self.session, self.player)
        self.refusal: RollRefused | None = None
        """Why the latest click rolled nothing. It stands in the tray until the next roll."""
        self.in_journal = False
        """Whether the shown character's journal is in view, in place of its sheet."""
        self.journal_is_beside = False
        """Whether the journal's dock is in view."""
        self.sheet_pages: dict[str, int] = {}
        """The page that each game's sheet is turned to."""
        self.drafts: dict[Hashable, dict[str, str]] = {}
        """What was entered in forms that a click beside them closed."""
        self.log_filter = EVERYONE
        self.sharing: Sharing | None = None
        self.discord: DiscordFeed | None = None
        self._relays = {topic: _Relay(self) for topic in Topic}
        for topic in Topic:
            self.session.events.subscribe(topic, partial(self._relay, topic))

    def on(self, slot: Callable[..., object], *topics: Topic) -> None:
        """Subscribes a widget. Unlike with `Events`, the connection ends when it is deleted."""
        for topic in topics:
            self._relays[topic].fired.connect(slot)

    @property
    def mine(self) -> PlayerState:
        return self.player.state

    @property
    def game(self) -> Game:
        return self.session.game_for(self.mine)

    @property
    def game_of_forms(self) -> object:
        """An open form closes when this changes, because its commands are for the game before."""
        return self.game

    def perform(self, command: Command) -> None:
        """Runs a command, and raises a Problem if it is refused."""
        self.workspace.perform(command)

    def do(self, command: Command) -> None:
        """Runs a command, and shows a refusal as a notice."""
        with self.notices.reporting():
            self.perform(command)

    def roll(self, command: Command) -> None:
        """A refusal is shown where the roll would have been."""
        with self.notices.reporting():
            try:
                self.perform(command)
            except RollRefused as refusal:
                self.notices.say(refusal.text)
                # A question that is still open must stay in view.
                if self.mine.waiting is None:
                    self.refusal = refusal
                    self._relays[Topic.ROLL].fired.emit(None)
                self._relay(Topic.ATTENTION, None)

    @cached_property
    def party_keeper(self) -> PartyKeeper:
        """Loaded on first use, since a player without a party never needs it."""
        from sheetapp.play.files.party_keeper import PartyKeeper

        return PartyKeeper(self.workspace)

    @cached_property
    def table_views(self) -> TableViews:
        from sheetapp.play.table_views import TableViews

        return TableViews(self.session, self.player)

    def share(self) -> Sharing:
        """The server for phones, which is loaded on first use."""
        from sheetapp.web.sharing import Sharing

        self.sharing = self.sharing or Sharing(self.workspace)
        return self.sharing

    def post_to_discord(self) -> DiscordFeed:
        from sheetapp.web.discord.feed import DiscordFeed

        self.discord = self.discord or DiscordFeed(self.workspace)
        return self.discord

    def stop_sharing(self) -> None:
        """Stops the server and finishes posting to Discord, before the app ends."""
        if self.sharing:
            self.sharing.stop()
        if self.discord:
            self.discord.finish()

    def end_play(self) -> None:
        """Stops sharing, and abandons every roll that still waits for an answer."""
        self.stop_sharing()
        self.do(Abandon(everything=True))

    def show_table(self, shown: bool, game: str = "", party: str = "") -> None:
        self.party_keeper.show_table(shown, game, party)

    def show_journal(self, shown: bool) -> None:
        self.in_journal = shown
        self._relay(Topic.SHOWN, None)

    def note_journal_beside(self, is_beside: bool) -> None:
        if is_beside != self.journal_is_beside:
            self.journal_is_beside = is_beside
            self.show_journal(self.in_journal and not is_beside)

    def filter_log(self, chosen: LogFilter) -> None:
        self.log_filter = chosen
        self._relay(Topic.LOG, None)

    @property
    def shown_log(self) -> list[LogEntry]:
        return filtered(self.session, self.session.log.entries, self.log_filter)

    def switch_game(self, game: Game) -> None:
        if self.mine.at_table:
            self.show_table(True, game.id)
        else:
            self.workspace.switch_game(game)

    def _relay(self, topic: Topic, subject: object) -> None:
        """Passes on this player's events. An edit to the shown character also emits SHOWN."""
        if isinstance(subject, Player) and subject is not self.player:
            return
        if topic is Topic.SHOWN and (self.mine.at_table or self.mine.shown is None):
            self.in_journal = False
        if topic is Topic.ROLL:
            self.refusal = None
        self._relays[topic].fired.emit(subject)
        if topic is Topic.GAMES or (topic is Topic.EDITED and subject is self.mine.shown):
            self._relays[Topic.SHOWN].fired.emit(subject)
