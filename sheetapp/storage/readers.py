"""Picks the reader for a file of characters, by its content: a PDF, Fari's or our own."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.characters.character_file import CharacterFile, is_pdf
from sheetapp.storage.characters.codec import MAX_FILE_SIZE
from sheetapp.storage.characters.imported import Imported
from sheetapp.storage.disk.files import Unwritable, read_bytes
from sheetapp.storage.disk.text import decode, not_unicode


class Reader(Struct, frozen=True):
    recognises: Callable[[Path], bool]
    read: Callable[[Path, Catalog], Imported]
    """Raises Unreadable if the file gives no character at all."""
    can_save: bool = False
    makes_games: bool = False
    """Whether reading makes up a game for each character, which then needs installing."""


def _read_pdf(path: Path, catalog: Catalog) -> Imported:
    from sheetapp.storage.pdf.reading import read_pdf

    return read_pdf(path, catalog)


def _is_fari(path: Path) -> bool:
    """A file with a `game` key is Sheetapp's own, even if its name or text suggests Fari."""
    try:
        content = decode(read_bytes(path, MAX_FILE_SIZE)).text
    except Problem:
        return False
    is_likely = ".fari." in path.name.lower() or re.search(
        '"(fariType|blocks|stressTracks)"', content
    )
    return bool(is_likely) and not re.search(r'"game"\s*:', content)


def _read_fari(path: Path, catalog: Catalog) -> Imported:
    from sheetapp.storage.fari import read_fari

    return read_fari(path, catalog)


def _read_character(path: Path, catalog: Catalog) -> Imported:
    file = CharacterFile(path, catalog)
    return Imported((file.read(),), (not_unicode(path),) if file.warning else ())


READERS = (
    Reader(is_pdf, _read_pdf),
    Reader(_is_fari, _read_fari, makes_games=True),
    # This reader accepts any file, since its errors best explain why one is not a character.
    Reader(lambda _: True, _read_character, can_save=True),
)


def reader_for(path: Path) -> Reader:
    return next(reader for reader in READERS if reader.recognises(path))


def require_savable(path: Path) -> None:
    if is_pdf(path):
        raise Unwritable(path, tr("it is a PDF, and a character is never saved over one"))
    if not reader_for(path).can_save:
        raise Unwritable(path, tr("it is another app’s file; import it first"))
