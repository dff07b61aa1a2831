"""Picks the reader for a file that becomes a pack."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import Problem, Text
from sheetapp.model.compendium.pack import Pack
from sheetapp.model.game.game import Game
from sheetapp.storage.disk.files import read_bytes
from sheetapp.storage.disk.text import decode
from sheetapp.storage.packs.pack_file import LARGEST, is_pack, read_pack
from sheetapp.storage.progress import READING, Progress


class ImportedPack(NamedTuple):
    pack: Pack
    warnings: tuple[Text, ...] = ()


class Importer(Struct, frozen=True):
    recognises: Callable[[Path], bool]
    read: Callable[[Path, Game, Progress], ImportedPack]
    """Takes the game in view, for a file that names none. Raises a Problem that names the file."""


def _is_datasworn(path: Path) -> bool:
    # A browser may save the file as text.
    if path.suffix.lower() not in (".json", ".txt"):
        return False
    try:
        return bool(re.search(r'"datasworn_version"\s*:', decode(read_bytes(path, LARGEST)).text))
    except Problem:
        return False


def _read_datasworn(path: Path, _game: Game, progress: Progress) -> ImportedPack:
    from sheetapp.storage.packs.datasworn import read_datasworn

    pack, warnings = read_datasworn(path, partial(progress, READING))
    return ImportedPack(pack, tuple(warnings))


IMPORTERS = (
    Importer(is_pack, lambda path, *_: ImportedPack(read_pack(path))),
    Importer(_is_datasworn, _read_datasworn),
)


def importer_for(path: Path) -> Importer | None:
    return next((each for each in IMPORTERS if each.recognises(path)), None)


def is_spreadsheet(path: Path) -> bool:
    """Also true of a workbook, so that reading it can say how to make a CSV file of it."""
    return path.suffix.lower() in (".csv", ".tsv", ".xls", ".xlsx", ".ods")
