"""One request to Discord."""

import json
import ssl
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib import request
from urllib.parse import urlencode

import truststore

from sheetapp import __version__
from sheetapp.i18n import Problem, tr
from sheetapp.web.discord.message import Post
from sheetapp.web.discord.webhook import Webhook

API = "https://discord.com/api/v10"
_SUPPRESS_EMBEDS = 1 << 2
# Discord requires this form, with a URL. Sheetapp has no site, so it gives a reserved name.
_USER_AGENT = f"DiscordBot (https://sheetapp.invalid, {__version__})"
_TIMEOUT_SECONDS = 15
_UNKNOWN_MESSAGE, _UNKNOWN_CHANNEL, _NEEDS_A_THREAD = 10008, 10003, 220001
_THREAD_IS_CLOSED = 50083, 160005


class WebhookGone(Problem):
    """The webhook no longer exists. Discord bans clients that keep using such a one."""


class Reply(NamedTuple):
    message_id: str
    wait: float
    """The seconds to wait before the next request."""
    must_repeat: bool = False


class _AnyStatus(request.HTTPErrorProcessor):
    """Returns every response as it is, so that no redirect carries the token elsewhere."""

    def http_response(self, request: request.Request, response: Any) -> Any:
        return response

    https_response = http_response


def send(webhook: Webhook, post: Post, message_id: str) -> Reply:
    """Posts, or edits the message `message_id`. Its Problems never quote the secret address."""
    body: dict[str, object] = {
        "content": post.content,
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    query = {"thread_id": webhook.thread} if webhook.thread else {}
    address = f"{API}/webhooks/{webhook.id}/{webhook.token}"
    if message_id:
        address += f"/messages/{message_id}"
    else:
        # Only with `wait` does Discord return the message's id, or report a failure.
        query["wait"], body["username"] = "true", post.name
    headers = {"Content-Type": "application/json", "User-Agent": _USER_AGENT}
    method = "PATCH" if message_id else "POST"
    asked = request.Request(
        f"{address}?{urlencode(query)}", json.dumps(body).encode(), headers, method=method
    )
    secure = request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    try:
        with request.build_opener(secure, _AnyStatus).open(asked, None, _TIMEOUT_SECONDS) as got:
            return _reply(got.status, got.headers, _json_object(got.read(1 << 20)), message_id)
    except (OSError, HTTPException):
        raise Problem(tr("Discord cannot be reached.")) from None


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(data))
    except (ValueError, TypeError):
        return {}


def _seconds(value: Any) -> float:
    try:
        return max(0, float(value))
    except (ValueError, TypeError):
        return 1


def _reply(status: int, headers: Any, answer: dict[str, Any], message_id: str) -> Reply:
    code = answer.get("code")
    if status == 429:
        return Reply(
            message_id, _seconds(answer.get("retry_after") or headers["Retry-After"]), True
        )
    is_spent = headers["X-RateLimit-Remaining"] == "0"
    wait = _seconds(headers["X-RateLimit-Reset-After"]) if is_spent else 0
    if status == 200 and str(answer.get("id")).isdecimal():
        return Reply(str(answer["id"]), wait)
    if code == _UNKNOWN_MESSAGE:
        # Someone has deleted the message in Discord, so we do not post it again.
        return Reply(message_id, wait)
    if code in (_NEEDS_A_THREAD, _UNKNOWN_CHANNEL):
        raise Problem(
            tr("It needs a thread: end the address with ?thread_id= and the thread’s id.")
        )
    if code in _THREAD_IS_CLOSED:
        raise Problem(tr("The thread is closed."))
    if status in (401, 404) and code:
        raise WebhookGone(
            tr("The webhook has been deleted, or its address is wrong. Paste a new one.")
        )
    raise Problem(tr("Discord answered with error {status}.", status=status))
