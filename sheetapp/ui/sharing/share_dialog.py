"""Asks before the table is shared, and then shows its links. It may stay open beside the window."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.sharing import network_form, read_port
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.play.core.party import Party
from sheetapp.ui.client import Client
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.sharing.link_card import LinkCard
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import bring_to_front
from sheetapp.ui.widgets.labels import Label, Paragraph, show_or_hide
from sheetapp.ui.widgets.layouts import Flow, Line, clear, row, scrolling, stack
from sheetapp.web import addresses
from sheetapp.web.addresses import LOOPBACK
from sheetapp.web.links import Link

_SIZE_WHILE_ASKING, _SIZE_WITH_LINKS = (640, 380), (1060, 620)


def show_links(anchor: QWidget, client: Client) -> None:
    """Opens or raises the Share dialog. Nothing listens until the GM clicks Start sharing."""
    known = [each for each in anchor.window().findChildren(ShareDialog) if each.isVisible()]
    bring_to_front(known[0] if known else ShareDialog(anchor, client))


class ShareDialog(Dialog):
    def __init__(self, anchor: QWidget, client: Client) -> None:
        super().__init__(anchor, tr("Share the Table"))
        self._client, self._sharing = client, client.share()
        self._party: Party | None = None
        self._has_agreed = self._sharing.shared is not None
        self._cards: dict[str, LinkCard] = {}
        self._places: dict[str, int] = {}
        self._title, self._fault = Label("", "title"), Paragraph("", "strong", "bad")
        self._fault.hide()
        self._hint = Paragraph("", "body")
        self._switch = Button("", self._share_the_other)
        settings = self._sharing.settings
        self._draft = {"port": str(settings.port), "outside": settings.outside}
        self._show_host(self._sharing.proposed_host())
        build = partial(network_form, _hosts, self._choose_host, self._apply)
        self._form = FormView(client, FormSource("network", build), self._draft)
        self._risk = Paragraph(
            tr(
                "Nothing is encrypted. Anyone who can read the network’s traffic can read the "
                "sheets and take a link, so share only on a network that you trust."
            ),
            "strong",
        )
        content = QWidget()
        self._flow = Flow(gap=14)
        stack(self._flow, None, on=content)
        warning = tr(
            "Nothing is encrypted, so share only on a network that you trust. If a phone cannot "
            "connect, let Sheetapp through the firewall, and avoid a guest Wi-Fi."
        )
        self._advice = Paragraph(warning, "small", "quiet")
        self._stop_button = Button(tr("Stop sharing"), self._stop, accent="red", look="tint")
        self._done = Button(tr("Done"), self.accept, look="solid")
        self._cancel = Button(tr("Cancel"), self.reject)
        self._start_button = Button(tr("Start sharing"), self._start, icon="qr-code", look="solid")
        stack(
            row(self._title, None, self._switch),
            self._hint,
            self._risk,
            self._fault,
            area := scrolling(content),
            Line(),
            self._form,
            self._advice,
            row(self._stop_button, None, self._done, self._cancel, self._start_button),
            on=self,
            pad=(20, 14, 20, 14),
        ).setStretchFactor(area, 1)
        self.resize(self.fitted(*(_SIZE_WITH_LINKS if self._has_agreed else _SIZE_WHILE_ASKING)))
        client.on(self._refresh, Topic.SHARING, Topic.PARTY)
        self._refresh()

    def _show_host(self, host: str) -> None:
        self._host, self._draft["host label"] = host, str(_hosts().get(host, host))

    def _choose_host(self, host: str) -> None:
        self._show_host(host)
        self._apply()
        if self._host == host:
            self._sharing.settings.host = host
            self._sharing.save()

    def _start(self) -> None:
        self._has_agreed = True
        self._apply()
        if self._sharing.shared:
            self._done.setFocus()

    def _apply(self) -> None:
        party = self._party or self._client.session.party
        assert party is not None
        was_shared = self._sharing.shared is not None
        settings, fault = self._sharing.settings, ""
        try:
            outside = addresses.read_outside(self._draft["outside"])
            settings.port, settings.outside = read_port(self._draft), outside
            if self._has_agreed:
                # The host is passed, so that no other network replaces the one that the GM saw.
                self._sharing.start(party, self._host)
        except Problem as problem:
            fault = str(problem.text)
            if shared := self._sharing.shared:
                settings.port, settings.outside = shared.names.port, shared.names.outside
                self._show_host(shared.names.host)
                self._form.refresh()
        if self._sharing.shared and not was_shared:
            self._make_room_for_links()
        show_or_hide(self._fault, fault)
        self._refresh()

    def _make_room_for_links(self) -> None:
        frame = self.geometry()
        centre, screen = frame.center(), self.screen().availableGeometry()
        frame.setSize(frame.size().expandedTo(self.fitted(*_SIZE_WITH_LINKS)))
        frame.moveCenter(centre)
        if not screen.contains(frame):
            frame.moveCenter(screen.center())
        self.setGeometry(frame)

    def _share_the_other(self) -> None:
        self._party = None
        self._apply()

    def _stop(self) -> None:
        self._sharing.stop()
        self.accept()

    def _in_order(self, links: list[Link]) -> list[Link]:
        """By name, newcomers last. A card keeps its place when the turn order or a name changes."""
        members = (link.character for link in links if link.character)
        for member in sorted(members, key=lambda each: str(each.title).casefold()):
            self._places.setdefault(member.id, len(self._places))
        last = len(self._places)
        return sorted(links, key=lambda e: self._places[e.character.id] if e.character else last)

    def _refresh(self) -> None:
        shared, at_table = self._sharing.shared, self._client.session.party
        links = {shared.url(link): link for link in self._in_order(shared.links)} if shared else {}
        if links != {url: card.link for url, card in self._cards.items()}:
            clear(self._flow)
            self._cards = {url: LinkCard(self._client, link, url) for url, link in links.items()}
            for card in self._cards.values():
                self._flow.addWidget(card)
            if shared:
                self._show_host(shared.names.host)
                self._draft["port"] = str(shared.names.port)
                self._form.refresh()
        for card in self._cards.values():
            card.refresh()
        for each in (self._advice, self._stop_button, self._done):
            each.setHidden(shared is None)
        for each in (self._risk, self._cancel, self._start_button):
            each.setHidden(shared is not None)
        hint = _who_could_connect(self._host, self._sharing.settings.outside)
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
        self._switch.relabel(other)
        self._switch.setHidden(self._party in (None, at_table))


def _hosts() -> dict[str, Text]:
    own = {host: joined(" · ", [host, name]) for host, name in addresses.own_addresses().items()}
    return {**own, LOOPBACK: tr("This computer only")}


def _who_could_connect(host: str, outside: str) -> Text:
    who = tr("Every device on the network of {address} will be able to connect.", address=host)
    if host == LOOPBACK:
        who = tr("Only this computer will be able to connect.")
    if outside:
        who = joined(" ", [who, tr("So will anyone who can reach {address}.", address=outside)])
    return joined(" ", [who, tr("Whoever has a player’s link can read and change that sheet.")])
