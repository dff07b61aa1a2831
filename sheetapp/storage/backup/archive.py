"""The backup format: a ZIP file whose `backup.json` gives its version and lists its files."""

import re
import stat
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Annotated, BinaryIO, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Meta, Struct

from sheetapp.i18n import Problem, Text, tr
from sheetapp.storage.disk import json_text
from sheetapp.storage.disk.file_names import UnusedNames, portable_name
from sheetapp.storage.disk.files import MEGABYTE, Unreadable, cause_of, problems_as
from sheetapp.storage.disk.formats import current_version, upgraded
from sheetapp.storage.progress import Progress

DATA, LIBRARY, OUTSIDE = map(PurePosixPath, ("data", "library", "outside"))
LARGEST_FILE = 200 * MEGABYTE
_MANIFEST = "backup.json"
_LARGEST = 10_000 * MEGABYTE
_MOST_FILES = 300_000
_DEEPEST = 20
# Real backups shrink to a tenth at best. One that shrinks this much is made to fill a disk.
_BOMB_RATIO, _BOMB_SIZE = 100, 50 * MEGABYTE
_YEAR_3000 = 32_503_680_000
_ENCRYPTED = 1
_DAMAGE = BadZipFile, EOFError, NotImplementedError, OSError, OverflowError, ValueError, zlib.error

_T = TypeVar("_T")


class Member(NamedTuple):
    name: PurePosixPath
    content: bytes
    time: float
    """When the file was last changed, in seconds since 1970 UTC."""


class _Manifest(Struct):
    files: dict[str, Annotated[float, Meta(ge=0, le=_YEAR_3000)]]
    """Each file's time. A ZIP file's own times have no time zone."""


def counted(step: Text, items: Sequence[_T], progress: Progress) -> Iterator[_T]:
    for done, item in enumerate(items):
        progress(step, done, len(items))
        yield item


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


def write_archive(file: BinaryIO, members: Iterable[Member]) -> None:
    """Raises a Problem for a backup that would be refused as too large."""
    times, names = {}, UnusedNames()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for each in members:
            name = str(names.take(_portable(each.name.parts)))
            archive.writestr(name, each.content)
            times[name] = min(max(each.time, 0), _YEAR_3000)
        manifest = {"format": current_version("backup"), "files": times}
        archive.writestr(_MANIFEST, json_text.dumps(manifest))
        _check_size(archive.infolist(), file.tell())


class Archive:
    """A backup that has been checked whole. Its names are relative, and fit any system."""

    def __init__(self, file: ZipFile, size: int, progress: Progress) -> None:
        self._file = file
        _check_size(file.infolist(), size)
        for each in file.infolist():
            _check_member(each)
        times, names = self._read_manifest().files, UnusedNames()
        if missing := times.keys() - set(file.namelist()):
            raise _damaged(min(missing))
        members = [e for e in file.infolist() if not e.is_dir() and e.filename != _MANIFEST]
        self._members = {names.take(_portable(_parts(each))): each for each in members}
        self.times = {name: times.get(each.filename, 0) for name, each in self._members.items()}
        checked = counted(tr("Checking the backup…"), [*self._members], progress)
        self.digests = {name: digest(self.read(name)) for name in checked}

    def read(self, name: PurePosixPath) -> bytes:
        return self._read(self._members[name])

    def _read(self, member: ZipInfo) -> bytes:
        try:
            with self._file.open(member) as file:
                # Without a size, zipfile would unpack all of a file that lies about its own.
                return file.read(member.file_size + 1)
        except _DAMAGE:
            raise _damaged(member.filename) from None

    def _read_manifest(self) -> _Manifest:
        if _MANIFEST not in self._file.namelist():
            raise Problem(tr("it is not a backup that Sheetapp made"))
        try:
            document = msgspec.json.decode(self._read(self._file.getinfo(_MANIFEST)), type=dict)
            return msgspec.convert(upgraded("backup", document), _Manifest)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            raise _damaged(_MANIFEST) from None


@contextmanager
def open_archive(path: Path, progress: Progress) -> Iterator[Archive]:
    """Raises Unreadable, with the cause, for an archive that is refused."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Unreadable(path, tr("it is not an ordinary file"))
        file = ZipFile(path)
    except _DAMAGE as error:
        cut_off = tr("it is cut off, or is no ZIP file")
        cause = cause_of(error) if isinstance(error, OSError) else cut_off
        raise Unreadable(path, cause) from None
    with file:
        with problems_as(Unreadable, path):
            archive = Archive(file, found.st_size, progress)
        yield archive


def _damaged(name: str) -> Problem:
    return Problem(tr("it is damaged: “{name}” in it cannot be read", name=_shown(name)))


def _shown(name: str) -> str:
    return "".join(filter(str.isprintable, name[:200]))


def _parts(member: ZipInfo) -> list[str]:
    return re.split(r"[/\\]", member.filename)


def _portable(parts: Iterable[str]) -> PurePosixPath:
    return PurePosixPath(*(portable_name(each) for each in parts if each not in ("", ".")))


def _check_member(member: ZipInfo) -> None:
    name, parts = _shown(member.filename), _parts(member)
    if ".." in parts or not parts[0] or re.match(r"[A-Za-z]:", parts[0]):
        raise Problem(tr("the path “{name}” in it leads outside the data folder", name=name))
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise Problem(tr("“{name}” in it is a link, which could lead anywhere", name=name))
    is_plain = member.compress_type in (ZIP_STORED, ZIP_DEFLATED)
    if member.flag_bits & _ENCRYPTED or not is_plain or len(parts) > _DEEPEST:
        raise _damaged(name)
    if not member.is_dir() and not _portable(parts).name:
        raise _damaged(name)


def _check_size(members: Sequence[ZipInfo], packed: int) -> None:
    total = sum(each.file_size for each in members)
    if len(members) > _MOST_FILES:
        raise Problem(tr("it holds more than {limit} files", limit=_MOST_FILES))
    if (
        total > min(_LARGEST, max(_BOMB_SIZE, _BOMB_RATIO * packed))
        or max((each.file_size for each in members), default=0) > LARGEST_FILE
    ):
        raise Problem(tr("it is too large: it unpacks to {size} MB", size=total // MEGABYTE))
