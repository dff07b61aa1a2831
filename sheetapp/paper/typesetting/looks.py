"""PaperLook: each look's fonts, shapes and spacing, so that no other code tests a look's name."""

from typing import Literal

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.game.look import LookName
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import Mark, Rect, Shape
from sheetapp.paper.typesetting.shapes import Outline
from sheetapp.paper.typesetting.style import GAP, Style
from sheetapp.paper.typesetting.text_metrics import one_line

_BETWEEN_DOUBLE_LINES = 2.4


class PaperLook(Struct, frozen=True):
    display: Style
    """The display font, at the size of a card's title."""
    frame: Outline | None
    """The outline of a card. If None, a card has a rule under its title."""
    stat: Outline
    value: Outline
    box: Outline
    portrait: Outline
    stat_aspect: float = 1
    weight: float = 0.8
    doubled: bool = False
    capitals: bool = False
    one_colour: bool = False
    """Whether every card uses the game's colour in place of its own accent."""
    masthead: Literal["bare", "ruled", "notched", "barred", "marquee"] = "bare"
    padding: float = 10
    gutter: float = GAP

    def as_title(self, text: Text) -> str:
        return one_line(text).upper() if self.capitals else one_line(text)

    def outlined(self, outline: Outline, rect: Rect, colour: str) -> tuple[Mark, ...]:
        outer = Shape(outline(rect), colour, weight=self.weight)
        if not self.doubled:
            return (outer,)
        return outer, Shape(outline(rect.inset(_BETWEEN_DOUBLE_LINES)), colour, weight=0.45)


LOOKS: dict[LookName, PaperLook] = {
    "plain": PaperLook(
        Style("plain", 12.5),
        frame=shapes.rounded,
        stat=shapes.rounded,
        value=shapes.rounded,
        box=shapes.rounded,
        portrait=shapes.rounded,
        stat_aspect=1.2,
        masthead="ruled",
    ),
    "fantasy": PaperLook(
        Style("fantasy", 11.5, tracked=True),
        frame=shapes.square,
        stat=shapes.circle,
        value=shapes.square,
        box=shapes.rounded,
        portrait=shapes.arch,
        doubled=True,
        padding=11,
    ),
    "ancient": PaperLook(
        Style("ancient", 12, tracked=True),
        frame=None,
        stat=shapes.stepped,
        value=shapes.square,
        box=shapes.square,
        portrait=shapes.square,
        stat_aspect=1.45,
        weight=1.2,
        capitals=True,
        one_colour=True,
        masthead="notched",
        padding=0,
        gutter=18,
    ),
    "playbill": PaperLook(
        Style("playbill", 13),
        frame=shapes.leaf,
        stat=shapes.circle,
        value=shapes.leaf,
        box=shapes.circle,
        portrait=shapes.arch,
        one_colour=True,
        masthead="marquee",
        padding=11,
        gutter=11,
    ),
    "science-fiction": PaperLook(
        Style("science-fiction", 11, tracked=True),
        frame=shapes.chamfered,
        stat=shapes.hexagon,
        value=shapes.chamfered,
        box=shapes.chamfered,
        portrait=shapes.chamfered,
        stat_aspect=1.16,
        weight=1.1,
        capitals=True,
        masthead="barred",
        padding=11,
    ),
}
