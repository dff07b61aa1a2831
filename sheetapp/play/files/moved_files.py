"""Finding a character's file by its id, when it is no longer where it was."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheetapp.i18n import Problem, Text
from sheetapp.play.files.listing import Listing, Summary
from sheetapp.play.files.stores import Stores
from sheetapp.storage.characters.library import Stamp, stamps_in
from sheetapp.storage.disk.file_names import is_conflict_copy, is_named_after, names_in


class Neighbours(NamedTuple):
    """A snapshot of the files in a character's folder."""

    names: frozenset[str]
    summaries: Mapping[Path, Summary]

    def may_have_had(self, path: Path, character_id: str) -> bool:
        """Whether the file was there, and not known to be another character's."""
        known = self.summaries.get(path)
        return path.name in self.names and (known is None or known.id in ("", character_id))

    def without(self, path: Path) -> "Neighbours":
        return self._replace(names=self.names - {path.name})


class MovedFiles:
    def __init__(self, stores: Stores, listing: Listing) -> None:
        self._stores, self._listing = stores, listing
        self._outside: dict[Path, tuple[Stamp, str, str]] = {}
        """The stamp, character id and name of each file that was read outside the library."""

    def neighbours(self, folder: Path) -> Neighbours:
        return Neighbours(names_in(folder), self._listing.summaries.copy())

    def of_open(self, character_id: str, old: Path, neighbours: Neighbours) -> Path | None:
        """The new path of an open character's file. `neighbours` are from when it was last seen.

        A copy that was there already does not count. Nor does a sync tool's conflict copy: the tool
        is about to put another version in the old place.
        """
        found = {
            path: name
            for path, name in self._files_of(character_id, old.parent).items()
            if path != old
            and not neighbours.may_have_had(path, character_id)
            and (is_named_after(path, name) or not is_conflict_copy(path, old))
        }
        return _likeliest(found)

    def of_closed(self, character_id: str, folder: Path, named_only: bool = False) -> Path | None:
        """The path of the file with that id. With `named_only`, it must have the character's name.

        Outside the library that always holds, since a folder there may well have backups in it.
        """
        found = self._files_of(character_id, folder)
        if named_only or folder != self._stores.library.folder:
            found = {path: name for path, name in found.items() if is_named_after(path, name)}
        return _likeliest(found)

    def ids_in(self, folder: Path) -> set[str]:
        return {own_id for own_id, _ in self._characters_in(folder).values()}

    def _files_of(self, character_id: str, folder: Path) -> dict[Path, str]:
        """The files with that id, and their characters' names."""
        known = self._characters_in(folder).items()
        return {path: str(name) for path, (own_id, name) in known if own_id == character_id}

    def _characters_in(self, folder: Path) -> Mapping[Path, tuple[str, Text]]:
        """The character's id and name for each file."""
        if folder == self._stores.library.folder:
            return {path: (each.id, each.name) for path, each in self._listing.complete().items()}
        try:
            stamps = stamps_in(folder) if folder.is_absolute() else {}
        except (OSError, ValueError):
            return {}
        for path, stamp in stamps.items():
            if path not in self._outside or self._outside[path][0] != stamp:
                self._outside[path] = stamp, "", ""
                with suppress(Problem):
                    character = self._stores.read(path)
                    self._outside[path] = stamp, character.id, character.name
        return {path: self._outside[path][1:] for path in stamps}


def _likeliest(found: Mapping[Path, str]) -> Path | None:
    """The only path, or else the only one that is named after its character."""
    named = [path for path, name in found.items() if is_named_after(path, name)]
    return next((paths[0] for paths in (list(found), named) if len(paths) == 1), None)
