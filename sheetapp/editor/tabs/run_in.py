"""Gives each result a line of its own, where a one-page game prints "1. Fez 2. Crown 3. Cap"."""

import re
from itertools import pairwise

_MARK = re.compile(
    r"(?<!\S)(?P<low>[0-9]{1,3})(?:[-–](?P<high>[0-9]{1,3})|\+)?(?P<sign>[.):]?) (?=\S)"
)


def with_lines_broken(text: str) -> str:
    """One line with no numbers is broken at its commas. Any other text stays as it is."""
    if "\t" in text:
        return text
    marks = _marks_in_order(text)
    cuts = [each.start() for each in marks if not _starts_line(each)]
    if marks[2:] and cuts:
        pieces = (text[start:end] for start, end in pairwise([0, *cuts, None]))
        return "\n".join(each.rstrip(" ,;·•|") for each in pieces)
    return text if "\n" in text.strip() or _MARK.match(text) else re.sub("[,;]", "\n", text)


def _starts_line(mark: re.Match[str]) -> bool:
    return mark.start() == 0 or mark.string[mark.start() - 1] == "\n"


def _marks_in_order(text: str) -> list[re.Match[str]]:
    marks, is_one_line = [*_MARK.finditer(text)], "\n" not in text.strip()
    # A result may hold a number too. The one that is due then starts a line.
    leading = {each["low"] for each in marks if _starts_line(each)}
    found: list[re.Match[str]] = []
    for mark in marks:
        is_inside = mark["low"] in leading and not _starts_line(mark)
        if (mark["sign"] or is_one_line) and not is_inside and _follows(mark, found):
            found.append(mark)
    return found


def _follows(mark: re.Match[str], found: list[re.Match[str]]) -> bool:
    """A table starts at 1, on 2d6 at 2, and on d66 at 11, where 21 also follows 16."""
    if not found:
        return int(mark["low"]) in (1, 2, 11)
    last = int(found[-1]["high"] or found[-1]["low"])
    due = last + 1, last + 5 if last > 10 and last % 10 == 6 else None
    return int(mark["low"]) in due and mark["sign"] == found[0]["sign"]
