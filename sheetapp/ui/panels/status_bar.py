"""The last change, the options in force, and where the character is kept."""

from PySide6.QtWidgets import QStatusBar

from sheetapp.i18n import Text, joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.labels import Label, set_tip


class StatusBar(QStatusBar):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._workspace = client, client.workspace
        self.last_change = Label("", "small", "quiet")
        self.in_force = Label("", "small_strong", "purple")
        self.saved = Label("", "small", "quiet")
        self.setSizeGripEnabled(False)
        self.setContentsMargins(px(10), 0, px(10), 0)
        self.addWidget(self.last_change, 1)
        self.addPermanentWidget(self.in_force)
        self.addPermanentWidget(self.saved)
        client.on(self.last_change.show_text, Topic.SAID)
        client.on(self._show_saved, Topic.SHOWN, Topic.FILES, Topic.SAVING)
        client.on(self._show_options, Topic.SHOWN, Topic.OPTIONS)
        client.on(self._show_sharing, Topic.SHARING)
        self._has_indicator = False
        self._show_saved()
        self._show_options()
        self._show_sharing()

    def _show_sharing(self) -> None:
        if self._client.sharing and not self._has_indicator:
            from sheetapp.ui.sharing.indicator import SharingIndicator

            self._has_indicator = True
            self.insertPermanentWidget(1, indicator := SharingIndicator(self._client))
            indicator.refresh()

    def _show_options(self) -> None:
        options = self._client.views.options() if self._client.mine.next_roll.values else ()
        secret = tr("in secret") if self._client.mine.in_secret else ""
        summary = joined(" · ", [secret, *(each.text for each in options if each.in_force)])
        self.in_force.show_text(tr("Next roll: {options}", options=summary) if str(summary) else "")

    def _show_saved(self) -> None:
        """Says “Saved” only if all is saved: also other characters, the party and the log."""
        workspace, unsaved = self._workspace, self._workspace.unsaved
        saver = workspace.savers.get(workspace.current) if workspace.current else None
        path = saver.path if saver else None
        failed = any(each.problem for each in (*unsaved, *filter(None, [saver])))
        text: Text = ""
        if failed:
            text = tr("Not saved")
        elif path and not workspace.stores.library.holds(path):
            saving = tr("Saving to {path}…", path=str(path))
            text = saving if unsaved else tr("Saved in {path}", path=str(path))
        elif path or (saver and saver.unsaved):
            text = tr("Saving…") if unsaved else tr("Saved")
        self.saved.show_text(text, "bad" if failed else "quiet")
        set_tip(self.saved, str(path or ""))
