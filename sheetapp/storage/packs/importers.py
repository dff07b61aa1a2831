"""Picks the reader for a file that becomes a pack."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sheetapp.i18n import Text
from sheetapp.model.compendium.pack import Pack
from sheetapp.model.game.game import Game
from sheetapp.storage.packs.pack_file import is_pack, read_pack


class ImportedPack(NamedTuple):
    pack: Pack
    warnings: tuple[Text, ...] = ()


class Importer(NamedTuple):
    recognises: Callable[[Path], bool]
    read: Callable[[Path, Game], ImportedPack]
    """Takes the game in view, for a file that names none. Raises a Problem that names the file."""


IMPORTERS = (Importer(is_pack, lambda path, _: ImportedPack(read_pack(path))),)


def importer_for(path: Path) -> Importer | None:
    return next((each for each in IMPORTERS if each.recognises(path)), None)


def is_spreadsheet(path: Path) -> bool:
    """Also true of a workbook, so that reading it can say how to make a CSV file of it."""
    return path.suffix.lower() in (".csv", ".tsv", ".xls", ".xlsx", ".ods")
