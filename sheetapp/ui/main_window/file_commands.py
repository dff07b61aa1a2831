"""Commands that first ask for a file or a printer."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, tr
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.storage.characters.character_file import save_copy, with_new_id
from sheetapp.storage.disk.file_names import SUFFIX
from sheetapp.ui.client import Client
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.view.party.fight import FightView


class FileCommands:
    def __init__(self, window: QWidget, client: Client) -> None:
        self._window, self._client = window, client
        self._dialogs = FileDialogs(window, client.stores)
        self._workspace, self._opener, self._stores = client.workspace, client.opener, client.stores

    def open(self) -> None:
        title, kind = tr("Open a Character"), tr("Characters and their PDFs")
        self._dialogs.ask_to_open(
            title, kind, [f"*{SUFFIX}", "*.pdf", "*.json", "*.pack"], self._opener.open
        )

    def save_copy(self, given: OpenCharacter | None = None) -> None:
        opened = given or self._workspace.current
        assert opened is not None

        def write(path: Path) -> None:
            if self._workspace.open_at(path):
                raise Problem(tr("{path} is open here. Choose another name.", path=str(path)))
            save_copy(path, with_new_id(opened.character), self._stores.catalog)
            self._workspace.note_copied(opened)
            self._stores.notices.say(tr("Saved a copy as {path}", path=str(path)))

        self._dialogs.ask_to_save(tr("Save a Copy"), tr("Characters"), opened.title, SUFFIX, write)

    def move_library(self) -> None:
        self._dialogs.ask_for_folder(tr("Move the Library To"), self._workspace.move_library)

    def install_game(self) -> None:
        self._dialogs.ask_to_open(
            tr("Install a Game"), tr("Games"), ["*.toml"], self._opener.homebrew.install
        )

    def paper(self, printing: bool, roster: FightView | None = None) -> None:
        from sheetapp.ui.dialogs.paper_dialog import PaperDialog

        PaperDialog(self._window, self._client, printing, roster).open()
