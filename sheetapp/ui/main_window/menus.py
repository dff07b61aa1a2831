"""The menus, as one tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QToolButton, QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.languages import own_names
from sheetapp.play.commands.values import TakePackage
from sheetapp.storage.characters.versions import Version
from sheetapp.ui import icons, theme
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.client import Client
from sheetapp.ui.main_window.commands import Commands
from sheetapp.ui.main_window.file_commands import FileCommands
from sheetapp.ui.widgets.labels import menu_text
from sheetapp.view.colours import AS_THE_SYSTEM, MACHINE_TRANSLATED, THEME_LABELS

_MOST_DELETED = 20
_VERSION_KINDS = {"day": tr("before the day’s first change"), "restored": tr("from a backup")}


class LiveMenu(QMenu):
    """A menu that is refilled each time that it opens."""

    def __init__(
        self, title: Text, fill: Callable[[LiveMenu], None], client: Client, parent: QWidget
    ) -> None:
        super().__init__(str(title), parent)
        self._fill, self.client = fill, client
        self.aboutToShow.connect(self._refill)

    def add(self, label: Text, run: Callable[[], object], ticked: bool | None = None) -> None:
        attempt = partial(self.client.notices.attempt, run)
        item = self.addAction(menu_text(label), attempt)
        item.setCheckable(ticked is not None)
        item.setChecked(bool(ticked))

    def _refill(self) -> None:
        self.clear()
        self._fill(self)
        if self.isEmpty():
            self.addAction(str(tr("None yet."))).setEnabled(False)


def list_games(menu: LiveMenu) -> None:
    """Lists the games written in code, then the other bundled ones, then the player's own."""
    client, catalog = menu.client, menu.client.stores.catalog

    def switch(game_id: str) -> None:
        client.switch_game(catalog[game_id])

    for _, games in groupby(catalog.covers(), lambda each: (each.has_file, each.is_homebrew)):
        if not menu.isEmpty():
            menu.addSeparator()
        for game in games:
            menu.add(game.name, partial(switch, game.id), game.id == client.game.id)


def _list_homebrew(files: FileCommands, menu: LiveMenu) -> None:
    stores, homebrew = menu.client.stores, menu.client.opener.homebrew

    def remove(game_id: str) -> None:
        homebrew.remove(stores.catalog[game_id])

    menu.add(tr("Make Your Own Game…"), files.make_game)
    menu.add(tr("Install a Game…"), files.install_game)
    for game in stores.catalog.installed.covers().values():
        menu.addSeparator()
        menu.add(tr("Edit {field}", field=game.name), partial(files.edit_game, game.id))
        menu.add(tr("Remove {name}", name=game.name), partial(remove, game.id))


def _list_packages(menu: LiveMenu) -> None:
    client = menu.client
    if (shown := client.mine.shown) and not client.mine.at_table:
        for place, each in enumerate(client.views.sheet().packages):
            menu.add(each.label, partial(client.do, TakePackage(shown.key, place)), each.taken)


def _list_deleted(menu: LiveMenu) -> None:
    for path in menu.client.stores.library.deleted()[:_MOST_DELETED]:
        menu.add(path.stem, partial(menu.client.workspace.undelete, path))


def _list_versions(window: QWidget, menu: LiveMenu) -> None:
    stores, opened = menu.client.stores, menu.client.workspace.current
    if opened is None:
        return

    def preview(version: Version, when: Text) -> None:
        from sheetapp.ui.dialogs.version_dialog import VersionDialog

        VersionDialog(window, menu.client.workspace, opened, version, when).open()

    for version in stores.versions.of(opened.character.id):
        moment = QDateTime.fromSecsSinceEpoch(int(version.time.timestamp()))
        when = QLocale().toString(moment, QLocale.FormatType.ShortFormat)
        kind = _VERSION_KINDS.get(version.kind, tr("during play"))
        menu.add(joined(" · ", [when, kind]), partial(preview, version, when))


def _list_settings(
    appearance: Appearance, key: str, labels: Mapping[str, Text], menu: LiveMenu
) -> None:
    for value, label in {"": AS_THE_SYSTEM, **labels}.items():
        menu.add(label, partial(appearance.choose, key, value), value == appearance.chosen(key))


def _list_languages(appearance: Appearance, menu: LiveMenu) -> None:
    _list_settings(appearance, "language", own_names(), menu)
    menu.addSeparator()
    menu.addAction(str(MACHINE_TRANSLATED)).setEnabled(False)


_TREE = {
    tr("&File"): (
        "new random start open save_copy | print export | homebrew "
        "| back_up restore move_library | quit"
    ),
    tr("&Edit"): "undo redo | cut copy paste selectAll | stat_block find | edit_game",
    tr("&Character"): "game packages lock | duplicate versions show_folder | delete deleted",
    tr("&Dice"): (
        "again offers type_roll tables next_turn | real_dice secret tumble | discord copy_roll "
        "| copy_log save_evening clear_log"
    ),
    tr("&View"): (
        "library tray rules journal journal_beside party compendium "
        "| zoom_in zoom_out zoom_reset zoom_grows | theme language"
    ),
    tr("&Help"): "manual rules shortcuts about",
}


class MenuBar(QMenuBar):
    def __init__(
        self,
        window: QWidget,
        client: Client,
        commands: Commands,
        files: FileCommands,
        look: Appearance,
    ) -> None:
        super().__init__()
        lists: dict[str, tuple[Text, Callable[[LiveMenu], None]]] = {
            "game": (tr("&Game"), list_games),
            "packages": (tr("&Start As"), _list_packages),
            "homebrew": (tr("&Games"), partial(_list_homebrew, files)),
            "versions": (tr("Earlier &Versions"), partial(_list_versions, window)),
            "deleted": (tr("&Bring Back Deleted"), _list_deleted),
            "theme": (tr("&Theme"), partial(_list_settings, look, "theme", THEME_LABELS)),
            "language": (tr("&Language"), partial(_list_languages, look)),
        }
        self._titles: dict[QMenu, Text] = {}
        for title, keys in _TREE.items():
            menu = self.addMenu("")
            self._titles[menu] = title
            menu.aboutToShow.connect(commands.name_history)
            for key in keys.split():
                if key == "|":
                    menu.addSeparator()
                elif key in lists:
                    menu.addMenu(live := LiveMenu(*lists[key], client, menu))
                    self._titles[live] = lists[key][0]
                else:
                    menu.addAction(commands.actions[key])
        self.retranslate()

    def retranslate(self) -> None:
        for menu, title in self._titles.items():
            menu.setTitle(str(title))
        # These widgets outlive a change of zoom, and would keep the font of the zoom before.
        for each in (self, *self._titles):
            each.setFont(theme.font("body"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Qt's own icon for the overflow menu is black, even in the dark theme.
        if (more := self.findChild(QToolButton)) and not more.isHidden():
            more.setIcon(icons.icon("ellipsis"))
