"""The GM's saved foes and encounters."""

from sheetapp.i18n import Problem, tr
from sheetapp.model.party.prepared import Prepared
from sheetapp.model.values.records import read_rows
from sheetapp.storage.app_files.app_file import AppFile
from sheetapp.storage.disk.formats import Document


class PreparedFile(AppFile):
    kind, title = "prepared", tr("The bestiary and the encounters")
    prepared = Prepared()

    def take(self, document: Document) -> None:
        if not document.keys() & set(Prepared._fields):
            raise Problem(tr("it is not a file of Sheetapp’s"))
        self.prepared = Prepared(*(read_rows(document.get(key)) for key in Prepared._fields))

    def content(self) -> bytes:
        return self._versioned_json(self.prepared._asdict())
