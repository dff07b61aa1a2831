"""Follows the log, and hands each public roll to the channels that it is for."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Literal, TypeAlias

from sheetapp.i18n import Problem, Text, tr, trn
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.app_files.discord_file import DiscordFile
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.web.discord.api import WebhookGone
from sheetapp.web.discord.channel import Channel, Failure
from sheetapp.web.discord.message import post_of
from sheetapp.web.discord.webhook import Webhook, read_webhook

Whose: TypeAlias = Literal["parties", "characters"]
_LOOK_MS = 200
_PARTING_SECONDS = 2


class DiscordFeed:
    def __init__(self, workspace: Workspace) -> None:
        self._session, self._stores = workspace.session, workspace.stores
        self._file = DiscordFile(self._stores.data)
        self._stores.saver.add(self._file)
        self._channels: dict[Webhook, Channel] = {}
        self._seen = self._session.log.recent
        self._posted_to: dict[int, set[Webhook]] = {}
        self._failures: SimpleQueue[Failure] = SimpleQueue()
        self._failed: dict[Webhook, set[int]] = {}
        self._timer = self._stores.make_timer(self._look_for_failures)
        self._session.events.subscribe(Topic.LOG, self._follow_log)

    def webhook(self, whose: Whose, key: str) -> Webhook | None:
        with suppress(Problem):
            return read_webhook(getattr(self._file.webhooks, whose).get(key, ""))
        return None

    def connect(self, whose: Whose, key: str, address: str) -> None:
        """Raises a Problem if `address` is not a webhook's."""
        getattr(self._file.webhooks, whose)[key] = read_webhook(address).address
        self._save()

    def disconnect(self, whose: Whose, key: str) -> None:
        getattr(self._file.webhooks, whose).pop(key, None)
        self._save()

    @property
    def is_busy(self) -> bool:
        return any(each.is_busy for each in self._channels.values())

    def finish(self) -> None:
        """Waits briefly for the last rolls to be posted, before the app ends."""
        for channel in self._channels.values():
            channel.finish(_PARTING_SECONDS / len(self._channels))

    def _in_use(self) -> dict[tuple[Whose, str], Webhook | None]:
        kinds: tuple[Whose, ...] = "parties", "characters"
        stored = self._file.webhooks
        return {(w, key): self.webhook(w, key) for w in kinds for key in getattr(stored, w)}

    def _save(self) -> None:
        for webhook in self._channels.keys() - self._in_use().values():
            self._channels.pop(webhook).close()
            self._failed.pop(webhook, None)
            self._stores.notices.withdraw(webhook)
            for own in self._posted_to.values():
                own.discard(webhook)
        self._stores.touch(self._file)
        self._session.events.emit(Topic.SHARING)

    def _follow_log(self, _: object) -> None:
        for number, entry in reversed(self._session.log.recent.items()):
            known, self._seen[number] = self._seen.get(number), entry
            if known is entry or known == entry:
                continue
            if known is None and "abandoned" not in entry.tags:
                party = self.webhook("parties", entry.party)
                own = self.webhook("characters", entry.character_id)
                self._posted_to[number] = {each for each in (party, own) if each}
            for webhook in self._posted_to.get(number, ()):
                self._post(webhook, number, entry)

    def _post(self, webhook: Webhook, number: int, entry: LogEntry) -> None:
        if public := entry.in_public:
            if webhook not in self._channels:
                self._channels[webhook] = Channel(webhook, self._failures)
            self._channels[webhook].post(number, post_of(public))
            self._timer.start(_LOOK_MS)

    def _look_for_failures(self) -> None:
        if self.is_busy:
            self._timer.start(_LOOK_MS)
        while not self._failures.empty():
            webhook, rolls, problem = self._failures.get()
            if isinstance(problem, WebhookGone):
                for place in (key for key, own in self._in_use().items() if own == webhook):
                    self.disconnect(*place)
                self._stores.notices.complain(_not_posted(len(rolls), problem))
            elif webhook in self._channels:
                (failed := self._failed.setdefault(webhook, set())).update(rolls)
                again = Remedy(tr("Try Again"), partial(self._try_again, webhook))
                self._stores.notices.warn(_not_posted(len(failed), problem), again, key=webhook)

    def _try_again(self, webhook: Webhook) -> None:
        self._stores.notices.withdraw(webhook)
        for number in sorted(self._failed.pop(webhook, ())):
            self._post(webhook, number, self._seen[number])


def _not_posted(count: int, problem: Problem) -> Text:
    return trn(
        "{n} roll was not posted to Discord. {cause}",
        "{n} rolls were not posted to Discord. {cause}",
        count,
        cause=problem.text,
    )
