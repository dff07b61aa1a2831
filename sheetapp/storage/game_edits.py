"""What the game editor keeps of each game: unfinished work, and the keys that the game has had."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from sheetapp.i18n import Problem
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.file_names import names_in, set_aside
from sheetapp.storage.disk.files import (
    MEGABYTE,
    Missing,
    Unreadable,
    make_folder,
    read_bytes,
    write_atomic,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Unsupported, current_version, upgraded

_UNFINISHED = "unfinished.json"


class Unfinished(Struct, frozen=True):
    base: str
    """What the game's file held, so that a later change of it can be merged."""
    source: str
    """The last text that loaded."""
    text: str


def edited_ids(data: DataFolder) -> frozenset[str]:
    return names_in(data.game_edits)


def unfinished_ids(data: DataFolder) -> list[str]:
    return sorted(e for e in edited_ids(data) if _UNFINISHED in names_in(data.game_edits / e))


class GameEdits:
    def __init__(self, data: DataFolder, game_id: str) -> None:
        self._folder = data.game_edits / game_id
        self._unfinished, self._keys = self._folder / _UNFINISHED, self._folder / "keys.txt"

    def unfinished(self) -> Unfinished | None:
        """A damaged file is set aside. One from a newer Sheetapp raises, and is left as it is."""
        try:
            content = text.decode(read_bytes(self._unfinished, 20 * MEGABYTE)).text
        except Missing:
            return None
        try:
            document = upgraded("game_edit", msgspec.convert(json_text.loads(content), dict))
            return msgspec.convert(document, Unfinished)
        except Unsupported as problem:
            raise Unreadable(self._unfinished, problem.text) from None
        except (Problem, msgspec.ValidationError):
            set_aside(self._unfinished)
            return None

    def keep(self, work: Unfinished | None) -> None:
        if work:
            document = {"format": current_version("game_edit"), **msgspec.to_builtins(work)}
            self._write(self._unfinished, json_text.dumps(document))
        else:
            with writing(self._unfinished):
                self._unfinished.unlink(missing_ok=True)

    def keys(self) -> set[str]:
        with suppress(Missing):
            return {*read_bytes(self._keys, 20 * MEGABYTE).decode(errors="replace").splitlines()}
        return set()

    def add_keys(self, keys: set[str]) -> None:
        if not keys <= (known := self.keys()):
            self._write(self._keys, "\n".join(sorted(keys | known)).encode(errors="replace"))

    def _write(self, path: Path, content: bytes) -> None:
        make_folder(self._folder)
        write_atomic(path, content)
