"""The party's latest group test: how each member did, and who is still to throw."""

from collections.abc import Mapping

from msgspec import Struct

from sheetapp.model.party.group_tests import GroupTest, Result
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.history import Step
from sheetapp.storage.app_files.log_entries import LogEntry


class AskedTest(Struct, frozen=True):
    """It is outside the undo histories, because it follows the steps of several players."""

    test: GroupTest
    summary: ActiveRoll
    """The group's roll, whose result is rewritten as the answers come in."""
    step: Step
    asked: tuple[str, ...]
    """The seats that were asked to throw their own."""
    results: Mapping[str, Result]
    answers: Mapping[str, int]
    """The number of the roll with which each asked seat has answered, even if undone since."""
    is_open: bool = True
    earlier_entry: LogEntry | None = None
    """For a test from before a restart, its entry in the log, which has no number yet."""

    @property
    def is_undone(self) -> bool:
        return self.step.is_undone or self.step.is_cancelled

    @property
    def waiting(self) -> list[str]:
        is_open = self.is_open and not self.is_undone
        return [seat for seat in self.asked if is_open and seat not in self.results]

    @property
    def failed(self) -> list[str]:
        results = {} if self.is_undone else self.results
        return [seat for seat, result in results.items() if result.passed is False]
