"""Buttons for the web addresses in a text."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout

from sheetapp.i18n import tr
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, clear
from sheetapp.view.sheet.links import WebAddress, links_in


class LinkButtons:
    """Adds the buttons at the end of a layout, once the text has a link."""

    def __init__(self, place: QBoxLayout) -> None:
        self._place = place
        self._flow: Flow | None = None
        self._shown: tuple[WebAddress, ...] = ()

    def show_text(self, text: str) -> None:
        if (links := links_in(text)) == self._shown:
            return
        if self._flow is None:
            self._flow = Flow()
            self._place.addLayout(self._flow)
        self._shown = links
        clear(self._flow)
        for address, site in links:
            go = partial(QDesktopServices.openUrl, QUrl(address))
            name = tr("Open {site} in the browser", site=site)
            button = Button(
                site, go, icon="external-link", look="quiet", name=name, height=22, role="small"
            )
            set_tip(button, address[:300])
            self._flow.addWidget(button)
