"""Posts to one webhook in a thread of its own: in order, and no faster than Discord allows."""

import time
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Event, Lock, Thread
from typing import NamedTuple

from sheetapp.i18n import Problem, tr
from sheetapp.web.discord import api
from sheetapp.web.discord.message import Post
from sheetapp.web.discord.webhook import Webhook

_MOST_TRIES = 5


class Failure(NamedTuple):
    webhook: Webhook
    rolls: tuple[int, ...]
    problem: Problem


class Channel:
    def __init__(self, webhook: Webhook, failures: SimpleQueue[Failure]) -> None:
        self._webhook, self._failures = webhook, failures
        self._queued: dict[int, Post] = {}
        self._message_ids: dict[int, str] = {}
        self._lock = Lock()
        self._thread: Thread | None = None
        self._next_request_at = 0.0
        self._closed = Event()

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def post(self, roll: int, post: Post) -> None:
        """Queues a post. It replaces the roll's earlier one, whether that was sent or waits."""
        with self._lock:
            self._queued[roll] = post
            if self._thread is None:
                self._thread = Thread(target=self._work, daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Nothing more is sent, not even a roll that waits out a rate limit."""
        self._closed.set()

    def finish(self, seconds: float) -> None:
        if thread := self._thread:
            thread.join(seconds)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._queued:
                    self._thread = None
                    return
                post = self._queued.pop(roll := next(iter(self._queued)))
            try:
                self._send(roll, post)
            except Problem as problem:
                # The rest of the queue is dropped too: each post would fail after the same wait.
                with self._lock:
                    dropped, self._queued = self._queued, {}
                self._failures.put(Failure(self._webhook, (roll, *dropped), problem))
                if isinstance(problem, api.WebhookGone):
                    self.close()

    def _send(self, roll: int, post: Post) -> None:
        for _ in range(_MOST_TRIES):
            if self._closed.wait(min(self._next_request_at - time.monotonic(), TIMEOUT_MAX)):
                return
            with self._lock:
                # The roll may have been amended or undone during the wait.
                post = self._queued.pop(roll, post)
            reply = api.send(self._webhook, post, self._message_ids.get(roll, ""))
            self._message_ids[roll] = reply.message_id
            self._next_request_at = time.monotonic() + reply.wait
            if not reply.must_repeat:
                return
        raise Problem(tr("Discord answered with error {status}.", status=429))
