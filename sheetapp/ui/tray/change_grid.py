"""What a roll changed, with the values before and after in aligned columns."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.i18n import Text
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import row
from sheetapp.view.rolls.changes import ChangeLine

_WIDEST_VALUE = 70
_WIDEST_REMARK = 130


class ChangeGrid(QWidget):
    def __init__(self, lines: Sequence[ChangeLine]) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(px(4))
        grid.setVerticalSpacing(px(1))
        grid.setColumnStretch(0, 1)
        self._cells: list[list[QWidget]] = []
        for place, line in enumerate(lines):
            subject = Paragraph(line.subject, "small", line.colours[0])
            remark = _cell(line.remark, "small", line.colours[1], _WIDEST_REMARK)
            words = row(subject, remark, gap=4, grows=subject)
            cells: list[QWidget] = [subject, remark]
            if str(line.before):
                grid.addLayout(words, place, 0)
                values = _cell(line.before, "small", "quiet"), Label("→", "small", "quiet")
                for column, cell in enumerate([*values, _cell(line.after)], start=1):
                    grid.addWidget(cell, place, column, paint.RIGHT)
                    cells.append(cell)
            else:
                cells.append(after := _cell(line.after))
                words.addWidget(after)
                grid.addLayout(words, place, 0, 1, 4)
            self._cells.append(cells)

    def show_first(self, count: int) -> None:
        for place, cells in enumerate(self._cells):
            for cell in cells:
                cell.setVisible(place < count)
        self.updateGeometry()


def _cell(
    text: Text, role: str = "small_strong", colour: str = "ink", widest: int = _WIDEST_VALUE
) -> Paragraph:
    """It is as wide as its text, and wraps only beyond `widest`."""
    cell, width = Paragraph(text, role, colour), text_width(role, str(text))
    cell.setAlignment(paint.RIGHT)
    cell.setWordWrap(width > px(widest))
    cell.setFixedWidth(min(px(widest), width + 1))
    return cell
