"""Asking for a file or folder, and showing one. A Problem in `then` becomes a notice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, Text, tr
from sheetapp.play.files.stores import Stores
from sheetapp.storage.disk.file_names import safe_stem
from sheetapp.ui.deferring import defer

Then = Callable[[Path], object]


class FileDialogs(Struct, frozen=True):
    """Qt's file classes are named only when used, because PySide takes a while to build them."""

    parent: QWidget
    stores: Stores

    def ask_to_open(self, title: Text, kind: Text, patterns: Sequence[str], then: Then) -> None:
        dialog, all_files = self._dialog(title, then), tr("All files")
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
        dialog.setNameFilters([f"{kind} ({' '.join(patterns)})", f"{all_files} (*)"])
        _open(dialog)

    def ask_to_save(self, title: Text, kind: Text, name: Text, suffix: str, then: Then) -> None:
        dialog = self._dialog(title, then)
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{kind} (*{suffix})")
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(safe_stem(str(name)) + suffix)
        _open(dialog)

    def ask_for_folder(self, title: Text, then: Then) -> None:
        dialog = self._dialog(title, then)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
        dialog.setOption(QtWidgets.QFileDialog.Option.ShowDirsOnly)
        _open(dialog)

    def _dialog(self, title: Text, then: Then) -> QtWidgets.QFileDialog:
        stores, window, places = self.stores, self.parent.window(), QtCore.QStandardPaths
        documents = places.writableLocation(places.StandardLocation.DocumentsLocation)
        known = (stores.settings["last_folder"], documents, QtCore.QDir.homePath())
        start = next((folder for folder in known if folder and QtCore.QDir(folder).exists()), "")
        dialog = QtWidgets.QFileDialog(window, str(title), start)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def use(names: list[str]) -> None:
            for path in map(Path, names):
                stores.remember("last_folder", str(path.parent))
                stores.notices.attempt(partial(then, path))

        dialog.accepted.connect(lambda: defer(window, partial(use, dialog.selectedFiles())))
        return dialog


def _open(dialog: QtWidgets.QFileDialog) -> None:
    dialog.open()
    # The style sheet makes lists transparent, and Qt draws a transparent popup black.
    for completer in dialog.findChildren(QtWidgets.QCompleter):
        if popup := completer.popup():
            popup.setObjectName("completions")


def show_folder(folder: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        raise Problem(
            tr("No file manager could be started. The folder is {path}", path=str(folder))
        )
