"""Says in the status bar that the table is shared, and who is there."""

from PySide6.QtWidgets import QSizePolicy

from sheetapp.i18n import joined, tr, trn
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.sharing.share_dialog import show_links
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip


class SharingIndicator(Button):
    def __init__(self, client: Client) -> None:
        super().__init__(
            tr("Sharing"),
            lambda: show_links(self, client),
            icon="qr-code",
            look="tint",
            accent="green",
            height=20,
            role="small_strong",
        )
        self._client = client
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(self.sizeHint().width())
        self.setMaximumWidth(px(460))
        client.on(self.refresh, Topic.SHARING, Topic.PARTY)

    def refresh(self) -> None:
        shared = self._client.share().shared
        self.setHidden(shared is None)
        there = [
            each.character.title
            if each.character
            else trn("{n} watching", "{n} watching", len(each.open_pages))
            for each in (shared.links if shared else ())
            if each.open_pages
        ]
        who = str(joined(", ", there) if there else tr("nobody is here yet"))
        if who != self.accessibleDescription():
            self.present(detail=who)
            self.setAccessibleDescription(who)
            set_tip(self, *there)
