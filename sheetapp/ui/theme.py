"""The window's colours, fonts and sizes."""

import re
from functools import cache, lru_cache
from typing import cast

from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from sheetapp.assets import asset
from sheetapp.model.game.game import Cover, Game
from sheetapp.model.game.look import LookName
from sheetapp.paper.typesetting.fonts import SANS, SERIF, display_font, load_fonts
from sheetapp.view.colours import DARK, LIGHT, TONES

_REGULAR, _MEDIUM, _BOLD = QFont.Weight.Normal, QFont.Weight.Medium, QFont.Weight.DemiBold
_FONTS = {
    "body": (SANS, 13, _REGULAR),
    "medium": (SANS, 13, _MEDIUM),
    "strong": (SANS, 13, _BOLD),
    "small": (SANS, 12, _REGULAR),
    "small_strong": (SANS, 12, _BOLD),
    "tiny": (SANS, 10, _REGULAR),
    "tiny_strong": (SANS, 10, _BOLD),
    "caps": (SANS, 11, _BOLD),
    "written": (SERIF, 15, _REGULAR),
    "subtitle": (SERIF, 17, _REGULAR),
    "heading": (SERIF, 18, _BOLD),
    "title": (SERIF, 21, _BOLD),
    "number": (SERIF, 23, _BOLD),
    "name": (SERIF, 31, _BOLD),
    "huge": (SERIF, 44, _BOLD),
}
# Each display font is scaled to take about as much room as the serif that it replaces.
_DISPLAY_SCALE = {"fantasy": 0.86, "ancient": 0.92, "playbill": 0.92, "science-fiction": 0.94}


_colours = LIGHT
_zoom = 1.0


def px(length: float) -> int:
    """A length at the present zoom."""
    return round(length * _zoom)


@cache
def colour(name: str) -> QColor:
    """The theme's colour for the name of a colour, an accent or a tone."""
    return QColor(_colours[TONES.get(name, name)])


def tint(name: str) -> QColor:
    return colour(f"{TONES.get(name, name)}_tint")


def blend(base: QColor, other: QColor, share: float) -> QColor:
    pairs = ((base.red(), other.red()), (base.green(), other.green()), (base.blue(), other.blue()))
    return QColor(*(round(one + (two - one) * share) for one, two in pairs))


def in_look(role: str, game: Game | Cover) -> str:
    return look_role(role, game.look.name)


def look_role(role: str, look: str) -> str:
    """The font role for a look's display font at the size of `role`."""
    return f"{role}/{look}" if look in _DISPLAY_SCALE else role


@cache
def font(role: str) -> QFont:
    role, _, look = role.partition("/")
    family, size, weight = _FONTS[role]
    made = display_font(cast(LookName, look)) if look else QFont(family, -1, weight)
    made.setPixelSize(px(size * _DISPLAY_SCALE.get(look, 1)))
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if role == "caps":
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
    return made


@cache
def metrics(role: str) -> QFontMetrics:
    return QFontMetrics(font(role))


@lru_cache(maxsize=4096)
def text_width(role: str, text: str) -> int:
    # One pixel is added, because the advance is rounded and eliding is not.
    return metrics(role).horizontalAdvance(text) + 1 if text else 0


def apply(dark: bool, zoom: float) -> None:
    """Sets the theme and zoom. Existing widgets keep their sizes, so they must be rebuilt."""
    global _colours, _zoom
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    wanted = DARK if dark else LIGHT, zoom
    if app.styleSheet() and wanted == (_colours, _zoom):
        return
    _colours, _zoom = wanted
    for cached in (colour, font, metrics, text_width):
        cached.cache_clear()
    load_fonts()
    app.setPalette(_palette())
    style = asset("resources", "style.qss").read_text("utf-8")
    style = re.sub(r"\$(\w+)", lambda name: _colours[name[1]], style)
    app.setStyleSheet(re.sub(r"(\d+)px", lambda size: f"{max(1, px(int(size[1])))}px", style))
    # Last, since a new style brings back the system's own fonts for menus and tips.
    app.setFont(font("body"))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("panel"), colour("panel"))
    names = {
        "ink": (role.WindowText, role.Text, role.ButtonText, role.ToolTipBase),
        "card": (role.Base, role.Button, role.HighlightedText, role.ToolTipText),
        "quiet": (role.PlaceholderText,),
        "purple": (role.Highlight, role.Link, role.Accent),
        "desk": (role.AlternateBase,),
    }
    for name, roles in names.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("quiet"))
    return palette
