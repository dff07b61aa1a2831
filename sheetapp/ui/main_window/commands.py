"""One table of what the menus, the toolbar and the shortcuts can do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.players import RollInSecret, Undo, UseRealDice
from sheetapp.play.core.events import Topic
from sheetapp.play.core.history import Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer
from sheetapp.ui.file_dialogs import show_folder
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.main_window.file_commands import FileCommands
from sheetapp.ui.menu_command import ROLL_KEYS, MenuCommand, Query
from sheetapp.ui.panels.docks import Docks
from sheetapp.ui.portraits.sources import has_picture_to_paste, paste_portrait
from sheetapp.ui.sheet.roll_button import run_action
from sheetapp.ui.tray.log_commands import clear_log, copy_log, copy_result, offer_evenings
from sheetapp.ui.widgets.focus import note_keyboard
from sheetapp.ui.widgets.labels import menu_text
from sheetapp.ui.widgets.text_edits import REDO_KEYS

# By the name of the widgets' own method. The native dialogs of macOS need them in the menu.
_TEXT_COMMANDS = {
    "cut": (tr("Cu&t"), "Ctrl+X"),
    "copy": (tr("C&opy"), "Ctrl+C"),
    "paste": (tr("&Paste"), "Ctrl+V"),
    "selectAll": (tr("Select &All"), "Ctrl+A"),
}
_MAC_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    **dict.fromkeys(_TEXT_COMMANDS, QAction.MenuRole.TextHeuristicRole),
}


class Commands(QObject):
    def __init__(
        self, window: QWidget, client: Client, files: FileCommands, docks: Docks, look: Appearance
    ) -> None:
        super().__init__(window)
        self._window, self._client, self._workspace = window, client, client.workspace
        self._stores, self._docks = client.stores, docks
        self.actions: dict[str, MenuCommand] = {}
        self._add_files(files)
        self._add_edits()
        self._add_dice()
        self._add_views(look)
        client.on(self.refresh, Topic.SHOWN, Topic.FILES, Topic.ROLL, Topic.OPTIONS)
        client.on(self.refresh, Topic.PARTY, Topic.PACKS)
        client.first_steps_asked.connect(partial(self._show_manual, "manual"))
        for dock in docks.all:
            dock.visibilityChanged.connect(self.refresh)

    def _add_files(self, files: FileCommands) -> None:
        add, client, workspace = self._add, self._client, self._workspace
        add("new", tr("&New Character"), lambda: workspace.new(client.game), "Ctrl+N")
        random = tr("&Random Character")
        add("random", random, lambda: workspace.new_random(client.game), "Ctrl+Shift+N")
        add("start", tr("S&tart Page"), partial(workspace.show, None), "Alt+Home")
        add("open", tr("&Open…"), files.open, "Ctrl+O")
        add("save", tr("Save Now"), self._save_now, "Ctrl+S")
        add("save_copy", tr("&Save a Copy…"), files.save_copy, "Ctrl+Shift+S", self._has_sheet)
        add("print", tr("&Print…"), partial(files.paper, True), "Ctrl+P")
        add("export", tr("&Export PDF…"), partial(files.paper, False), "Ctrl+E")
        add("edit_game", tr("&Edit This Game"), files.edit_game, enabled=self._has_game)
        add("back_up", tr("&Back Up Everything…"), files.back_up)
        add("restore", tr("Restore…"), files.restore)
        add("move_library", tr("&Move the Library…"), files.move_library)
        add("quit", tr("&Quit"), partial(defer, self, self._window.close), "Ctrl+Q")

    def _add_edits(self) -> None:
        add, do, workspace = self._add, self._client.do, self._workspace
        has_sheet, has_file = self._has_sheet, self._has_file
        add("undo", tr("&Undo"), partial(do, Undo()), "Ctrl+Z", partial(self._step, False))
        add("redo", tr("&Redo"), partial(do, Undo(redo=True)), REDO_KEYS, partial(self._step, True))
        for method, (label, keys) in _TEXT_COMMANDS.items():
            add(method, label, partial(self._edit_text, method), keys)
        add("stat_block", tr("&Copy Stat Block"), self._copy_stat_block, "Ctrl+Shift+C", has_sheet)
        add("find", tr("&Find a Character"), self._docks.search_library, "Ctrl+F")
        add("lock", tr("&Lock for Play"), self._toggle_lock, "Ctrl+L", has_sheet, self._is_locked)
        add("duplicate", tr("&Duplicate"), self._duplicate, enabled=has_sheet)
        in_folder = tr("Show in &Folder")
        add("show_folder", in_folder, lambda: show_folder(self._path.parent), enabled=has_file)
        add("delete", tr("Dele&te"), lambda: workspace.delete(self._path), enabled=has_file)

    def _add_dice(self) -> None:
        add, switch = self._add, self._add_switch
        client, settings = self._client, self._stores.settings
        add("again", tr("Roll &Again"), self._docks.roll_again, "R F5", self._can_repeat)
        add("offers", tr("Take an &Offer…"), self._docks.list_offers, "F6", self._has_offers)
        add("type_roll", tr("&Type a Roll"), self._docks.type_roll, "Ctrl+D")
        add("tables", tr("Rando&m Table…"), self._pick_table, enabled=self._has_roller)
        real, secret = (lambda: client.mine.real_dice), (lambda: client.mine.in_secret)
        switch("real_dice", tr("I Throw &Real Dice"), real, lambda on: client.do(UseRealDice(on)))
        switch("secret", tr("Roll in S&ecret"), secret, lambda on: client.do(RollInSecret(on)))
        add("discord", tr("Post to &Discord…"), self._connect_discord, enabled=self._has_roller)
        copy = partial(copy_result, client)
        add("copy_roll", tr("Co&py the Result"), copy, enabled=lambda: client.mine.roll)
        set_tumble = partial(self._stores.remember, "tumble")
        switch("tumble", tr("Dice Tum&ble"), lambda: settings["tumble"], set_tumble)
        add("copy_log", tr("&Copy the Log"), partial(copy_log, client))
        add("save_evening", tr("&Save an Evening…"), lambda: offer_evenings(self._window, client))
        add("clear_log", tr("C&lear the Log"), partial(clear_log, client))
        add("next_turn", tr("&Next Turn"), self._next_turn, "Ctrl+Return", self._is_at_table)
        for place, keys in enumerate(ROLL_KEYS):
            add(keys, "", partial(self._roll, place), keys)

    def _add_views(self, look: Appearance) -> None:
        add, docks, show_table = self._add, self._docks, self._client.show_table
        library, rules = docks.library, docks.rules
        add("library", tr("&Characters"), library.toggle, "F9", checked=lambda: library.in_view)
        add("tray", tr("&Dice Tray"), docks.toggle_tray, "F8", checked=lambda: docks.tray.in_view)
        add("rules", tr("&Rules"), rules.toggle, "F1", checked=lambda: rules.in_view)
        self._add_switch("party", tr("&Party Table"), self._is_at_table, show_table, "Ctrl+T")
        ask = partial(self._stores.events.emit, Topic.COMPENDIUM_ASKED)
        add("compendium", tr("Co&mpendium"), ask, "Ctrl+K")
        has_sheet, beside = self._has_sheet, docks.journal
        toggle, sees = self._toggle_journal, self._sees_journal
        add("journal", tr("&Journal"), toggle, "Ctrl+J", has_sheet, sees)
        label = tr("Journal &Beside the Sheet")
        add("journal_beside", label, beside.toggle, "Ctrl+Shift+J", checked=lambda: beside.in_view)
        add("zoom_in", tr("Zoom &In"), partial(look.zoom_by, 1), "Ctrl++ Ctrl+=")
        add("zoom_out", tr("Zoom &Out"), partial(look.zoom_by, -1), "Ctrl+- Ctrl+)")
        add("zoom_reset", tr("&Actual Size"), partial(look.set_zoom, 100), "Ctrl+0")
        self._add_switch(
            "zoom_grows", tr("&Grow with the Window"), lambda: look.grows, look.let_grow
        )
        add("manual", tr("&Manual"), self._show_manual)
        add("shortcuts", tr("&Keyboard Shortcuts"), self._list_shortcuts, "Ctrl+/")
        add("about", tr("&About Sheetapp"), self._tell_about)

    def _add_switch(
        self, key: str, label: Text, is_on: Query, turn: Callable[[bool], object], keys: str = ""
    ) -> None:
        self._add(key, label, lambda: turn(not is_on()), keys, checked=is_on)

    def _add(
        self,
        key: str,
        label: Text,
        run: Callable[[], object],
        keys: str = "",
        enabled: Query | None = None,
        checked: Query | None = None,
    ) -> None:
        action = self.actions[key] = MenuCommand(str(label), self)
        action.label, action.is_enabled, action.is_checked = label, enabled, checked
        action.setMenuRole(_MAC_ROLES.get(key, QAction.MenuRole.NoRole))
        action.setShortcuts([QKeySequence(each) for each in keys.split()])
        action.setCheckable(checked is not None)
        action.setAutoRepeat(key in ("undo", "redo"))
        action.triggered.connect(lambda: self._stores.notices.attempt(run))
        action.triggered.connect(self.refresh)
        self._window.addAction(action)

    def refresh(self) -> None:
        for action in self.actions.values():
            if action.is_enabled:
                action.setEnabled(bool(action.is_enabled()))
            if action.is_checked:
                action.setChecked(bool(action.is_checked()))

    def retranslate(self) -> None:
        for action in self.actions.values():
            action.setText(str(action.label))

    def name_history(self) -> None:
        for key in ("undo", "redo"):
            action, step = self.actions[key], self._step(redo=key == "redo")
            change = menu_text(str(step.label)[:60]) if step else ""
            named = {
                "undo": tr("&Undo: {change}", change=change),
                "redo": tr("&Redo: {change}", change=change),
            }
            action.setText(str(named[key] if step else action.label))

    def _step(self, redo: bool) -> Step | None:
        return self._client.session.next_step(self._client.player, redo)

    def _is_at_table(self) -> bool:
        return self._client.mine.at_table

    def _sees_journal(self) -> bool:
        return self._client.in_journal or self._docks.journal.in_view

    def _toggle_journal(self) -> None:
        if self._docks.journal.isHidden():
            self._client.show_journal(not self._client.in_journal)
        else:
            self._docks.journal.toggle()

    def _is_locked(self) -> bool:
        return self._has_sheet() and self._opened.character.locked

    def _can_repeat(self) -> bool:
        return bool(self._client.mine.roll and self._client.mine.roll.can_repeat)

    def _has_game(self) -> bool:
        return self._is_at_table() or self._has_sheet()

    def _has_roller(self) -> bool:
        return self._is_at_table() or self._has_file()

    def _has_offers(self) -> bool:
        return bool(self._client.mine.roll and self._client.mine.roll.offers)

    def _has_sheet(self) -> bool:
        return self._workspace.current is not None and not self._client.mine.at_table

    def _has_file(self) -> bool:
        return self._has_sheet() and self._workspace.path_of(self._opened) is not None

    @property
    def _opened(self) -> OpenCharacter:
        assert self._workspace.current is not None
        return self._workspace.current

    @property
    def _path(self) -> Path:
        path = self._workspace.savers[self._opened].path
        assert path is not None
        return path

    def _edit_text(self, method: str) -> None:
        """Outside a text box, a picture that is pasted becomes the portrait."""
        if run := getattr(QApplication.focusWidget(), method, None):
            run()
        elif method == "paste" and self._has_sheet() and has_picture_to_paste():
            paste_portrait(self._client)

    def _next_turn(self) -> None:
        from sheetapp.play.commands.fights import NextTurn

        self._client.do(NextTurn())

    def _pick_table(self) -> None:
        from sheetapp.forms.tables import TABLES

        open_form(self._client, TABLES, self._window)

    def _connect_discord(self) -> None:
        from sheetapp.ui.sharing.discord_dialog import DiscordDialog

        DiscordDialog(self._window, self._client).open()

    def _show_manual(self, page: str = "") -> None:
        from sheetapp.ui.dialogs.manual import show_manual

        show_manual(self._window, page)

    def _save_now(self) -> None:
        if not self._workspace.save_all():
            self._stores.notices.say(tr("Saved. Every edit is saved by itself."))

    def _copy_stat_block(self) -> None:
        from sheetapp.view.sheet.stat_block import stat_block

        QGuiApplication.clipboard().setText(stat_block(self._opened.sheet))
        self._stores.notices.say(tr("Copied the stat block"))

    def _duplicate(self) -> None:
        self._workspace.duplicate(self._opened.character)

    def _toggle_lock(self) -> None:
        self._client.do(SetLock(self._opened.key, not self._opened.character.locked))

    def _roll(self, place: int) -> None:
        for roll in self._client.views.sheet().rolls()[place:][:1] if self._has_sheet() else ():
            note_keyboard(self._window)
            run_action(self._client, self._opened.key, roll, self._window)

    def _list_shortcuts(self) -> None:
        from sheetapp.ui.dialogs.shortcuts import Shortcuts

        Shortcuts(self._window, self.actions.values(), self._client.views.sheet().rolls()).open()

    def _tell_about(self) -> None:
        from sheetapp.ui.dialogs.about import About

        About(self._window, self._client.catalog).open()
