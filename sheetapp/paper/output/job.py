"""Job: composes the pages of one export or printout, and collects warnings about them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageLayout, QPainter, QTransform

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.pages.gm_summary import roster_pages
from sheetapp.paper.pages.sheet_pages import SETTING_PAGES, pages_of
from sheetapp.paper.pages.sides import Area, halves, whole_side
from sheetapp.paper.typesetting.fonts import load_fonts
from sheetapp.paper.typesetting.marks import ComposedPage, text_runs
from sheetapp.paper.typesetting.pictures import portrait_image
from sheetapp.paper.typesetting.text_metrics import without_glyphs
from sheetapp.storage.progress import Progress
from sheetapp.view.party.fight import FightView
from sheetapp.view.sheet.blank_sheet_hints import BlankSheetHints

_MOST_LETTERS_NAMED = 12


class PlacedPage(NamedTuple):
    number: int
    """The number of the sheet that it belongs to, from 1. The GM's summary has 0."""
    page: ComposedPage
    to_paper: QTransform


class Job:
    def __init__(
        self,
        items: Sequence[Sheet | Game],
        options: PaperOptions,
        progress: Progress,
        roster: FightView | None = None,
    ) -> None:
        if not items and not roster:
            raise Problem(tr("There is nothing to print."))
        load_fonts()
        self.items = items
        self.warnings: list[Text] = []
        self.roster = roster
        self._options = options
        self._progress = progress
        self._hints_of = cache(BlankSheetHints)

    def subjects(self) -> Iterator[Subject]:
        """Made anew each time, so that a long job keeps no sheet's view once it is set."""
        return (Subject(item, self._options, self._hints_of) for item in self.items)

    def sides(self, layout: QPageLayout, *, as_file: bool) -> Iterator[list[PlacedPage]]:
        """Yields the pages on each side of paper: the sheets first, then any GM's summary."""
        two_up = self._options.two_up
        areas = halves(layout) if two_up else (whole_side(layout),)
        if not areas[0].width:
            raise Problem(tr("The margins leave no room on the page."))
        side: list[PlacedPage] = []
        for number, pages in enumerate(self._composed(areas[0], as_file), 1):
            # A sheet of several pages starts on a new side, so that it can be folded.
            if side and len(pages) > 1:
                yield side
                side = []
            is_spare = number == len(self.items) and len(pages) == 1 and not side
            if is_spare and isinstance(self.items[-1], Game) and not self._options.fillable:
                pages *= len(areas)
            for page in pages:
                side.append(PlacedPage(number, page, areas[len(side)].transform(page)))
                if len(side) == len(areas):
                    yield side
                    side = []
        if side:
            yield side
        if self.roster:
            area = whole_side(layout, upright=two_up)
            pages = roster_pages(self.roster, self._options, area.width, area.height)
            self._check_glyphs(self.roster.name, pages)
            yield from ([PlacedPage(0, page, area.transform(page))] for page in pages)

    def _composed(self, area: Area, as_file: bool) -> Iterator[list[ComposedPage]]:
        for done, subject in enumerate(self.subjects(), 1):
            remark = _import_hint(subject) if as_file else ""
            pages = pages_of(subject, self._portrait(subject), area, remark, self._progress)
            self._check_glyphs(subject.title, pages)
            yield pages
            self._progress(SETTING_PAGES, done, len(self.items))

    def _portrait(self, subject: Subject) -> QImage | None:
        if not (stored := subject.value(subject.view.portrait)):
            return None
        try:
            image = portrait_image(stored)
        except Problem as problem:
            name, cause = subject.title, problem.text
            self.warnings.append(
                tr("The portrait of {name} is left out: {cause}", name=name, cause=cause)
            )
            return None
        # The portrait is flattened onto white, since many printers cannot handle transparency.
        flat = QImage(image.size(), QImage.Format.Format_RGB32)
        flat.fill(Qt.GlobalColor.white)
        with QPainter(flat) as painter:
            painter.drawImage(0, 0, image)
        if subject.options.colour:
            return flat
        return flat.convertToFormat(QImage.Format.Format_Grayscale8)

    def _check_glyphs(self, name: Text, pages: list[ComposedPage]) -> None:
        text = "".join(run.text for page in pages for run in text_runs(page.piece.marks))
        if letters := list(dict.fromkeys(without_glyphs(text))):
            more = " …" if len(letters) > _MOST_LETTERS_NAMED else ""
            self.warnings.append(
                tr(
                    "No installed font has {letters}, so the sheet of {name} shows boxes instead. "
                    "Install a font for that script, such as Noto.",
                    letters=" ".join(letters[:_MOST_LETTERS_NAMED]) + more,
                    name=name,
                )
            )


def _import_hint(subject: Subject) -> Text:
    if subject.options.fillable:
        return tr("Open this PDF in Sheetapp to bring its totals up to date.")
    return "" if subject.blank else tr("Open this PDF in Sheetapp to go on playing.")
