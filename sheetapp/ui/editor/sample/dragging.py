"""A drag onto the canvas, from press to drop, with a label that says what the drop will do."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from sheetapp.editor.arranging import MoveThing
from sheetapp.editor.lines import can_share_line
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.editor.session import Editor
from sheetapp.i18n import Problem, Text, joined
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.sample.canvas import Canvas
from sheetapp.ui.editor.sample.landings import Landing, card_landing, part_landing
from sheetapp.ui.editor.sample.sample_sheet import SampleSheet
from sheetapp.ui.editor.sample.things import Thing
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import discard

_LEAST_DRAG = 10
_SCROLL_MS = 30
_SCROLL_EDGE = 28


class Cargo(Struct, frozen=True):
    name: Text
    landing_at: Callable[[SampleSheet, QPoint], Landing | None]


def moved(editor: Editor, thing: Thing) -> Cargo:
    if thing.is_card:
        return Cargo(thing.name, partial(card_landing, thing))
    move, is_small = partial(MoveThing, thing.path), can_share_line(editor.data, thing.path)
    return Cargo(thing.name, partial(part_landing, move, thing, is_small))


def added(editor: Editor, key: str) -> Cargo:
    """The part is added to a copy of the game first, to learn if it can share a line."""
    trial = editor.data.copy()
    with suppress(Problem):
        AddPart(key).apply(trial)
    is_small = bool(trial.selection and can_share_line(trial, trial.selection))
    return Cargo(PARTS[key].label, partial(part_landing, partial(AddPart, key), None, is_small))


class _Label(QWidget):
    _text = ""

    def show_at(self, point: QPoint, text: Text) -> None:
        self._text, window = str(text), self.window()
        self.resize(min(px(420), text_width("strong", self._text) + px(22)), px(28))
        corner = window.mapFromGlobal(point) + QPoint(px(14), px(16))
        self.move(min(corner.x(), window.width() - self.width()), corner.y())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(8), "purple")
            inside = self.rect().adjusted(px(8), 0, -px(8), 0)
            paint.text(painter, inside, self._text, "strong", "card", paint.CENTRE)


class Dragging(QObject):
    """Call `press` when a widget is pressed, and `follow` with its mouse events after that."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._cargo: Cargo | None = None
        self._label: _Label | None = None
        self._pointer = self._pressed_at = QPoint()
        self._sheet, self._game = canvas.sheet, canvas.client.editor.game
        self._scroll = single_shot(self, self._aim)

    def press(self, event: QMouseEvent, cargo: Cargo | None) -> None:
        self._end()
        if event.button() == Qt.MouseButton.LeftButton:
            self._cargo, self._pressed_at = cargo, event.globalPosition().toPoint()
            self._game = self._sheet.editor.game

    def follow(self, pressed: QWidget, event: QMouseEvent) -> bool:
        """Returns whether the event was part of a drag, which the widget must then not handle."""
        self._pointer = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseButtonRelease:
            was_dragging, landing = self._label is not None, self._aim()
            self._end()
            if landing:
                self._canvas.client.do(landing.edit)
            return was_dragging
        is_far = (self._pointer - self._pressed_at).manhattanLength() >= px(_LEAST_DRAG)
        if self._cargo and is_far and event.buttons() and self._label is None:
            if isinstance(pressed, QAbstractButton):
                pressed.setDown(False)
            self._label = _Label(self._canvas.window())
            self._label.installEventFilter(self)
            self._label.show()
            self._label.grabKeyboard()
        self._aim()
        return self._label is not None

    def _aim(self) -> Landing | None:
        """Repeats by itself, so that the sheet scrolls while the pointer rests near an edge."""
        canvas, landing = self._canvas, None
        if self._sheet.editor.game is not self._game or not canvas.isVisible():
            self._end()
        if self._cargo is None or self._label is None:
            return None
        if canvas.rect().contains(here := canvas.mapFromGlobal(self._pointer)):
            bar, edge = canvas.area.verticalScrollBar(), px(_SCROLL_EDGE)
            beyond = min(0, here.y() - edge) + max(0, here.y() + edge - canvas.height())
            bar.setValue(bar.value() + beyond // 2)
            landing = self._cargo.landing_at(self._sheet, self._sheet.mapFromGlobal(self._pointer))
        canvas.marks.show_landing(landing.mark.translated(self._sheet.pos()) if landing else None)
        caption = joined(" → ", [self._cargo.name, landing.caption if landing else ""])
        self._label.show_at(self._pointer, caption)
        self._scroll.start(_SCROLL_MS)
        return landing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_escape := isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._end()
        return is_escape

    def _end(self) -> None:
        if self._label:
            self._label.releaseKeyboard()
            discard(self._label)
            self._canvas.marks.show_landing(None)
        self._label, self._cargo = None, None
