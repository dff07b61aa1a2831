"""Reading and writing bytes so that a failure names its file and leaves nothing half-written."""

import errno
import os
import stat
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from sheetapp.i18n import Problem, Text, tr

MEGABYTE = 1_000_000
_TEMPORARY_FILES = ".sheetapp-*.tmp"
# Windows' errors for a file that a virus scanner or a sync tool holds open.
_HELD_OPEN = (5, 32, 33)
_PAUSES = (0.01, 0.03, 0.06, 0.1, 0.3, 0.5)
_LOCK_SECONDS = 30

_T = TypeVar("_T")

_CAUSES = {
    errno.ENOENT: tr("there is no such file or folder"),
    errno.EACCES: tr("permission is denied"),
    errno.EPERM: tr("permission is denied"),
    errno.EROFS: tr("the disk is read-only"),
    errno.ENOSPC: tr("the disk is full"),
    errno.EEXIST: tr("a file of that name exists already"),
    errno.EISDIR: tr("it is a folder"),
    errno.ENOTDIR: tr("part of the path is not a folder"),
    errno.ENAMETOOLONG: tr("the name is too long"),
}


class Unreadable(Problem):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(tr("Cannot read {path}: {cause}", path=str(path), cause=cause))
        self.path, self.cause = path, cause


class Missing(Unreadable):
    pass


class Unwritable(Problem):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(tr("Cannot write {path}: {cause}", path=str(path), cause=cause))


def cause_of(error: OSError) -> Text:
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's errors into a message about `path`."""
    try:
        yield
    except OSError as error:
        raise Unwritable(path, cause_of(error)) from error


@contextmanager
def problems_as(fault: type[Unreadable | Unwritable], path: Path) -> Iterator[None]:
    """Turns a Problem that gives only a cause into one that names `path` too."""
    try:
        yield
    except Problem as problem:
        raise fault(path, problem.text) from None


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        found = path.stat()
        if cause := _why_not_a_file(found):
            raise Unreadable(path, cause)
        if found.st_size > limit:
            raise Unreadable(path, too_large(limit))
        return with_retries(path.read_bytes)
    except OSError as error:
        gone = isinstance(error, FileNotFoundError | NotADirectoryError)
        raise (Missing if gone else Unreadable)(path, cause_of(error)) from error


def _why_not_a_file(found: os.stat_result) -> Text | None:
    if stat.S_ISDIR(found.st_mode):
        return _CAUSES[errno.EISDIR]
    # A pipe or a device would never end.
    return None if stat.S_ISREG(found.st_mode) else tr("it is not an ordinary file")


def checksum(content: str | bytes) -> str:
    """Stored file names and exported PDFs contain these, so the result must never change."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return f"{zlib.crc32(data):08x}"


def too_large(limit: int) -> Text:
    return tr("it is larger than {limit} MB", limit=limit // MEGABYTE)


def is_read_only(path: Path) -> bool:
    """Also checks the mode, since an administrator may write to a file that is protected."""
    if sys.platform == "win32" and path.is_dir():
        # On Windows, a folder's read-only flag only marks a custom look, as on Documents.
        return False
    return not os.access(path, os.W_OK) or not path.stat().st_mode & 0o222


def with_retries(operation: Callable[[], _T]) -> _T:
    """Retries for about a second while another program holds the file open."""
    for pause in _PAUSES:
        try:
            return operation()
        except PermissionError as error:
            # On Windows, `open` reports a held file with a `winerror` of None.
            if getattr(error, "winerror", 0) not in (None, *_HELD_OPEN):
                raise
        time.sleep(pause)
    return operation()


def make_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def rename(old: Path, new: Path) -> Path:
    return with_retries(lambda: old.replace(new))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps every other Sheetapp from writing the file meanwhile. It may be nested."""
    # filelock is slow to import, and only saving needs it.
    from filelock import FileLock, Timeout

    # The lock is in the temporary folder, because a sync tool would copy one beside the file.
    identity = os.path.normcase(f"{Path.home()} {os.path.realpath(path)}")
    name = f"sheetapp-{checksum(identity)}.lock"
    with ExitStack() as held:
        with writing(path):
            try:
                lock = FileLock(Path(tempfile.gettempdir(), name), is_singleton=True)
                held.enter_context(lock.acquire(_LOCK_SECONDS))
            except Timeout:
                raise Unwritable(path, tr("another Sheetapp is still writing it")) from None
        yield


def write_atomic(path: Path, data: bytes) -> None:
    """The file holds its old content or the new, whenever the process is killed.

    Another hard link to it, which is usually a backup's snapshot, keeps the old content.
    """
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """`write_atomic` for content that comes in pieces. An exception leaves the file as it was."""
    with writing(path):
        target = Path(os.path.realpath(path))
        old = target.stat() if target.exists() else None
        if old and (cause := _why_not_a_file(old)):
            raise Unwritable(path, cause)
        if old and is_read_only(target):
            raise Unwritable(path, tr("the file is read-only"))
        with _draft_of(target) as draft:
            with _written_through(draft) as file:
                yield file
            if old:
                _copy_permissions(old, draft)
            rename(draft, target)


def write_new(path: Path, data: bytes) -> None:
    """Like `write_atomic`, but raises Unwritable if the file exists."""
    with writing(path), _draft_of(path) as draft:
        with _written_through(draft) as file:
            file.write(data)
        require_absent(path)
        rename(draft, path)


def require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise Unwritable(path, _CAUSES[errno.EEXIST])


def sweep_drafts(folder: Path) -> None:
    """Removes the temporary files that a killed process left behind."""
    with suppress(OSError):
        for draft in folder.glob(_TEMPORARY_FILES):
            if time.time() - draft.stat().st_mtime > 60:
                draft.unlink()


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    if target.parent.is_dir() and is_read_only(target.parent):
        raise Unwritable(target, tr("the folder is read-only"))
    draft = target.parent / _TEMPORARY_FILES.replace("*", os.urandom(6).hex())
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _written_through(draft: Path) -> Iterator[BinaryIO]:
    with draft.open("xb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    # Some file systems, such as a memory stick's, have no permissions to set.
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
        if hasattr(os, "chown"):
            os.chown(draft, old.st_uid, old.st_gid)
