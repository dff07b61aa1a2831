import sys

import pypdfium2
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo, QPrintPreviewWidget
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.storage.pdf.reading import read_pdf


def pages(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [(round(page.get_width()), page.get_textpage().get_text_bounded()) for page in pdf]


def export(player, path, *choices):
    player.click("Export PDF", *choices, "Export PDF…")
    player.choose_file(path)
    return path


def test_the_choices_reach_the_page_and_are_remembered(fighter, tmp_path):
    fighter.pip("Wounds", 2)
    path = export(fighter, tmp_path / "a.pdf", "Letter", "Rested", "Rules summary")
    ((width, text),) = pages(path)
    assert (width, "Two ones" in text) == (612, False)
    assert read_pdf(path, fighter.home.catalog).characters[0].values.get("damage_taken", 0) == 0
    assert pages(export(fighter, tmp_path / "b.pdf"))[0][0] == 612


def test_a_secret_hidden_on_screen_is_left_out(player, tmp_path):
    player.click("Example: S.T.A.G.E.", "Hide the secret")
    assert "throne" not in pages(export(player, tmp_path / "a.pdf"))[0][1]
    assert "throne" in pages(export(player, tmp_path / "b.pdf", "Leave out secrets"))[0][1]


def test_a_blank_sheet_needs_no_character(player, tmp_path):
    assert "Precognition" in pages(export(player, tmp_path / "blank.pdf"))[0][1]


def test_several_go_into_one_pdf_and_come_back_without_overwriting(fighter, tmp_path):
    fighter.start("stage", name="Grusk")
    path = export(fighter, tmp_path / "party.pdf", "Several", "All or none")
    assert len(pages(path)) == 2
    fighter.menu("Character", "Delete")
    fighter.click("Shield")
    fighter.drop(path)
    assert fighter.library == ["Brannock.sheet", "Grusk.sheet"]
    assert "Brannock is already in your library, with other values" in fighter.notices
    fighter.click("Open the Library’s")
    assert fighter.sheet["shield"]
    fighter.drop(path)
    fighter.click("Add as Copies")
    assert len(fighter.library) == 4


def test_a_long_job_can_be_cancelled(player, tmp_path):
    for number in range(8):
        player.start("stage", name=f"Guard {number}")
    player.click("Export PDF", "Several", "All or none", "Export PDF…")
    player.choose_file(
        tmp_path / "guards.pdf", then=lambda: player.window.findChild(QProgressDialog).cancel()
    )
    assert not (tmp_path / "guards.pdf").exists()
    assert "Cancelled. Nothing was written or printed." in player.words()


@pytest.mark.parametrize(
    ("step", "added"), [("Reading the pages…", 0), ("Adding to the library…", 1)]
)
def test_a_long_import_can_be_cancelled_and_taken_up_again(
    player, tmp_path, monkeypatch, step, added
):
    catalog, path = player.home.catalog, tmp_path / "guards.pdf"
    guards = [catalog["stage"].sheet({"name": f"Guard {number}"}) for number in range(4)]
    export_pdf(guards, path, PaperOptions(fillable=True), catalog)
    monkeypatch.setattr("sheetapp.ui.progress.SECONDS_BEFORE_SHOWING", 0)
    totals = []

    def cancel_at_the_step():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.labelText() == step:
            totals.append(dialog.maximum())
            dialog.findChild(QPushButton).click()

    watch = QTimer(interval=0, timeout=cancel_at_the_step)
    watch.start()
    player.drop(path)
    watch.stop()
    assert (totals, len(player.library)) == ([4], added)
    player.drop(path)
    assert len(player.library) == 4
    player.drop(path)
    player.click("Add as Copies")
    assert len(player.library) == 8


def test_a_failed_export_says_why_and_keeps_the_dialog(fighter, tmp_path):
    export(fighter, tmp_path / "gone" / "a.pdf")
    assert any("a.pdf: there is no such file" in words for words in fighter.words())


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS lack the Qt print dialog")
def test_print_previews_and_goes_through_the_systems_dialog(fighter, tmp_path):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "job.pdf"))
        dialog.done(1)

    fighter.click("Print")
    assert fighter.front.findChild(QPrintPreviewWidget).pageCount() == 1
    fighter.when_asked(QPrintDialog, print_to_file)
    fighter.click("Print…")
    assert "Brannock" in pages(tmp_path / "job.pdf")[0][1]


@pytest.mark.skipif(sys.platform == "linux", reason="Qt’s own print dialog needs no printer")
def test_with_no_printer_print_previews_and_says_so(fighter):
    if QPrinterInfo.availablePrinterNames():
        pytest.skip("this machine has a printer")
    fighter.click("Print", "Print…")
    assert fighter.front.findChild(QPrintPreviewWidget).pageCount() == 1
    assert any("No printer" in words for words in fighter.words())


def test_a_pdfs_values_can_be_taken_without_losing_the_secret_that_it_lacks(player, tmp_path):
    player.click("Example: S.T.A.G.E.", "Hide the secret")
    path = export(player, tmp_path / "a.pdf")
    player.click("Take a hit")
    player.drop(path)
    player.click("Take Its Changes")
    assert (player.sheet["health"], "throne" in player.sheet["secret"]) == (5, True)
    player.click("Undo")
    assert player.sheet["health"] == 4


def test_two_to_a_page_lie_across_the_paper(fighter, tmp_path):
    fighter.start("stage", name="Grusk")
    choices = "Several", "All or none", "A4", "Two to a page"
    ((width, text),) = pages(export(fighter, tmp_path / "two.pdf", *choices))
    assert (width, "Brannock" in text, "Grusk" in text) == (842, True, True)
