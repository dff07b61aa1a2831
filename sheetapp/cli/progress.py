"""The line of a terminal that shows the progress of long work. Ctrl+C cancels the work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from sheetapp.i18n import Problem, Text
from sheetapp.storage.progress import NOTHING_HAS_CHANGED, Progress

SECONDS_BETWEEN_LINES = 0.3
_LINE_WIDTH = 60


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """For work that changes nothing unless it is finished. A pipe gets no progress."""
    due, has_shown = monotonic() + SECONDS_BETWEEN_LINES, False

    def progress(step: Text, done: int, total: int) -> None:
        nonlocal due, has_shown
        if monotonic() >= due and sys.stderr and sys.stderr.isatty():
            _rewrite_line(f"{step} {100 * done // max(1, total)}%")
            due, has_shown = monotonic() + SECONDS_BETWEEN_LINES, True

    try:
        yield progress
    except KeyboardInterrupt:
        raise Problem(NOTHING_HAS_CHANGED) from None
    finally:
        if has_shown:
            _rewrite_line("")


def _rewrite_line(text: str) -> None:
    print(f"{text:{_LINE_WIDTH}}", end="\r", file=sys.stderr, flush=True)
