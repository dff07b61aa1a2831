"""What a backup never holds: the files that belong to one computer, and secrets in any other."""

import re
from contextlib import suppress
from pathlib import Path, PurePath

from sheetapp.i18n import Problem
from sheetapp.storage.disk import text
from sheetapp.storage.disk.file_names import names_in
from sheetapp.storage.disk.files import MEGABYTE, read_bytes
from sheetapp.storage.disk.folders import DataFolder

# Sync tools and Sheetapp's own spare copies add to a name, as in `sharing (conflict).json.damaged`.
_SECRET_FILE = r"[^/]*(sharing|discord)[^/]*\.json[^/]*"
_LEFT_OUT = re.compile(
    rf"(last-good/)?{_SECRET_FILE}"
    r"|last-good/[^/]*\.json"
    r"|(inbox/|window\.lock|errors\.log|restored\.txt).*"
    r"|(.*/)?\.sheetapp-[^/]*"
    r"|.*\.(origin|zip)",
    re.IGNORECASE | re.DOTALL,
)
_TOKEN_TABLE = re.compile(r'"(?:seats|watch)"\s*:\s*\{[^}]*')
_TOKEN = re.compile(r':\s*"([0-9a-f]{32})')
_WEBHOOK = re.compile(rb"/webhooks/\d+/[\w-]+")


def is_left_out(in_data_folder: PurePath) -> bool:
    """Restoring asks too, so that an archive cannot plant a webhook or a path to follow."""
    return _LEFT_OUT.fullmatch(in_data_folder.as_posix()) is not None


class Secrets:
    """Removes links' tokens and webhooks that have got into other files, such as a GM's notes."""

    def __init__(self, data: DataFolder) -> None:
        self._tokens = {
            token.encode()
            for folder in (data.root, data.last_good)
            for name in names_in(folder)
            if re.fullmatch(_SECRET_FILE, name, re.IGNORECASE)
            for token in _tokens_in(folder / name)
        }

    def removed_from(self, content: bytes) -> bytes:
        for token in self._tokens:
            content = content.replace(token, b"...")
        return _WEBHOOK.sub(b"/webhooks/...", content)


def _tokens_in(path: Path) -> list[str]:
    """It does not parse the JSON, because a damaged file has tokens too."""
    with suppress(Problem):
        tables = _TOKEN_TABLE.findall(text.decode(read_bytes(path, 20 * MEGABYTE)).text)
        return _TOKEN.findall("\n".join(tables))
    return []
