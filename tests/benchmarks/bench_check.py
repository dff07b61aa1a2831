"""Checking each bundled game file: reading it, and looking for its warnings."""

import statistics
from time import perf_counter

from sheetapp.homebrew.review import review
from sheetapp.homebrew.review.reasoning import terms
from tests.support import CATALOG


def milliseconds(source):
    for cached in (review, terms.within, terms._values):
        cached.cache_clear()
    start = perf_counter()
    review(source)
    return (perf_counter() - start) * 1000


def measure():
    rows = []
    for game in (each for each in CATALOG if each.source):
        median = statistics.median(milliseconds(game.source) for _ in range(11))
        rows.append((f"Check {game.name}", f"{median:.0f} ms", "100 ms"))
    return rows
