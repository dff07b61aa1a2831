"""Buttons for the web addresses, the dice and the tables in a text."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout

from sheetapp.forms.form import FormContext
from sheetapp.forms.tables import TableLink, named_tables
from sheetapp.i18n import tr
from sheetapp.model.compendium.tables import Listed
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.tables import has_unread_packs, tables_for
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, clear
from sheetapp.view.sheet.links import dice_in, links_in

AFTER_LAUNCH = 400


class TableWatcher(QObject):
    """Gives a note the tables that it may name, without making a launch wait for the packs."""

    def __init__(self, parent: QObject, client: Client, changed: Callable[[], object]) -> None:
        super().__init__(parent)
        self.context, self._changed = FormContext(client.session, client.player), changed
        client.on(self._follow, Topic.PACKS, Topic.GAMES, Topic.SHOWN)

    def tables(self) -> Sequence[Listed]:
        if has_unread_packs(*self.context[:2]):
            QTimer.singleShot(AFTER_LAUNCH, self, self._read_packs)
            return ()
        return tables_for(*self.context[:2])

    def _read_packs(self) -> None:
        tables_for(*self.context[:2])
        self._changed()

    def _follow(self) -> None:
        self._changed()


class LinkButtons:
    """Adds the buttons at the end of a layout, once needed. Rolls get one only with a `client`."""

    def __init__(self, place: QBoxLayout, client: Client | None = None) -> None:
        self._place, self._client = place, client
        self._flow: Flow | None = None
        self._shown: tuple[Sequence[object], ...] = (), (), []
        self._text = ""
        self._watcher: TableWatcher | None = None

    def show_text(self, text: str) -> None:
        links, dice = links_in(text), dice_in(text) if self._client else ()
        self._text, tables = text, self._tables(text)
        if (links, dice, tables) == self._shown:
            return
        if self._flow is None:
            self._flow = Flow()
            self._place.addLayout(self._flow)
        self._shown = links, dice, tables
        clear(self._flow)
        small = partial(Button, height=22, role="small")
        for notation in dice:
            roll, name = (
                partial(self._roll, RollNotation(notation)),
                tr("Roll {dice}", dice=notation),
            )
            self._flow.addWidget(small(notation, roll, look="tint", accent="teal", name=name))
        for label, named, command in tables:
            roll = partial(self._roll, command)
            self._flow.addWidget(
                small(label, roll, icon="scroll-text", look="tint", accent="teal", name=named)
            )
        for address, site in links:
            go = partial(QDesktopServices.openUrl, QUrl(address))
            name = tr("Open {site} in the browser", site=site)
            button = small(site, go, icon="external-link", look="quiet", name=name)
            set_tip(button, address[:300])
            self._flow.addWidget(button)

    def _tables(self, text: str) -> list[TableLink]:
        if not (self._client and text):
            return []
        if self._watcher is None:
            self._watcher = TableWatcher(
                self._place, self._client, lambda: self.show_text(self._text)
            )
        return named_tables(self._watcher.context, text) if self._watcher.tables() else []

    def _roll(self, command: Command) -> None:
        assert self._client is not None
        self._client.roll(command)
