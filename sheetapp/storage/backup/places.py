"""Where a computer's characters are: in its library, or seated in a party from elsewhere."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sheetapp.i18n import Problem
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.party.fight import Seat
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.app_files.settings import Settings
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.stored_paths import as_absolute, relocated


def library_of(data: DataFolder, catalog: Catalog) -> Library:
    chosen = Settings(data)["library"]
    return Library(data, catalog, Path(chosen) if chosen else None)


def seats_outside(data: DataFolder, library: Library) -> Iterator[tuple[Seat, Path | None]]:
    """Each seat whose file was last seen outside the library, with the file if it is there."""
    for fight in PartyFile(data).fights.values():
        for seat in fight.seats:
            if seat.kept is None and (as_absolute(seat.path) or "/" in seat.path):
                with suppress(ValueError):
                    if not library.holds(path := relocated(data, seat.path)):
                        yield seat, path if os.access(path, os.F_OK) else None


def character_json(content: bytes) -> dict[str, Any]:
    """Empty for a damaged file. No game is loaded, so it works for a character of any."""
    with suppress(Problem):
        if isinstance(document := json_text.loads(text.decode(content).text), dict):
            return document
    return {}


def character_id(content: bytes) -> str:
    return str(character_json(content).get("id") or "")
