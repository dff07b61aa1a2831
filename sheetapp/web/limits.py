"""The server's limits on sizes, rates and connections."""

import time
from collections.abc import Callable

LARGEST_MESSAGE = 2 * 1024 * 1024
"""Enough for an edit of the longest notes, which holds the old text and the new."""
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 60
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 100, 1_000
"""For each pair of address and link, because a tunnel gives all its phones one address."""
REQUESTS_FOR_A_PDF = 300
MOST_PAGES_OF_A_SEAT = 12
MOST_WATCHING = 100
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 400, 160
SECONDS_FOR_A_REQUEST = 30
SECONDS_FOR_A_PDF = 25


class Allowance:
    """A token bucket: it refills by `a_second` each second, up to `at_once`."""

    def __init__(
        self, a_second: int, at_once: int, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate, self._most, self._now = a_second, at_once, now
        self._left, self._time = float(at_once), now()

    def take(self, amount: int = 1) -> bool:
        before, self._time = self._time, self._now()
        self._left = min(self._most, self._left + (self._time - before) * self._rate)
        if self._left < amount:
            return False
        self._left -= amount
        return True
