"""Buttons for the web addresses, the dice and the tables in a text."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout

from sheetapp.i18n import tr
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import AFTER_LAUNCH
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, clear
from sheetapp.view.sheet.links import dice_in, links_in

if TYPE_CHECKING:
    from sheetapp.forms.tables import TableLink
    from sheetapp.ui.forms.table_watcher import TableWatcher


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
        teal = partial(small, look="tint", accent="teal")
        for notation in dice:
            roll = partial(self._roll, RollNotation(notation))
            self._flow.addWidget(teal(notation, roll, name=tr("Roll {dice}", dice=notation)))
        for label, named, command in tables:
            roll = partial(self._roll, command)
            self._flow.addWidget(teal(label, roll, icon="scroll-text", name=named))
        for address, site in links:
            go = partial(QDesktopServices.openUrl, QUrl(address))
            name = tr("Open {site} in the browser", site=site)
            button = small(site, go, icon="external-link", look="quiet", name=name)
            set_tip(button, address[:300])
            self._flow.addWidget(button)

    def _tables(self, text: str) -> list[TableLink]:
        if not (self._client and text):
            return []
        if not (self._watcher or self._client.session.compendium.loaded):
            # Until the first packs are read the app is starting, and the sheet must come first.
            QTimer.singleShot(AFTER_LAUNCH, self._place, self._watch_and_show)
            return []
        return self._watch().links_in(text)

    def _watch(self) -> TableWatcher:
        from sheetapp.ui.forms.table_watcher import TableWatcher

        assert self._client is not None
        if self._watcher is None:
            self._watcher = TableWatcher(self._place, self._client, self._watch_and_show)
        return self._watcher

    def _watch_and_show(self) -> None:
        self._watch()
        self.show_text(self._text)

    def _roll(self, command: Command) -> None:
        assert self._client is not None
        self._client.roll(command)
