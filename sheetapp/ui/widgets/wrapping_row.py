"""A line of several things that wraps where it must."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayoutItem

from sheetapp.ui.theme import px
from sheetapp.ui.widgets.layouts import Flow

WANTED_WIDTH = "wanted_width"
"""A stretchy widget's property: the width that it needs to share a line."""

_LEAST_ELASTIC = 110
_BETWEEN_LINES = 5


def _is_elastic(item: QLayoutItem) -> bool:
    return Qt.Orientation.Horizontal in item.expandingDirections()


def _even_width(wanted: list[int], spare: int) -> int:
    """The width that stretchy items share, so that lines form columns. Wider ones keep theirs."""
    ascending = sorted(wanted)
    shares = ((spare + sum(ascending[:count])) // count for count in range(1, len(wanted) + 1))
    return min(shares, default=0)


class WrappingRow(Flow):
    """Spare room goes to stretchy items, or else between items. `huddle` keeps them together."""

    def __init__(self, huddle: bool) -> None:
        super().__init__(gap=6 if huddle else 10)
        self._huddle = huddle

    def minimumSize(self) -> QSize:
        widest = max((item.minimumSize().width() for item in self._items), default=0)
        return QSize(widest, super().minimumSize().height())

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, int]]]:
        lines: list[list[tuple[QLayoutItem, int]]] = []
        left = 0
        for item in (each for each in self._items if not each.isEmpty()):
            asked = widget.property(WANTED_WIDTH) if (widget := item.widget()) else 0
            least = max(px(_LEAST_ELASTIC), item.minimumSize().width(), asked or 0)
            wanted = min(width, least if _is_elastic(item) else item.sizeHint().width())
            if wanted > left or not lines:
                lines.append([])
                left = width
            lines[-1].append((item, wanted))
            left -= wanted + self.spacing()
        return lines

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, y = [], 0
        for line in self._lines(width):
            spare = width - sum(wanted for _, wanted in line) - self.spacing() * (len(line) - 1)
            elastic = sum(_is_elastic(item) for item, _ in line)
            apart = 0 if elastic or self._huddle else spare // max(1, len(line) - 1)
            even = _even_width([wanted for item, wanted in line if _is_elastic(item)], spare)
            widths = [max(wanted, even) if _is_elastic(i) else wanted for i, wanted in line]
            height = max(
                item.heightForWidth(own) if item.hasHeightForWidth() else item.sizeHint().height()
                for (item, _), own in zip(line, widths, strict=True)
            )
            x = 0
            for (item, _), own in zip(line, widths, strict=True):
                places.append((item, QRect(x, y, own, height)))
                x += own + self.spacing() + apart
            y += height + px(_BETWEEN_LINES)
        return places
