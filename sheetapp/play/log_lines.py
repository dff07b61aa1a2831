"""A roll in the log: its one line, and what opening the line shows."""

from msgspec import Struct

from sheetapp.i18n import Text, joined
from sheetapp.storage.app_files.log_entries import LogEntry, tag_text

_MOST_STEPS = 40


class LogLine(Struct, frozen=True):
    lead: Text
    """Who rolled. Where that needs no saying, what was rolled."""
    detail: Text
    tags: Text
    headline: Text
    tone: str
    is_void: bool


def log_line(entry: LogEntry, names_roller: bool = True) -> LogLine:
    is_void = bool(entry.tags & {"undone", "abandoned"})
    lead, detail = (entry.who, entry.title) if names_roller and entry.who else (entry.title, "")
    tone = "quiet" if is_void else entry.tone
    return LogLine(lead, detail, tag_text(entry.tags), entry.headline, tone, is_void)


def working_lines(entry: LogEntry) -> list[Text]:
    return [*entry.lines[:_MOST_STEPS], *(["…"] if entry.lines[_MOST_STEPS:] else [])]


def byline(entry: LogEntry) -> Text:
    return joined(" · ", [f"{entry.time:%H:%M}", entry.who, entry.title])
