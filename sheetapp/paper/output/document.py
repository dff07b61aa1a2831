"""Building a PDF from a Job. Qt paints the pages; pypdf joins them and adds fields and files."""

import time
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby

from pypdf import PdfReader, PdfWriter
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTransform

from sheetapp import __version__
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.game.catalog import Catalog
from sheetapp.paper.options import PAGE_SIZES, PaperOptions
from sheetapp.paper.output.appearances import drawing_of, is_line_art
from sheetapp.paper.output.form import Form, FormWidget
from sheetapp.paper.output.job import Job, PlacedPage
from sheetapp.paper.output.page_attachments import Attachment
from sheetapp.paper.output.page_printer import PagePrinter, printing_on
from sheetapp.paper.output.searchable import make_searchable
from sheetapp.paper.typesetting.marks import Slot, walk
from sheetapp.paper.typesetting.text_metrics import one_line
from sheetapp.storage.characters import codec
from sheetapp.storage.pdf.format import attachment_name, field_prefix, silence_pypdf


def pdf_of(job: Job, options: PaperOptions, catalog: Catalog) -> bytes:
    silence_pypdf()
    document = _Document(job, options, catalog)
    sides = job.sides(document.layout, as_file=True)
    # Qt lists a font's letters in the order in which they were first painted, which can spell out a
    # secret. So only sides that show the same sheets are painted together and share their fonts.
    for _, run in groupby(sides, key=lambda side: {placed.number for placed in side}):
        document.add_sides(run)
    return document.finish()


class _Document:
    def __init__(self, job: Job, options: PaperOptions, catalog: Catalog) -> None:
        self._job, self._options = job, options
        orientation = QPageLayout.Orientation
        self.layout = QPageLayout(
            QPageSize(PAGE_SIZES[options.size]),
            orientation.Landscape if options.two_up else orientation.Portrait,
            QMarginsF(),
        )
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._is_one_sheet = len(job.subjects) == 1 and not job.roster
        self._attachments = {
            number: Attachment(
                self._writer,
                attachment_name(number, subject.blank),
                codec.encode(subject.sheet.character, catalog),
            )
            for number, subject in enumerate(job.subjects, 1)
        }
        has_fields = options.fillable and job.subjects
        self._form = Form(self._writer, nested=self._is_one_sheet) if has_fields else None

    def add_sides(self, sides: Iterable[list[PlacedPage]]) -> None:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        device = QPdfWriter(buffer)
        device.setPageLayout(self.layout)
        with printing_on(device, self._options) as printer:
            planned = [self._paint(printer, side) for side in sides]
        reader = PdfReader(BytesIO(buffer.data().data()))
        painted = list(reader.pages)
        make_searchable(painted)
        for index, sheets in planned:
            page = self._writer.add_page(painted[index], excluded_keys=["/Annots"])
            for number, widgets in sheets.items():
                self._attachments[number].add_page(page, len(widgets))
                if self._form:
                    self._form.add_fields(page, widgets, painted)
        self._writer.reset_translation(reader)

    def finish(self) -> bytes:
        date = time.strftime("D:%Y%m%d%H%M%SZ", time.gmtime())
        for attachment in self._attachments.values():
            attachment.tie_pages(date)
            if self._is_one_sheet:
                attachment.attach_to_document()
            else:
                attachment.attach_to_pages()
        title, creator = one_line(_title(self._job)), f"Sheetapp {__version__}"
        self._writer.add_metadata({"/Title": title, "/Creator": creator, "/CreationDate": date})
        output = BytesIO()
        self._writer.write(output)
        return output.getvalue()

    def _paint(
        self, printer: PagePrinter, side: list[PlacedPage]
    ) -> tuple[int, dict[int, list[FormWidget]]]:
        """Paints one side. Returns its page index, and its form widgets by sheet number."""
        index = printer.next_side()
        for _, page, to_paper in side:
            printer.paint(page.piece.marks, to_paper, page.smallest, values=not self._form)
        sheets: dict[int, list[FormWidget]] = {each.number: [] for each in side if each.number}
        for placed in side:
            if self._form and placed.number:
                sheets[placed.number] += self._widgets(printer, placed)
        return index, sheets

    def _widgets(self, printer: PagePrinter, placed: PlacedPage) -> Iterator[FormWidget]:
        """Yields a page's widgets. Each one's text is painted on a scratch page for Form to use."""
        prefix = field_prefix(placed.number, len(self._attachments))
        tie = self._attachments[placed.number].tie
        for x, y, slot in walk(placed.page.piece.marks):
            if isinstance(slot, Slot):
                here = QTransform.fromTranslate(x, y) * placed.to_paper
                look: int | bytes = b""
                if slot.marks and (slot.box or not slot.value) and is_line_art(slot.marks):
                    look = drawing_of(slot, here.m11(), self._options.colour)
                elif slot.marks:
                    look = printer.next_side()
                    printer.paint(slot.marks, here, placed.page.smallest)
                yield FormWidget(prefix + slot.name, tie, slot, here, look)


def _title(job: Job) -> Text:
    subjects = job.subjects
    if job.roster and not subjects:
        return job.roster.name
    if len(subjects) > 1:
        return trn("{n} character sheet", "{n} character sheets", len(subjects))
    only = subjects[0]
    return joined(" · ", [tr("Character sheet") if only.blank else only.title, only.game.name])
