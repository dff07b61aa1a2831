import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize, QPdfWriter

from sheetapp.i18n import Problem
from sheetapp.paper.options import PaperOptions, default_size
from sheetapp.paper.output.export import export_pdf, print_on
from sheetapp.storage.progress import Cancelled
from tests.paper.reading import Pdf, example
from tests.support import CATALOG

PARTY = [example(game) for game in CATALOG]


@pytest.mark.parametrize(
    ("locale", "size"), [("en_US", "letter"), ("es_MX", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_country_decides_the_paper(monkeypatch, locale, size):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert default_size() == size


def cancel_at_two(seen):
    def progress(step, done, total):
        seen.append(done)
        if done == 2:
            raise Cancelled

    return progress


@pytest.mark.parametrize("fillable", [False, True])
def test_cancelling_keeps_the_earlier_file(export, fillable):
    path = export(PARTY[0]).path
    before, seen = path.read_bytes(), []

    with pytest.raises(Cancelled):
        export_pdf(PARTY, path, PaperOptions(fillable=fillable), CATALOG, cancel_at_two(seen))
    assert seen == [1, 2]
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_failure_names_the_file_and_the_cause(tmp_path):
    with pytest.raises(Problem, match=r"out\.pdf: there is no such file or folder"):
        export_pdf(PARTY, tmp_path / "gone" / "out.pdf", PaperOptions(), CATALOG)
    assert list(tmp_path.iterdir()) == []


def test_only_a_pdf_is_written_over(export, tmp_path):
    export(PARTY[0])
    pdf = export(PARTY[1])
    assert PARTY[1]["name"] in pdf.text
    pdf.path.write_text('{"game": "rpg"}')
    with pytest.raises(Problem, match="not a PDF"):
        export(PARTY[0])
    assert pdf.path.read_text() == '{"game": "rpg"}'


def test_a_plain_export_loads_no_widgets(tmp_path):
    script = """
import pathlib, sys
from PySide6.QtGui import QGuiApplication
from sheetapp.games import catalog
from sheetapp.paper.output import export
from sheetapp.paper import options
application = QGuiApplication([])
export.export_pdf(list(catalog()), pathlib.Path(sys.argv[1]), options.PaperOptions(), catalog())
assert "PySide6.QtWidgets" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "out.pdf"], check=True)


def device(path, size=QPageSize.PageSizeId.A4, margin=0, resolution=300):
    writer = QPdfWriter(str(path))
    writer.setPageSize(QPageSize(size))
    writer.setPageMargins(QMarginsF(margin, margin, margin, margin), QPageLayout.Unit.Point)
    writer.setResolution(resolution)
    return writer


@pytest.mark.parametrize(
    ("size", "margin", "resolution", "landscape", "expected"),
    [
        (QPageSize.PageSizeId.A4, 10, 72, False, 36),
        (QPageSize.PageSizeId.Legal, 70, 1200, False, 70),
        (QPageSize.PageSizeId.A5, 0, 600, False, 25),
        (QPageSize.PageSizeId.A4, 0, 300, True, 36),
    ],
)
def test_printing_fits_the_device(tmp_path, size, margin, resolution, landscape, expected):
    writer = device(tmp_path / "job.pdf", size, margin, resolution)
    if landscape:
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    print_on(writer, PARTY, PaperOptions(fillable=True))
    pdf = Pdf(tmp_path / "job.pdf")
    # On small paper, a sheet takes a second page before its type goes under 6 points.
    firsts = [page for page in pdf.pages if "Page 2 of" not in page]
    assert all(sheet["name"] in page for sheet, page in zip(PARTY, firsts, strict=True))
    assert pdf.narrowest_margin() == pytest.approx(expected, abs=2)
    assert pdf.overlapping_texts() == 0


def test_printing_honours_page_ranges(tmp_path):
    writer = device(tmp_path / "job.pdf")
    writer.setPageRanges(QPageRanges.fromString("2"))
    print_on(writer, PARTY, PaperOptions())
    (page,) = Pdf(tmp_path / "job.pdf").pages
    assert PARTY[1]["name"] in page
    with pytest.raises(Problem, match="there is only 1"):
        print_on(writer, PARTY[:1], PaperOptions())


def test_a_cancelled_print_job_never_starts(tmp_path):
    with pytest.raises(Cancelled):
        print_on(device(tmp_path / "job.pdf"), PARTY, PaperOptions(), cancel_at_two([]))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.qt_log_ignore("QPainter::begin")
def test_a_device_that_refuses_is_reported(tmp_path):
    with pytest.raises(Problem, match="did not take the job"):
        print_on(device(tmp_path / "gone" / "job.pdf"), PARTY, PaperOptions())
