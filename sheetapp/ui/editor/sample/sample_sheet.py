"""One page of the game on the sample character. An edit rebuilds only the rows that it changes."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sheetapp.editor.large.portions import only, portions
from sheetapp.model.game.layout import Layout
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.sample.sections import CardRow, PortionPager, Section, Top, card_paths
from sheetapp.ui.editor.sample.things import Thing
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.page_tabs import PageTabs
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.widgets.layouts import arrange, stack


class Place(NamedTuple):
    page: int = 0
    portion: int = 0


class SampleSheet(QWidget):
    turned = Signal(object)
    """The Place that the author has asked for."""
    things_changed = Signal()

    def __init__(self, parent: QWidget, client: EditorClient) -> None:
        super().__init__(parent)
        self.place = Place()
        client.views.shown_part = self._shown_part
        self.editor, self.binding = client.editor, Binding(client, self)
        self._things: list[Thing] = []
        self._whole, self._width = stack(on=self, gap=10), 0
        self._pieces: dict[Hashable, QWidget] = {}
        """By their shapes."""
        self._inner_rolls: dict[QWidget, Thing] = {}
        self.binding.changed.connect(self._refresh)

    def _shown_part(self, layout: Layout) -> Layout:
        """An edit may have taken the place away, before the canvas has turned to another."""
        found = portions(layout, min(self.place.page, max(0, len(layout.pages) - 1)))
        return only(found[min(self.place.portion, len(found) - 1)], layout)

    def show_game(self, place: Place) -> None:
        editor, binding, self.place = self.editor, self.binding, place
        view = binding.view = binding.client.views.sheet()
        binding.redraws_all = binding.character != editor.sample.key
        binding.character = editor.sample.key
        makers: dict[Hashable, Callable[[], QWidget]] = {
            Top.shape(editor, view): partial(Top, self, binding, editor)
        }
        if view.pages:
            makers["pages", *(str(each.title) for each in view.pages)] = self._new_tabs
        if (found := portions(editor.game.layout, place.page))[1:]:
            makers[PortionPager] = partial(PortionPager, self._turn_by)
        for n, row in found[place.portion].items():
            parts = card_paths(editor, n, row)
            makers[CardRow.shape(view, n, parts)] = partial(CardRow, self, binding, n, parts)
        # Hiding a control ends its preview, which must not refresh the rows that are going.
        with QSignalBlocker(binding):
            self._pieces = arrange(self._whole, self._pieces, makers, lambda shape: makers[shape]())
        if self.tabs:
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(place.page)
        if isinstance(pager := self._pieces.get(PortionPager), PortionPager):
            pager.show_place(place.portion, len(found))
        self._refresh()
        self.fit(self._width)
        for piece in self._pieces.values():
            piece.show()

    def _new_tabs(self) -> PageTabs:
        tabs = PageTabs(self.binding.view.pages, 0)
        tabs.currentChanged.connect(self._turn_to_page)
        return tabs

    def _turn_to_page(self, page: int) -> None:
        self.turned.emit(Place(page))

    def _turn_by(self, step: int) -> None:
        self.turned.emit(Place(self.place.page, self.place.portion + step))

    @property
    def tabs(self) -> PageTabs | None:
        return next((each for each in self._pieces.values() if isinstance(each, PageTabs)), None)

    @property
    def sections(self) -> list[Section]:
        """The top, and then the rows."""
        return [each for each in self._pieces.values() if isinstance(each, Section)]

    @property
    def things(self) -> list[Thing]:
        """A roll's button is deleted a moment after its row has left a list."""
        return [each for each in self._things if isValid(each.widget)]

    @property
    def cards(self) -> list[Thing]:
        return [each for each in self.things if each.is_card]

    def _refresh(self) -> None:
        for section in self.sections:
            section.refresh()
        self._things = [thing for section in self.sections for thing in section.things]
        # The rolls inside a list come and go with its rows.
        known, before = {each.widget for each in self._things}, self._inner_rolls
        rolls = (each for section in self.sections for each in section.findChildren(RollButton))
        self._inner_rolls = {
            each: before.get(each) or self._inner_roll(each) for each in rolls if each not in known
        }
        self._things += self._inner_rolls.values()
        self.things_changed.emit()

    def _inner_roll(self, button: RollButton) -> Thing:
        path = self.editor.places.of_action(button.view.action)
        return Thing(path, button.view.title, button, button, is_movable=False)

    def fit(self, width: int) -> None:
        self._width = width
        for section in self.sections:
            section.fit(width)
