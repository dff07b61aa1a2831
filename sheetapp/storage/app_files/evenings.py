"""Rolls that the log has no more room for: a file for each evening, and a line for each roll."""

import os
from contextlib import suppress
from datetime import date
from itertools import groupby
from pathlib import Path

from sheetapp.i18n import Problem, tr
from sheetapp.storage.app_files.log_entries import LogEntry, entry_to_json, log_from_json
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.files import (
    MEGABYTE,
    Missing,
    Unreadable,
    read_bytes,
    write_atomic,
    writing,
)
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import current_version, upgraded

_SUFFIX = ".jsonl"


class Evenings:
    def __init__(self, data: DataFolder) -> None:
        self.unsaved: list[LogEntry] = []
        """The earliest first."""
        self._folder = data.evenings

    def save(self) -> None:
        """Appends the unsaved rolls, so that nothing in a file is ever written over."""
        for evening, rolls in groupby(list(self.unsaved), lambda entry: entry.evening):
            lines = [_line(entry) for entry in rolls]
            with writing(path := self.path(evening)):
                self._folder.mkdir(parents=True, exist_ok=True)
                if path.exists() and path.stat().st_nlink > 1:
                    # Appending would also change the other hard link, such as a snapshot's.
                    write_atomic(path, path.read_bytes())
                with path.open("ab") as file:
                    # A write that was cut short must not spoil the next line too.
                    file.write(b"".join(b"\n" + line for line in lines))
                    file.flush()
                    os.fsync(file.fileno())
            del self.unsaved[: len(lines)]

    def days(self) -> set[date]:
        found = {entry.evening for entry in self.unsaved}
        for path in self._folder.glob(f"*{_SUFFIX}"):
            with suppress(ValueError):
                found.add(date.fromisoformat(path.stem))
        return found

    def read(self, evening: date) -> tuple[list[LogEntry], list[Unreadable]]:
        """Its rolls, the earliest first, and what is wrong with any line that gave none."""
        path, entries, faults = self.path(evening), [], []
        try:
            lines = read_bytes(path, 200 * MEGABYTE).split(b"\n")
        except Missing:
            lines = []
        for number, line in enumerate(lines, 1):
            try:
                entries += _entries(line) if line.strip() else []
            except Problem as problem:
                cause = tr("line {line}: {cause}", line=number, cause=problem.text)
                faults.append(Unreadable(path, cause))
        return entries + [each for each in self.unsaved if each.evening == evening], faults

    def path(self, evening: date) -> Path:
        return self._folder / f"{evening.isoformat()}{_SUFFIX}"


def _line(entry: LogEntry) -> bytes:
    log = {"format": current_version("rolls"), "history": [], "rolls": [entry_to_json(entry)]}
    return json_text.dumps(log, None).rstrip()


def _entries(line: bytes) -> list[LogEntry]:
    """Each line is a whole log, so that it is checked and migrated like one."""
    # Each line is decoded alone, or one letter cut in half would change the encoding of all.
    document = json_text.loads(text.decode(line).text)
    return log_from_json(upgraded("rolls", document) if isinstance(document, dict) else None)[0]
