"""Says why a box's text cannot be used, without moving the controls around the box."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Paragraph

_WIDEST = 340


class ProblemNote(Paragraph):
    """Lies over the form, next to the box. Clicks go through it."""

    def __init__(self, form: QWidget, box: QWidget) -> None:
        super().__init__("", "small", "bad")
        self._form, self._box = form, box
        self.setParent(form)
        self.setContentsMargins(px(8), px(4), px(8), px(4))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        box.installEventFilter(self)
        box.destroyed.connect(self.deleteLater)

    def show_problem(self, problem: Text) -> None:
        self.show_text(problem)
        self.setVisible(bool(self.text()))
        if self.text():
            self._place()
            self.raise_()

    def _place(self) -> None:
        form, corner = self._form, self._box.mapTo(self._form, QPoint())
        words = self.fontMetrics().horizontalAdvance(self.text()) + px(20)
        width = min(words, px(_WIDEST), form.width())
        height, below = self.heightForWidth(width), corner.y() + self._box.height() + px(2)
        top = below if below + height <= form.height() else max(0, corner.y() - height - px(2))
        self.setGeometry(min(corner.x(), form.width() - width), top, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.hide()
        elif event.type() == QEvent.Type.Paint and self.isVisible():
            # A box gets no Move event when its whole line moves, but it is painted anew.
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(6), "card", "bad")
        super().paintEvent(event)


class Problems:
    """Makes a box's note when it first has a problem, since few ever do."""

    def __init__(self, form: QWidget, box: QWidget) -> None:
        self._form, self._box = form, box
        self._note: ProblemNote | None = None

    def show(self, problem: Text) -> None:
        if problem and self._note is None:
            self._note = ProblemNote(self._form, self._box)
        if self._note:
            self._note.show_problem(problem)
