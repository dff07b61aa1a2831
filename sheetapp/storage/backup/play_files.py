"""The four files that a running window holds in memory, and adding to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sheetapp.model.party.fight import Fight
from sheetapp.model.party.prepared import Prepared
from sheetapp.model.values.rows import new_row
from sheetapp.storage.app_files.log_entries import MOST_ENTRIES, LogEntry
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.app_files.prepared_file import PreparedFile
from sheetapp.storage.app_files.roll_log import RollLog
from sheetapp.storage.app_files.settings import Settings
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.disk.folders import DataFolder


class PlayFiles(NamedTuple):
    party: PartyFile
    prepared: PreparedFile
    log: RollLog
    settings: Settings

    @classmethod
    def of(cls, data: DataFolder) -> PlayFiles:
        return cls(PartyFile(data), PreparedFile(data), RollLog(data), Settings(data))

    def counts(self) -> dict[Kind, int]:
        prepared = sum(map(len, self.prepared.prepared))
        return {Kind.PARTY: len(self.party.fights), Kind.PREPARED: prepared}

    def paths(self) -> Iterator[Path]:
        """Every file that saving them may write."""
        for file in self:
            yield from (file.path, file.spare)

    def add(self, added: PlayFiles) -> None:
        """Adds what is not here yet, and saves each file that gains by it."""
        party, prepared, log, settings = self
        before = [file.content() for file in self]
        party.fights = with_fights(party.fights, added.party.fights)
        party.shown = party.shown or added.party.shown
        prepared.prepared = with_prepared(prepared.prepared, added.prepared.prepared)
        new = new_rolls(log.entries, added.log.entries)
        rolls = sorted([*log.entries, *new], key=time_of, reverse=True) if new else log.entries
        log.entries, log.evenings.unsaved = rolls[:MOST_ENTRIES], rolls[MOST_ENTRIES:][::-1]
        log.history = log.history or added.log.history
        for key in added.settings.stored_keys - settings.stored_keys:
            settings[key] = added.settings[key]
        for file, content in zip(self, before, strict=True):
            if file.content() != content:
                file.save()


def with_fights(ours: Mapping[str, Fight], added: Mapping[str, Fight]) -> dict[str, Fight]:
    """An id was free when the restore was planned, but a party may have been given it since."""
    fights = dict(ours)
    for key, fight in added.items():
        is_other = key in ours and _seat_ids(ours[key]) != _seat_ids(fight)
        fights.setdefault(f"{key}-restored" if is_other else key, fight)
    return fights


def with_prepared(ours: Prepared, added: Prepared) -> Prepared:
    pairs = zip(ours, added, strict=True)
    return Prepared(*((*own, *(new_row(e) for e in rows if e not in own)) for own, rows in pairs))


def new_rolls(ours: Iterable[LogEntry], theirs: Sequence[LogEntry]) -> list[LogEntry]:
    """A roll stays the same one when it is amended or undone, so only its start is compared."""
    unmatched, new = Counter(map(_start_of, ours)), []
    for entry in theirs:
        unmatched[_start_of(entry)] -= 1
        if unmatched[_start_of(entry)] < 0:
            new.append(entry)
    return new


def time_of(entry: LogEntry) -> str:
    """As text, because a time with a zone cannot be compared with one without."""
    return entry.time.isoformat(timespec="seconds")


def _start_of(entry: LogEntry) -> Hashable:
    return time_of(entry), str(entry.who), str(entry.what)


def _seat_ids(fight: Fight) -> set[str]:
    return {seat.id for seat in fight.seats}
