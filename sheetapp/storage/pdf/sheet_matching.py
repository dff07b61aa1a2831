"""Matches the pages, fields and attachments of a PDF to its sheets, however it was joined."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field

from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.storage.characters import codec
from sheetapp.storage.disk.files import checksum
from sheetapp.storage.pdf import page_clues as clues
from sheetapp.storage.pdf.contents import Attached, PdfContents, PdfPage, PdfWidget

_MOST_PAGES_NAMED = 12


class FoundSheet(Struct, eq=False):
    exported: Sheet
    """The sheet as it was exported, or a blank one if no attachment belongs to the pages."""
    attached: Attached | None
    pages: list[PdfPage] = field(default_factory=list)
    fields: dict[str, PdfWidget] = field(default_factory=dict)
    incomplete: bool = False
    """Whether fields are gone, or cannot be placed."""

    def add(self, page: PdfPage) -> None:
        fields, nameless = clues.named(page.widgets, self.exported.game)
        self.pages.append(page)
        self.fields |= fields
        self.incomplete |= any(each.text for each in nameless)

    @property
    def printed_name(self) -> str:
        if not self.attached and NAME in self.fields:
            return self.fields[NAME].shown
        return self.exported.character.name


class SheetMatcher:
    """A page joins a character only on evidence. What is left over is named in `warnings`."""

    def __init__(self, contents: PdfContents, catalog: Catalog) -> None:
        self.sheets: list[FoundSheet] = []
        self.unreadable: dict[Attached, Text] = {}
        self._catalog = catalog
        self._left_out: list[PdfPage] = []
        untied = self._take_tied(contents)
        carried = {page.record.attached for page in contents.pages if page.record}
        carried |= {each.attached for each in self.sheets if each.attached}
        listed = self._decoded(each for each in contents.attached if each not in carried)
        self._spare = listed + self._decoded(e for e in contents.unlisted if e not in carried)
        self.sheets += listed
        if not contents.straight_from_qt:
            self._take_untied(untied)
        self.sheets += [each for each in self._spare if each.pages and each not in listed]
        self.sheets.sort(key=lambda each: min((p.number for p in each.pages), default=10**9))

    @property
    def warnings(self) -> Iterator[Text]:
        for attached, cause in self.unreadable.items():
            yield tr("Sheet {number} is left out: {cause}", number=attached.number, cause=cause)
        if numbers := sorted(page.number for page in self._left_out):
            more = ["…"] if numbers[_MOST_PAGES_NAMED:] else []
            yield trn(
                "Page {pages} is left out: this PDF no longer says whose it is. Joining, splitting "
                "or printing can do that, so open the PDF that was exported.",
                "Pages {pages} are left out: this PDF no longer says whose they are. Joining, "
                "splitting or printing can do that, so open the PDFs that were exported.",
                len(numbers),
                pages=joined(", ", [*map(str, numbers[:_MOST_PAGES_NAMED]), *more]),
            )

    def _decoded(self, attachments: Iterable[Attached]) -> list[FoundSheet]:
        found = []
        for attached in attachments:
            try:
                sheet = self._catalog.sheet(codec.decode(attached.data, self._catalog))
                found.append(FoundSheet(sheet, attached))
            except Problem as problem:
                self.unreadable[attached] = problem.text
        return found

    def _take_tied(self, contents: PdfContents) -> list[PdfPage]:
        """Matches the pages that carry a tie, the id of their sheet. Returns the other pages."""
        untied = []
        printings: dict[str, list[list[PdfPage]]] = {}
        for page in contents.pages:
            tie = page.record.tie if page.record else max((w.tie for w in page.widgets), default="")
            if not tie:
                untied.append(page)
                continue
            if any(each.tie not in ("", tie) for each in page.widgets):
                self._left_out.append(page)
                page.widgets = [each for each in page.widgets if each.tie == tie]
            _copy_for(page, printings.setdefault(tie, [])).append(page)
        by_checksum = {checksum(e.data): e for e in (*contents.unlisted, *contents.attached)}
        for tie, copies in printings.items():
            for pages in copies:
                records = [page.record for page in pages if page.record]
                attached = records[0].attached if records else by_checksum.get(tie.split("-")[0])
                sheets = self._decoded([attached]) if attached else self._unattached(pages)
                for sheet in sheets:
                    for page in pages:
                        sheet.add(page)
                    sheet.incomplete |= _lacks_fields(pages)
                self.sheets += sheets
        return untied

    def _unattached(self, pages: Sequence[PdfPage]) -> list[FoundSheet]:
        widgets = [widget for page in pages for widget in page.widgets]
        games = clues.fitting_games(widgets, self._catalog)
        if games and any(each.tied_name == NAME for each in widgets):
            return [FoundSheet(games[0].sheet(), None)]
        self._left_out += pages
        return []

    def _take_untied(self, pages: list[PdfPage]) -> None:
        if not pages:
            return
        known = [*(each.exported.game for each in self._spare), *self._catalog]
        games = list({game.id: game for game in known}.values())
        forms = {page: fits for page in pages if (fits := _games_of_first_page(page, games))}
        self._take_forms(forms)
        others = [page for page in pages if page not in forms and clues.is_ours(page)]
        # Later pages need their first page matched. Plain pages bear a name, so precede forms.
        for page in sorted(others, key=lambda p: (clues.place_in_sheet(p), clues.was_form(p))):
            if clues.place_in_sheet(page) > 1:
                self._take_further_page(page)
            else:
                self._take_printed_page(page)

    def _take_forms(self, forms: dict[PdfPage, list[Game]]) -> None:
        """Each attachment goes to the one form that is most like it."""
        matches = []
        for page, games in forms.items():
            number = clues.sheet_number(page.widgets)
            for sheet in self._spare:
                assert sheet.attached
                game, ids = sheet.exported.game, [each.id for each in games]
                if number in (0, sheet.attached.number) and game.id in ids:
                    fields = clues.named(page.widgets, game)[0]
                    if sheet.attached.blank:
                        # A blank form has nothing painted. It scores below any character.
                        score = 0.5 * (not any(each.as_painted for each in fields.values()))
                    else:
                        score = clues.match_score(fields, sheet.exported)
                    matches.append((score, page, sheet))
        waiting = dict(forms)
        for score, page, sheet in sorted(matches, key=lambda match: -match[0]):
            if score and page in waiting and not sheet.pages:
                sheet.add(page)
                del waiting[page]
        for page, games in waiting.items():
            self.sheets.append(FoundSheet(games[0].sheet(), None))
            self.sheets[-1].add(page)

    def _take_printed_page(self, page: PdfPage) -> None:
        flattened = clues.was_form(page)
        owners = [
            each
            for each in self._spare
            # A form's name was in a field, and so is not where a plain page has it.
            if not each.pages
            and clues.is_headed(page, each.exported.game, "" if flattened else each.printed_name)
        ]
        if not owners:
            self._left_out.append(page)
            return
        text = clues.letters(page.text)
        owner = max(owners, key=lambda e: len(n := clues.letters(e.printed_name)) * (n in text))
        owner.pages.append(page)
        owner.incomplete |= flattened

    def _take_further_page(self, page: PdfPage) -> None:
        number = clues.sheet_number(page.widgets)
        owners = [
            each
            for each in dict.fromkeys([*self.sheets, *self._spare])
            if clues.is_headed(page, each.exported.game, each.printed_name)
            and (not each.attached or number in (0, each.attached.number))
        ]
        if len(owners) > 1 and page.widgets:
            owners = [e for e in owners if any(p.number == page.number - 1 for p in e.pages)]
        if not owners:
            self._left_out.append(page)
            return
        owner = owners[0]
        names = clues.named(page.widgets, owner.exported.game)[0].keys()
        if clues.lost_their_parents(page.widgets) or NAME in names:
            # Nothing says at which row this page starts.
            owner.pages.append(page)
            owner.incomplete = True
        elif names & owner.fields.keys():
            self._left_out.append(page)
        else:
            owner.add(page)


def _copy_for(page: PdfPage, copies: list[list[PdfPage]]) -> list[PdfPage]:
    """One export may be in a file twice, and filled in differently. Adds a copy if need be."""

    def is_twin(other: PdfPage) -> bool:
        if page.record and other.record:
            return page.record.page == other.record.page
        return bool({w.tied_name for w in page.widgets} & {w.tied_name for w in other.widgets})

    def came_together(copy: list[PdfPage]) -> bool:
        first = copy[0].record
        return bool(first and page.record and first.copy == page.record.copy)

    lacking = [copy for copy in copies if not any(map(is_twin, copy))]
    if not lacking:
        copies.append([])
        return copies[-1]
    return max(reversed(lacking), key=came_together)


def _lacks_fields(pages: list[PdfPage]) -> bool:
    return any(
        len(page.widgets) < record.fields or (page.widgets and len(pages) < record.pages)
        for page in pages
        if (record := page.record)
    )


def _games_of_first_page(page: PdfPage, games: list[Game]) -> list[Game]:
    """The games that fit a form's first page. None fit a later page or another program's form."""
    fits = clues.fitting_games(page.widgets, games) if page.has_our_fonts else []
    if fits and clues.lost_their_parents(page.widgets) and clues.place_in_sheet(page) > 1:
        return []
    return [game for game in fits if NAME in clues.named(page.widgets, game)[0]]
