"""Checks each HTTP request, and answers all but those that open a page's WebSocket."""

import asyncio
import re
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import parse_qsl, quote

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from sheetapp import languages
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.disk.file_names import safe_stem
from sheetapp.web import downloads, limits, pdf_process, static
from sheetapp.web.addresses import Names
from sheetapp.web.bridge import Bridge
from sheetapp.web.links import Link
from sheetapp.web.shared_table import NO_SUCH_LINK, SharedTable
from sheetapp.web.static import StaticFile

TOO_FAST = tr("That was too much at once. Wait a moment.")
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{style}; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class _Refusal(Exception):
    def __init__(self, status: HTTPStatus, text: Text) -> None:
        self.status, self.text = status, text


def token_of(request: Request) -> str:
    return request.path.partition("?")[0].removeprefix("/").partition("/")[0]


def language_of(request: Request) -> str:
    accepted = re.findall(r"[A-Za-z-]{2,}", _header(request, "Accept-Language")[:200])
    return languages.closest(accepted) or languages.ENGLISH


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


class Requests:
    def __init__(self, table: SharedTable, names: Names, bridge: Bridge, catalog: Catalog) -> None:
        self._table, self._names, self._bridge, self._catalog = table, names, bridge, catalog
        self._one_pdf_at_a_time = asyncio.Lock()
        self._allowance = lru_cache(maxsize=1_024)(
            lambda _address, _link: limits.Allowance(
                limits.REQUESTS_A_SECOND, limits.REQUESTS_AT_ONCE
            )
        )

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        try:
            response = await self._answer(connection, request)
        except _Refusal as refusal:
            is_for_a_person = "text/html" in _header(request, "Accept")
            text = static.refusal(refusal.text, language_of(request), as_page=is_for_a_person)
            response = _response(request, text, refusal.status)
        if response:
            # websockets drops the connection when the buffer is below its limit, so 0 sends it all.
            connection.transport.set_write_buffer_limits(0)
        return response

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        path, _, query = request.path.partition("?")
        token, name = token_of(request), path.removeprefix("/").partition("/")[2]
        self._check_names(connection, request, needs_origin=name == "socket")
        link = self._table.links.get(token)
        cost = limits.REQUESTS_FOR_A_PDF if name == "sheet.pdf" else 1
        if not self._allowance(connection.remote_address[0], link and token).take(cost):
            raise _Refusal(HTTPStatus.TOO_MANY_REQUESTS, TOO_FAST)
        if link is None:
            raise _Refusal(HTTPStatus.NOT_FOUND, NO_SUCH_LINK)
        if path == f"/{token}":
            # The page loads its files by relative addresses, which need the trailing slash.
            moved = _response(request, StaticFile("text/plain", b""), HTTPStatus.FOUND)
            moved.headers["Location"] = f"{token}/"
            return moved
        if name == "socket":
            return None
        if name == "sheet.pdf":
            return await self._pdf(request, link, dict(parse_qsl(query)))
        if not name:
            return _response(request, static.index(language_of(request), self._names.local_origin))
        file = static.files().get(name)
        if name.startswith("face/"):
            face = name.removeprefix("face/")
            file = await self._bridge.call(lambda: downloads.portrait(self._table.public, face))
        if file is None:
            raise _Refusal(HTTPStatus.NOT_FOUND, tr("That is not on offer."))
        return _response(request, file)

    def _check_names(
        self, connection: ServerConnection, request: Request, needs_origin: bool
    ) -> None:
        host, origin = _header(request, "Host"), _header(request, "Origin")
        is_own = _HOST.fullmatch(host) and self._names.is_own_host(
            host, connection.local_address[0]
        )
        if not is_own or ((origin or needs_origin) and not self._names.is_own_origin(origin, host)):
            raise _Refusal(
                HTTPStatus.FORBIDDEN,
                tr(
                    "The table does not answer under this name. "
                    "The GM can give it as the outside address."
                ),
            )

    async def _pdf(self, request: Request, link: Link, choices: dict[str, str]) -> Response:
        if link.character is None:
            raise _Refusal(HTTPStatus.NOT_FOUND, tr("That is not on offer."))
        party, character = self._table.party, link.character
        language = languages.closest([choices.get("language", "")]) or language_of(request)
        try:
            async with asyncio.timeout(limits.SECONDS_FOR_A_PDF), self._one_pdf_at_a_time:
                source, options = await self._bridge.call(
                    lambda: pdf_process.export_input(
                        party.sheet_of(character), choices, self._catalog
                    )
                )
                data = await pdf_process.make_pdf(source, options, language)
        except Problem as problem:
            raise _Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, problem.text) from None
        except TimeoutError:
            text = tr("This PDF takes too long. Leave out the journal, or ask the GM to export it.")
            raise _Refusal(HTTPStatus.SERVICE_UNAVAILABLE, text) from None
        response = _response(request, StaticFile("application/pdf", data))
        name = quote(safe_stem(str(character.title)), safe="")
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}.pdf"
        return response


def _response(request: Request, file: StaticFile, status: HTTPStatus = HTTPStatus.OK) -> Response:
    is_zipped = file.zipped and "gzip" in _header(request, "Accept-Encoding")
    body, host = file.zipped if is_zipped else file.data, _header(request, "Host")
    # An older Safari does not count a page's own socket as 'self'.
    sockets = f" ws://{host} wss://{host}" if status.value == 200 and "[" not in host else ""
    style = f" '{file.style_hash}'" if file.style_hash else ""
    headers = Headers(
        {
            "Content-Type": file.kind,
            "Content-Length": str(len(body)),
            "Connection": "close",
            "Cache-Control": "private, max-age=86400" if file.is_cacheable else "no-store",
            "Content-Security-Policy": _CONTENT_SECURITY_POLICY.format(
                sockets=sockets, style=style
            ),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    )
    if is_zipped:
        headers["Content-Encoding"] = "gzip"
    return Response(status.value, status.phrase, headers, body)
