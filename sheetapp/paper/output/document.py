"""Building a PDF from a Job. Qt paints the pages; pypdf joins them and adds fields and files."""

import time
from contextlib import ExitStack
from functools import cached_property, partial
from io import BytesIO
from itertools import groupby

from pypdf import PageObject, PdfWriter
from pypdf.generic import NameObject
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QTransform

from sheetapp import __version__
from sheetapp.model.game.catalog import Catalog
from sheetapp.paper.options import PAGE_SIZES, PaperOptions
from sheetapp.paper.output.form import Form, FormWidget
from sheetapp.paper.output.job import Job, PlacedPage
from sheetapp.paper.output.page_attachments import Attachment
from sheetapp.paper.output.paint_run import COMMON_LETTERS, PaintRun, paint_run
from sheetapp.paper.typesetting.marks import Slot, text_runs, walk
from sheetapp.storage.characters import codec
from sheetapp.storage.pdf.format import attachment_name, field_prefix, silence_pypdf

_FEWEST_TO_SHARE_FONTS = 5
"""Embedding all the common letters takes about as long as embedding this many sheets' own."""


def pdf_of(job: Job, options: PaperOptions, catalog: Catalog) -> bytes:
    silence_pypdf()
    with ExitStack() as runs:
        document = _Document(job, options, catalog, runs)
        sides = job.sides(document.layout, as_file=True)
        for _, same_sheets in groupby(sides, key=lambda side: {placed.number for placed in side}):
            document.add_sides(list(same_sheets))
    return document.finish()


class _Document:
    def __init__(self, job: Job, options: PaperOptions, catalog: Catalog, runs: ExitStack) -> None:
        """`runs` must be closed before `finish`."""
        self._job, self._options, self._runs = job, options, runs
        orientation = QPageLayout.Orientation
        self.layout = QPageLayout(
            QPageSize(PAGE_SIZES[options.size]),
            orientation.Landscape if options.two_up else orientation.Portrait,
            QMarginsF(),
        )
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._attachments = {
            number: Attachment(
                self._writer,
                attachment_name(number, subject.blank),
                codec.encode(subject.sheet.character, catalog),
            )
            for number, subject in enumerate(job.subjects(), 1)
        }
        self._width, self._height = self.layout.fullRectPoints().size().toTuple()
        self._form = None
        if options.fillable and job.items:
            self._form = Form(self._writer, self._height, colour=options.colour)

    def add_sides(self, sides: list[list[PlacedPage]]) -> None:
        """Adds sides that all show the same sheets."""
        texts = [
            text for side in sides for each in side for text in text_runs(each.page.piece.marks)
        ]
        letters = set("".join(each.text for each in texts))
        with ExitStack() as own:
            if len(self._job.items) >= _FEWEST_TO_SHARE_FONTS and letters <= set(COMMON_LETTERS):
                run = self._shared_run
                run.fill_fonts(each.style.face for each in texts)
            else:
                run = own.enter_context(paint_run(self._writer, self.layout, self._options))
            for side in sides:
                self._add_side(side, run)

    @cached_property
    def _shared_run(self) -> PaintRun:
        return self._runs.enter_context(paint_run(self._writer, self.layout, self._options))

    def _add_side(self, side: list[PlacedPage], run: PaintRun) -> None:
        page = self._writer.add_blank_page(self._width, self._height)
        run.new_page(partial(self._copy_drawing, page))
        for _, composed, to_paper in side:
            marks = composed.piece.marks
            run.printer.paint(marks, to_paper, composed.smallest, values=not self._form)
        for number in dict.fromkeys(each.number for each in side if each.number):
            widgets = [w for each in side if each.number == number for w in self._widgets(each)]
            self._attachments[number].add_page(page, len(widgets))
            for widget in widgets:
                assert self._form
                self._form.add_field(page, widget, run)

    def _copy_drawing(self, page: PageObject, painted: PageObject) -> None:
        for key in ("/Contents", "/Resources"):
            page[NameObject(key)] = painted.raw_get(key).clone(self._writer)

    def _widgets(self, placed: PlacedPage) -> list[FormWidget]:
        if not self._form:
            return []
        prefix = field_prefix(placed.number, len(self._attachments))
        tie, smallest = self._attachments[placed.number].tie, placed.page.smallest
        return [
            FormWidget(
                prefix + slot.name,
                tie,
                slot,
                QTransform.fromTranslate(x, y) * placed.to_paper,
                smallest,
            )
            for x, y, slot in walk(placed.page.piece.marks)
            if isinstance(slot, Slot)
        ]

    def finish(self) -> bytes:
        date = time.strftime("D:%Y%m%d%H%M%SZ", time.gmtime())
        for attachment in self._attachments.values():
            attachment.tie_pages(date)
            attachment.attach_to_pages()
        # There is no title, because tools copy it to a page that is split off, whoever it names.
        self._writer.add_metadata({"/Creator": f"Sheetapp {__version__}", "/CreationDate": date})
        output = BytesIO()
        self._writer.write(output)
        return output.getvalue()
