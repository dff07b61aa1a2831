"""Builds the sheet's own widgets, and notes which part of the game file each one stands for."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QWidget

from sheetapp.editor.draft import Path
from sheetapp.editor.session import Editor
from sheetapp.i18n import Text, tr
from sheetapp.model.game import layout
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.blocks import Builder, ShowsView
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.sheet.roll_menu import RollMenu
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.layouts import CardFrame, row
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
from sheetapp.view.sheet.sheet import CardView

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
        with paint.painter_on(self) as painter:
            paint.focus_ring(painter, self)


def leaves(blocks: Iterable[layout.Block]) -> Iterator[layout.Block]:
    """The blocks that stand for one part each, in reading order."""
    for block in blocks:
        match block:
            case layout.Inline(inner) | layout.Stats(inner):
                yield from leaves(inner)
            case _:
                yield block


def _leaf_views(blocks: Iterable[BlockView]) -> Iterator[BlockView]:
    for block in blocks:
        match block:
            case InlineView(inner) | StatsView(inner):
                yield from _leaf_views(inner)
            case _:
                yield block


def blocks_on(card: layout.Card) -> Iterator[layout.Block]:
    return leaves([*filter(None, [card.aside]), *card.blocks])


def _name(block: BlockView) -> Text:
    match block:
        case StatView(entry=entry):
            return entry.name
        case WordsView(words) | NoteView(words):
            return str(words)[:40]
        case DividerView() | InlineView() | StatsView():
            return tr("Dividing line")
        case ButtonView():
            return block.title
        case _:
            return block.label or getattr(block, "name", "")


class ThingBuilder(Builder):
    def __init__(self, binding: Binding, editor: Editor, make_grip: Callable[[], Button]) -> None:
        super().__init__(binding)
        self._editor, self._make_grip = editor, make_grip
        self._card: int | None = None
        self._paths: dict[int, Path] = {}
        """By the id of a block's view."""
        self._widgets: dict[int, tuple[BlockView, QWidget, int | None]] = {}
        self._cards: list[Thing] = []
        view, declared = binding.view, editor.game.layout
        above = (*map(layout.Entry, declared.subtitle), *declared.buttons)
        self._pair(above, (*view.subtitle, *view.buttons))
        self._pair(map(layout.Note, declared.advice), view.advice)

    def _pair(self, blocks: Iterable[layout.Block], views: Iterable[BlockView]) -> None:
        for block, view in zip(blocks, _leaf_views(views), strict=True):
            self._paths[id(view)] = self._editor.places.of(block, self._card)

    def card_at(self, parent: QWidget, line: int, column: int, index: int) -> CardFrame:
        view = self.binding.view.rows[line][column].cards[index]
        self._card, self._grip = self._editor.places.card_at(line, column, index), self._make_grip()
        declared = self._editor.game.layout.rows[line][column].cards[index]
        self._pair(blocks_on(declared), [*filter(None, [view.aside]), *view.blocks])
        frame = self.card(parent, view)
        first = next(_leaf_views(view.blocks))
        name = view.title or tr("Card with {name}", name=_name(first))
        self._grip.setAccessibleName(str(tr("Change the card {name}", name=name)))
        path = "layout", "cards", self._card
        self._cards.append(Thing(path, name, frame, self._grip, self._card, is_card=True))
        return frame

    @property
    def last_card(self) -> Thing:
        return self._cards[-1]

    def _heading(self, card: CardView) -> QBoxLayout:
        return row(self._grip, gap=6)

    def kept(self, block: BlockView, part: _P) -> _P:
        if id(block) in self._paths and isinstance(part, QWidget):
            self._widgets[id(block)] = block, part, self._card
        return super().kept(block, part)

    def _place(self, line: QBoxLayout, block: BlockView, accent: str, spread: bool = True) -> None:
        """A part gets a widget around its label and its control, so that both select it."""
        if isinstance(block, InlineView | StatsView | ButtonView | MenuView):
            super()._place(line, block, accent, spread)
            return
        line.addWidget(holder := QWidget())
        super()._place(row(on=holder, gap=6), block, accent, spread)
        self._widgets[id(block)] = block, holder, self._card

    def things(self) -> list[Thing]:
        """In reading order, with each card before its parts. Call it once."""
        found = list(self._cards)
        for key, (block, widget, card) in self._widgets.items():
            name = _name(block)
            is_button = isinstance(widget, RollButton | RollMenu)
            handle = widget if isinstance(widget, Button) and is_button else Handle(widget, name)
            found.append(Thing(self._paths[key], name, widget, handle, card))
        order = [None, *(each.card for each in self._cards)]
        return sorted(found, key=lambda each: order.index(each.card))
