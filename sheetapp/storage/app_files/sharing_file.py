"""Where the table is shared, and the tokens of its links."""

from typing import Annotated

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from sheetapp.i18n import tr
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Document

USUAL_PORT = 8417
_Token = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class SharingSettings(Struct):
    host: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = USUAL_PORT
    outside: str = ""
    seats: dict[str, _Token] = field(default_factory=dict)
    """The token of each player's link, by character id."""
    watch: dict[str, _Token] = field(default_factory=dict)
    """The token of each link for watching, by party id."""
    real_dice: list[str] = field(default_factory=list)
    """The ids of the characters whose players throw real dice."""
    last_writes: dict[str, int] = field(default_factory=dict)
    """The number of the last message whose text was written to a sheet, by browser page id."""


class SharingFile(AppFile):
    kind, title, is_secret = "sharing", tr("The links to the table"), True

    def __init__(self, data: DataFolder) -> None:
        self.settings = SharingSettings()
        super().__init__(data)

    def take(self, document: Document) -> None:
        self.settings = msgspec.convert(document, SharingSettings, strict=False)

    def content(self) -> bytes:
        return self._versioned_json(asdict(self.settings))
