"""The toolbar, with the game switcher."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QToolBar, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.play.core.events import Topic
from sheetapp.ui import icons
from sheetapp.ui.client import Client
from sheetapp.ui.main_window.menus import LiveMenu, list_games
from sheetapp.ui.menu_command import plain
from sheetapp.ui.panels.docks import is_too_narrow_for
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import row
from sheetapp.ui.widgets.popover import pop_up


class CommandButton(Button):
    def __init__(self, action: QAction, icon: str, label: Text = "") -> None:
        name = plain(action.text())
        super().__init__(
            label, action.trigger, icon=icon, look="flat", name=name, height=30, repeats=not label
        )
        self._action, self.label = action, str(label)
        self.setCheckable(action.isCheckable())
        set_tip(self, name, action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.toggled.connect(self._trigger_on_toggle)
        action.changed.connect(self._follow)
        self._follow()

    def nextCheckState(self) -> None:
        """Does nothing, because the button is checked only when its action is."""

    def _trigger_on_toggle(self, checked: bool) -> None:
        """Triggers the action when a screen reader toggles the button without a click."""
        if checked != self._action.isChecked():
            self._action.trigger()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())


class ToolBar(QToolBar):
    def __init__(self, client: Client, actions: Mapping[str, QAction]) -> None:
        super().__init__(str(tr("Toolbar")))
        self._client, self._offers_party = client, False
        self.setObjectName("toolbar")
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._switcher = Button(name=tr("Game"), height=30, role="strong", opens=True)
        set_tip(
            self._switcher, tr("Switch this character to another game. The present sheet is kept.")
        )
        self._games = LiveMenu("", self._list_games, client, self)
        self._switcher.clicked.connect(lambda: pop_up(self._games, self._switcher))
        self._actions = actions
        faces: dict[str, tuple[str, Text]] = {
            "edit_game": ("wrench", tr("Edit")),
            "library": ("user", ""),
            "new": ("user-plus", tr("New")),
            "random": ("shuffle", tr("Random")),
            "undo": ("undo-2", ""),
            "redo": ("redo-2", ""),
            "party": ("users", tr("Party")),
            "journal": ("notebook-pen", tr("Journal")),
            "lock": ("lock", tr("Lock")),
            "rules": ("scroll-text", tr("Rules")),
            "print": ("printer", tr("Print")),
            "export": ("file-down", "PDF"),
        }
        self._buttons = {key: CommandButton(actions[key], *face) for key, face in faces.items()}
        self.content = QWidget()
        self.content.setMinimumWidth(px(100))
        row(self._switcher, *self._buttons.values(), on=self.content, gap=4).insertStretch(7, 1)
        self.addWidget(self.content)
        client.on(self.refresh, Topic.SHOWN, Topic.FILES, Topic.LIBRARY, Topic.PARTY)

    def refresh(self) -> None:
        client, workspace = self._client, self._client.workspace
        self._switcher.setAccessibleDescription(client.game.name)
        # A player with one character gets no Party button. It is still in the View menu.
        several = max(len(workspace.listing.summaries), len(workspace.savers)) > 1
        self._offers_party = several or client.mine.at_table
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """As room shrinks, drops the labels, then the game's full name, then the lesser buttons."""
        game, room = self._client.game, self.width() - px(28)
        is_narrow = is_too_narrow_for("library", self.window(), self._client)
        offered = {"party": self._offers_party, "library": is_narrow}
        mine = self._client.mine
        offered["edit_game"] = game.is_homebrew and bool(mine.shown or mine.at_table)
        shown = [key for key in self._buttons if offered.get(key, True)]
        switcher = px(64) + text_width("strong", game.name[:32])
        words = sum(px(12) + text_width("body", self._buttons[key].label) for key in shown)
        has_words = switcher + px(34) * len(shown) + words <= room
        has_name = switcher + px(34) * len(shown) <= room
        name = game.name[:32] if has_name else game.short_name[:12]
        self._switcher.present(label=name, icon=icons.emblem(game))
        for spare in ("edit_game", "random", "new", "export", "redo", "print", "rules"):
            if spare in shown and self._switcher.sizeHint().width() + px(34) * len(shown) > room:
                shown.remove(spare)
        for key, button in self._buttons.items():
            button.present(label=button.label if has_words else "")
            button.setHidden(key not in shown)

    def _list_games(self, menu: LiveMenu) -> None:
        list_games(menu)
        menu.addSeparator()
        menu.addAction(self._actions["edit_game"])
        menu.add(tr("Make Your Own Game…"), self._client.new_game_asked.emit)
        menu.addAction(self._actions["start"])
