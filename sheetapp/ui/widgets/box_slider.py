"""A number that is set by marking boxes, a clock or ticks."""

import math

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from sheetapp.i18n import Text
from sheetapp.ui import theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import box_marks, paint
from sheetapp.ui.widgets.box_places import BoxPlace, box_places, extent
from sheetapp.ui.widgets.pips import MarkSlider
from sheetapp.view.sheet.boxes import BoxesView, BoxView

_MARGIN = 3
_TITLE_LINE = 19
_ANY_WIDTH = 100_000
_NARROWEST = 130


class BoxSlider(MarkSlider):
    """It paints its title itself: beside the boxes while they fit in that line, else above them."""

    def __init__(self, name: Text, boxes: BoxesView, accent: str, compact: bool) -> None:
        super().__init__(name, accent)
        self.boxes, self._compact = boxes, compact
        self._title, self._has_gauge = "", False
        self._natural = extent(box_places(boxes, _ANY_WIDTH, compact))
        self.entitle("")

    def entitle(self, title: Text, spread: bool = False) -> None:
        """Sets the title. With `spread`, it takes a whole line and also shows the number."""
        self._title, self._has_gauge = str(title), spread
        across = QSizePolicy.Policy.Expanding if spread else QSizePolicy.Policy.Maximum
        policy = QSizePolicy(across, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.updateGeometry()

    def present(self, boxes: BoxesView, value: int) -> None:
        before, self.boxes = self.boxes, boxes
        if (before.low, before.high) != (boxes.low, boxes.high):
            self._natural = extent(box_places(boxes, _ANY_WIDTH, self._compact))
            self.updateGeometry()
        with QSignalBlocker(self):
            self.setRange(boxes.low, boxes.high)
            self.setPageStep(boxes.per_box)
            self.setValue(value)
        self.update()

    def sizeHint(self) -> QSize:
        width = self._words_width() + self._natural[0] + 2 * px(_MARGIN)
        return QSize(width, max(px(18), self._natural[1]) + 2 * px(_MARGIN))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(_NARROWEST), _ANY_WIDTH))

    def heightForWidth(self, width: int) -> int:
        return max(self.sizeHint().height() - px(8), self._arranged(width)[1])

    def centre_of(self, box: int) -> QPointF:
        """Boxes count from 0."""
        if not self.boxes.is_clock:
            return self._places()[box].box.center()
        face, turn = self._places()[0].box, (box + 0.5) / len(self.boxes.boxes) * math.tau
        return face.center() + QPointF(math.sin(turn), -math.cos(turn)) * face.width() / 3

    def _gauge_width(self) -> int:
        """The width of the longest gauge, so that marking a box moves no box."""
        if not self._has_gauge:
            return 0
        labels = (box.label for box in self.boxes.boxes if self.boxes.is_clock)
        words = max((text_width("small", f"{label} · ") for label in labels), default=0)
        return words + text_width("small", "/".join(["0" * len(str(self.boxes.high))] * 2)) + px(8)

    def _words_width(self) -> int:
        title = text_width("caps", self._title) + px(6) if self._title else 0
        return title + self._gauge_width()

    def _is_stacked(self, width: int) -> bool:
        is_tight = width < self.sizeHint().width()
        return is_tight and bool(self._words_width()) and not self.boxes.is_clock

    def _arranged(self, width: int) -> tuple[list[BoxPlace], int]:
        """The places, and the height that they need."""
        margin = px(_MARGIN)
        places = box_places(self.boxes, width - 2 * margin, self._compact)
        right, bottom = extent(places)
        x, y = margin, margin + (px(_TITLE_LINE) if self._is_stacked(width) else 0)
        if self._words_width() and not self._is_stacked(width):
            x = width - margin - right
        elif self._compact and not self.boxes.is_long:
            x = (width - right) // 2
        return [each.moved(x, y) for each in places], y + bottom + margin

    def _places(self) -> list[BoxPlace]:
        places, height = self._arranged(self.width())
        down = 0 if self._is_stacked(self.width()) else max(0, self.height() - height) // 2
        return [each.moved(0, down) for each in places]

    def _box_at(self, spot: QPointF) -> BoxView | None:
        boxes, places = self.boxes.boxes, self._places()
        found = (i for i, p in enumerate(places) if p.whole.adjusted(-2, -2, 2, 2).contains(spot))
        if (index := next(found, None)) is None:
            return None
        if self.boxes.is_clock:
            way = spot - places[0].box.center()
            index = int(math.atan2(way.x(), -way.y()) / math.tau % 1 * len(boxes)) % len(boxes)
        return boxes[index]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if box := self._box_at(event.position()):
            self._aim_at(None)
            if event.button() == Qt.MouseButton.LeftButton:
                self.setValue(box.clicked)
            elif event.button() == Qt.MouseButton.RightButton:
                self.setValue(self.value() - 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box = self._box_at(event.position())
        # The last marked box gets no preview, because a click has just left the pointer there.
        is_last = box and box.marks and (box.value == self.value() or box.marks < box.room)
        self._aim_at(box.clicked if box and not is_last else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.colour(self._accent if self.isEnabled() else "quiet")
        places, now = self._places(), self.value()
        aim = now if self._aim is None else self._aim
        with paint.painter_on(self) as painter:
            self._paint_words(painter, places)
            if self.boxes.is_clock:
                box_marks.draw_clock(painter, places[0].box, self.boxes.boxes, now, aim, colour)
            else:
                for box, place in zip(self.boxes.boxes, places, strict=True):
                    self._paint_box(painter, box, place, aim, colour)
            paint.focus_ring(painter, self)

    def _paint_words(self, painter: QPainter, places: list[BoxPlace]) -> None:
        room = QRectF(self.rect())
        if self._is_stacked(self.width()):
            room.setHeight(px(_TITLE_LINE + 2))
            room.setRight(room.right() - px(_MARGIN))
        elif places:
            room.setRight(places[0].box.left() - px(6))
        if self._has_gauge:
            gauge = str(self.boxes.reading if self.boxes.is_clock else self.boxes.gauge)
            taken = paint.text(painter, room, gauge, "small", "quiet", paint.RIGHT)
            room.setRight(room.right() - taken)
        paint.text(painter, room, self._title, "caps", "quiet")

    def _paint_box(
        self, painter: QPainter, box: BoxView, place: BoxPlace, aim: int, colour: QColor
    ) -> None:
        aimed = box.marks_at(aim)
        is_solid = box.marks == box.room
        if self.boxes.low < 0:
            is_solid = box.value == self.value()
            own = theme.colour("red") if box.value < 0 and self.isEnabled() else colour
            box_marks.draw_step(painter, place.box, box, self.value(), aim == box.value, own)
        elif self.boxes.style == "ticks":
            box_marks.draw_ticks(painter, place.box, box, aimed, colour)
        else:
            box_marks.draw_box(painter, place.box, box, aimed, colour)
        if self.boxes.has_labels_inside:
            ink = "card" if is_solid else "quiet"
            paint.text(painter, place.box, box.label, "tiny_strong", ink, paint.CENTRE)
        else:
            beside = place.whole.adjusted(place.box.width() + px(5), 0, 0, 0)
            paint.text(painter, beside, box.label, "small", "ink" if box.marks else "quiet")
