"""An earlier version, to look at before restoring it."""

from functools import partial

from PySide6.QtWidgets import QTextBrowser, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.characters.character_file import CharacterFile
from sheetapp.storage.characters.versions import Version
from sheetapp.structs import replace
from sheetapp.ui import theme
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph, escaped
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.ui.widgets.text_edits import wrapping_for
from sheetapp.view.sheet.stat_block import stat_block


class VersionDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        workspace: Workspace,
        opened: OpenCharacter,
        version: Version,
        when: Text,
    ) -> None:
        catalog = workspace.stores.catalog
        earlier = CharacterFile(version.path, catalog).read()
        super().__init__(parent, tr("Earlier Version"))
        now = opened.character
        earlier = replace(
            earlier, id=now.id, secrets_hidden=now.secrets_hidden or earlier.secrets_hidden
        )
        then = catalog.sheet(earlier)
        restore = partial(workspace.replace, opened, earlier, "version", str(when))
        self.accepted.connect(lambda: workspace.stores.notices.attempt(restore))
        stack(
            Label(opened.sheet.title, "title"),
            row(_side(when, then, opened.sheet), _side(tr("Now"), opened.sheet, then)),
            row(
                Paragraph(tr("Differences are bold. Restoring can be undone."), "small", "quiet"),
                Button(tr("Cancel"), self.reject),
                Button(tr("Restore"), self.accept, look="solid"),
            ),
            on=self,
            gap=10,
            pad=(18, 14, 18, 16),
        )
        self.resize(self.fitted(720, 560))


def _side(title: Text, sheet: Sheet, other: Sheet) -> CardFrame:
    same = set(stat_block(other).splitlines())
    marked = f'<b style="background:{theme.tint("warning").name()}">{{}}</b>'
    lines = [
        escaped(line) if line in same else marked.format(escaped(line))
        for line in stat_block(sheet).splitlines()
    ]
    text = QTextBrowser()
    text.setAccessibleName(str(title))
    text.setWordWrapMode(wrapping_for(stat_block(sheet)))
    text.setHtml("<br>".join(lines))
    frame = CardFrame()
    stack(Caps(title), text, on=frame, pad=(12, 10, 8, 10))
    return frame
