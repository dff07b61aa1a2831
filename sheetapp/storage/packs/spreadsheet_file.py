"""Reads a CSV file as a pack: as one table, or as entries for a list."""

from functools import partial
from pathlib import Path

from sheetapp.i18n import Text, tr
from sheetapp.model.compendium.entries_from_text import entries_from_text
from sheetapp.model.compendium.pack import Pack, with_ids
from sheetapp.model.compendium.table_from_text import table_from_text
from sheetapp.model.game.game import Game
from sheetapp.storage.disk.files import Unreadable, problems_as, read_bytes
from sheetapp.storage.disk.text import decode
from sheetapp.storage.packs.importers import ImportedPack
from sheetapp.storage.packs.pack_file import LARGEST
from sheetapp.storage.progress import READING, Progress, unwatched
from sheetapp.structs import replace

# How the files of Excel and LibreOffice begin, and PDFs.
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")


def spreadsheet_text(path: Path) -> str:
    if (data := read_bytes(path, LARGEST)).startswith(_NOT_TEXT):
        raise Unreadable(path, tr("it is no CSV file. Save the sheet as CSV, and import that"))
    return decode(data).text


def read_spreadsheet(
    path: Path, game: Game, list_key: str = "", progress: Progress = unwatched
) -> ImportedPack:
    """Without a `list_key`, the rows are one table, which is named after the file."""
    text, pack = spreadsheet_text(path), Pack(game=game.id, name=path.stem)
    warnings: tuple[Text, ...] = ()
    count = partial(progress, READING)
    with problems_as(Unreadable, path):
        if list_key:
            entries, warnings = entries_from_text(text, game, list_key, count)
            pack = replace(pack, entries=entries)
        else:
            pack = replace(pack, tables=(table_from_text(text, path.stem, count),))
        return ImportedPack(with_ids(pack), warnings)
