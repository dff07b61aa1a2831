"""The entry points for exporting sheets as a PDF and for printing them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QPagedPaintDevice

from sheetapp.i18n import Problem, Text, tr, trn
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.document import pdf_of
from sheetapp.paper.output.job import Job
from sheetapp.paper.output.page_printer import printing_on
from sheetapp.storage.characters.character_file import MAX_PDF_SIZE, is_pdf
from sheetapp.storage.disk.files import Unwritable, problems_as, too_large, write_atomic, writing
from sheetapp.storage.progress import Progress, unwatched
from sheetapp.structs import replace
from sheetapp.view.party.fight import FightView


def export_pdf(
    items: Sequence[Sheet | Game],
    path: Path,
    options: PaperOptions,
    catalog: Catalog,
    progress: Progress = unwatched,
    roster: FightView | None = None,
) -> list[Text]:
    """A Game in `items` gives its blank sheet. Returns warnings; raises Problem or Cancelled."""
    with writing(path):
        if path.is_file() and path.stat().st_size and not is_pdf(path):
            raise Unwritable(path, tr("a file of that name exists, and it is not a PDF"))
    job = Job(items, options, progress, roster)
    with problems_as(Unwritable, path):
        data = pdf_of(job, options, catalog)
    if len(data) > MAX_PDF_SIZE:
        raise Unwritable(path, too_large(MAX_PDF_SIZE))
    write_atomic(path, data)
    return job.warnings


def print_on(
    device: QPagedPaintDevice,
    items: Sequence[Sheet | Game],
    options: PaperOptions,
    progress: Progress = unwatched,
    roster: FightView | None = None,
) -> list[Text]:
    """Prints on `device`, which sets the paper size and the page range. Returns warnings."""
    printout = Printout(device, items, options, progress, roster)
    printout.paint()
    return printout.warnings


class Printout:
    """Composes every page first, because a print job cannot be cancelled once painting begins."""

    def __init__(
        self,
        device: QPagedPaintDevice,
        items: Sequence[Sheet | Game],
        options: PaperOptions,
        progress: Progress,
        roster: FightView | None,
    ) -> None:
        job = Job(items, replace(options, fillable=False), progress, roster)
        sides, ranges = list(job.sides(device.pageLayout(), as_file=False)), device.pageRanges()
        self._sides = [s for n, s in enumerate(sides, 1) if ranges.isEmpty() or ranges.contains(n)]
        self._device, self._options, self.warnings = device, options, job.warnings
        if not self._sides:
            raise Problem(
                trn(
                    "The chosen pages do not exist: there is only {n}.",
                    "The chosen pages do not exist: there are only {n}.",
                    len(sides),
                )
            )

    def paint(self) -> None:
        with printing_on(self._device, self._options) as printer:
            for side in self._sides:
                printer.next_side()
                for _, page, to_paper in side:
                    printer.paint(page.piece.marks, to_paper, page.smallest)
