"""One browser tab's WebSocket: it passes taps to the table, and sends back changed parts."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection

from sheetapp import languages
from sheetapp.i18n import Problem
from sheetapp.web import limits
from sheetapp.web.bridge import Bridge
from sheetapp.web.links import BrowserTab, PageUpdate
from sheetapp.web.messages import Hello, Tapped, read_message
from sheetapp.web.requests import TOO_FAST, language_of, token_of
from sheetapp.web.shared_table import SharedTable

_COSTLY_SECONDS = 0.02
_T = TypeVar("_T")


class Connection:
    def __init__(self, table: SharedTable, bridge: Bridge, socket: ServerConnection) -> None:
        assert socket.request is not None
        self._table, self._bridge, self._socket = table, bridge, socket
        self._token, self._language = token_of(socket.request), language_of(socket.request)
        self._loop, self._must_send = asyncio.get_running_loop(), asyncio.Event()
        self._frame: PageUpdate | None = None
        self._end_reason: str | None = None
        self._paused_until = 0.0

    def show(self, frame: PageUpdate) -> None:
        """Only the latest update is kept, so nothing piles up for a slow phone."""
        self._frame = frame
        self._wake()

    def end(self, reason: str) -> None:
        self._end_reason = reason
        self._wake()

    def _wake(self) -> None:
        # The loop is closed if the server has stopped.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._must_send.set)

    async def run(self) -> None:
        sending, page = asyncio.create_task(self._send()), None
        try:
            first = await asyncio.wait_for(self._socket.recv(), limits.SECONDS_FOR_A_REQUEST)
            connect = partial(self._table.connect, self._token, read_message(first, Hello), self)
            page = await self._call_throttled(connect)
            await self._receive(page)
        except Problem as problem:
            with languages.speaking(self._language):
                self.end(str(problem.text))
            await asyncio.wait([sending], timeout=limits.SECONDS_FOR_A_REQUEST)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            sending.cancel()
            if page:
                self._bridge.post(partial(self._table.disconnect, page, self))

    async def _receive(self, page: BrowserTab) -> None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        async for message in self._socket:
            if not allowance.take():
                raise Problem(TOO_FAST)
            if message:
                tapped = read_message(message, Tapped)
                await self._call_throttled(
                    partial(self._table.handle_tap, self._token, page, tapped)
                )
            else:
                # An empty message is the page's ping: JavaScript cannot see the protocol's own.
                await self._socket.send("")

    async def _call_throttled(self, work: Callable[[], _T]) -> _T:
        """Runs `work` in the app's thread. A connection gets at most a quarter of its time."""
        await asyncio.sleep(max(0, self._paused_until - time.monotonic()))

        def timed() -> _T:
            start = time.monotonic()
            try:
                return work()
            finally:
                if (cost := time.monotonic() - start) > _COSTLY_SECONDS:
                    self._paused_until = start + cost + 3 * (cost - _COSTLY_SECONDS)

        return await self._bridge.call(timed)

    async def _send(self) -> None:
        sent: PageUpdate | None = None
        with suppress(ConnectionClosed):
            while await self._must_send.wait():
                self._must_send.clear()
                if self._end_reason is not None:
                    await self._socket.send(json.dumps({"end": self._end_reason}))
                    await self._socket.close(CloseCode.POLICY_VIOLATION)
                    return
                if (frame := self._frame) and frame != sent:
                    text, sent = difference(sent, frame), frame
                    await self._socket.send(text, text=True)


def difference(old: PageUpdate | None, new: PageUpdate) -> bytes:
    known = old.parts if old else {}
    changed = {
        name: msgspec.Raw(part) for name, part in new.parts.items() if known.get(name) != part
    }
    gone = [name for name in known if name not in new.parts]
    return msgspec.json.encode({**new._asdict(), "parts": changed, "gone": gone})
