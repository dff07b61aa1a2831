"""Qt's real printer, which asks a print server for its queues: so only under .ci/with-cups."""

import os
import subprocess
from pathlib import Path

import pytest
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo, QPrintPreviewWidget

from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import print_on
from tests.paper.reading import Pdf, example
from tests.support import CATALOG

OUTPUT = os.environ.get("SHEETAPP_CUPS_OUTPUT")
PARTY = [example(game) for game in CATALOG]

pytestmark = [
    pytest.mark.skipif(os.name == "nt", reason="Windows has no CUPS"),
    pytest.mark.skipif(not OUTPUT, reason="needs the print queue of .ci/with-cups"),
]


@pytest.fixture
def printer():
    queue = QPrinterInfo.printerInfo("sheetapp")
    assert not queue.isNull()
    return QPrinter(queue, QPrinter.PrinterMode.HighResolution)


def completed_jobs():
    return subprocess.check_output(["lpstat", "-W", "completed", "-o", "sheetapp"]).count(b"\n")


def test_a_job_goes_through_a_print_queue(qtbot, tmp_path, printer):
    before = completed_jobs()
    print_on(printer, PARTY, PaperOptions())
    qtbot.waitUntil(lambda: completed_jobs() > before, timeout=60_000)
    # The driver wraps the pages in commands for the printer.
    job = Path(OUTPUT).read_bytes()
    (tmp_path / "job.pdf").write_bytes(job[job.index(b"%PDF-") : job.rindex(b"%%EOF") + 5])
    pdf = Pdf(tmp_path / "job.pdf")
    assert len(set(pdf.pixels())) == len(PARTY)
    assert 30 <= pdf.narrowest_margin() <= 45


def test_the_preview_has_every_page(qtbot, printer):
    preview = QPrintPreviewWidget(printer)
    qtbot.addWidget(preview)
    preview.paintRequested.connect(lambda device: print_on(device, PARTY, PaperOptions()))
    preview.updatePreview()
    assert preview.pageCount() == len(PARTY)
