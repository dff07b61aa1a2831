"""The table's columns of numbers: which of them fit, their cells and their headings."""

from collections.abc import Mapping

from msgspec import Struct
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined
from sheetapp.structs import replace
from sheetapp.ui import theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Badge, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import row
from sheetapp.view.party.fight import Column, FightView

ROW_HEIGHT = 32
HEADINGS_HEIGHT = 30
PIPS_WIDTH = 136
BUTTON_SIDE = 26
EDGE = 6
_ROOMY = 560
_LEAST_FOR_WHO = 290
"""The room for a row's grip, initiative, portrait, name and conditions."""
_BEFORE_HEALTH = 10
_AFTER_HEALTH = 3 * BUTTON_SIDE + EDGE
_NARROWEST, _WIDEST = 36, 96


class Columns(Struct, frozen=True):
    """What a table of some width shows."""

    widths: tuple[tuple[Column, int], ...] = ()
    is_roomy: bool = True
    """Whether rows have their portraits and the boxes of their health."""
    figure_width: int = 0
    """The width of the health in figures."""

    @property
    def health_width(self) -> int:
        return self.figure_width + px(PIPS_WIDTH) * self.is_roomy


def fitting_columns(fight: FightView, width: int) -> Columns:
    """Leaves out columns from the right until the rest fit. The protection goes last."""
    figures = (text_width("strong", each.health_text) + px(12) for each in fight.combatants)
    bare = Columns((), width > px(_ROOMY), min(max([px(58), *figures]), px(_WIDEST)))
    room = width - px(_LEAST_FOR_WHO + _BEFORE_HEALTH + _AFTER_HEALTH) - bare.health_width
    kept: dict[str, int] = {}
    for column in sorted(fight.columns, key=lambda each: not each.is_protection):
        if (room := room - _width(column)) >= 0:
            kept[column.key] = _width(column)
    return replace(bare, widths=tuple((c, kept[c.key]) for c in fight.columns if c.key in kept))


def _width(column: Column) -> int:
    """Wide enough for its heading on two lines."""
    words = str(column.label).upper().split()
    lines = (
        max(text_width("tiny_strong", " ".join(line)) for line in (words[:cut], words[cut:]))
        for cut in range(len(words) + 1)
    )
    return min(max(px(_NARROWEST), min(lines)), px(_WIDEST)) + px(10)


class Cells(QWidget):
    """One text for each column, by the column's key."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._widths: list[int] = []
        self._colour = "ink"

    def present(self, columns: Columns, texts: Mapping[str, Text], colour: str) -> None:
        self.texts = [str(texts.get(column.key, "")) for column, _ in columns.widths]
        self._widths, self._colour = [width for _, width in columns.widths], colour
        self.setFixedWidth(sum(self._widths) + px(_BEFORE_HEALTH) * bool(self._widths))
        self.update()

    def _places(self) -> list[tuple[QRect, str]]:
        return [
            (QRect(sum(self._widths[:place]), 0, self._widths[place], self.height()), text)
            for place, text in enumerate(self.texts)
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            for rect, text in self._places():
                paint.text(painter, rect, text, "written", self._colour, paint.CENTRE)


class _HeadingCells(Cells):
    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.setFont(theme.font("tiny_strong"))
            painter.setPen(theme.colour("quiet"))
            for rect, text in self._places():
                painter.drawText(rect, paint.CENTRE | Qt.TextFlag.TextWordWrap, text.upper())


class Headings(QWidget):
    """The line above the rows. Over the names, it says when one side has won."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._shown: object = None
        self._result = Badge()
        self.cells = _HeadingCells()
        self._health: Text = ""
        self._health_room = QWidget()
        parts = self._result, None, self.cells, self._health_room
        row(*parts, on=self, gap=0, pad=(10, 0, _AFTER_HEALTH, 0))

    def show_view(self, fight: FightView, columns: Columns) -> None:
        show_or_hide(self._result, fight.result, "bad" if fight.has_foes_standing else "good")
        if (fight.game, columns) != self._shown:
            self._shown, self._health = (fight.game, columns), fight.game.health_label
            labels = {column.key: column.label for column, _ in columns.widths}
            self.cells.present(columns, labels, "quiet")
            set_tip(self.cells, joined(" · ", labels.values()))
            self._health_room.setFixedWidth(columns.health_width)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            above_health = self._health_room.geometry().adjusted(px(2), 0, px(_AFTER_HEALTH), 0)
            paint.text(painter, above_health, str(self._health).upper(), "tiny_strong", "quiet")
