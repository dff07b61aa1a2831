"""Whose sheets to print: this character's, several, a blank one, or the party's."""

from itertools import compress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.ui.client import Client
from sheetapp.ui.library_model import LibraryItem, LibraryModel
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Segments
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.party.fight import FightView


class SubjectChooser(QWidget):
    """Says what a `PaperPanel` prints."""

    changed = Signal()
    roster: FightView | None = None

    @property
    def count(self) -> int:
        return len(self.load())

    def load(self, limit: int | None = None) -> list[Sheet | Game]:
        raise NotImplementedError


class Subjects(SubjectChooser):
    def __init__(self, client: Client, encounter: FightView | None = None) -> None:
        super().__init__()
        self._client = client
        self._workspace = workspace = client.workspace
        self._items: list[LibraryItem] = []
        kinds = {"this": tr("This one"), "several": tr("Several"), "blank": tr("Blank")}
        fight = encounter or (client.views.fight() if client.mine.at_table else None)
        has_content = fight and (fight.combatants or fight.notes or fight.things)
        self.roster = party = fight if encounter or has_content else None
        if encounter:
            kinds = {"summary": tr("GM’s summary")}
        elif party:
            kinds = {"party": tr("Sheets and summary"), "summary": tr("GM’s summary")}
        elif workspace.current is None:
            del kinds["this"]
        self._kind = Segments(tr("Sheets"), kinds)
        self._kind.choose(next(iter(kinds)) if party or workspace.current else "blank")
        self._kind.picked.connect(self._show_kind)
        self._characters, self._games = QListWidget(), QListWidget()
        self._characters.setAccessibleName(str(tr("Characters")))
        self._characters.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._games.setAccessibleName(str(tr("Games")))
        self._covers = client.catalog.covers()
        for game in self._covers:
            _add(self._games, game.name, game.id == client.game.id)
        for checklist in (self._characters, self._games):
            checklist.setSelectionMode(QListWidget.SelectionMode.NoSelection)
            checklist.itemChanged.connect(lambda _: self.changed.emit())
        self._all = Button(tr("All or none"), self._tick_all, height=24, role="small")
        stack(self._kind, self._characters, self._games, row(self._all, None), on=self, gap=6)
        self._show_kind()

    @property
    def count(self) -> int:
        return len(self._chosen())

    def load(self, limit: int | None = None) -> list[Sheet | Game]:
        """Raises a Problem for a file that can no longer be read."""
        catalog, chosen = self._client.catalog, self._chosen()[:limit]
        return [each.sheet(catalog) if isinstance(each, LibraryItem) else each for each in chosen]

    def _chosen(self) -> list[LibraryItem | Sheet | Game]:
        if self.roster:
            members = (e for e in self.roster.combatants if not (e.is_kept and e.is_foe))
            return [each.sheet for each in members if each.sheet and self._kind.chosen == "party"]
        if self._kind.chosen == "blank":
            catalog, ticked = self._client.catalog, compress(self._covers, _ticks(self._games))
            return [catalog[each.id] for each in ticked if each.id in catalog]
        if self._kind.chosen == "several":
            return [*compress(self._items, _ticks(self._characters))]
        return [self._workspace.current.sheet] if self._workspace.current else []

    def _show_kind(self) -> None:
        several = self._kind.chosen == "several"
        if several and not self._items:
            self._workspace.listing.complete()
            self._items = [e for e in LibraryModel(self._client, self).items if e.summary.readable]
            for item in self._items:
                shown = item.opened is not None and item.opened is self._workspace.current
                _add(self._characters, f"{item.summary.name} · {item.summary.detail}", shown)
        self._characters.setVisible(several)
        self._all.setVisible(several)
        self._games.setVisible(self._kind.chosen == "blank")
        self.changed.emit()

    def _tick_all(self) -> None:
        state = Qt.CheckState.Unchecked if self.count == len(self._items) else Qt.CheckState.Checked
        for index in range(len(self._items)):
            self._characters.item(index).setCheckState(state)


def _add(checklist: QListWidget, label: str, ticked: bool) -> None:
    item = QListWidgetItem(label)
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
    checklist.addItem(item)


def _ticks(checklist: QListWidget) -> list[bool]:
    items = map(checklist.item, range(checklist.count()))
    return [each.checkState() == Qt.CheckState.Checked for each in items]
