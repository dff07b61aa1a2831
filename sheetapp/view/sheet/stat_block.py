"""A sheet's view as plain text, for a terminal or a chat."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.view.sheet.bags import BagView
from sheetapp.view.sheet.blocks import BlockView, StatView
from sheetapp.view.sheet.controls import GaugeControl, TextControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView


class Fact(NamedTuple):
    label: Text
    """Empty for a row of a list."""
    value: Text
    """Empty for the heading of a list."""


def stat_block(sheet: Sheet) -> str:
    view = sheet_view(sheet)
    heading = joined(" · ", [*(each.value.strip() for each in view.subtitle), view.game.name])
    lines = [view.title, heading, "", *(_line(e) for block in view.blocks() for e in facts(block))]
    lines += [joined(": ", filter(str, [e.effect.name, e.summary])) for e in view.extras.in_force]
    lines += [_labelled(counter.name, counter.text) for counter in view.extras.counters]
    return "\n".join(map(str, lines))


def facts(block: BlockView) -> Iterator[Fact]:
    match block:
        case StatView(entry=EntryView(control=GaugeControl()) as entry):
            yield Fact(entry.name, entry.text)
        case StatView(total=figure) | (FigureView() as figure):
            yield Fact(
                figure.name, joined(" ", [_without_sign_of_nothing(figure.text), figure.rung])
            )
        case TrackView(state=state) if block.size.amount.total or state:
            yield Fact(block.label, joined(" · ", [block.gauge, state.label if state else ""]))
        case EntryView(with_effects=FigureView() as figure):
            yield Fact(figure.name, figure.text)
        case EntryView() if block.value != "":
            yield Fact(block.name, _value_text(block))
        case BagView():
            yield Fact(block.label, joined(" · ", [block.gauge, block.drawn_text]))
        case TableView() if block.ids:
            yield Fact(block.label, "")
            for row in map(block.row, block.ids):
                cells = [_cell_text(row.cells[key]) for key in block.columns if key in row.cells]
                caption = row.caption.text if row.caption else ""
                yield Fact("", joined(" · ", [row.name, *cells, caption]))


def _without_sign_of_nothing(text: Text) -> Text:
    return "0" if str(text) == signed(0) else text


def _value_text(entry: EntryView) -> Text:
    if isinstance(entry.control, TextControl):
        return entry.text
    text = entry.boxes.gauge if entry.boxes else entry.text
    return joined(" ", [_without_sign_of_nothing(text), entry.rung])


def _cell_text(cell: EntryView) -> Text:
    return joined(" ", [cell.label, _value_text(cell)]) if cell.boxes else cell.summary


def _line(fact: Fact) -> Text:
    return _labelled(*fact) if fact.label else joined("", ["  - ", fact.value])


def _labelled(label: Text, value: Text) -> Text:
    return str(tr("{label}: {value}", label=label, value=value)).rstrip()
