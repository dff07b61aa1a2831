"""Connects the party, or the shown character, to a Discord channel."""

from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.web.discord.feed import Whose


class _Connection(CardFrame):
    def __init__(self, client: Client, whose: Whose, key: str, title: Text) -> None:
        super().__init__()
        self._feed, self._place = client.post_to_discord(), (whose, key)
        self._state = Paragraph("", "small")
        self._box = TextBox(tr("Webhook address"), tr("Paste the webhook’s address"))
        # The screen may be shared in a call.
        self._box.setEchoMode(QLineEdit.EchoMode.Password)
        self._box.returnPressed.connect(self._connect)
        self._stop = Button(tr("Stop posting"), lambda: self._feed.disconnect(whose, key))
        connect = Button(tr("Connect"), self._connect, look="solid", height=30)
        heading = row(Label(title, "heading"), None, self._stop)
        stack(heading, row(self._box, connect), self._state, on=self, gap=6, pad=(13, 10, 13, 10))
        client.on(self._refresh, Topic.SHARING)
        self._refresh()

    def take_what_is_pasted(self) -> bool:
        return not self._box.text().strip() or self._connect()

    def _connect(self) -> bool:
        try:
            self._feed.connect(*self._place, self._box.text())
        except Problem as problem:
            self._state.show_text(problem.text, "bad")
            return False
        self._box.clear()
        return True

    def _refresh(self) -> None:
        is_on = self._feed.webhook(*self._place) is not None
        state = tr("Connected. The next roll is posted.") if is_on else tr("Not connected")
        self._state.show_text(state, "good" if is_on else "quiet")
        self._stop.setHidden(not is_on)


class DiscordDialog(Dialog):
    def __init__(self, window: QWidget, client: Client) -> None:
        super().__init__(window, tr("Post to Discord"))
        party, mine = client.session.party, client.mine
        shown = None if mine.at_table or (mine.shown and mine.shown.is_kept) else mine.shown
        self._connections = []
        if party and (mine.at_table or (shown and party.has_seat(shown.id))):
            title = joined(" · ", [party.title, tr("Everyone")])
            self._connections.append(_Connection(client, "parties", party.id, title))
        if shown:
            if saver := client.workspace.savers.get(shown):
                # Its webhook goes by its id, which must be in its file.
                saver.write_now()
            self._connections.append(_Connection(client, "characters", shown.id, shown.title))
        hint = tr(
            "In Discord, open the channel’s settings, then Integrations and Webhooks, and copy a "
            "webhook’s address. It stays on this computer. Secret rolls are never posted."
        )
        done = row(None, Button(tr("Done"), self._finish))
        stack(Paragraph(hint), *self._connections, None, done, on=self, pad=(20, 16, 20, 16))
        self.resize(self.fitted(520, 130 + 125 * len(self._connections)))

    def _finish(self) -> None:
        if all(each.take_what_is_pasted() for each in self._connections):
            self.accept()
