"""The bundled typefaces."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from sheetapp.assets import asset
from sheetapp.model.game.look import LookName

SANS = "Inter"
SERIF = "Source Serif 4"

_DISPLAY = {
    "fantasy": ("Cinzel", QFont.Weight.Bold),
    "ancient": ("Oswald", QFont.Weight.Medium),
    "playbill": ("Limelight", QFont.Weight.Normal),
    "science-fiction": ("Oxanium", QFont.Weight.Bold),
}


@cache
def load_fonts() -> None:
    """Sans has regular, medium and semibold; serif has regular and semibold.

    All at once: Qt forgets every font that it has set up whenever it is given another.
    """
    for path in sorted(asset("resources", "fonts").rglob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


def display_font(look: LookName) -> QFont:
    """The serif stands in for any letter that a look's own type lacks."""
    made = QFont()
    if look in _DISPLAY:
        family, weight = _DISPLAY[look]
        made.setFamilies([family, SERIF])
        made.setWeight(weight)
    else:
        made.setFamilies([SERIF])
        made.setWeight(QFont.Weight.DemiBold)
    return made
