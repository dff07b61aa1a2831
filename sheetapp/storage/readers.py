"""Picks the reader for a file of characters, by its content: a PDF, Fari's or our own."""

import re
from pathlib import Path

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.characters.character_file import CharacterFile, is_pdf
from sheetapp.storage.characters.codec import MAX_FILE_SIZE
from sheetapp.storage.characters.imported import Imported
from sheetapp.storage.disk.files import Unwritable, read_bytes
from sheetapp.storage.disk.text import decode_own, not_unicode
from sheetapp.storage.progress import Progress, unwatched


def read_characters(path: Path, catalog: Catalog, progress: Progress = unwatched) -> Imported:
    """Raises Unreadable if the file gives no character at all."""
    if is_pdf(path):
        from sheetapp.storage.pdf.reading import read_pdf

        return read_pdf(path, catalog, progress)
    if _is_fari(path):
        from sheetapp.storage.fari import read_fari

        return read_fari(path, catalog, progress)
    # Our own format takes any other file, since its errors best explain why one is no character.
    file = CharacterFile(path, catalog)
    return Imported((file.read(),), (not_unicode(path),) if file.warning else ())


def can_save(path: Path) -> bool:
    return not (is_pdf(path) or _is_fari(path))


def _is_fari(path: Path) -> bool:
    """A file with a `game` key is Sheetapp's own, even if its name or text suggests Fari."""
    try:
        content = decode_own(read_bytes(path, MAX_FILE_SIZE)).text
    except Problem:
        return False
    is_likely = ".fari." in path.name.lower() or re.search(
        '"(fariType|blocks|stressTracks)"', content
    )
    return bool(is_likely) and not re.search(r'"game"\s*:', content)


def require_savable(path: Path) -> None:
    if is_pdf(path):
        raise Unwritable(path, tr("it is a PDF, and a character is never saved over one"))
    if _is_fari(path):
        raise Unwritable(path, tr("it is another app’s file; import it first"))
