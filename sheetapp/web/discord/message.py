"""Wording a log entry as a Discord message."""

import re
from typing import NamedTuple

from sheetapp.i18n import Text, joined
from sheetapp.model.values.fields import without_controls
from sheetapp.storage.app_files.log_entries import LogEntry, tag_text

_LONGEST, _LONGEST_NAME = 2_000, 80
_LONGEST_LINE = 300
_REFUSED_IN_A_NAME = re.compile(r"clyde|discord|[@#:]|```|^(everyone|here)$", re.IGNORECASE)


class Post(NamedTuple):
    name: str
    content: str


def post_of(entry: LogEntry) -> Post:
    who = _one_line(entry.who)
    # Discord drops what does not show, and may find a name empty, or another, after that.
    is_usable = who.isprintable() and any(map(str.isalnum, who)) and _length(who) <= _LONGEST_NAME
    name = who if is_usable and not _REFUSED_IN_A_NAME.search(who) else ""
    what = joined(
        " · ", ["" if name else who[:_LONGEST_NAME], _one_line(entry.title)[:_LONGEST_NAME]]
    )
    mark = "~~" if entry.tags & {"undone", "abandoned"} else "**"
    content = mark + _escaped(joined(": ", filter(str, [what, entry.headline]))) + mark
    if entry.tags:
        content += f" *{_escaped(tag_text(entry.tags))}*"
    for line in filter(None, map(_escaped, entry.details)):
        if _length(f"{content}\n> {line}\n> …") > _LONGEST:
            content += "\n> …"
            break
        content += f"\n> {line}"
    return Post(name or "Sheetapp", content)


def _one_line(text: Text) -> str:
    return " ".join(without_controls(str(text)).split())


def _escaped(text: Text) -> str:
    """A backslash makes any sign plain, so that nothing is Markdown, a mention or a link."""
    line = _one_line(text)
    line = line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", line)


def _length(text: str) -> int:
    """In UTF-16's units, the stricter of the two ways to count."""
    return len(text.encode("utf-16-le", "replace")) // 2
