"""A webhook's address, as people paste it."""

import re
from dataclasses import dataclass, field

from sheetapp.i18n import Problem, tr

_ADDRESS = re.compile(
    r"(?:https?://)?(?:(?:canary|ptb|www)\.)?discord(?:app)?\.com/api(?:/v\d+)?"
    r"/webhooks/(\d{1,20})/([\w-]{1,200})(?:/slack|/github)?/?(?:\?(\S*))?",
    re.ASCII | re.IGNORECASE,
)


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
    """The Problem does not repeat the text, which may be a secret with a slip in it."""
    if not (found := _ADDRESS.fullmatch(text.strip().strip("<>\"'"))):
        raise Problem(
            tr(
                "That is not the address of a webhook. It starts with {start}",
                start="https://discord.com/api/webhooks/",
            )
        )
    thread = re.search(r"(?:^|&)thread_id=([0-9]{1,20})(?:&|$)", found[3] or "")
    return Webhook(found[1], found[2], thread[1] if thread else "")
