"""PaintRun: has Qt paint some pages as a PDF of its own, whose drawings and fonts are then copied.

Qt embeds only the letters that were painted, in the order of their first use, which can spell out a
secret. So pages of different sheets may share a run only if its fonts were given all their letters
beforehand, and a sheet with any other letter gets a run of its own. Sharing matters, because
embedding the fonts takes as long as painting a page.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TypeAlias

from pypdf import PageObject, PdfReader, PdfWriter
from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPageLayout, QPdfWriter, QTransform

from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.page_printer import PagePrinter, printing_on
from sheetapp.paper.output.searchable import make_searchable
from sheetapp.paper.typesetting.marks import TextRun
from sheetapp.paper.typesetting.style import Face, Style

_LATIN_1 = "".join(filter(str.isprintable, map(chr, range(0x100))))
COMMON_LETTERS = f"{_LATIN_1}\xa0\u202fŒœ–—‘’“”„•…−≤≥→ïï"
"""Enough for the app's own languages. The serif has a further glyph for the pair at the end."""

Receiver: TypeAlias = Callable[[PageObject], None]


class PaintRun:
    def __init__(self, printer: PagePrinter) -> None:
        self.printer = printer
        self.receivers: dict[int, Receiver] = {}
        self._filled_faces: set[Face] = set()

    def new_page(self, receiver: Receiver) -> None:
        """Starts a page for `printer` to paint. `receiver` is given it when the run ends."""
        self.receivers[self.printer.next_side()] = receiver

    def fill_fonts(self, faces: Iterable[Face]) -> None:
        """Paints the common letters in each new face, on a page that is thrown away."""
        for face in sorted(set(faces) - self._filled_faces):
            self._filled_faces.add(face)
            self.printer.next_side()
            self.printer.paint([TextRun(0, 0, COMMON_LETTERS, Style(face, 1))], QTransform(), 0)


@contextmanager
def paint_run(writer: PdfWriter, layout: QPageLayout, options: PaperOptions) -> Iterator[PaintRun]:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    device = QPdfWriter(buffer)
    device.setPageLayout(layout)
    with printing_on(device, options) as printer:
        run = PaintRun(printer)
        yield run
    reader = PdfReader(BytesIO(buffer.data().data()))
    painted = list(reader.pages)
    make_searchable(painted)
    for index, receiver in run.receivers.items():
        receiver(painted[index])
    writer.reset_translation(reader)
