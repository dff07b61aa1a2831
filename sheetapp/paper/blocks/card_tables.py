"""A lookup table that a card shows, on filled and blank sheets alike."""

from collections.abc import Iterator, Sequence
from math import ceil

from sheetapp.i18n import Text
from sheetapp.paper.typesetting.marks import Piece, beside, rule, stacked
from sheetapp.paper.typesetting.style import FAINT, HEADING, WRITING, Style
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import text_block
from sheetapp.view.sheet.lookup_tables import LookupTableView

_CELL = WRITING.at(8.2)
_PADDING, _COLUMN_GAP, _MOST_STRETCH = 7.0, 12.0, 1.6
_LEAST_ROWS_DOWN, _TALLEST_PIECE = 4, 280.0


def card_table(view: LookupTableView, width: float) -> Iterator[Piece]:
    """A long table comes in pieces, so that a page can end. A narrow one runs in columns."""
    natural = [_widest(cells, _CELL) for cells in zip(*view.rows, strict=True)]
    for place, heading in enumerate(view.headings):
        natural[place] = max(natural[place], _widest([heading], HEADING))
    fitting = int((width + _COLUMN_GAP) // (sum(natural) + _COLUMN_GAP))
    down = max(ceil(len(view.rows) / max(1, fitting)), min(len(view.rows), _LEAST_ROWS_DOWN))
    across = ceil(len(view.rows) / down)
    step = (width + _COLUMN_GAP) / across
    widths = _shared(natural, view.is_short, step - _COLUMN_GAP)

    def line(rows: Sequence[Sequence[Text]], style: Style) -> Piece:
        return beside(
            (n * step, _row(row, widths, view.is_short, style)) for n, row in enumerate(rows)
        )

    head = [line([view.headings] * across, HEADING)] if view.headings else []
    lines = [Piece(2), *head]
    for start in range(down):
        if sum(each.height for each in lines) > _TALLEST_PIECE:
            yield stacked(*lines)
            lines = [*head]
        lines.append(line(view.rows[start::down], _CELL))
    yield stacked(*lines)


def _widest(cells: Sequence[Text], style: Style) -> float:
    return max(width_of(one_line(cell), style) for cell in cells) + _PADDING


def _shared(natural: Sequence[float], is_short: Sequence[bool], width: float) -> list[float]:
    """Short columns keep their width, and those of text share the rest, if there is any."""
    fixed = sum(each for each, short in zip(natural, is_short, strict=True) if short)
    if all(is_short[1:]) or fixed > width / 2:
        return [each * min(_MOST_STRETCH, width / sum(natural)) for each in natural]
    # No column counts as wider than the page, or one long text would squeeze the others.
    wanted = [
        0 if short else min(each, width) for each, short in zip(natural, is_short, strict=True)
    ]
    scale = (width - fixed) / sum(wanted)
    return [own * scale or each for own, each in zip(wanted, natural, strict=True)]


def _row(
    cells: Sequence[Text], widths: Sequence[float], is_short: Sequence[bool], style: Style
) -> Piece:
    words = beside(
        (
            sum(widths[:n]),
            text_block(cell, style, widths[n] - 2, "centre" if is_short[n] else "left"),
        )
        for n, cell in enumerate(cells)
    )
    return stacked(Piece(1.2), words, Piece(1.4, (rule(0, 1.2, sum(widths), FAINT),)))
