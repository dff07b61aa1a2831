"""Loading the bundled fonts, and choosing each look's display font."""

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
    """Sans has regular, medium and semibold weights; serif has regular and semibold.

    They are loaded all at once, because Qt empties its font caches whenever a font is added.
    """
    for path in sorted(asset("resources", "fonts").rglob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))


def display_font(look: LookName) -> QFont:
    """The font for a look's titles. It falls back to the serif for any letter that it lacks."""
    made = QFont()
    if look in _DISPLAY:
        family, weight = _DISPLAY[look]
        made.setFamilies([family, SERIF])
        made.setWeight(weight)
    else:
        made.setFamilies([SERIF])
        made.setWeight(QFont.Weight.DemiBold)
    return made
