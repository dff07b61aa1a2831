"""The HTTP and WebSocket server. It has its own thread; commands run in the app's."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from websockets.asyncio.server import ServerConnection, serve

from sheetapp.web import limits
from sheetapp.web.requests import Requests

# A private logger that is switched off, because a request's path holds a secret token.
_SILENT = logging.Logger("sheetapp.web", logging.CRITICAL + 1)


class Server:
    def __init__(
        self,
        listener: socket.socket,
        requests: Requests,
        handler: Callable[[ServerConnection], Awaitable[None]],
    ) -> None:
        self._listener, self._requests, self._handler = listener, requests, handler
        self._stopped: Future[None] = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set_result(None)
        self._thread.join()

    async def _serve(self) -> None:
        addresses: dict[ServerConnection, str] = {}

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                own = addresses[self] = (self.remote_address or [""])[0]
                alike = sum(each == own for each in addresses.values())
                if len(addresses) > limits.MOST_CONNECTIONS or alike > limits.MOST_FROM_ONE_ADDRESS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                del addresses[self]
                super().connection_lost(exc)

        server = await serve(
            self._handler,
            sock=self._listener,
            process_request=self._requests.answer,
            create_connection=Counted,
            compression=None,
            server_header=None,
            open_timeout=limits.SECONDS_FOR_A_REQUEST,
            max_size=limits.LARGEST_MESSAGE,
            max_queue=4,
            logger=_SILENT,
        )
        await asyncio.wrap_future(self._stopped)
        # Stop accepting first: a connection accepted while the server closes would stay open.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().remove_reader(self._listener)
        await asyncio.sleep(0.01)
        # websockets' own close would deadlock: it waits for handlers, which wait for the app.
        server.server.close()
        while addresses:
            for each in list(addresses):
                each.transport.abort()
            await asyncio.sleep(0)
