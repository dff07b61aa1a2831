"""What is in the library, read a little at a time so that no launch waits for it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from time import perf_counter

from msgspec import Struct

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.stores import Stores
from sheetapp.storage.characters.library import Stamp
from sheetapp.storage.disk.files import Missing
from sheetapp.structs import replace
from sheetapp.view.sheet.search import SearchedText, contents, searchable

_SLICE_SECONDS = 0.008


class Summary(Struct, frozen=True):
    id: str
    name: Text
    detail: Text
    searched: str
    """The name, game and subtitle, normalised for searching and sorting."""
    portrait: int = 0
    """Changes when the portrait does, and is 0 when there is none."""
    readable: bool = True
    games: tuple[str, ...] = ()
    """The ids of the games that it has a sheet for."""
    contents: SearchedText = SearchedText()

    def found_in(self, wanted: Iterable[str]) -> Text:
        """The part of the sheet that holds the first search word not found in `searched`."""
        return next((self.contents.place_of(w) for w in wanted if w not in self.searched), "")

    @classmethod
    def of(cls, sheet: Sheet) -> Summary:
        return replace(cls.briefly(sheet), contents=contents(sheet))

    @classmethod
    def briefly(cls, sheet: Sheet) -> Summary:
        """A summary without `contents`, which is too slow to rebuild at each edit."""
        game = sheet.game
        health = sheet.gauge(game.health) if game.health else ""
        words = [sheet.title, game.name, game.short_name, *(sheet[k] for k in game.layout.subtitle)]
        return cls(
            sheet.character.id,
            sheet.title,
            joined(" · ", [game.short_name, health]),
            searchable(" ".join(map(str, words))),
            hash(sheet["portrait"]) if sheet["portrait"] else 0,
            games=(game.id, *sheet.character.other_sheets),
        )


# Each save lists the open characters anew, and most of them are as they were.
summary_of_open = lru_cache(maxsize=256)(Summary.of)


class Listing:
    def __init__(self, stores: Stores) -> None:
        self.summaries: dict[Path, Summary] = {}
        self._stores = stores
        self._stamps: dict[Path, Stamp] = {}
        self._unread: dict[Path, Stamp] = {}
        self._timer = stores.make_timer(self._read_some)
        self._named: set[Path] = set()
        self._swept = False

    def rescan(self) -> None:
        library, notices = self._stores.library, self._stores.notices
        if not self._swept:
            self._stores.sweep()
            self._swept = True
        try:
            stamps = library.stamps()
            notices.withdraw(self)
        except Problem as problem:
            stamps = {}
            text = tr("The library cannot be listed. {problem}.", problem=problem.text)
            remedies = [Remedy(tr("Try Again"), self.rescan)]
            if isinstance(problem, Missing) and library.folder.is_dir():
                remedies.append(Remedy(tr("Use the Empty Folder"), self._use_empty_folder))
            notices.complain(text, *remedies, key=self)
        gone = self._stamps.keys() - stamps.keys()
        for path in gone:
            self.forget(path)
        self._unread = {p: stamp for p, stamp in stamps.items() if stamp != self._stamps.get(p)}
        if gone or self._unread:
            self._read_some()

    def note_saved(self, path: Path, sheet: Sheet) -> None:
        """Updates the summary of a file that was just saved, without reading it back."""
        if path in self.summaries:
            with suppress(OSError):
                status = path.stat()
                self._stamps[path] = status.st_mtime_ns, status.st_size
                self.summaries[path] = summary_of_open(sheet)

    def forget(self, path: Path) -> None:
        for known in (self._stamps, self._unread, self.summaries):
            known.pop(path, None)

    def forget_all(self) -> None:
        """Makes the next scan read every file again."""
        self._stamps = dict.fromkeys(self._stamps, (0, 0))

    def complete(self) -> dict[Path, Summary]:
        """Reads all remaining files at once, and returns every summary."""
        self.rescan()
        while self._unread:
            self._read_some()
        return self.summaries

    def _read_some(self) -> None:
        first = not self.summaries
        deadline = perf_counter() + _SLICE_SECONDS
        while self._unread and perf_counter() < deadline:
            path, stamp = self._unread.popitem()
            self._stamps[path] = stamp
            self.summaries[path] = self._summary(path)
        if self._unread:
            self._timer.start(0)
        else:
            self._name_conflict_copies()
        if first or not self._unread:
            self._stores.events.emit(Topic.LIBRARY)

    def _use_empty_folder(self) -> None:
        self._stores.library.mark()
        self.rescan()

    def _name_conflict_copies(self) -> None:
        originals: dict[str, Path] = {}
        for path in sorted(self.summaries, key=lambda path: len(path.name)):
            summary = self.summaries[path]
            original = originals.setdefault(summary.id, path)
            adds_to_name = path != original and path.stem.startswith(original.stem)
            if summary.id and adds_to_name and path not in self._named:
                self._named.add(path)
                text = tr(
                    "{copy} is a second version of {name}, such as a sync tool leaves after a "
                    "conflict. Both are in the list: delete the one that you do not need.",
                    copy=path.name,
                    name=original.name,
                )
                self._stores.notices.warn(text)

    def _summary(self, path: Path) -> Summary:
        try:
            return Summary.of(self._stores.catalog.sheet(self._stores.read(path)))
        except Problem:
            return Summary(
                "", path.stem, tr("Cannot be read"), searchable(path.stem), readable=False
            )
