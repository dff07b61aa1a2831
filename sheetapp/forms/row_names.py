"""Names a row within a form's name, so that a phone can reopen the form after a restart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from zlib import crc32

from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ListField
from sheetapp.model.values.records import PARTS, records
from sheetapp.model.values.rows import Row

_ROW = re.compile(r"([^/#]+)#(\d{1,18})")


def row_name(rows: str, row_id: int) -> str:
    """`rows` is a list's key, or a name such as "$journal"."""
    return f"{rows}#{row_id}"


class Landmarks:
    """Row ids change when the app restarts. A landmark is a stable id made from a row's name."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._known: dict[str, dict[int, str]] = {}

    def lasting(self, name: str) -> str:
        """The name, with each row's id replaced by its landmark."""
        return _ROW.sub(lambda found: f"{found[1]}@{self._of(found[1], int(found[2]))}", name)

    def _of(self, rows: str, row_id: int) -> str:
        if rows not in self._known:
            keys = ("date", "title", "key") if rows == "$journal" else ("name",)
            self._known[rows] = _landmarks(self._rows(rows), keys)
        return self._known[rows].get(row_id, "")

    def _rows(self, key: str) -> Iterable[Row]:
        if part := next((each for each in PARTS if key == f"${each}"), None):
            return records(self._sheet.character, part)
        is_list = isinstance(self._sheet.game.declared.get(key), ListField)
        return self._sheet.rows(key).values() if is_list else ()


def _landmarks(rows: Iterable[Row], keys: Sequence[str]) -> dict[int, str]:
    """Rows that share a name are told apart by order, until one of them is added or removed."""
    alike: dict[int, list[int]] = defaultdict(list)
    for row in rows:
        words = [row.get(key) for key in keys]
        alike[crc32(ascii(words).encode())].append(row.id)
    return {
        row_id: f"{words:x}.{place}.{len(ids)}"
        for words, ids in alike.items()
        for place, row_id in enumerate(ids)
    }
