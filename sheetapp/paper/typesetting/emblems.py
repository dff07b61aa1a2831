"""Drawing a game's emblem, for both the page and the window."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from sheetapp.assets import asset
from sheetapp.model.game.game import Game


def draw_emblem(painter: QPainter, game: Game, colour: str, rect: QRectF) -> None:
    emblem = game.look.emblem
    _drawing("emblems" if emblem else "icons", emblem or game.icon, colour).render(painter, rect)


@lru_cache(maxsize=32)
def _drawing(folder: str, name: str, colour: str) -> QSvgRenderer:
    source = asset("resources", folder, f"{name}.svg").read_text("utf-8")
    # An icon's strokes are meant for a button, and would look too heavy at this size.
    source = source.replace('stroke-width="2"', 'stroke-width="1.4"')
    return QSvgRenderer(QByteArray(source.replace("currentColor", colour).encode()))
