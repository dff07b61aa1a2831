"""Earlier versions of characters, and the last good content of each file."""

import glob
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from sheetapp.storage.disk.file_names import SUFFIX, safe_stem
from sheetapp.storage.disk.files import Unwritable, checksum, make_folder, write_atomic
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.stored_paths import to_stored

PLAY_INTERVAL = timedelta(minutes=10)
# Each kind has its own limit, so that many versions of one kind cannot push out another's.
_MOST_OF_KIND = {"day": 30, "play": 20, "replaced": 20}
# Several versions are compared, since a script and the window may have clocks that disagree.
_LATEST_COMPARED = 3

_TIME = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(\S+) (\S+) (day|play|replaced|restored)(?: (\d+))?")


class Version(NamedTuple):
    serial: int
    """Orders versions even if the clock is set back. It is 0 for those of earlier releases."""
    time: datetime
    kind: str
    """It is "day" if it was kept before the first change of its day."""
    path: Path


def read_version(path: Path) -> Version | None:
    """Reads only the file's name."""
    if name := _NAME.fullmatch(path.stem):
        day, clock, kind, serial = name.groups("0")
        with suppress(ValueError):
            moment = datetime.fromisoformat(f"{day}T{clock.replace('.', ':', 2)}")
            return Version(int(serial), moment, kind, path)
    return None


def restored_name(time: datetime, suffix: str) -> str:
    """For a version that came from a backup. It is listed after ours, and is never dropped."""
    return f"{time.strftime(_TIME)} restored{suffix}"


def folder_name(character_id: str) -> str:
    return _label(character_id, character_id)


class Versions:
    """Failures to keep a version are ignored, so that they never prevent a save."""

    def __init__(self, data: DataFolder, now: Callable[[], datetime], suffix: str = SUFFIX) -> None:
        """With another `suffix`, it keeps versions of games, by their ids."""
        self._data, self._now, self._suffix = data, now, suffix

    def of(self, character_id: str) -> list[Version]:
        """The character's versions, the latest first."""
        paths = []
        with suppress(OSError):
            paths = [*self._folder(character_id).glob(f"*{self._suffix}")]
        return sorted(filter(None, map(read_version, paths)), reverse=True)

    def before_change(self, character_id: str, content: bytes) -> bool:
        """Keeps the old content if a version is due. Returns whether it did."""
        now, kept = self._now(), self.of(character_id)
        is_first_today = not any(version.time.date() == now.date() for version in kept)
        is_due = is_first_today or not self._has_recent(kept)
        if is_due:
            self._add(character_id, content, "day" if is_first_today else "play")
        return is_due

    def before_overwrite(self, character_id: str, content: bytes) -> None:
        """Keeps our edits that another program has overwritten, perhaps without seeing them."""
        replaced = [version for version in self.of(character_id) if version.kind == "replaced"]
        if not (self.before_change(character_id, content) or self._has_recent(replaced)):
            self._add(character_id, content, "replaced")

    def before_replacing(self, character_id: str, content: bytes) -> None:
        """Always keeps the old content, since the whole sheet is about to be replaced."""
        if not self.before_change(character_id, content):
            self._add(character_id, content, "replaced")

    def _has_recent(self, versions: list[Version]) -> bool:
        now = self._now()
        return any(abs(now - each.time) < PLAY_INTERVAL for each in versions[:_LATEST_COMPARED])

    def _add(self, character_id: str, content: bytes, kind: str) -> None:
        kept = self.of(character_id)
        serial = kept[0].serial + 1 if kept else 1
        name = f"{self._now().strftime(_TIME)} {kind} {serial}{self._suffix}"
        if _keep(self._folder(character_id) / name, content):
            same_kind = [version for version in kept if version.kind == kind]
            for version in same_kind[_MOST_OF_KIND[kind] - 1 :]:
                with suppress(OSError):
                    version.path.unlink()

    def last_good(self, path: Path) -> Path:
        """Where the file's last good copy belongs. A damaged file has no id, so it goes by path."""
        return self._labelled(path, to_stored(self._data, path))

    def last_good_candidates(self, path: Path) -> Iterator[Path]:
        """The file's own last good copy, then those of files of the same name, the newest first.

        Earlier releases labelled each by its absolute path, which a moved data folder has lost.
        """
        yield self.last_good(path)
        yield self._labelled(path, str(path))
        if path.is_relative_to(self._data.root):
            pattern = f"{glob.escape(safe_stem(path.stem))} {'[0-9a-f]' * 8}{SUFFIX}"
            with suppress(OSError):
                namesakes = self._data.last_good.glob(pattern)
                yield from sorted(namesakes, key=lambda each: -each.stat().st_mtime_ns)

    def _labelled(self, path: Path, exact: str) -> Path:
        return self._data.last_good / f"{_label(path.stem, exact)}{SUFFIX}"

    def note_good(self, path: Path, content: bytes) -> None:
        copy = self.last_good(path)
        with suppress(OSError):
            if copy.read_bytes() == content:
                return
        _keep(copy, content)

    def follow_path(self, old: Path, new: Path) -> None:
        """Renames the last good copy of a file that was renamed or moved."""
        for copy in (self._labelled(old, str(old)), self.last_good(old)):
            with suppress(OSError):
                copy.replace(self.last_good(new))

    def _folder(self, character_id: str) -> Path:
        return self._data.versions / folder_name(character_id)


def _label(readable: str, exact: str) -> str:
    return f"{safe_stem(readable)} {checksum(exact)}"


def _keep(path: Path, content: bytes) -> bool:
    with suppress(Unwritable):
        make_folder(path.parent)
        write_atomic(path, content)
        return True
    return False
