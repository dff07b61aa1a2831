"""Lucide icons and the games' emblems, in any of the theme's colours."""

from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from sheetapp.assets import asset
from sheetapp.model.game.game import Cover, Game
from sheetapp.ui import theme


def emblem(game: Game | Cover) -> str:
    """The icon name of the game's emblem, or of its plain icon if it has none."""
    return f"emblems/{game.look.emblem}" if game.look.emblem else game.icon


@cache
def _source(name: str) -> bytes:
    folder, _, stem = name.rpartition("/")
    return asset("resources", folder or "icons", f"{stem}.svg").read_bytes()


@lru_cache(maxsize=512)
def _pixmap(name: str, colour: str, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    drawing = QSvgRenderer(QByteArray(_source(name).replace(b"currentColor", colour.encode())))
    with QPainter(pixmap) as painter:
        drawing.render(painter)
    return pixmap


def draw(painter: QPainter, name: str, colour: str, x: float, middle: float, side: int) -> None:
    sharp = round(side * painter.device().devicePixelRatioF())
    pixmap = _pixmap(name, theme.colour(colour).name(), sharp)
    painter.drawPixmap(
        QRectF(round(x), round(middle - side / 2), side, side), pixmap, pixmap.rect()
    )


def icon(name: str) -> QIcon:
    return QIcon(_pixmap(name, theme.colour("ink").name(), 48))
