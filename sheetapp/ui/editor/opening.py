"""The ways into the editor, and the editors that are open."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.editor.large.sizes import is_huge
from sheetapp.editor.opening import copy_game, edit_game, nearest_starter, new_game
from sheetapp.editor.saving import GameFile
from sheetapp.i18n import Text, tr
from sheetapp.model.game.game import Game
from sheetapp.play.core.notices import Remedy
from sheetapp.storage.progress import Cancelled
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.editor.new_game import NewGameDialog
from sheetapp.ui.editor.window import EditorWindow
from sheetapp.ui.progress import showing_progress
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.focus import bring_to_front
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import row, stack


class Editors:
    def __init__(self, window: QWidget, client: Client, look: Appearance) -> None:
        self._window, self._client, self._look = window, client, look
        self._workspace = client.workspace

    @property
    def _open(self) -> list[EditorWindow]:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        return [e for e in self._window.findChildren(EditorWindow, options=direct) if e.isVisible()]

    def close_all(self) -> bool:
        """False if one of them cannot save, and stays open to say so."""
        return all(each.close() for each in self._open)

    def make(self, starter: str = "", why: Text = "") -> None:
        def start(name: str, look: str, chosen: str, is_lean: bool) -> None:
            self._show(new_game(self._workspace, name, look, chosen, is_lean), is_new=True)

        NewGameDialog(self._window, start, starter, why).open()

    def edit(self, game: Game) -> None:
        if game.is_homebrew:
            defer(self._window, partial(self._client.notices.attempt, partial(self._edit, game)))
        elif game.source:
            self._offer_copy(game)
        else:
            why = tr(
                "{game} cannot be edited, because its rules are written in program code. You can "
                "make a game like it: the nearest way to read the dice is chosen below.",
                game=game.name,
            )
            self.make(nearest_starter(game), why)

    def _edit(self, game: Game) -> None:
        if known := next((e for e in self._open if e.file.editor.game.id == game.id), None):
            bring_to_front(known)
            return
        with suppress(Cancelled), showing_progress(self._window, at_once=is_huge(game)) as progress:
            self._show(edit_game(self._workspace, game, progress), is_new=False)

    def _offer_copy(self, game: Game) -> None:
        shown = None if self._client.mine.at_table else self._workspace.current
        dialog = Dialog(self._window, tr("Edit This Game"))
        words = tr(
            "{game} comes with Sheetapp and stays as it is. You edit a copy of your own.",
            game=game.name,
        )
        title = Label(dialog.windowTitle(), "title")
        body = stack(title, Paragraph(words), on=dialog, gap=10, pad=(22, 16, 22, 16))
        along = Toggle(tr("Bring {name} along", name=shown.title if shown else ""))
        body.addWidget(along)
        along.present(True)
        along.setHidden(shown is None)
        start = Button(tr("Edit a Copy"), dialog.accept, look="solid", height=32)
        body.addLayout(row(None, Button(tr("Cancel"), dialog.reject, height=32), start))

        def copy() -> None:
            file = copy_game(self._workspace, game, shown if along.isChecked() else None)
            self._show(file, is_new=True)

        dialog.accepted.connect(partial(self._client.notices.attempt, copy))
        dialog.resize(px(440), dialog.heightForWidth(px(440)))
        start.setFocus()
        dialog.open()

    def _show(self, file: GameFile, is_new: bool) -> None:
        # A game that was made here needs no word on how its file is followed.
        self._client.notices.withdraw(self._client.opener.homebrew)
        editor = EditorWindow(self._window, self._client, self._look, file)
        editor.finished.connect(partial(self._play, file, is_new))
        editor.show()
        # A dialog that is still closing would hand the keyboard back to the main window.
        defer(editor, partial(bring_to_front, editor))

    def _play(self, file: GameFile, is_new: bool, game: Game) -> None:
        """Opens a blank character of a new game, or in place of the start page."""
        shown, at_table = self._workspace.current, self._client.mine.at_table
        is_in_view = shown and shown.sheet.game.id == game.id and not at_table
        if not is_in_view and (is_new or not (shown or at_table)):
            self._workspace.new(game)
        if file.editor.problem:
            text = tr(
                "The text of {game} has a mistake. The last good version is in play.",
                game=game.name,
            )
            remedy = Remedy(tr("Continue Editing"), partial(self.edit, game))
            self._client.notices.warn(text, remedy)
        bring_to_front(self._window)
