"""Version and credits."""

from PySide6.QtWidgets import QWidget

from sheetapp import __version__
from sheetapp.forms.form import CLOSE
from sheetapp.i18n import joined, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.covers import read_credit
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import Line, row, scrolling, stack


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
        area = scrolling(listed := QWidget(), sideways=False, name=tr("Games"))
        stack(*map(Paragraph, _credits(catalog)), None, on=listed)
        stack(
            Label(f"Sheetapp {__version__}", "name"),
            Paragraph(
                tr("An unofficial character sheet. No game’s author has endorsed it."), "written"
            ),
            Line(),
            area,
            Line(),
            Paragraph(joined(" ", [licences, faces]), "small", "quiet"),
            row(None, Button(CLOSE, self.accept)),
            on=self,
            pad=(22, 18, 22, 18),
            grows=area,
        )
        self.resize(self.fitted(500, 680))


def _credits(catalog: Catalog) -> list[str]:
    """No installed game is loaded for this. Games that share a credit show it once."""
    sources = catalog.installed.sources()
    built_in = (str(catalog[key].rules.credit) for key in catalog.built_in if key not in sources)
    return [*filter(None, dict.fromkeys([*built_in, *map(read_credit, sources.values())]))]
