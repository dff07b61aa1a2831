"""A webhook's address, as people paste it."""

import re
from dataclasses import dataclass, field

from sheetapp.i18n import Problem, tr

_ADDRESS = re.compile(
    r"(?:https?://)?(?:(?:canary|ptb|www)\.)?discord(?:app)?\.com/api(?:/v\d+)?"
    r"/webhooks/(\d{1,20})/([\w-]{1,200})(?:/slack|/github)?/?(?:\?(\S*))?",
    re.ASCII | re.IGNORECASE,
)
_THREAD = re.compile(r"thread_id=([1-9][0-9]{0,19})")
# Discord's other parameters, which do not change where a message goes.
_IGNORED = re.compile(r"(?:(?:wait|with_components)=\w*)?")


@dataclass(frozen=True)
class Webhook:
    id: str
    token: str = field(repr=False)
    thread: str = ""

    @property
    def address(self) -> str:
        thread = f"?thread_id={self.thread}" if self.thread else ""
        return f"https://discord.com/api/webhooks/{self.id}/{self.token}{thread}"


def read_webhook(text: str) -> Webhook:
    """Its Problem does not quote the text, which may be the secret with a typo in it."""
    if not (found := _ADDRESS.fullmatch(text.strip().strip("<>\"'"))):
        raise Problem(
            tr(
                "That is not the address of a webhook. It starts with {start}",
                start="https://discord.com/api/webhooks/",
            )
        )
    return Webhook(found[1], found[2], _thread_of(found[3] or ""))


def _thread_of(query: str) -> str:
    """A mistyped thread is refused, or its rolls would go to everyone in the parent channel."""
    parameters = {each for each in query.split("&") if not _IGNORED.fullmatch(each)}
    if not parameters:
        return ""
    if len(parameters) == 1 and (thread := _THREAD.fullmatch(parameters.pop())):
        return thread[1]
    raise Problem(
        tr("The end of that address names no thread. Write ?thread_id= and the thread’s number.")
    )
