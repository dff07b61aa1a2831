"""Restores the parties, the bestiary, the rolls and the settings."""

import json
import os
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from sheetapp.i18n import Problem, storable_text, tr
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.model.party.prepared import Prepared
from sheetapp.model.values.fields import Values
from sheetapp.model.values.records import name_of
from sheetapp.model.values.rows import Row
from sheetapp.storage.app_files.log_entries import MOST_ENTRIES, LogEntry
from sheetapp.storage.app_files.party_file import fight_to_json
from sheetapp.storage.backup.archive import DATA, counted, digest
from sheetapp.storage.backup.plan import Plan, name_of_copy
from sheetapp.storage.backup.play_files import PlayFiles, new_rolls
from sheetapp.storage.backup.summary import Kind
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk.files import make_folder, rename, write_new, writing
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.stored_paths import to_stored
from sheetapp.structs import replace

# These mean nothing on another computer. The last character is found again by `last_id`.
_OWN_SETTINGS = {"library", "last_folder", "last_character", "last_id", "geometry", "grown_zoom"}


class RestoredPlay:
    def __init__(
        self, plan: Plan, library: Library, characters: Mapping[str, Path], scratch: Path
    ) -> None:
        """`scratch` is an empty folder, in which the backup's files are read like our own."""
        self._plan, self._library, self._characters = plan, library, characters
        self._ours = PlayFiles.of(plan.data)
        self._theirs = self._unpacked(DataFolder(scratch / "theirs"))
        self._added = PlayFiles.of(DataFolder(scratch / "added"))
        self._older_rolls: list[LogEntry] = []
        self._add_parties()
        self._add_prepared()
        self._add_rolls()
        self._add_settings()

    def paths(self) -> list[Path]:
        """Every file that `save` may change."""
        days = {entry.evening for entry in self._older_rolls}
        return [*self._ours.paths(), *map(self._ours.log.evenings.path, days)]

    def save(self, window_is_open: bool) -> None:
        """A window would save over the additions, so it is also handed them in its inbox."""
        data = self._plan.data
        # The files are read again, because play may have gone on meanwhile.
        files = PlayFiles.of(data)
        files.log.evenings.unsaved = [*self._older_rolls]
        files.log.evenings.save()
        files.add(self._added)
        if window_is_open:
            name = os.urandom(6).hex()
            make_folder(draft := data.inbox / f"draft-{name}")
            PlayFiles.of(DataFolder(draft)).add(self._added)
            with writing(draft):
                rename(draft, data.inbox / f"{data.RESTORED}{name}")

    def _unpacked(self, data: DataFolder) -> PlayFiles:
        plan, files = self._plan, {DATA / file.path.name for file in self._ours}
        make_folder(data.evenings)
        for name in plan.claim(files.__contains__):
            write_new(data.root / name.name, plan.archive.read(name))
        for name in plan.claim(lambda e: e.parent == DATA / "evenings" and e.suffix == ".jsonl"):
            write_new(data.evenings / name.name, plan.archive.read(name))
        theirs = PlayFiles.of(data)
        if fault := next((file.fault for file in theirs if file.fault), None):
            raise Problem(tr("{file}: {cause}", file=fault.path.name, cause=fault.cause))
        return theirs

    def _add_parties(self) -> None:
        plan, ours, added = self._plan, self._ours.party.fights, self._added.party
        known = {*map(_party_digest, ours.values())}
        for key, fight in self._theirs.party.fights.items():
            if (mark := _party_digest(fight)) in known:
                continue
            was_restored, title = plan.was_restored(mark), storable_text(fight.title)
            seated = replace(fight, seats=tuple(map(self._with_path_here, fight.seats)))
            if key not in ours:
                added.fights[key] = seated
                plan.summary.add(Kind.PARTY, title)
            elif not was_restored:
                added.fights[mark] = replace(seated, name=name_of_copy(title))
                plan.summary.add(Kind.COPIED, title)
        added.shown = self._theirs.party.shown if added.fights else ""

    def _with_path_here(self, seat: Seat) -> Seat:
        if seat.kept is not None or (path := self._characters.get(seat.id)) is None:
            return seat
        is_ours = self._library.holds(path)
        return replace(seat, path=path.name if is_ours else to_stored(self._plan.data, path))

    def _add_prepared(self) -> None:
        pairs = zip(self._ours.prepared.prepared, self._theirs.prepared.prepared, strict=True)
        self._added.prepared.prepared = Prepared(*(self._new_rows(*pair) for pair in pairs))

    def _new_rows(self, ours: tuple[Row, ...], theirs: tuple[Row, ...]) -> tuple[Row, ...]:
        known, names, new = {*map(_json_digest, ours)}, {*map(_row_name, ours)}, []
        for row in theirs:
            if (mark := _json_digest(row)) in known:
                continue
            if not (self._plan.was_restored(mark) and _row_name(row) in names):
                new.append(row)
                self._plan.summary.add(Kind.PREPARED, _row_name(row))
        return tuple(new)

    def _add_rolls(self) -> None:
        """The backup's latest rolls join the log while it has room. The rest go to the evenings."""
        plan, ours, theirs = self._plan, self._ours.log, self._theirs.log
        days = theirs.evenings.days() | {entry.evening for entry in theirs.entries}
        known, older = [*ours.entries], list[LogEntry]()
        for day in counted(tr("Comparing…"), sorted(days), plan.progress):
            known += ours.evenings.read(day)[0]
            entries, faults = theirs.evenings.read(day)
            older += entries
            if faults:
                self._keep_damaged(theirs.evenings.path(day))
        latest = new_rolls(known, theirs.entries)
        room = MOST_ENTRIES - len(ours.entries)
        self._added.log.entries = latest[:room]
        self._added.log.history = theirs.history if latest else []
        # What `theirs.entries` has matched of ours cannot also match an older roll.
        older = new_rolls(new_rolls(theirs.entries, known), older)
        self._older_rolls = [*older, *reversed(latest[room:])]
        for _ in chain(latest, older):
            plan.summary.add(Kind.ROLL)

    def _keep_damaged(self, evening: Path) -> None:
        plan, content = self._plan, evening.read_bytes()
        if digest(content) not in plan.digests_in(plan.data.evenings):
            plan.add(plan.data.evenings / f"{evening.name}.damaged", content)
            plan.summary.add(Kind.OTHER)

    def _add_settings(self) -> None:
        """A setting that has been made on this computer stays."""
        ours, theirs, added = self._ours.settings, self._theirs.settings, self._added.settings
        for key in theirs.stored_keys - ours.stored_keys - _OWN_SETTINGS:
            added[key] = theirs[key]
            self._plan.summary.add(Kind.SETTING)
        last = self._characters.get(theirs["last_id"]) if theirs["last_id"] else None
        if last and self._library.holds(last) and "last_character" not in ours.stored_keys:
            added["last_character"], added["last_id"] = str(last), theirs["last_id"]


def _json_digest(document: Values) -> str:
    return digest(json.dumps(document, sort_keys=True).encode())


def _party_digest(fight: Fight) -> str:
    """Where a member's file is, and its last known name, differ between computers."""
    seats = tuple(replace(seat, path="", name="") for seat in fight.seats)
    return _json_digest(fight_to_json(replace(fight, seats=seats)))


def _row_name(row: Row) -> str:
    return name_of(values if isinstance(values := row.get("values"), Mapping) else row)
