"""The Compendium window: packs, their contents and the chosen item, as forms with one draft."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QSizePolicy, QWidget

from sheetapp.forms.compendium import browsing, importing
from sheetapp.forms.compendium.browsing import Browsing, WindowActions
from sheetapp.forms.compendium.contents import adding_form, results_form, search_form
from sheetapp.forms.compendium.details import details_form
from sheetapp.forms.compendium.pack_list import pack_list_form, show_pack
from sheetapp.forms.form import Form, FormContext, FormSource
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.compendium.pack import Pack
from sheetapp.model.game.game import Game
from sheetapp.play.commands.compendium import UndoInCompendium, next_compendium_step
from sheetapp.play.core.command import Command
from sheetapp.play.core.compendium import COMPENDIUM
from sheetapp.play.core.events import Topic
from sheetapp.play.files.pack_installer import check_pack, install_pack, share_pack
from sheetapp.storage.packs.importers import importer_for, is_spreadsheet
from sheetapp.storage.packs.pack_file import SUFFIX
from sheetapp.storage.packs.spreadsheet_file import spreadsheet_text
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.compendium.entry_form import EntryForm
from sheetapp.ui.deferring import defer
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.panels.notice_bar import NoticeBar
from sheetapp.ui.portraits.sources import local_files
from sheetapp.ui.progress import showing_progress
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.focus import bring_to_front
from sheetapp.ui.widgets.labels import Label, set_title
from sheetapp.ui.widgets.layouts import CardFrame, Line, clear, row, scrolling, stack
from sheetapp.ui.widgets.side_window import Shortcuts, SideWindow
from sheetapp.ui.widgets.text_edits import REDO_KEYS

_LEAST_WIDTH = 640


class CompendiumWindow(SideWindow):
    def __init__(self, main: QWidget, client: Client, look: Appearance) -> None:
        super().__init__(main)
        self.setAcceptDrops(True)
        self._client, self._dialogs = client, FileDialogs(self, client.stores)
        self._draft, self._drawn = {browsing.GAME: client.game.id}, dict[str, str]()
        self._body = stack(on=self, gap=0)
        # The party's keeper loads the bestiary.
        assert client.party_keeper
        room = self.screen().availableSize()
        self.setMinimumWidth(min(px(_LEAST_WIDTH), room.width()))
        self.resize(min(px(1100), room.width()), min(px(700), room.height() - 50))
        shortcuts: Shortcuts = {
            "Ctrl+Z": partial(self._undo, False),
            REDO_KEYS: partial(self._undo, True),
            "Ctrl+F": lambda: self._search.setFocus(),
            "Ctrl+W": self.close,
        }
        self.set_shortcuts(shortcuts)
        self._build()
        client.on(self._follow_packs, Topic.PACKS, Topic.PARTY, Topic.GAMES)
        client.on(self._say, Topic.SAID)
        look.changed.connect(self._build, Qt.ConnectionType.QueuedConnection)

    @property
    def _browsing(self) -> Browsing:
        return Browsing(FormContext(self._client.session, self._client.player, self._draft))

    @property
    def game_id(self) -> str:
        return self._draft[browsing.GAME]

    def _build(self) -> None:
        """Widgets hold no state, so a new language, theme or zoom simply gets new ones."""
        clear(self._body)
        set_title(self, COMPENDIUM)
        self.setAccessibleName(str(COMPENDIUM))
        actions = WindowActions(
            self._ask_for_pack, self._ask_for_csv, self._share, self._check, self._seat
        )
        self._forms: list[FormView] = []
        self._drawn = dict(self._draft)
        self._said, self._entry = Label("", "small", "quiet"), EntryForm(self._client)
        self._steps = {
            False: icon_button("undo-2", tr("Undo"), partial(self._undo, False), 28),
            True: icon_button("redo-2", tr("Redo"), partial(self._undo, True), 28),
        }
        # A long message is cut short, rather than squeezing the title and moving Undo.
        self._said.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._said.setAlignment(paint.RIGHT)
        title, steps = Label(COMPENDIUM, "title"), self._steps.values()
        heading = row(title, *steps, self._said, pad=(16, 10, 16, 8), grows=self._said)
        packs = self._column(self._form(partial(pack_list_form, actions)))
        packs.setFixedWidth(px(220))
        search, self._found = self._form(search_form), self._form(results_form)
        self._results = self._column(self._found)
        self._search = search.findChildren(QLineEdit)[0]
        middle = stack(search, self._results, Line(), self._form(adding_form), grows=self._results)
        self._details = self._column(self._entry, self._form(partial(details_form, actions)))
        stack(self._details, on=(card := CardFrame()), pad=(14, 12, 6, 12))
        columns = row(packs, middle, card, gap=12, pad=(16, 4, 16, 12))
        columns.setStretch(1, 4)
        columns.setStretch(2, 5)
        self._body.addLayout(heading)
        self._body.addWidget(NoticeBar(self._client))
        self._body.addLayout(columns, 1)
        self._follow_packs()
        self._search.setFocus()

    def _form(self, build: Callable[[FormContext], Form]) -> FormView:
        self._forms.append(
            form := FormView(self._client, FormSource("compendium", build), self._draft)
        )
        form.rebuilt.connect(partial(self._follow_draft, form))
        return form

    @staticmethod
    def _column(*widgets: QWidget) -> QScrollArea:
        area = scrolling(content := QWidget(), sideways=False)
        stack(*widgets, None, on=content, pad=(0, 0, 6, 0))
        return area

    def _follow_draft(self, changed_by: FormView | None = None) -> None:
        if self._draft == self._drawn:
            return
        old, self._drawn = self._drawn, dict(self._draft)
        changed = {key for key, text in self._draft.items() if old.get(key, "") != text}
        if changed & {browsing.SEARCH, browsing.KIND, browsing.PACK}:
            self._results.verticalScrollBar().setValue(0)
        if changed & browsing.NOTHING_CHOSEN.keys():
            self._details.verticalScrollBar().setValue(0)
        if changed == {browsing.SEARCH}:
            self._found.refresh()
            return
        for form in self._forms:
            if form is not changed_by:
                form.refresh()
        self._follow_packs()

    def _follow_packs(self) -> None:
        now = self._browsing
        self._entry.follow(now)
        for redo, button in self._steps.items():
            button.setEnabled(bool(next_compendium_step(self._client.session, now.game.id, redo)))

    def _say(self, text: Text) -> None:
        self._said.show_text(text)

    def _undo(self, redo: bool) -> None:
        self._client.do(UndoInCompendium(self._browsing.game.id, redo))

    def _set(self, values: Mapping[str, str]) -> None:
        self._draft.update(values)
        self._follow_draft()

    def show_pack(self, game_id: str, pack_id: str) -> None:
        self._set({**show_pack(pack_id).sets, browsing.GAME: game_id, browsing.SEARCH: ""})

    def open_file(self, path: Path) -> None:
        """A spreadsheet is shown for import, since it does not say what its rows are."""
        if importer := importer_for(path):
            with showing_progress(self) as progress:
                found = importer.read(path, self._browsing.game, progress)
                pack = install_pack(self._client.workspace, found, progress)
            self.show_pack(pack.game, pack.id)
        elif is_spreadsheet(path):
            self._import(path)
        else:
            raise Problem(tr("{path} is no pack, CSV file or Datasworn file.", path=str(path)))

    def _import(self, path: Path) -> None:
        text = spreadsheet_text(path)
        with showing_progress(self) as progress:
            importing.read_ahead(self._browsing, text, path.stem, progress)
        read = {importing.IMPORT_TEXT: text, importing.IMPORT_NAME: path.stem}
        self._set(
            {**browsing.NOTHING_CHOSEN, browsing.IMPORTING: "yes", importing.IMPORT_AS: "", **read}
        )

    def _ask_for_pack(self) -> None:
        self._dialogs.ask_to_open(
            tr("Install a Pack"), tr("Packs"), [f"*{SUFFIX}", "*.json"], self.open_file
        )

    def _ask_for_csv(self) -> None:
        patterns = ["*.csv", "*.tsv", "*.txt"]
        self._dialogs.ask_to_open(importing.IMPORT_TITLE, tr("Text files"), patterns, self._import)

    def _share(self, pack: Pack) -> None:
        write = partial(share_pack, self._client.workspace, pack)
        self._dialogs.ask_to_save(tr("Share a Pack"), tr("Packs"), pack.name, SUFFIX, write)

    def _check(self, game: Game, pack: Pack) -> None:
        def check() -> None:
            with self._client.notices.reporting(), showing_progress(self) as progress:
                if found := check_pack(game, pack, progress):
                    self._client.notices.warn(joined("\n", found), key="pack")
                else:
                    self._say(tr("No mistakes, and no warnings."))

        defer(self, check)

    def _seat(self, game: Game, command: Command) -> None:
        self._client.show_table(True, game.id)
        self._client.perform(command)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._client.watcher.look_soon()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        # After a move, the program that the file was dragged from would delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # That program also waits for this event, and a large file can take long.
        defer(self, partial(self._open_files, local_files(event.mimeData())))

    def _open_files(self, paths: list[Path]) -> None:
        for path in paths:
            self._client.notices.attempt(partial(self.open_file, path))


def show_compendium(main: QWidget, client: Client, look: Appearance) -> CompendiumWindow:
    window = main.findChild(CompendiumWindow) or CompendiumWindow(main, client, look)
    if window.game_id != client.game.id:
        window.show_pack(client.game.id, "")
    bring_to_front(window)
    return window
