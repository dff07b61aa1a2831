"""What is painted over the sample sheet: rings around the selection, and where a drag will land."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from sheetapp.ui import theme
from sheetapp.ui.editor.sample.things import Handle, Thing
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.focus import uses_keyboard

_RING = 3
_THICKEST_LINE = 6


class Marks(QWidget):
    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._content = content
        self.selected: Sequence[Thing] = ()
        self.pointed_at: Thing | None = None
        self.focused: Thing | None = None
        self.landing: QRect | None = None

    def select(self, things: Sequence[Thing]) -> None:
        self.selected = things
        self.update()

    def focus(self, thing: Thing | None) -> None:
        self.focused = thing
        self.update()

    def point_at(self, thing: Thing | None) -> None:
        if thing is not self.pointed_at:
            changed, self.pointed_at = (self.pointed_at, thing), thing
            for each in filter(_is_in_view, filter(None, changed)):
                self.update(self._ring(each))

    def show_landing(self, rect: QRect | None) -> None:
        if rect != self.landing:
            self.landing = rect
            self.update()

    def _ring(self, thing: Thing) -> QRect:
        down = px(1 if thing.is_card else _RING)
        # A label begins at its part's very edge.
        across = px(2 * _RING) if isinstance(thing.handle, Handle) else down
        return thing.rect_in(self._content).adjusted(-across, -down, across, down)

    def paintEvent(self, event: QPaintEvent) -> None:
        hovered = [(self.pointed_at, "quiet", 1)] if self.pointed_at and not self.landing else []
        rings = [*hovered, *((each, "ink", 2) for each in self.selected)]
        if self.focused and uses_keyboard(self):
            rings.append((self.focused, "purple", 3))
        with paint.painter_on(self) as painter:
            for thing, colour, width in rings:
                if _is_in_view(thing):
                    radius = px(12 if thing.is_card else 9)
                    paint.box(painter, self._ring(thing), radius, None, colour, width)
            if (rect := self.landing) and min(rect.width(), rect.height()) <= px(_THICKEST_LINE):
                paint.box(painter, rect, px(2), "purple")
            elif rect:
                wash = QColor(theme.colour("purple"))
                wash.setAlphaF(0.14)
                paint.box(painter, rect, px(9), wash, "purple", 2)


def _is_in_view(thing: Thing) -> bool:
    """A roll's button is deleted with its row of a list."""
    return isValid(thing.widget) and thing.widget.isVisible()
