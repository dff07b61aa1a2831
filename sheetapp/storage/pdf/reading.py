"""Reading characters back out of a PDF that Sheetapp made."""

from collections.abc import Iterator
from pathlib import Path

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import Character
from sheetapp.storage.characters.character_file import MAX_PDF_SIZE
from sheetapp.storage.characters.imported import Imported
from sheetapp.storage.disk.files import Unreadable, problems_as, read_bytes
from sheetapp.storage.pdf.contents import PdfContents
from sheetapp.storage.pdf.form_changes import with_form_changes
from sheetapp.storage.pdf.shared_fields import shared_widgets
from sheetapp.storage.pdf.sheet_matching import FoundSheet, SheetMatcher
from sheetapp.storage.progress import Progress, unwatched


def read_pdf(path: Path, catalog: Catalog, progress: Progress = unwatched) -> Imported:
    """The PDF's characters, with the changes made in its form. Raises Unreadable if it has none."""
    data = read_bytes(path, MAX_PDF_SIZE)
    with problems_as(Unreadable, path):
        return _imported(PdfContents(data, progress), catalog)


def _imported(contents: PdfContents, catalog: Catalog) -> Imported:
    matcher = SheetMatcher(contents, catalog)
    shared = shared_widgets(matcher.sheets)
    characters: list[Character] = []
    warnings = list(matcher.warnings)
    for sheet in matcher.sheets:
        exported = sheet.exported.character
        blank = bool(sheet.attached and sheet.attached.blank)
        texts = {name: widget.text for name, widget in sheet.fields.items()}
        doubtful = {name for name, widget in sheet.fields.items() if widget in shared}
        character, unread = with_form_changes(sheet.exported, texts, blank, doubtful)
        is_someone = character != exported or (sheet.attached and not blank)
        if is_someone and character not in characters:
            characters.append(character)
        if (is_someone or sheet.incomplete) and not contents.straight_from_qt:
            warnings += _losses(sheet, catalog.sheet(character).title)
        warnings += unread
    if characters:
        return Imported(tuple(characters), tuple(dict.fromkeys(warnings)))
    if len(matcher.unreadable) == 1:
        raise Problem(*matcher.unreadable.values())
    if warnings:
        raise Problem(warnings[0])
    if matcher.sheets:
        raise Problem(tr("it is a blank sheet with nothing filled in"))
    raise Problem(
        tr(
            "this PDF holds no character. Only one exported from Sheetapp does, "
            "and printing it to another PDF leaves the character behind"
        )
    )


def _losses(sheet: FoundSheet, name: Text) -> Iterator[Text]:
    if not sheet.pages:
        yield tr("{name} is attached, but no page could be matched to it.", name=name)
    if not sheet.attached:
        yield tr(
            "{name} is read from the form alone, as a new character: the attachment is gone, "
            "and with it any portrait and favourite rolls.",
            name=name,
        )
    if sheet.incomplete and sheet.fields:
        yield tr(
            "{name}: part of the form is gone or has lost its names, "
            "so its entries could not be read.",
            name=name,
        )
    elif sheet.incomplete:
        yield tr(
            "{name}: the form is gone, so its entries could not be read. "
            "Flattening or printing does that; open the PDF as it was saved before.",
            name=name,
        )
