"""Back Up Everything and Restore in the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sheetapp.forms.backup import restore_form
from sheetapp.forms.form import FormSource
from sheetapp.i18n import joined, tr
from sheetapp.play.files.restored import take_restored
from sheetapp.storage.backup.making import back_up
from sheetapp.storage.backup.restoring import preview, restore
from sheetapp.storage.backup.summary import Summary, backed_up_text, restored_text
from sheetapp.storage.disk.file_names import BACKUP_SUFFIX
from sheetapp.storage.disk.files import make_folder
from sheetapp.storage.progress import NOTHING_HAS_CHANGED, Cancelled, Progress
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.progress import showing_progress
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.layouts import stack

_KIND = tr("Backups")
_MOST_WARNINGS = 5


class Backups:
    def __init__(self, window: QWidget, client: Client, look: Appearance) -> None:
        self._window, self._client, self._look = window, client, look
        self._stores, self._dialogs = client.stores, FileDialogs(window, client.stores)

    def ask_where_to_save(self) -> None:
        name = f"Sheetapp {self._stores.now():%Y-%m-%d}"
        title = tr("Back Up Everything")
        self._dialogs.ask_to_save(title, _KIND, name, BACKUP_SUFFIX, self._back_up)

    def ask_for_file(self) -> None:
        self._dialogs.ask_to_open(tr("Restore a Backup"), _KIND, [f"*{BACKUP_SUFFIX}"], self.offer)

    def _back_up(self, path: Path) -> None:
        stores = self._stores
        make_folder(stores.data.root)
        unsaved = [each.title for each in self._client.workspace.save_all()]
        # The file dialog has asked before it gives the name of a file that exists.
        summary = self._run(partial(back_up, stores.data, stores.catalog, path, replaces=True))
        if summary is None:
            return
        stores.notices.inform(backed_up_text(summary, path), key=Backups)
        if unsaved:
            text = tr("The latest edits to {names} are not in it.", names=joined(", ", unsaved))
            summary.warnings.insert(0, text)
        if summary.warnings:
            stores.notices.warn(joined("\n", summary.warnings[:_MOST_WARNINGS]))

    def offer(self, path: Path) -> None:
        """Checks the backup, and shows what it would add."""
        stores = self._stores
        self._client.workspace.save_all()
        summary = self._run(partial(preview, stores.data, stores.catalog, path))
        if summary is None:
            return
        work = partial(stores.notices.attempt, partial(self._restore, path))
        build = partial(restore_form, path.name, summary, partial(defer, self._window, work))
        view = FormView(self._client, FormSource("restore", build), {})
        dialog = Dialog(self._window, view.form.title)
        stack(view, on=dialog, pad=(18, 14, 18, 16))
        view.finished.connect(dialog.close)
        dialog.resize(width := px(view.form.width), dialog.heightForWidth(width))
        dialog.open()
        view.setFocus()

    def _restore(self, path: Path) -> None:
        client, stores = self._client, self._stores
        client.workspace.save_all()
        summary = self._run(partial(restore, stores.data, stores.catalog, path, in_window=True))
        client.workspace.look_at_files()
        if summary:
            stores.notices.inform(restored_text(summary), key=Backups)
            if client.mine.shown is None and not client.mine.at_table:
                client.opener.reopen_last()

    def take_restored(self) -> None:
        """After any restore into this data folder, also one by the `restore` command."""
        take_restored(self._client.workspace, self._client.party_keeper)
        self._look.apply()

    def _run(self, work: Callable[[Progress], Summary]) -> Summary | None:
        """Shows the progress of work that takes long. Returns None if it was cancelled."""
        try:
            with showing_progress(self._window) as progress:
                return work(progress)
        except Cancelled:
            self._stores.notices.say(NOTHING_HAS_CHANGED)
            return None
