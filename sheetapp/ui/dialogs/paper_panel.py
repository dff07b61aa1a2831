"""Printing and exporting: one set of choices, beside a preview."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QGraphicsView, QWidget

from sheetapp.forms.form import Form, FormContext, FormSource
from sheetapp.forms.paper_choices import PaperChoices
from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.options import PAGE_SIZES, PaperOptions, default_size
from sheetapp.paper.output.export import Printout, export_pdf, print_on
from sheetapp.storage.disk.file_names import safe_stem
from sheetapp.storage.progress import Cancelled, Progress
from sheetapp.structs import replace
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import defer, single_shot
from sheetapp.ui.dialogs.paper_subjects import SubjectChooser
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.progress import showing_progress
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import row, stack

_PREVIEWED = 3
_MANY = 5

Output = Callable[[Sequence[Sheet | Game], Progress], list[Text]]


class PaperPanel(QWidget):
    finished = Signal()
    """The pages have been printed or exported."""

    def __init__(
        self, client: Client, title: Text, subjects: SubjectChooser, printing: bool
    ) -> None:
        super().__init__()
        self._stores, self._notices, self._subjects = client.stores, client.notices, subjects
        settings, opened = client.stores.settings, client.mine.shown
        self._choices = PaperChoices(
            [opened.sheet] if opened else [],
            settings["paper_size"] if settings["paper_size"] in PAGE_SIZES else default_size(),
            settings["paper_colour"],
            settings["paper_rules"],
        )
        self._draft: dict[str, str] = {}
        self._form = FormView(client, FormSource("paper", self._build_form), self._draft)
        self._previewed: PaperOptions | None = None
        self._printout: Printout | None = None
        self.is_working = self._is_preview_due = False
        self._remark = Paragraph("", "small", "quiet")
        ways = [
            (tr("Print…"), "printer", lambda: defer(self.window(), self._ask_printer)),
            (tr("Export PDF…"), "file-down", self._ask_file),
        ]
        self._buttons = [
            Button(label, run, icon=icon, height=32, role="strong") for label, icon, run in ways
        ]
        default = self._buttons[0 if printing else 1]
        default.restyle("solid")
        self._proof = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._proof.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        self._preview = self._make_preview()
        choices = QWidget()
        choices.setFixedWidth(px(290))
        top = Label(title, "title"), self._subjects, Caps(tr("Page")), self._form
        foot = self._remark, row(None, *self._buttons, gap=6)
        stack(*top, None, *foot, on=choices, pad=(0, 14, 0, 16))
        row(self._preview, choices, on=self, gap=18, pad=(0, 0, 18, 0))
        self._soon = single_shot(self, self._refresh)
        self._subjects.changed.connect(self._soon.start)
        self._form.rebuilt.connect(self._follow_choices)
        self.setFocusProxy(default)
        self._set_page(self._proof)
        self._soon.start()

    def _make_preview(self) -> QPrintPreviewWidget:
        preview = QPrintPreviewWidget(self._proof)
        preview.paintRequested.connect(self._paint_preview)
        preview.setZoomMode(QPrintPreviewWidget.ZoomMode.FitInView)
        for view in preview.findChildren(QGraphicsView):
            view.setAccessibleName(str(tr("Preview")))
            view.setBackgroundBrush(theme.colour("rule"))
            view.setFrameShape(QGraphicsView.Shape.NoFrame)
        return preview

    def _build_form(self, context: FormContext) -> Form:
        return Form("", self._choices.inputs(context, self._subjects.count > _PREVIEWED))

    def _options(self) -> PaperOptions:
        return PaperOptions(**self._choices.options(self._draft))

    def _load(self, limit: int | None = None) -> list[Sheet | Game]:
        """Also fits the choices to the sheets, whose hidden secrets decide a default."""
        items = self._subjects.load(limit)
        self._choices = replace(self._choices, sheets=[e for e in items if isinstance(e, Sheet)])
        self._previewed = self._options()
        self._form.refresh()
        return items

    def _follow_choices(self) -> None:
        if self._options() != self._previewed:
            self._soon.start()

    def _set_page(self, printer: QPrinter) -> None:
        options, ways = self._options(), QPageLayout.Orientation
        printer.setPageSize(QPageSize(PAGE_SIZES[options.size]))
        printer.setPageOrientation(ways.Landscape if options.two_up else ways.Portrait)

    def _refresh(self) -> None:
        """Composes the pages here, since a progress bar must not handle events inside a paint."""
        if self.is_working:
            self._is_preview_due = True
            return
        count, roster = self._subjects.count, self._subjects.roster
        for button in self._buttons:
            button.setEnabled(count > 0 or bool(roster))
        self._printout = None
        with self._working(tr("The preview was cancelled.")) as progress:
            items = self._load(_PREVIEWED)
            if not items and not roster:
                raise Problem(tr("Tick at least one sheet."))
            self._set_page(self._proof)
            self._printout = Printout(self._proof, items, self._options(), progress, roster)
            warnings = self._printout.warnings
            more = tr("The preview shows {shown} of {count}.", shown=_PREVIEWED, count=count)
            lines = [*warnings[:2], more if count > _PREVIEWED else ""]
            self._remark.show_text(joined("\n", lines), "warning" if warnings else "quiet")
        self._preview.updatePreview()
        for view in self._preview.findChildren(QGraphicsView):
            # Qt keeps the former pages when it is given none.
            view.viewport().setVisible(self._printout is not None)

    def _paint_preview(self) -> None:
        if self._printout:
            with self._notices.reporting():
                self._printout.paint()

    @contextmanager
    def _working(self, if_cancelled: Text, at_once: bool = False) -> Iterator[Progress]:
        self.is_working = True
        try:
            with showing_progress(self, at_once=at_once) as progress:
                yield progress
        except Cancelled:
            self._remark.show_text(if_cancelled, "quiet")
        except Problem as problem:
            self._remark.show_text(problem.text, "bad")
        finally:
            if self._is_preview_due:
                self._soon.start()
            self.is_working = self._is_preview_due = False

    def _name(self) -> Text:
        if self._subjects.roster:
            return self._subjects.roster.name
        if self._subjects.count > 1:
            return trn("{n} character sheet", "{n} character sheets", self._subjects.count)
        only = self._subjects.load()[0]
        return only.title if isinstance(only, Sheet) else only.name

    def _ask_file(self) -> None:
        with self._notices.reporting():
            FileDialogs(self, self._stores).ask_to_save(
                tr("Export PDF"), tr("PDF files"), self._name(), ".pdf", self._export
            )

    def _export(self, path: Path) -> None:
        def write(items: Sequence[Sheet | Game], progress: Progress) -> list[Text]:
            options, roster = self._options(), self._subjects.roster
            return export_pdf(items, path, options, self._stores.catalog, progress, roster)

        self._produce(write, tr("Exported {path}", path=str(path)))

    def _ask_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Only on Linux can Qt's dialog print to a file. Elsewhere it would close without a word.
        if sys.platform != "linux" and not printer.printerName():
            self._remark.show_text(
                tr("No printer is set up. Add one in the system’s settings, or export a PDF."),
                "bad",
            )
            return
        self._set_page(printer)
        with self._notices.reporting():
            # macOS makes a file name of it, for Open in Preview.
            printer.setDocName(safe_stem(str(self._name())))
        dialog = QPrintDialog(printer, self)
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self._produce(
                lambda items, progress: print_on(
                    printer, items, self._options(), progress, self._subjects.roster
                ),
                tr("Sent to the printer"),
            )

    def _produce(self, output: Output, done: Text) -> None:
        warnings, cancelled = None, tr("Cancelled. Nothing was written or printed.")
        with self._working(cancelled, at_once=self._subjects.count >= _MANY) as progress:
            warnings = output(self._load(), progress)
        if warnings is not None:
            self._finish(done, warnings)

    def _finish(self, done: Text, warnings: list[Text]) -> None:
        stores, options = self._stores, self._options()
        stores.remember("paper_size", options.size)
        stores.remember("paper_colour", options.colour)
        stores.remember("paper_rules", options.rules)
        self._notices.say(done)
        if warnings:
            self._notices.warn(joined("\n", warnings[:5]))
        self.finished.emit()
