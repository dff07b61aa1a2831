"""The window's docks: where they start, and which of them a narrow window hides."""

from __future__ import annotations

from collections.abc import Container, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QMainWindow, QWidget
from shiboken6 import isValid

from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.panels.desk import Desk, new_journal_page
from sheetapp.ui.panels.dock import Dock
from sheetapp.ui.theme import px

if TYPE_CHECKING:
    from sheetapp.ui.panels.library_panel import LibraryPanel
    from sheetapp.ui.tray.strip import Strip
    from sheetapp.ui.tray.tray import Tray

# The least width of the window at which each dock is shown.
_LEAST_WINDOW_WIDTH = {"library": 1000, "journal": 1000, "tray": 820}
_LEAST_AT_THE_TABLE = _LEAST_WINDOW_WIDTH | {"library": 1560, "journal": 1560}


def is_too_narrow_for(dock: str, window: QWidget, client: Client) -> bool:
    least = _LEAST_AT_THE_TABLE if client.mine.at_table else _LEAST_WINDOW_WIDTH
    return window.width() < px(least[dock])


class Docks:
    def __init__(self, window: QMainWindow, client: Client) -> None:
        self._window, self._client = window, client
        self._folded: set[Dock[QWidget]] = set()
        self._crowded_out: set[Dock[QWidget]] = set()
        self._is_filled = False
        self._scale = px(100)
        self.library = Dock("library", tr("Characters"), 196, self._make_library)
        self.tray = Dock("tray", tr("Dice tray"), 312, self._make_tray, self._make_real_dice_switch)
        self.rules = Dock("rules", tr("Rules"), 312, self._make_rules)
        self.journal = Dock("journal", tr("Journal"), 300, partial(new_journal_page, client))
        self.all: list[Dock[QWidget]] = [self.library, self.tray, self.rules, self.journal]
        # A dock that is hidden only after it has become a tab leaves an empty tab bar behind.
        self.rules.hide()
        self.journal.hide()
        window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self.library)
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.tray)
        window.tabifyDockWidget(self.tray, self.rules)
        window.tabifyDockWidget(self.library, self.journal)
        client.on(self.fit, Topic.SHOWN)
        for dock in (self.journal, self.tray):
            dock.visibilityChanged.connect(self._follow_visibility)

    def restore(self, state: QByteArray) -> None:
        self._window.restoreState(state)
        # A state that was saved without the journal would give it half of the library's height.
        is_docked = not (self.library.isFloating() or self.journal.isFloating())
        if self.journal.isHidden() and is_docked:
            self._window.tabifyDockWidget(self.library, self.journal)

    def renew(self) -> None:
        widths = {dock: dock.width() for dock in self.all if dock.in_view}
        for dock in self.all:
            dock.renew()
        if zoomed := self._scale != px(100):
            self._scale = px(100)
            self.fit()
            widths = {dock: px(dock.usual_width) for dock in self.all if not dock.isHidden()}
        self._resize(widths)
        for dock in self.all:
            if dock.isFloating() and zoomed:
                dock.resize(dock.sizeHint().boundedTo(dock.screen().availableSize()))
        self._place_results()

    def _resize(self, widths: Mapping[Dock[QWidget], int]) -> None:
        if docked := {dock: width for dock, width in widths.items() if not dock.isFloating()}:
            self._window.resizeDocks([*docked], [*docked.values()], Qt.Orientation.Horizontal)

    def _follow_visibility(self) -> None:
        # Qt also hides the docks while it destroys their window, such as when Python exits.
        if not isValid(self._window):
            return
        self._place_results()
        in_view = self.journal.in_view
        if in_view != self._client.journal_is_beside and self._window.isVisible():
            # The journal shares its place with the library, which is narrower.
            front = self.journal if in_view else self.library
            if self._is_filled and not self.journal.isFloating():
                self._resize({front: px(front.usual_width)})
            self._client.note_journal_beside(in_view)

    def fill(self) -> None:
        for dock in self.all:
            dock.fill_when_in_view()
            if dock.isFloating() and dock.isVisible():
                # A dock restored before the main window was shown would lie behind that window.
                dock.hide()
                dock.show()
        self._is_filled = True
        self._place_results()

    def fit(self) -> None:
        """Hides the left docks and then the tray as the window narrows, to leave the sheet room."""
        docks: tuple[Dock[QWidget], ...] = self.library, self.journal, self.tray
        narrow = {d for d in docks if is_too_narrow_for(d.objectName(), self._window, self._client)}
        for dock in narrow - self._crowded_out:
            if not (dock.isHidden() or dock.isFloating()):
                dock.hide()
                self._folded.add(dock)
        self._crowded_out = narrow
        self.unfold(narrow)
        self._place_results()

    def unfold(self, except_for: Container[Dock[QWidget]] = ()) -> None:
        for dock in [each for each in self._folded if each not in except_for]:
            dock.show()
            self._resize({dock: px(dock.usual_width)})
            self._folded.remove(dock)

    def _place_results(self) -> None:
        if self.tray.in_view and self._is_filled:
            self.tray.content.result.catch_up()
        if isinstance(desk := self._window.centralWidget(), Desk):
            desk.show_strip(self.tray.isHidden() or (self._is_filled and not self.tray.in_view))

    @property
    def _strip(self) -> Strip | None:
        desk = self._window.centralWidget()
        strip = desk.strip if isinstance(desk, Desk) else None
        return strip if strip and not strip.isHidden() else None

    @property
    def _strip_with_drawer(self) -> Strip | None:
        """The strip, if the window is too narrow for the tray to be opened beside the sheet."""
        is_crowded_out = self.tray in self._crowded_out and not self.tray.isFloating()
        return self._strip if is_crowded_out else None

    def toggle_tray(self) -> None:
        strip.toggle_drawer() if (strip := self._strip_with_drawer) else self.tray.toggle()

    def search_library(self) -> None:
        self.library.bring_forward(self.library.content.search)

    def type_roll(self) -> None:
        if strip := self._strip_with_drawer:
            strip.type_roll()
        else:
            self.tray.bring_forward(self.tray.content.notation_box)

    def roll_again(self) -> None:
        (self._strip or self.tray.content.result).roll_again()

    def list_offers(self) -> None:
        (self._strip or self.tray.content.result).list_offers()

    def _make_library(self) -> LibraryPanel:
        from sheetapp.ui.panels.library_panel import LibraryPanel

        return LibraryPanel(self._client)

    def _make_real_dice_switch(self) -> QWidget:
        from sheetapp.forms.rolls.next_roll import REAL_DICE

        return FormView(self._client, REAL_DICE, {})

    def _make_rules(self) -> QWidget:
        from sheetapp.ui.panels.rules_panel import RulesPanel

        return RulesPanel(self._client)

    def _make_tray(self) -> Tray:
        from sheetapp.ui.tray.tray import Tray

        tray = Tray(self.tray.widget(), self._client)
        tray.result.is_in_view = lambda: self.tray.in_view
        return tray
