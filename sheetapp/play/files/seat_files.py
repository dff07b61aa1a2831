"""Which file a seat's character is in.

A seat stores the bare name of a file in the library, so it leads to whichever library is in use.
Any other file is stored as `stored_paths` does it.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath
from typing import TypeAlias

from sheetapp.i18n import Problem
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.characters.library import is_library
from sheetapp.storage.disk.stored_paths import as_absolute, from_stored, relocated, to_stored
from sheetapp.structs import replace

_IdsIn: TypeAlias = Callable[[Path], set[str]]


class SeatFiles:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._data, self._library = workspace.stores.data, workspace.stores.library

    def stored(self, path: Path) -> str:
        return path.name if self._library.holds(path) else to_stored(self._data, path)

    def find(self, seats: Iterable[Seat]) -> dict[str, OpenCharacter]:
        """The characters that can be found, by seat. Each folder is listed once for all seats."""
        ids_in = cache(self._workspace.moved_files.ids_in)
        return {seat.id: found for seat in seats if (found := self._find(seat, ids_in))}

    def _find(self, seat: Seat, ids_in: _IdsIn) -> OpenCharacter | None:
        for path in filter(None, self._places(seat, ids_in)):
            with suppress(Problem, ValueError):
                opened = self._workspace.load(path)
                if opened.id == seat.id and not opened.is_missing:
                    return opened
        return None

    def migrated(self, fights: Mapping[str, Fight]) -> dict[str, Fight]:
        """Makes absolute seat paths relative, if they lead into the library or the data folder.

        Party files before format 3 have those, and may have been copied or moved since.
        """
        seats = [seat for fight in fights.values() for seat in fight.seats]
        old = {seat.path: path for seat in seats if (path := as_absolute(seat.path))}
        new: dict[str, str] = {}
        former_libraries: set[PurePath] = set()
        for seat in (each for each in seats if each.path in old):
            with suppress(ValueError):
                path = self._present_place(seat, old[seat.path])
                if path.is_absolute():
                    new[seat.path] = self.stored(path)
                if self._library.holds(path):
                    former_libraries.add(old[seat.path].parent)
        # A member that this library lacks is missing, though the original may still have it.
        new = {t: p.name for t, p in old.items() if p.parent in former_libraries} | {
            text: stored for text, stored in new.items() if stored != text
        }
        return {
            key: replace(f, seats=tuple(replace(s, path=new.get(s.path, s.path)) for s in f.seats))
            for key, f in fights.items()
        }

    def _present_place(self, seat: Seat, old: PurePath) -> Path:
        if self._library.holds(Path(seat.path)):
            return Path(seat.path)
        path = relocated(self._data, seat.path, lambda here: self._id_in(here) == seat.id)
        if path.is_relative_to(self._data.root) or not is_library(path.parent):
            return path
        namesake = self._library.folder / old.name
        if self._id_in(namesake) == seat.id:
            return namesake
        return self._workspace.moved_files.of_closed(seat.id, self._library.folder) or path

    def _id_in(self, path: Path) -> str:
        try:
            return self._workspace.stores.read(path).id
        except Problem:
            return ""

    def _places(self, seat: Seat, ids_in: _IdsIn) -> Iterator[Path | None]:
        """Paths where the seat's character may be, the cheapest to check first."""
        workspace, library = self._workspace, self._library.folder
        is_name = not as_absolute(seat.path) and "/" not in seat.path
        last = library / seat.path if is_name else from_stored(self._data, seat.path)
        if os.path.exists(last):  # noqa: PTH110 - Path.exists raises if the folder is unreadable.
            yield last
        savers = [saver for opened, saver in workspace.savers.items() if opened.id == seat.id]
        yield from (saver.path for saver in savers)
        # An open character follows its own file, and knows better which one that is.
        folders = [] if savers else [library if is_name else last.parent]
        for folder in folders if is_name else [*folders, library]:
            if seat.id in ids_in(folder):
                yield workspace.moved_files.of_closed(seat.id, folder)
