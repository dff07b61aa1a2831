"""Dice, each in its own shape. They tumble for a moment, and then show the faces of the roll."""

import math
from bisect import bisect
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.dice import Face
from sheetapp.dice.bags import BagDie
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.view.rolls.dice_groups import face_accent, face_name

TUMBLE_MS = 380

_SMALLEST = 20
_GAP = 4
_LONGEST_LABEL = 3
_PARTING = 8
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def _regular(corners: int) -> list[tuple[float, float]]:
    turns = (2 * math.pi * corner / corners for corner in range(corners))
    return [(math.sin(turn), -math.cos(turn)) for turn in turns]


_TEN_SIDED = [(0, -1), (0.96, -0.1), (0.96, 0.35), (0, 1), (-0.96, 0.35), (-0.96, -0.1)]
_OUTLINES: dict[int, Sequence[tuple[float, float]]] = {
    4: [(0, -1), (1, 0.8), (-1, 0.8)],
    8: _regular(4),
    10: _TEN_SIDED,
    12: _regular(5),
    20: _regular(6),
    100: _regular(10),
}


def draw_die(painter: QPainter, face: Face, side: float, accent: str, filled: bool) -> None:
    """Around the painter's origin."""
    die, half = face.die, side / 2 - 1
    filled = (filled or face.exploded) and not face.dropped
    own = "" if face.dropped else face_accent(face)
    accent = own or accent
    ink = theme.colour("card" if filled else "quiet" if face.dropped else own or "ink")
    edge = QPen(theme.colour(accent if filled or own else "edge" if face.dropped else "quiet"), 1.3)
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(edge)
    plain = theme.tint(own) if own else theme.colour("card")
    painter.setBrush(theme.colour(accent) if filled else plain)
    square = QRectF(-half, -half, 2 * half, 2 * half)
    bag = die.bag if isinstance(die, BagDie) else None
    cube = not bag and (die.fate or die.sides == 6)
    if bag and bag.is_deck:
        painter.drawRoundedRect(square.adjusted(side / 12, 0, -side / 12, 0), side / 10, side / 10)
    elif cube:
        painter.drawRoundedRect(square, side / 5, side / 5)
    elif die.sides in _OUTLINES and not bag:
        painter.drawPolygon(QPolygonF([QPointF(x, y) * half for x, y in _OUTLINES[die.sides]]))
    else:
        painter.drawEllipse(square)
    if cube and not die.fate:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for x, y in _PIPS[face.value]:
            painter.drawEllipse(QPointF(x, y) * side * 0.235, side * 0.085, side * 0.085)
    else:
        label = ("−", "", "+")[face.value + 1] if die.fate else _short(str(face.label))
        font = theme.font("strong").resolve(painter.font())
        font.setPixelSize(max(6, round(side * min(0.44, 1.05 / max(1, len(label))))))
        painter.setFont(font)
        painter.setPen(ink)
        is_low = die.sides == 4 and not bag
        painter.drawText(square.translated(0, half * 0.22 * is_low), paint.CENTRE, label)
    if face.dropped:
        painter.setPen(QPen(theme.colour("quiet"), 1.5))
        painter.drawLine(square.bottomLeft(), square.topRight())


def _short(label: str) -> str:
    """A token's name may be too long for its disc. A number is always shown whole."""
    if len(label) <= _LONGEST_LABEL or not any(map(str.isalpha, label)):
        return label
    return max(label.split(), key=len)[:2].title()


class DiceView(QWidget):
    """Shrinks its dice to fit, and then says how many more there are."""

    def __init__(self, faces: Sequence[Face], side: int, accent: str, filled: bool = False) -> None:
        super().__init__()
        self.faces, self._side, self._accent, self._filled = faces, px(side), accent, filled
        self._tumble: QVariantAnimation | None = None
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(", ".join(str(face_name(face)) for face in faces[:50]))
        groups = [face.die.group for face in faces[:50]]
        self._partings = [i for i in range(1, len(groups)) if groups[i] != groups[i - 1]]

    def tumble(self) -> None:
        self._tumble = paint.fading(self, TUMBLE_MS)
        self._tumble.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._tumble.start()

    @property
    def showing(self) -> list[Face]:
        """While they tumble, other faces of the same dice pass by."""
        turns = round(5 * self._unrest())
        return [
            Face(
                face.die, face.die.faces[(face.value * 7 + index + turns * 5) % len(face.die.faces)]
            )
            if turns
            else face
            for index, face in enumerate(self.faces[:50])
        ]

    def _unrest(self) -> float:
        return float(self._tumble.currentValue()) if self._tumble else 0

    def sizeHint(self) -> QSize:
        width = min(len(self.faces), 20) * (self._side + px(_GAP))
        return QSize(width + len(self._partings) * px(_PARTING), self._side + px(2))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(len(self.faces), 2) * px(_SMALLEST + _GAP), self._side + px(2))

    def paintEvent(self, event: QPaintEvent) -> None:
        faces, unrest = self.showing, self._unrest()
        if not faces:
            return
        room = self.width() - len(self._partings) * px(_PARTING)
        pitch = min(self._side + px(_GAP), max(px(_SMALLEST + 2), room / len(self.faces)))
        fitting = int(room / pitch + 0.01)

        def left(index: int) -> float:
            return index * pitch + bisect(self._partings, index) * px(_PARTING)

        with paint.painter_on(self) as painter:
            if fitting < len(self.faces):
                faces = faces[: max(0, fitting - 2)]
                rest = QRectF(self.rect()).adjusted(left(len(faces)), 0, 0, 0)
                paint.text(painter, rest, f"… {len(self.faces) - len(faces)}", "small", "quiet")
            side = max(pitch - px(_GAP), px(_SMALLEST))
            for index, face in enumerate(faces):
                painter.save()
                painter.translate(left(index) + side / 2, self.height() / 2)
                painter.rotate(unrest * (260 if index % 2 else -200))
                draw_die(
                    painter, face, side * (1 - 0.3 * min(1, 4 * unrest)), self._accent, self._filled
                )
                painter.restore()
