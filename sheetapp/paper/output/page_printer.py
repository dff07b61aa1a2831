"""PagePrinter: starts pages on a printer or a PDF writer, and paints marks on them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QTransform

from sheetapp.i18n import Problem, tr
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.painting import MarkPainter
from sheetapp.paper.typesetting.marks import Mark
from sheetapp.paper.typesetting.style import min_font_size


class PagePrinter:
    def __init__(self, device: QPagedPaintDevice, painter: MarkPainter) -> None:
        self.pages = 0
        self._device = device
        self._painter = painter
        origin = device.pageLayout().paintRect(QPageLayout.Unit.Point)
        self._to_device = QTransform.fromScale(
            device.logicalDpiX() / 72, device.logicalDpiY() / 72
        ).translate(-origin.x(), -origin.y())

    def next_side(self) -> int:
        """Starts a new side of paper, and returns its index."""
        if self.pages and not self._device.newPage():
            raise _printer_failed()
        self.pages += 1
        return self.pages - 1

    def paint(
        self, marks: Sequence[Mark], to_paper: QTransform, smallest: float, *, values: bool = True
    ) -> None:
        with min_font_size(smallest):
            self._painter.paint(marks, to_paper * self._to_device, values=values)


@contextmanager
def printing_on(device: QPagedPaintDevice, options: PaperOptions) -> Iterator[PagePrinter]:
    painter = QPainter()
    if not painter.begin(device):
        raise _printer_failed()
    try:
        yield PagePrinter(device, MarkPainter(painter, options.colour))
    finally:
        ended = painter.end()
    if not ended:
        raise _printer_failed()


def _printer_failed() -> Problem:
    return Problem(tr("The printer did not take the job, or its file cannot be written."))
