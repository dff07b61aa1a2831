"""Reviewing a game file: all of its mistakes, or else what will not play as it was meant to."""

from collections.abc import Iterable
from functools import lru_cache

from sheetapp.homebrew.checking import readings
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.review.findings import Finding, Report
from sheetapp.homebrew.source.document import read_document
from sheetapp.homebrew.source.node import Mistake


@lru_cache(maxsize=4)
def review(source: str) -> Report:
    try:
        top = read_document(source, "", str)
    except Mistake as mistake:
        return Report(None, (_finding(mistake),))
    top.file.is_strict = True
    found = list(readings(top, source))
    if isinstance(found[0], Reading):
        return Report(found[0].game)
    return Report(None, _by_line(_finding(each) for each in found if isinstance(each, Mistake)))


def _finding(mistake: Mistake) -> Finding:
    return Finding(mistake.path, mistake.line, mistake.cause)


def _by_line(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    distinct = {(each.line, each.path, each.text): each for each in findings}
    return tuple(sorted(distinct.values(), key=lambda each: each.line))
