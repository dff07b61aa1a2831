"""The layout of the data folder, and the system's temporary folders."""

import os
import tempfile
from pathlib import Path

from sheetapp.storage.disk.file_names import names_in

_WINDOWS_CACHES = (
    "Microsoft/Windows/INetCache",  # Outlook
    "Microsoft/Olk",  # The new Outlook
    "Packages/microsoft.windowscommunicationsapps_8wekyb3d8bbwe",  # Mail
)
_HOME_CACHES = (
    ".cache",
    "Library/Caches",
    "Library/Containers/com.apple.mail",
    "Library/Containers/com.microsoft.Outlook",
    "Library/Group Containers/UBF8T346G9.Office",
    "Library/Mail",
    "Library/Mail Downloads",
    "Library/Messages",
)


class DataFolder:
    RESTORED = "restored-"
    """How the name of a folder in the inbox begins, if it holds what a restore has added."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.library = root / "characters"
        """The default library folder. A setting may name another."""
        self.games = root / "games"
        self.packs = root / "packs"
        self.game_edits = root / "game-edits"
        self.versions = root / "versions"
        self.last_good = root / "last-good"
        self.trash = root / "deleted"
        self.unsaved = root / "unsaved"
        self.evenings = root / "evenings"
        self.inbox = root / "inbox"
        self.error_log = root / "errors.log"
        self.window_lock = root / "window.lock"

    @property
    def folders(self) -> list[Path]:
        """Those that hold the player's work."""
        ways_back = self.versions, self.last_good, self.trash, self.unsaved
        return [self.library, self.games, self.packs, self.game_edits, self.evenings, *ways_back]

    def restored(self) -> list[Path]:
        return sorted(self.inbox / e for e in names_in(self.inbox) if e.startswith(self.RESTORED))


def data_folder(given: str | None = None) -> DataFolder:
    chosen = given or os.environ.get("SHEETAPP_DATA_DIR")
    if not chosen:
        import platformdirs

        chosen = platformdirs.user_data_dir("sheetapp", appauthor=False)
    return DataFolder(Path(os.path.realpath(os.path.expanduser(chosen))))  # noqa: PTH111 (never raises)


def temporary_folders() -> list[Path]:
    """Where mail programs and archive tools unpack what they are asked to open."""
    local = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    folders = [Path(tempfile.gettempdir()), *(local / each for each in _WINDOWS_CACHES)]
    return [each.resolve() for each in (*folders, *(Path.home() / each for each in _HOME_CACHES))]
