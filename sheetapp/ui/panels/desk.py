"""The middle of the window: a sheet, its journal, the party table or the start page."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.game.game import Game
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Notice, Remedy
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import AFTER_LAUNCH
from sheetapp.ui.panels.notice_bar import NoticeBar
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import discard, stack

if TYPE_CHECKING:
    from sheetapp.ui.sheet.page import SheetPage
    from sheetapp.ui.tray.strip import Strip

_KEPT_SHEET = "kept sheet"
_PROBLEMS = "faulty effects and counters"


def new_journal_page(client: Client, move_to_dock: Callable[[], object] | None = None) -> QWidget:
    from sheetapp.ui.journal.page import JournalPage

    return JournalPage(client, move_to_dock)


class Desk(QWidget):
    def __init__(
        self,
        window: QWidget,
        client: Client,
        print_party: Callable[..., object],
        dock_journal: Callable[[], object],
    ) -> None:
        super().__init__(window)
        self._client, self._workspace, self._print_party = client, client.workspace, print_party
        self._dock_journal = dock_journal
        self._sheets: dict[Game, SheetPage] = {}
        self._welcome: QWidget | None = None
        self._journal: QWidget | None = None
        self._problems: list[Text] = []
        self.page: QWidget | None = None
        self.strip: Strip | None = None
        self._pages = stack(NoticeBar(client), gap=0)
        self._whole = stack(self._pages, on=self, gap=0, grows=self._pages)
        self.setMinimumWidth(px(280))
        client.on(self.refresh, Topic.SHOWN, Topic.OPTIONS, Topic.PACKS)
        client.on(self._follow_table, Topic.PARTY, Topic.LOG)
        client.on(self._forget_games, Topic.GAMES)

    def show_strip(self, shown: bool) -> None:
        """The strip stands in for a hidden tray. It shows at once, so no roll moves the sheet."""
        if shown and self.strip is None:
            from sheetapp.ui.tray.strip import Strip

            self.strip = Strip(self._client, self)
            self._whole.addWidget(self.strip)
        if self.strip:
            self.strip.setVisible(shown)

    def _follow_table(self) -> None:
        """Refreshes a sheet that shows the turn or offers packages, as rolls change both."""
        party = self._client.session.party
        if page := next((each for each in self._sheets.values() if each is self.page), None):
            view = page.binding.view
            if view.offers_packages or view.turn[0] or (party and party.state.round):
                page.binding.refresh()

    def _forget_games(self) -> None:
        """Drops the homebrew games' pages, because an edited game file loads as a new game."""
        outdated = [game for game in self._sheets if game.is_homebrew]
        for page in filter(None, [self._welcome, *map(self._sheets.pop, outdated)]):
            discard(page)
        self._welcome = None
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, event.rect(), 0, "desk")

    def refresh(self) -> None:
        mine = self._client.mine
        if mine.at_table:
            self._show_page(self._party_page)
        elif mine.shown is None:
            from sheetapp.ui.panels.welcome import Welcome

            self._welcome = self._welcome or Welcome(self, self._client)
            self._show_page(self._welcome)
        elif self._client.in_journal:
            self._journal = self._journal or new_journal_page(self._client, self._dock_journal)
            self._show_page(self._journal)
        else:
            game = mine.shown.sheet.game
            if game in self._sheets:
                self._sheets[game].binding.refresh()
            else:
                from sheetapp.ui.sheet.page import SheetPage

                self._sheets[game] = SheetPage(self, self._client)
                QTimer.singleShot(AFTER_LAUNCH, self, partial(self._read_packs, game))
            self._show_page(self._sheets[game])
        self._say_what_is_kept()
        self._warn_of_problems()

    def _read_packs(self, game: Game) -> None:
        """A pack may have texts for the sheet's buttons."""
        compendium = self._client.session.compendium
        if game.id in compendium.loaded or compendium.has_unread_files(game.id):
            compendium.of(game.id)
            self.refresh()

    def _warn_of_problems(self) -> None:
        """Warns of faulty effects and counters, whenever the list of them changes."""
        opened = self._client.mine.shown
        problems = opened.sheet.problems if opened else []
        if problems != self._problems:
            self._problems = problems
            self._client.notices.withdraw(_PROBLEMS)
            if problems:
                more = ["…"] if problems[3:] else []
                self._client.notices.warn(joined("\n", [*problems[:3], *more]), key=_PROBLEMS)

    @cached_property
    def _party_page(self) -> QWidget:
        from sheetapp.ui.party.page import PartyPage

        return PartyPage(self._client, self._print_party)

    def _show_page(self, page: QWidget) -> None:
        if page is not self.page:
            left, self.page = self.page, page
            if self._pages.indexOf(page) < 0:
                self._pages.addWidget(page, 1)
            if left:
                left.hide()
            page.show()
            page.setFocus()

    def _say_what_is_kept(self) -> None:
        """After a switch of game, says that the old sheet is kept, or it would seem lost."""
        opened, stores = self._workspace.current, self._workspace.stores
        others = opened.character.other_sheets if opened else {}
        kept = [game for game in others if game in stores.catalog.ids]
        if opened is None or opened.character.own_values or not kept or self._client.mine.at_table:
            stores.notices.withdraw(_KEPT_SHEET)
            return
        old, new = stores.catalog[kept[-1]], opened.sheet.game
        text = tr("This sheet is new. The {game} sheet is kept in the same file.", game=old.name)
        remedies = (
            Remedy(tr("Switch Back"), partial(self._workspace.switch_game, old)),
            Remedy(tr("New Character Instead"), partial(self._workspace.start_over_in, new, old)),
        )
        stores.notices.post(Notice(text, "plain", remedies, standing=True), _KEPT_SHEET)
