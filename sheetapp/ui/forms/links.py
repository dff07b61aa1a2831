"""Buttons for the web addresses and the dice in a text."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout

from sheetapp.i18n import tr
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, clear
from sheetapp.view.sheet.links import WebAddress, dice_in, links_in


class LinkButtons:
    """Adds the buttons at the end of a layout, once needed. Dice get one only with a `client`."""

    def __init__(self, place: QBoxLayout, client: Client | None = None) -> None:
        self._place, self._client = place, client
        self._flow: Flow | None = None
        self._shown: tuple[tuple[WebAddress, ...], tuple[str, ...]] = (), ()

    def show_text(self, text: str) -> None:
        links, dice = links_in(text), dice_in(text) if self._client else ()
        if (links, dice) == self._shown:
            return
        if self._flow is None:
            self._flow = Flow()
            self._place.addLayout(self._flow)
        self._shown = links, dice
        clear(self._flow)
        small = partial(Button, height=22, role="small")
        for notation in dice:
            roll, name = partial(self._roll, notation), tr("Roll {dice}", dice=notation)
            self._flow.addWidget(small(notation, roll, look="tint", accent="teal", name=name))
        for address, site in links:
            go = partial(QDesktopServices.openUrl, QUrl(address))
            name = tr("Open {site} in the browser", site=site)
            button = small(site, go, icon="external-link", look="quiet", name=name)
            set_tip(button, address[:300])
            self._flow.addWidget(button)

    def _roll(self, notation: str) -> None:
        assert self._client is not None
        self._client.roll(RollNotation(notation))
