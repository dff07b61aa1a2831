"""The latest rolls, kept across launches."""

from sheetapp.i18n import tr
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.app_files.evenings import Evenings
from sheetapp.storage.app_files.log_entries import LogEntry, entry_to_json, log_from_json
from sheetapp.storage.disk import json_text
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.storage.disk.formats import Document, current_version


class RollLog(AppFile):
    """`entries` has the latest first; `history` is the notation typed, the latest last."""

    kind, title = "rolls", tr("The roll log")

    def __init__(self, data: DataFolder) -> None:
        self.entries: list[LogEntry] = []
        self.history: list[str] = []
        self.evenings = Evenings(data)
        self._encoded: dict[LogEntry, bytes] = {}
        super().__init__(data)

    def take(self, document: Document) -> None:
        self.entries, self.history = log_from_json(document)

    def save(self) -> None:
        # The evenings are saved first, so that a crash may repeat a roll but never loses one.
        self.evenings.save()
        super().save()

    def content(self) -> bytes:
        # Most entries were written last time too, and this runs after every roll.
        self._encoded = {
            entry: self._encoded.get(entry) or json_text.dumps(entry_to_json(entry), None).rstrip()
            for entry in self.entries
        }
        rolls = b",\n".join(self._encoded[entry] for entry in self.entries)
        history = json_text.dumps(self.history, None).rstrip()
        version = current_version(self.kind)
        return b'{"format": %d, "history": %b, "rolls": [\n%b\n]}\n' % (version, history, rolls)
