"""Saves a player's version as a second character when it conflicts with another program's."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from sheetapp.i18n import Problem, tr
from sheetapp.model import merging
from sheetapp.model.values.character import Character
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.stores import Stores
from sheetapp.storage.characters.character_file import CharacterFile, with_new_id
from sheetapp.structs import replace


class _Copy(Struct, frozen=True):
    file: CharacterFile
    character: Character
    shown: Character
    """The version that stayed open instead."""


class ConflictCopy:
    """Later conflicts go into the same copy, for as long as nobody has edited or deleted it."""

    def __init__(self, stores: Stores, open_file: Callable[[Path], object]) -> None:
        self._stores, self._open_file = stores, open_file
        self._copy: _Copy | None = None

    def keep(self, ours: Character, shown: Character) -> None:
        """Raises a Problem if it cannot be written."""
        self._copy = self._updated(ours, shown) or self._new(ours, shown)
        path = self._copy.file.path
        text = tr(
            "{name} was changed here and by another program at once. You see the other "
            "program’s version; yours is kept as {path}.",
            name=self._stores.catalog.sheet(ours).title,
            path=str(path),
        )
        self._stores.notices.warn(text, Remedy(tr("Open Mine"), partial(self._open_file, path)))

    def _new(self, ours: Character, shown: Character) -> _Copy:
        character = with_new_id(ours)
        return _Copy(self._stores.library.add(character), character, shown)

    def _updated(self, ours: Character, shown: Character) -> _Copy | None:
        """Merges a further conflict into the copy, or returns None if that is not possible."""
        if (copy := self._copy) is None:
            return None
        merged, _ = merging.merge(copy.shown, copy.character, ours, self._stores.catalog)
        character, replaced = replace(merged, id=copy.character.id), copy.file.content
        with suppress(Problem):
            copy.file.write(character)
            self._stores.versions.before_replacing(character.id, replaced)
            return _Copy(copy.file, character, shown)
        return None
