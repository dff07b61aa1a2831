"""Connects the party, or the shown character, to a Discord channel."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click, Form, FormContext, FormSource
from sheetapp.forms.sharing import webhook_form
from sheetapp.i18n import Text, joined, tr
from sheetapp.ui.client import Client
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.web.discord.feed import Whose


class _WebhookCard(CardFrame):
    def __init__(self, client: Client, whose: Whose, key: str, title: Text) -> None:
        super().__init__()
        feed, self._draft = client.post_to_discord(), dict[str, str]()
        self._connect = Click(
            call=lambda: feed.connect(whose, key, self._pasted), sets={"webhook": ""}
        )
        stop = Click(call=partial(feed.disconnect, whose, key))

        def build(_: FormContext) -> Form:
            return webhook_form(title, self._connect, stop if feed.webhook(whose, key) else None)

        self._form = FormView(client, FormSource("webhook", build), self._draft)
        stack(self._form, on=self, pad=(13, 10, 13, 10))

    @property
    def _pasted(self) -> str:
        return self._draft.get("webhook", "").strip()

    def connect_if_pasted(self) -> bool:
        """Returns False if the box holds an address that is refused."""
        if self._pasted:
            self._form.click(self._connect, self)
        return not self._pasted


class DiscordDialog(Dialog):
    def __init__(self, window: QWidget, client: Client) -> None:
        super().__init__(window, tr("Post to Discord"))
        party, mine = client.session.party, client.mine
        shown = None if mine.at_table or (mine.shown and mine.shown.is_kept) else mine.shown
        self._cards = []
        if party and (mine.at_table or (shown and party.has_seat(shown.id))):
            title = joined(" · ", [party.title, tr("Everyone")])
            self._cards.append(_WebhookCard(client, "parties", party.id, title))
        if shown:
            if saver := client.workspace.savers.get(shown):
                # A webhook is stored under the character's id, so that id must be saved.
                saver.write_now()
            self._cards.append(_WebhookCard(client, "characters", shown.id, shown.title))
        hint = tr(
            "In Discord, open the channel’s settings, then Integrations and Webhooks, and copy a "
            "webhook’s address. It stays on this computer. Secret rolls are never posted."
        )
        done = row(None, Button(tr("Done"), self._finish))
        stack(Paragraph(hint), *self._cards, None, done, on=self, pad=(20, 16, 20, 16))
        self.resize(self.fitted(520, 130 + 125 * len(self._cards)))

    def _finish(self) -> None:
        if all(each.connect_if_pasted() for each in self._cards):
            self.accept()
