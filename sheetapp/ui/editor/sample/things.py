"""Builds the sheet's own widgets, and notes which part of the game file each one stands for."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QWidget

from sheetapp.editor.draft import Path
from sheetapp.i18n import Text, tr
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.blocks import Builder, ShowsView
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.sheet.roll_menu import RollMenu
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import row
from sheetapp.ui.widgets.reading_order import FIRST_STOP
from sheetapp.view.sheet.blocks import (
    BlockView,
    DividerView,
    InlineView,
    MenuView,
    NoteView,
    StatsView,
    StatView,
    WordsView,
)
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.sheet import CardView, SheetView

_P = TypeVar("_P", bound=ShowsView)


class Thing(Struct, eq=False):
    """Something on the canvas that can be selected: a card, or a part on or above the cards."""

    path: Path
    name: Text
    widget: QWidget
    handle: QAbstractButton
    """Selects it by keyboard or with a screen reader."""
    card: int | None = None
    """The card that it is on, or that it is."""
    is_card: bool = False
    is_movable: bool = True
    """A roll inside a stat or a list moves only with that stat or list."""

    def rect_in(self, ancestor: QWidget) -> QRect:
        return QRect(self.widget.mapTo(ancestor, QPoint()), self.widget.size())


class Handle(Button):
    """Lies unseen over a part that has no button of its own to be selected by."""

    def __init__(self, part: QWidget, name: Text) -> None:
        super().__init__(name=tr("Change {name}", name=name))
        self.setParent(part)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        part.setProperty(FIRST_STOP, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        """`Marks` draws its focus ring, which lies outside the part."""


def _leaf_views(blocks: Iterable[BlockView]) -> Iterator[BlockView]:
    for block in blocks:
        match block:
            case InlineView(inner) | StatsView(inner):
                yield from _leaf_views(inner)
            case _:
                yield block


def _name(block: BlockView) -> Text:
    match block:
        case StatView(entry=entry):
            return entry.name
        case WordsView(words):
            return str(words)[:40]
        case NoteView():
            return tr("Reminder")
        case DividerView() | InlineView() | StatsView():
            return tr("Dividing line")
        case ButtonView():
            return block.title
        case _:
            return block.label or getattr(block, "name", "")


class ThingBuilder(Builder):
    def __init__(self, binding: Binding, blocks_of: Callable[[SheetView], list[BlockView]]) -> None:
        super().__init__(binding, blocks_of)
        self._paths: dict[int, Path] = {}
        """By the id of a block's view."""
        self._widgets: dict[int, tuple[BlockView, QWidget]] = {}

    def note_paths(self, views: Iterable[BlockView], paths: Iterable[Path]) -> None:
        """Call it before building those blocks, with a path for each of their `leaves`."""
        self._paths |= zip(map(id, _leaf_views(views)), paths, strict=True)

    def card_thing(self, parent: QWidget, view: CardView, number: int) -> Thing:
        first = next(_leaf_views(view.blocks), None)
        name = view.title or (tr("Card with {name}", name=_name(first)) if first else tr("Card"))
        changes = tr("Change the card {name}", name=name)
        self._grip = Button(icon="grip-vertical", look="quiet", name=changes, height=22)
        self._grip.setCursor(Qt.CursorShape.OpenHandCursor)
        set_tip(self._grip, tr("Click to change this card, or drag it to another place."))
        frame, path = self.card(parent, view), ("layout", "cards", number)
        return Thing(path, name, frame, self._grip, number, is_card=True)

    def _heading(self, card: CardView) -> QBoxLayout:
        return row(self._grip, gap=6)

    def kept(self, block: BlockView, part: _P) -> _P:
        if id(block) in self._paths and isinstance(part, QWidget):
            self._widgets[id(block)] = block, part
        return super().kept(block, part)

    def _place(self, line: QBoxLayout, block: BlockView, accent: str, spread: bool = True) -> None:
        """A part gets a widget around its label and its control, so that both select it."""
        if isinstance(block, InlineView | StatsView | ButtonView | MenuView):
            super()._place(line, block, accent, spread)
            return
        line.addWidget(holder := QWidget())
        super()._place(row(on=holder, gap=6), block, accent, spread)
        self._widgets[id(block)] = block, holder

    def take_things(self, card: int | None = None) -> list[Thing]:
        """The parts that were built since the last call, in reading order."""
        built, self._widgets, things = self._widgets, {}, []
        for key, (block, widget) in built.items():
            name = _name(block)
            handle = widget if isinstance(widget, RollButton | RollMenu) else Handle(widget, name)
            things.append(Thing(self._paths[key], name, widget, handle, card))
        return things
