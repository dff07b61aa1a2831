"""A portrait at the size of a window: to show it to the table, or to crop it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.paper.typesetting.pictures import portrait_from_image
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Paragraph
from sheetapp.ui.widgets.layouts import row, stack

_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Picture(QWidget):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image
        self.setAccessibleName(str(tr("Portrait")))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def _place(self) -> QRectF:
        size = QSizeF(self._image.size()).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QRectF(QPointF(), size)
        place.moveCenter(QRectF(self.rect()).center())
        return place

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.drawImage(self._place(), self._image)


class _Cropper(_Picture):
    """A square on the picture, which is dragged or moved by the arrow keys."""

    def __init__(self, image: QImage) -> None:
        super().__init__(image)
        self._largest = min(image.width(), image.height())
        self.square = QRectF(image.rect())
        self._grip = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    def set_size(self, percent: int) -> None:
        centre, side = self.square.center(), max(1.0, self._largest * percent / 100)
        self.square.setSize(QSizeF(side, side))
        self._move_to(centre)

    def _move_to(self, centre: QPointF) -> None:
        half, image = self.square.width() / 2, self._image
        x = max(half, min(image.width() - half, centre.x()))
        self.square.moveCenter(QPointF(x, max(half, min(image.height() - half, centre.y()))))
        self.update()

    def _scale(self) -> float:
        return self._place().width() / self._image.width()

    def _on_image(self, event: QMouseEvent) -> QPointF:
        return (event.position() - self._place().topLeft()) / self._scale()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self._on_image(event)
        self._grip = spot - self.square.center() if self.square.contains(spot) else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(self._on_image(event) - self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._move_to(self.square.center() + QPointF(*step) * self._largest / 25)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        place, scale = self._place(), self._scale()
        kept = QRectF(place.topLeft() + self.square.topLeft() * scale, self.square.size() * scale)
        outside = QPainterPath()
        outside.addRect(place)
        outside.addRect(kept)
        with paint.painter_on(self) as painter:
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            paint.box(painter, kept, 0, None, QColor(Qt.GlobalColor.white), 2)
            paint.focus_ring(painter, self, place)


class LargePortrait(Dialog):
    def __init__(self, parent: QWidget, name: Text, image: QImage) -> None:
        super().__init__(parent, name)
        close = row(None, Button(tr("Close"), self.accept))
        stack(_Picture(image), close, on=self, pad=(12, 12, 12, 12))
        self.resize(self.fitted(620, 660))


class CropDialog(Dialog):
    def __init__(self, parent: QWidget, image: QImage, use: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Crop the Portrait"))
        cropper, size = _Cropper(image), QSlider(Qt.Orientation.Horizontal)
        size.setAccessibleName(str(tr("Size")))
        size.setRange(10, 100)
        size.valueChanged.connect(cropper.set_size)
        size.setValue(80)
        self.accepted.connect(lambda: use(portrait_from_image(image.copy(cropper.square.toRect()))))
        done = Button(tr("Crop"), self.accept, look="solid")
        stack(
            cropper,
            Paragraph(tr("Drag the square to what is to stay."), "small", "quiet"),
            row(Caps(tr("Size")), size, Button(tr("Cancel"), self.reject), done),
            on=self,
            pad=(12, 12, 12, 12),
        )
        self.resize(self.fitted(520, 580))
