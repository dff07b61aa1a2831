"""The base class of the data folder's JSON files. Each has a spare copy, used if it is damaged."""

from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from msgspec import ValidationError, convert

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.file_names import keep_original, set_aside
from sheetapp.storage.disk.files import (
    MEGABYTE,
    Missing,
    Unreadable,
    make_folder,
    read_bytes,
    too_large,
    write_atomic,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import (
    Document,
    Kind,
    Unsupported,
    current_version,
    upgraded,
    version_of,
)

_LARGEST = 20 * MEGABYTE


class TooNew(Unreadable):
    """The file is in a later release's format, so it must not be overwritten."""


class AppFile(ABC):
    kind: ClassVar[Kind]
    title: ClassVar[Text]
    is_secret: ClassVar[bool] = False
    """Whether other users of the computer are kept from reading it."""

    def __init__(self, data: DataFolder) -> None:
        self.path = data.root / f"{self.kind}.json"
        self.unsaved = False
        self.fault: Unreadable | None = None
        """Why the file is neither read nor written."""
        self.warning: Text = ""
        self._original = b""
        self.spare = data.last_good / self.path.name
        try:
            self._read(self.path)
        except Missing:
            pass
        except Unreadable as fault:
            self.fault = fault
            self._read_spare()

    @abstractmethod
    def take(self, document: Document) -> None:
        """Loads the parsed JSON. A Problem or a ValidationError leaves the data as it was."""

    @abstractmethod
    def content(self) -> bytes: ...

    def save(self) -> None:
        content = self.content()
        if len(content) > _LARGEST:
            # A larger file would be refused at the next launch.
            raise Problem(joined(": ", [self.title, too_large(_LARGEST)]))
        make_folder(self.spare.parent)
        if self.fault is None:
            if self._original:
                keep_original(self.path, self._original)
                self._original = b""
            self._write(self.path, content)
        self._write(self.spare, content)
        self.unsaved = False

    def _versioned_json(self, document: Document) -> bytes:
        return json_text.dumps({"format": current_version(self.kind), **document})

    def _write(self, path: Path, content: bytes) -> None:
        write_atomic(path, content)
        if self.is_secret:
            # A memory stick has no permissions to set.
            with suppress(OSError):
                path.chmod(0o600)

    def give_up_damaged(self) -> None:
        """Renames the damaged file, so that the next save writes the data now in use."""
        set_aside(self.path)
        self.fault, self.unsaved, self._original = None, True, b""

    def _read_spare(self) -> None:
        spares = [self.spare]
        if isinstance(self.fault, TooNew):
            # The usual spare belongs to the later release too.
            self.spare = self.spare.with_suffix(f".format-{current_version(self.kind)}.json")
            spares.insert(0, self.spare)
        for spare in spares:
            with suppress(Unreadable):
                self._read(spare)
                return

    def _read(self, path: Path) -> None:
        data = read_bytes(path, _LARGEST)
        decoded = text.decode_own(data)
        try:
            document = json_text.loads(decoded.text)
            self.take(upgraded(self.kind, convert(document, dict)))
        except ValidationError:
            raise Unreadable(path, tr("it is not a file of Sheetapp’s")) from None
        except Problem as problem:
            fault = TooNew if isinstance(problem, Unsupported) else Unreadable
            raise fault(path, problem.text) from None
        if not decoded.is_unicode:
            self.warning = text.not_unicode(path)
        if self.warning or version_of(document) < current_version(self.kind):
            self._original = data
