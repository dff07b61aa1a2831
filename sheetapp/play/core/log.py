"""The table's latest rolls."""

from collections.abc import Sequence

from sheetapp.storage.app_files.log_entries import MOST_ENTRIES, LogEntry

_MOST_NOTATIONS = 50


class Log:
    """`entries` has the latest first; `notations` are those that were typed, the latest last."""

    def __init__(self, entries: Sequence[LogEntry] = (), notations: Sequence[str] = ()) -> None:
        self.notations = list(notations)
        self._numbered = [(0, entry) for entry in entries]
        self.pushed_out: list[LogEntry] = []
        """Entries that no longer fit, the earliest first, until they are archived."""
        self._cleared: list[tuple[int, LogEntry]] = []

    @property
    def entries(self) -> list[LogEntry]:
        return [entry for _, entry in self._numbered]

    @property
    def recent(self) -> dict[int, LogEntry]:
        """The entries made since the app started, which can still change, by roll number."""
        return {number: entry for number, entry in self._numbered if number}

    def add(self, number: int, entry: LogEntry) -> None:
        self._hold([(number, entry), *self._numbered])

    def replace(self, number: int, entry: LogEntry) -> None:
        for rolls in (self._numbered, self._cleared):
            rolls[:] = [(own, entry if own == number else old) for own, old in rolls]

    def give_number(self, entry: LogEntry, number: int) -> None:
        """Lets an entry from an earlier run be replaced."""
        for rolls in (self._numbered, self._cleared):
            rolls[:] = [(number if old is entry else own, old) for own, old in rolls]

    def clear(self) -> None:
        self._numbered, self._cleared = [], self._numbered

    def bring_back(self) -> None:
        self._hold([*self._numbered, *self._cleared])
        self._cleared = []

    def merge(self, entries: Sequence[LogEntry]) -> None:
        """Adds rolls from elsewhere, each in its place by time."""
        rolls = [*self._numbered, *((0, entry) for entry in entries)]
        self._hold(sorted(rolls, key=lambda roll: roll[1].time.isoformat(), reverse=True))

    def _hold(self, rolls: list[tuple[int, LogEntry]]) -> None:
        self._numbered = rolls[:MOST_ENTRIES]
        self.pushed_out += [entry for _, entry in reversed(rolls[MOST_ENTRIES:])]

    def count_rolls_by(self, character_id: str) -> int:
        return sum(entry.character_id == character_id for _, entry in self._numbered)

    def remember(self, notation: str) -> None:
        others = (each for each in self.notations if each != notation)
        self.notations = [*others, notation][-_MOST_NOTATIONS:]
