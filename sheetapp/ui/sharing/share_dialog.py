"""The links of the shared table. It may stay open beside the window."""

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, Text, tr
from sheetapp.play.events import Topic
from sheetapp.play.party import Party
from sheetapp.ui.client import Client
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.sharing.link_card import LinkCard
from sheetapp.ui.sharing.network_form import NetworkForm
from sheetapp.ui.widgets.boxes import Flow, Line, clear, row, scrolling, stack
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.web.addresses import LOOPBACK


def show_links(anchor: QWidget, client: Client) -> None:
    """It starts to share the party at the table, unless one is shared."""
    known = [each for each in anchor.window().findChildren(ShareDialog) if each.isVisible()]
    dialog = known[0] if known else ShareDialog(anchor, client)
    if client.share().shared is None:
        dialog.start()
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


class ShareDialog(Dialog):
    def __init__(self, anchor: QWidget, client: Client) -> None:
        super().__init__(anchor, tr("Share the Table"))
        self._client, self._sharing = client, client.share()
        self._party: Party | None = None
        self._cards: dict[str, LinkCard] = {}
        self._title, self._fault = Label("", "title"), Paragraph("", "strong", "bad")
        self._fault.hide()
        self._hint = Paragraph("", "body", "quiet")
        self._switch = Button("", self._share_the_other)
        self._form = NetworkForm(self._sharing.settings, self.start)
        content = QWidget()
        self._flow = Flow(gap=14)
        stack(self._flow, None, on=content)
        warning = tr(
            "Nothing is encrypted, so share only on a network that you trust. If a phone cannot "
            "connect, let Sheetapp through the firewall, and avoid a guest Wi-Fi."
        )
        stop = Button(tr("Stop sharing"), self._stop, accent="red", look="tint")
        stack(
            row(self._title, None, self._switch),
            self._hint,
            self._fault,
            area := scrolling(content),
            Line(),
            self._form,
            Paragraph(warning, "small", "quiet"),
            row(stop, None, Button(tr("Done"), self.accept, look="solid")),
            on=self,
            pad=(20, 14, 20, 14),
        ).setStretchFactor(area, 1)
        self.resize(self.fitted(1060, 620))
        client.on(self._refresh, Topic.SHARING, Topic.PARTY)
        self._refresh()

    def start(self) -> None:
        party, fault = self._party or self._client.session.party, None
        assert party is not None
        try:
            self._form.store()
            self._sharing.start(party)
        except Problem as problem:
            fault = problem.text
        self._fault.show_text(fault or "")
        self._fault.setHidden(fault is None)
        self._refresh()

    def _share_the_other(self) -> None:
        self._party = None
        self.start()

    def _stop(self) -> None:
        self._sharing.stop()
        self.accept()

    def _refresh(self) -> None:
        shared, at_table = self._sharing.shared, self._client.session.party
        links = {shared.url(link): link for link in shared.links} if shared else {}
        if links != {url: card.link for url, card in self._cards.items()}:
            clear(self._flow)
            self._cards = {url: LinkCard(self._client, link, url) for url, link in links.items()}
            for card in self._cards.values():
                self._flow.addWidget(card)
            if shared:
                self._form.show_place(shared.names.host, shared.names.port)
        for card in self._cards.values():
            card.refresh()
        hint: Text = ""
        if shared:
            self._party, names = shared.table.party, shared.names
            hint = tr("Each player scans their own code, with a phone on this computer’s network.")
            if names.host == LOOPBACK and not names.outside:
                hint = tr(
                    "These links work on this computer only. For phones, choose a network below."
                )
        self._hint.show_text(hint)
        self._title.show_text(self._party.title if self._party and shared else tr("Not shared"))
        other = tr("Share {name} instead", name=at_table.title if at_table else "")
        self._switch.present(label=str(other))
        self._switch.setAccessibleName(str(other))
        self._switch.setHidden(self._party in (None, at_table))
