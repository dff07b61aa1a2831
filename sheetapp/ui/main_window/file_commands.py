"""Commands that first ask for a file or a printer, or that open the game editor."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, tr
from sheetapp.play.core.notices import Remedy
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.storage.characters.character_file import save_copy, with_new_id
from sheetapp.storage.disk.file_names import SUFFIX
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.file_dialogs import FileDialogs

if TYPE_CHECKING:
    from sheetapp.ui.dialogs.backups import Backups
    from sheetapp.ui.editor.opening import Editors
    from sheetapp.view.party.fight import FightView


class FileCommands:
    def __init__(self, window: QWidget, client: Client, look: Appearance) -> None:
        self._window, self._client, self._look = window, client, look
        self.editors: Editors | None = None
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
        def move(folder: Path) -> None:
            with self._opener.showing_progress() as progress:
                self._workspace.move_library(folder, progress)

        self._dialogs.ask_for_folder(tr("Move the Library To"), move)

    def load_backups(self) -> Backups:
        from sheetapp.ui.dialogs.backups import Backups

        return Backups(self._window, self._client, self._look)

    def back_up(self) -> None:
        self.load_backups().ask_where_to_save()

    def restore(self) -> None:
        self.load_backups().ask_for_file()

    def offer_backup(self) -> None:
        path, self._opener.backup = self._opener.backup, None
        if path:
            self._stores.notices.attempt(partial(self.load_backups().offer, path))

    def install_game(self) -> None:
        self._dialogs.ask_to_open(
            tr("Install a Game"), tr("Games"), ["*.toml"], self._opener.homebrew.install
        )

    def _load_editor(self) -> Editors:
        from sheetapp.ui.editor.opening import Editors

        self.editors = self.editors or Editors(self._window, self._client, self._look)
        return self.editors

    def make_game(self) -> None:
        self._load_editor().make()

    def edit_game(self, game_id: str = "") -> None:
        """Without an id, it is the game in view."""
        self._load_editor().edit(self._stores.catalog[game_id] if game_id else self._client.game)

    def offer_unfinished_games(self) -> None:
        catalog, notices = self._stores.catalog, self._stores.notices
        for game_id in set(self._stores.games.unfinished()) & catalog.installed.keys():
            text = tr(
                "Your last changes to {game} are not in play yet.", game=catalog[game_id].name
            )
            notices.inform(text, Remedy(tr("Continue Editing"), partial(self.edit_game, game_id)))

    def paper(self, printing: bool, roster: FightView | None = None) -> None:
        from sheetapp.ui.dialogs.paper_dialog import PaperDialog

        PaperDialog(self._window, self._client, printing, roster).open()
