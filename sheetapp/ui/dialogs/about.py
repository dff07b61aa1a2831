"""Version and credits."""

from PySide6.QtWidgets import QWidget

from sheetapp import __version__
from sheetapp.forms.form import CLOSE
from sheetapp.i18n import joined, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import Line, row, stack


class About(Dialog):
    def __init__(self, parent: QWidget, catalog: Catalog) -> None:
        super().__init__(parent, tr("About Sheetapp"))
        licences = tr(
            "Sheetapp is free software under the MIT licence. It uses Qt (LGPL), the typefaces "
            "Inter and Source Serif 4 (SIL Open Font License) and Lucide’s icons (ISC)."
        )
        faces = tr(
            "The faces are by Delapouite, Lorc and Cathelineau, of game-icons.net (CC BY 3.0)."
        )
        stack(
            Label(f"Sheetapp {__version__}", "name"),
            Paragraph(
                tr("An unofficial character sheet. No game’s author has endorsed it."), "written"
            ),
            Line(),
            *(Paragraph(game.rules.credit) for game in catalog),
            Line(),
            Paragraph(joined(" ", [licences, faces]), "small", "quiet"),
            row(None, Button(CLOSE, self.accept)),
            on=self,
            pad=(22, 18, 22, 18),
        )
        self.resize(px(480), self.heightForWidth(px(480)))
