"""A past evening's rolls, as a text file."""

from datetime import date
from pathlib import Path

from sheetapp.i18n import joined, tr, trn
from sheetapp.play.files.workspace import Workspace
from sheetapp.play.log_filters import LogFilter, filtered
from sheetapp.storage.disk.files import write_atomic


def evenings(workspace: Workspace) -> list[date]:
    """The evenings that have logged rolls, the latest first."""
    logged = {entry.evening for entry in workspace.session.log.entries}
    return sorted(logged | workspace.stores.log.evenings.days(), reverse=True)


def save_evening(workspace: Workspace, evening: date, chosen: LogFilter, path: Path) -> None:
    session, notices = workspace.session, workspace.stores.notices
    earlier, faults = workspace.stores.log.evenings.read(evening)
    logged = [entry for entry in reversed(session.log.entries) if entry.evening == evening]
    rolls = filtered(session, earlier + logged, chosen)
    heading = joined(" · ", [tr("Rolls of {date}", date=evening.isoformat()), chosen.label])
    lines = [str(heading), "", *(entry.plain_text for entry in rolls), ""]
    write_atomic(path, "\n".join(lines).encode(errors="replace"))
    notices.say(
        trn("Saved {n} roll in {path}", "Saved {n} rolls in {path}", len(rolls), path=str(path))
    )
    if faults:
        notices.warn(joined("\n", [fault.text for fault in faults[:5]]))
