"""Ways to arrange widgets."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QLayoutItem, QScrollArea, QWidget

from sheetapp.i18n import Text
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint

Item: TypeAlias = QWidget | QLayout | None
"""None is a stretch."""

ELBOW_ROOM = "elbow_room"
"""A widget's property: the width beyond its minimum that it needs to share a line."""

_Key = TypeVar("_Key")
_Widget = TypeVar("_Widget", bound=QWidget)


def _box(
    direction: QBoxLayout.Direction,
    *items: Item,
    on: QWidget | None = None,
    gap: int = 8,
    pad: Sequence[int] = (0, 0, 0, 0),
    grows: Item = None,
) -> QBoxLayout:
    """The item that `grows` takes the spare room."""
    layout = QBoxLayout(direction, on)
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*map(px, pad))
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grows))
        else:
            layout.addWidget(item, int(item is grows))
    return layout


row = partial(_box, QBoxLayout.Direction.LeftToRight)
stack = partial(_box, QBoxLayout.Direction.TopToBottom)


def centred(widget: QWidget, widest: int, pad: Sequence[int] = (0, 0, 0, 0)) -> QBoxLayout:
    """The widget fills the line up to its `widest`, and beyond that stands in the middle."""
    widget.setMaximumWidth(px(widest))
    line = row(None, widget, None, gap=0, pad=pad)
    line.setStretch(1, 10_000)
    return line


def keep_room(widget: QWidget, kept: bool = True) -> None:
    """Sets whether the widget keeps its room while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(kept)
    widget.setSizePolicy(policy)


def discard(widget: QWidget) -> None:
    """Deletes a widget. It is safe to call from the widget's own click."""
    widget.hide()
    widget.deleteLater()


def arrange(
    layout: QLayout, old: dict[_Key, _Widget], keys: Iterable[_Key], make: Callable[[_Key], _Widget]
) -> dict[_Key, _Widget]:
    """Ends `layout` with one widget for each key. A reused widget keeps its focus and caret."""
    if (keys := list(keys)) == list(old):
        return old
    new = {key: old[key] if key in old else make(key) for key in keys}
    for key, widget in old.items():
        layout.removeWidget(widget)
        if key not in new:
            discard(widget)
    for widget in new.values():
        layout.addWidget(widget)
    return new


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)


def titled(title: QWidget, text: QWidget, tools: QLayout) -> QGridLayout:
    """The tools stand beside the title, but Tab goes from the title straight to the text."""
    grid = QGridLayout()
    grid.setSpacing(px(4))
    grid.addWidget(title, 0, 0)
    grid.addWidget(text, 1, 0, 1, 2)
    grid.addLayout(tools, 0, 1)
    grid.setColumnStretch(0, 1)
    return grid


def scrolling(content: QWidget, sideways: bool = True, name: Text = "") -> QScrollArea:
    """Call it while `content` is empty: Qt restyles all children when a parent changes.

    An area of plain text needs a `name`, which lets the keyboard reach and scroll it.
    """
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setAccessibleName(str(name))
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus if name else Qt.FocusPolicy.NoFocus)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content.setAutoFillBackground(False)
    return area


def remeasure(widget: QWidget) -> None:
    """Qt passes a new size hint up one level per event, so a hint that is read at once is stale."""
    for layout in reversed(widget.findChildren(QLayout)):
        layout.activate()


def reveal(widget: QWidget) -> None:
    """Scrolls every scroll area around the widget, until it can be seen."""
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()


class Line(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, QRect(0, self.height() // 2, self.width(), 1), 0, "rule")


class CardFrame(QWidget):
    """A card, with its accent along the top."""

    def __init__(self, accent: str = "") -> None:
        super().__init__()
        self.accent = accent

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, radius = self.rect(), px(11)
        with paint.painter_on(self) as painter:
            if self.accent:
                cap = QRect(0, 0, rect.width(), 3 * radius)
                paint.box(painter, cap, radius, self.accent)
                rect = rect.adjusted(0, px(3), 0, 0)
            paint.box(painter, rect, radius, "card", "rule")


class Reflow(QWidget):
    """Side by side while there is room; then in fewer columns, down to one.

    Unless it may be `ragged`, every line is full. It may have a `most` number of columns.
    """

    def __init__(
        self,
        widgets: Sequence[QWidget],
        weights: Sequence[int] = (),
        gap: int = 10,
        ragged: bool = False,
        most: int = 0,
    ) -> None:
        super().__init__()
        self._widgets, self._ragged = widgets, ragged
        self._weights = weights or [1] * len(widgets)
        self._columns, self._most = 0, min(most or len(widgets), len(widgets))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(gap))
        self._place(self._most)

    def extend(self, widgets: Sequence[QWidget]) -> None:
        """Adds widgets at the end, in the columns that there are."""
        for index, widget in enumerate(widgets, len(self._widgets)):
            self._grid.addWidget(widget, *divmod(index, self._columns))
        self._widgets = [*self._widgets, *widgets]

    def fit(self, width: int) -> None:
        count = len(self._widgets)
        least = [
            widget.minimumSizeHint().width()
            + (widget.property(ELBOW_ROOM) or 0)
            + self._grid.spacing()
            for widget in self._widgets
        ]
        fitting = (
            columns
            for columns in range(self._most, 1, -1)
            if (self._ragged or count % columns == 0)
            and sum(max(least[i::columns]) for i in range(columns)) - self._grid.spacing() <= width
        )
        columns, gap = next(fitting, 1), self._grid.spacing()
        self._place(columns)
        # A card twice as wide also spans a gap, so that it lines up with two in the row above.
        share = (width + gap) / (sum(self._weights[:columns]) or 1)
        for index, weight in enumerate(self._weights):
            self._grid.setColumnStretch(
                index, max(0, round(weight * share) - gap) if index < columns else 0
            )

    def _place(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for index, widget in enumerate(self._widgets):
            self._grid.addWidget(widget, index // columns, index % columns)


class Flow(QLayout):
    """Wraps like words. Qt has no such layout of its own."""

    def __init__(self, *widgets: QWidget, on: QWidget | None = None, gap: int = 5) -> None:
        super().__init__(on)
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(px(gap))
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((rect.bottom() + 1 for _, rect in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(px(60), max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        lines: list[list[tuple[QLayoutItem, QRect]]] = []
        x = 0
        for item in (each for each in self._items if not each.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if item.hasHeightForWidth():
                size.setHeight(item.heightForWidth(size.width()))
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append((item, QRect(QPoint(x, 0), size)))
            x += size.width() + self.spacing()
        y = 0
        for line in lines:
            height = max(rect.height() for _, rect in line)
            for _, rect in line:
                rect.moveTop(y + (height - rect.height()) // 2)
            y += height + self.spacing()
        return [each for line in lines for each in line]
