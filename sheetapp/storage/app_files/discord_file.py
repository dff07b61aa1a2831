"""The webhooks that rolls are posted to. Whoever has one can write in its channel."""

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from sheetapp.i18n import tr
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Document


class Webhooks(Struct):
    """Webhook addresses, by the id of the party or character whose rolls go there."""

    parties: dict[str, str] = field(default_factory=dict)
    characters: dict[str, str] = field(default_factory=dict)


class DiscordFile(AppFile):
    kind, title, is_secret = "discord", tr("The Discord channels"), True

    def __init__(self, data: DataFolder) -> None:
        self.webhooks = Webhooks()
        super().__init__(data)

    def take(self, document: Document) -> None:
        self.webhooks = msgspec.convert(document, Webhooks)

    def content(self) -> bytes:
        return self._versioned_json(asdict(self.webhooks))
