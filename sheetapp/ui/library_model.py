"""The characters to list: the library's, and any other that is open."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QImage

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import PORTRAIT
from sheetapp.paper.typesetting.pictures import thumbnail
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.files.listing import Summary, summary_of_open
from sheetapp.play.log_filters import party_label
from sheetapp.storage.characters.character_file import CharacterFile
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.widgets.labels import escaped
from sheetapp.view.sheet.search import searchable

_ROOT = QModelIndex()
_PAUSE_MS = 200


class LibraryItem(Struct, frozen=True):
    summary: Summary
    path: Path | None
    opened: OpenCharacter | None = None
    party: str | None = None
    """For a heading, the party's id, or "" above characters in no party. Otherwise None."""

    def sheet(self, catalog: Catalog) -> Sheet:
        """Reads the character's file, unless it is open."""
        if self.opened:
            return self.opened.sheet
        assert self.path is not None
        return catalog.sheet(CharacterFile(self.path, catalog).read())


@lru_cache(maxsize=256)
def _stored_thumbnail(path: Path, _portrait: int, side: int, catalog: Catalog) -> QImage | None:
    """Read when its row comes into view: a thousand portraits would not be worth their memory."""
    try:
        return thumbnail(CharacterFile(path, catalog).read().values.get(PORTRAIT.key, ""), side)
    except Problem:
        return None


class LibraryModel(QAbstractListModel):
    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self.items: list[LibraryItem] = []
        self._workspace = client.workspace
        self._all: list[LibraryItem] = []
        self._words: list[str] = []
        self._pictured: set[Path] = set()
        self._typing = single_shot(self, self._show_portraits)
        client.on(self._gather, Topic.FILES, Topic.LIBRARY)
        self._groups: dict[str, tuple[Text, frozenset[str]]] = {}
        client.on(self._follow_edit, Topic.SHOWN)
        self._gather()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return ", ".join(filter(None, map(str, (item.summary.name, self.detail(item)))))
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<qt>{escaped(item.summary.name)}<br>{escaped(str(item.path or ''))}</qt>"
        return None

    def search(self, text: str) -> None:
        self._words = searchable(text).split()
        self._filter()
        if text:
            self._typing.start(_PAUSE_MS)

    def group(self, by_party: bool) -> None:
        session = self._workspace.session
        groups = {
            key: (party_label(session, fight), frozenset(seat.id for seat in fight.seats))
            for key, fight in (session.fights.items() if by_party else ())
        }
        if groups != self._groups:
            self._groups = groups
            self._filter()

    def _grouped(self, items: list[LibraryItem]) -> list[LibraryItem]:
        """The items under a heading for each party. A character in two parties is in both."""
        seated = frozenset[str]().union(*(members for _, members in self._groups.values()))
        named = sorted(self._groups.items(), key=lambda group: str(group[1][0]).casefold())
        others = frozenset(item.summary.id for item in items) - seated
        grouped: list[LibraryItem] = []
        for key, (label, ids) in [*named, ("", (tr("In no party"), others))]:
            if members := [item for item in items if item.summary.id in ids]:
                grouped += [LibraryItem(Summary("", label, "", ""), None, party=key), *members]
        return grouped

    def detail(self, item: LibraryItem) -> Text:
        place = item.summary.found_in(self._words) if item.party is None else ""
        return tr("Found in {place}", place=place) if place else item.summary.detail

    def row_of(self, opened: OpenCharacter | None) -> int:
        rows = (row for row, item in enumerate(self.items) if opened and item.opened is opened)
        return next(rows, -1)

    def portrait(self, item: LibraryItem, side: int) -> QImage | None:
        if item.opened:
            return thumbnail(item.opened.sheet[PORTRAIT.key], side)
        # Reading a screenful of new files would hold up the next key.
        can_read = item.path in self._pictured or not self._typing.isActive()
        if item.path and item.summary.portrait and can_read:
            self._pictured.add(item.path)
            return _stored_thumbnail(
                item.path, item.summary.portrait, side, self._workspace.stores.catalog
            )
        return None

    def _show_portraits(self) -> None:
        if self.items:
            self.dataChanged.emit(self.index(0), self.index(len(self.items) - 1))

    def _gather(self) -> None:
        path_of, opened = self._workspace.path_of, self._workspace.session.characters.values()
        items = [
            LibraryItem(summary_of_open(each.sheet), path_of(each), each)
            for each in opened
            if not each.is_kept
        ]
        open_paths = {item.path for item in items}
        listed = self._workspace.listing.summaries.items()
        items += [LibraryItem(summary, path) for path, summary in listed if path not in open_paths]
        self._all = sorted(items, key=lambda item: (item.summary.searched, item.summary.id))
        self._filter()

    def _filter(self) -> None:
        items = self._all
        for word in self._words:
            items = [
                e for e in items if word in (s := e.summary).searched or word in s.contents.words
            ]
        items = self._grouped(items) if self._groups else items
        if items != self.items:
            self.beginResetModel()
            self.items = list(items)
            self.endResetModel()

    def _follow_edit(self) -> None:
        """Updates the edited character's row. The list is sorted again only when it is saved."""
        opened = self._workspace.current
        if opened and (row := self.row_of(opened)) >= 0:
            old = self.items[row]
            summary = replace(Summary.briefly(opened.sheet), contents=old.summary.contents)
            item = replace(old, summary=summary)
            if item != self.items[row]:
                self.items[row] = item
                self.dataChanged.emit(self.index(row), self.index(row))
