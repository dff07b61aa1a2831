"""A character's file, and what it held when it was last read or written."""

import os
from contextlib import suppress
from pathlib import Path

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.character import Character
from sheetapp.storage.characters import codec
from sheetapp.storage.disk import text
from sheetapp.storage.disk.file_names import keep_original
from sheetapp.storage.disk.files import (
    MEGABYTE,
    Unreadable,
    Unwritable,
    locked,
    problems_as,
    read_bytes,
    write_atomic,
    write_new,
)
from sheetapp.storage.disk.formats import Unsupported
from sheetapp.structs import replace

MAX_PDF_SIZE = 200 * MEGABYTE


class Damaged(Unreadable):
    """The file can be read, but its content is not a valid character."""


class ChangedElsewhere(Unwritable):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("another program has changed it"))


def with_new_id(character: Character) -> Character:
    return replace(character, id=os.urandom(16).hex())


def with_id(character: Character) -> Character:
    return character if character.id else with_new_id(character)


def is_pdf(path: Path) -> bool:
    """Looks at the first bytes, whatever the file is called."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(1024).lstrip(b"\xef\xbb\xbf\0 \t\r\n").startswith(b"%PDF-")
    return False


def save_copy(path: Path, character: Character, catalog: Catalog) -> None:
    if is_pdf(path):
        raise Unwritable(path, tr("it is a PDF, and a character is never saved over one"))
    write_atomic(path, _encoded(path, character, catalog))


class CharacterFile:
    def __init__(self, path: Path, catalog: Catalog) -> None:
        self.path = path
        self.content = b""
        self.id = ""
        """The id in `content`. A file that Sheetapp has never saved may have none."""
        self.warning: Text = ""
        """A message for the player if the file's encoding had to be guessed."""
        self._catalog = catalog

    def read(self) -> Character:
        data = read_bytes(self.path, codec.MAX_FILE_SIZE)
        decoded = text.decode_own(data)
        try:
            character = codec.from_text(decoded.text, self._catalog)
        except Unsupported as problem:
            raise Unreadable(self.path, problem.text) from None
        except Problem as problem:
            raise Damaged(self.path, problem.text) from None
        self.content, self.id, self.warning = data, character.id, ""
        if not decoded.is_unicode:
            kept = tr("Saving keeps the original beside it.")
            self.warning = joined(" ", [text.not_unicode(self.path), kept])
        return character

    def has_changed(self) -> bool:
        """Compares the content, since sync tools preserve file times. Raises Missing."""
        return read_bytes(self.path, codec.MAX_FILE_SIZE) != self.content

    def create(self, character: Character) -> None:
        data = _encoded(self.path, character, self._catalog)
        with locked(self.path):
            write_new(self.path, data)
        self.content, self.id, self.warning = data, character.id, ""

    def write(self, character: Character) -> None:
        """Raises ChangedElsewhere if another program has changed the file, and Missing if it has
        gone. Its drive may be unplugged, and a new file would be hidden when the drive returns.
        """
        data = _encoded(self.path, character, self._catalog)
        with locked(self.path):
            if self.has_changed():
                raise ChangedElsewhere(self.path)
            if self.warning:
                keep_original(self.path, self.content)
                self.warning = ""
            write_atomic(self.path, data)
        self.content, self.id = data, character.id


def _encoded(path: Path, character: Character, catalog: Catalog) -> bytes:
    with problems_as(Unwritable, path):
        return codec.encode(character, catalog)
