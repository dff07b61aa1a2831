"""How a list's columns share its width."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.paper.blocks.boxes import pips_width
from sheetapp.paper.blocks.die_sizes import sizes_width
from sheetapp.paper.typesetting.style import HEADING, WRITING, Align
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import capitals
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    GaugeControl,
    PictureControl,
    PipsControl,
    StepperControl,
    TextControl,
    ToggleControl,
)
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.tables import TableView

GUTTER = 5.0
CELL = WRITING.at(10)
SLOT_NUMBER_WIDTH = 14.0
_ROLL_WIDTH = 56.0
_BOX_STEP = 13.1
_MOST_BOXES_UNWRAPPED = 10
_WIDEST_WISH = 260.0


class ListColumn(Struct, frozen=True):
    label: Text
    align: Align
    least: float
    wish: float = 0
    """The width that its cells need to stay on one line."""
    stretch: float = 0


def on_paper(cells: Iterable[EntryView]) -> dict[str, EntryView]:
    """A row's cells by their keys. A track's or a die's size gets a column before its own."""
    found = {}
    for cell in cells:
        if (size := cell.chosen) is not cell:
            found[size.address.column or size.address.key] = size._replace(name=cell.name)
        found[cell.address.column or cell.address.key] = cell
    return found


def column_of(cell: EntryView, wish: float = 0, is_unused: bool = False) -> ListColumn:
    label = cell.name
    match control := cell.control:
        case BoxesControl(boxes):
            # Up to ten boxes stay on one line, because a track that wraps is hard to count.
            line = min(len(boxes.boxes), _MOST_BOXES_UNWRAPPED) * _BOX_STEP
            return ListColumn(
                label, "left", min(wish, max(80, line)) if wish else max(70, line), wish
            )
        case ChoiceControl(choices):
            widest = max(width_of(one_line(each.short or each.label), CELL) for each in choices)
            return ListColumn(label, "left", min(70, widest + 4), wish)
        case PipsControl(count=count):
            return ListColumn(label, "centre", max(22, min(60, pips_width(count))), wish)
        case StepperControl():
            return ListColumn(label, "centre", 22, wish)
        case GaugeControl(gauge, written=now):
            return ListColumn(now.label, "centre", max(26, sizes_width(gauge)), wish)
        case ToggleControl():
            return ListColumn(label, "centre", 22)
        case TextControl() if cell.address.key == "name":
            return ListColumn(label, "left", 40 if is_unused else 66, wish, 1 if is_unused else 3)
        case TextControl():
            stretch = 1 if control.is_short else 5 if control.multiline else 3
            return ListColumn(label, "left", 40, wish, stretch)
        case PictureControl():
            raise TypeError("Only a sheet's masthead shows a picture")
        case _:
            assert_never(control)


def roll_column(wish: float = 0) -> ListColumn:
    return ListColumn(tr("Roll"), "centre", _ROLL_WIDTH, wish)


def least_width(table: TableView) -> float:
    cells = on_paper(table.blank_cells()).values()
    columns = [*map(column_of, cells), *([roll_column()] if table.has_roll else [])]
    numbers = SLOT_NUMBER_WIDTH if table.slots else 0
    return sum(_narrowest(column) + GUTTER for column in columns) - GUTTER + numbers


def _narrowest(column: ListColumn) -> float:
    words = capitals(column.label).split(" ")
    return max(column.least, *(width_of(word, HEADING) + 1 for word in words))


def widths_of(columns: Sequence[ListColumn], width: float) -> list[float]:
    """Gives width first to each heading's longest word, then to the cells, then for writing."""
    room = width - GUTTER * (len(columns) - 1)
    widths = [_narrowest(column) for column in columns]
    if sum(widths) > room:
        return [each * room / sum(widths) for each in widths]
    for wishes in (
        [column.wish if not column.stretch else 0 for column in columns],
        [min(_WIDEST_WISH, column.wish) for column in columns],
    ):
        lacks = [max(0, wish - each) for wish, each in zip(wishes, widths, strict=True)]
        share = min(1, (room - sum(widths)) / (sum(lacks) or 1))
        widths = [each + lack * share for each, lack in zip(widths, lacks, strict=True)]
    spare, stretch = room - sum(widths), sum(column.stretch for column in columns)
    return [w + spare * c.stretch / stretch for w, c in zip(widths, columns, strict=True)]
