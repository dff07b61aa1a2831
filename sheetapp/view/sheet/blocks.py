"""What each block of a layout shows. A new kind of block is decided here, and drawn elsewhere."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias, assert_never

from msgspec import Struct

from sheetapp.i18n import Text, signed
from sheetapp.model.game import layout
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField
from sheetapp.structs import replace
from sheetapp.view.sheet.bags import BagView, bag_view
from sheetapp.view.sheet.buttons import ButtonView, button_view
from sheetapp.view.sheet.controls import ChoiceControl, GaugeControl
from sheetapp.view.sheet.entries import EntryView, entry_view
from sheetapp.view.sheet.figures import FigureView, die_figure, figure_view
from sheetapp.view.sheet.lookup_tables import LookupTableView, lookup_table_view
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView, track_view
from sheetapp.view.sheet.viewer import Viewer


class MenuView(Struct, frozen=True):
    label: Text
    icon: str
    buttons: tuple[ButtonView, ...]


class StatView(Struct, frozen=True):
    entry: EntryView
    total: FigureView
    has_total: bool
    """Whether more goes into the total than the stored number."""
    extra: EntryView | None
    extra_text: Text
    """Empty while the extra number is both 0 and locked."""
    roll: ButtonView
    accent: str


class StatsView(Struct, frozen=True):
    stats: tuple[StatView, ...]
    in_lines: bool = False
    """One under the other, rather than as tiles side by side."""


class WordsView(Struct, frozen=True):
    words: Text
    is_heading: bool = False


class NoteView(Struct, frozen=True):
    text: Text


class InlineView(Struct, frozen=True):
    blocks: tuple[BlockView, ...]


class DividerView(Struct, frozen=True):
    pass


BlockView: TypeAlias = (
    EntryView
    | FigureView
    | ButtonView
    | MenuView
    | StatView
    | StatsView
    | TrackView
    | TableView
    | BagView
    | WordsView
    | LookupTableView
    | NoteView
    | InlineView
    | DividerView
)


def block_view(sheet: Sheet, block: layout.Block, viewer: Viewer) -> BlockView:
    match block:
        case layout.Entry(key) if isinstance(sheet.game.declared[key], BagField):
            return bag_view(sheet, key)
        case layout.Entry(key, label):
            return entry_view(sheet, Address(key), viewer, label)
        case layout.Value(key, label, dice):
            return figure_view(sheet, key, viewer, label, dice)
        case layout.Button():
            return button_view(sheet, block, viewer)
        case layout.Menu(label, icon, buttons):
            return MenuView(label, icon, tuple(button_view(sheet, b, viewer) for b in buttons))
        case layout.Stat():
            return _stat_view(sheet, block, viewer)
        case layout.Stats(stats, in_lines):
            return StatsView(tuple(_stat_view(sheet, stat, viewer) for stat in stats), in_lines)
        case layout.Track():
            return track_view(sheet, block, viewer)
        case layout.ListBlock():
            return TableView(sheet, block, viewer)
        case layout.TextBlock(text, is_heading):
            return WordsView(text(sheet), is_heading)
        case layout.LookupTable(table, is_headed):
            return lookup_table_view(table, is_headed)
        case layout.Note(key):
            return NoteView(sheet.advice().get(key, ""))
        case layout.Inline(blocks):
            return InlineView(tuple(block_view(sheet, each, viewer) for each in blocks))
        case layout.Divider():
            return DividerView()
        case _:
            assert_never(block)


def flattened(blocks: Iterable[BlockView]) -> Iterator[BlockView]:
    """Every block, nested ones too, in reading order."""
    for block in blocks:
        yield block
        match block:
            case InlineView(children) | StatsView(children) | MenuView(buttons=children):
                yield from flattened(children)
            case StatView(roll=roll):
                yield roll


def stored_keys(block: BlockView) -> set[str]:
    """The keys of the stored fields that a block shows."""
    shown: list[object] = []
    for each in flattened([block]):
        match each:
            case StatView(entry=one, extra=other) | TrackView(spent=one, stored_size=other):
                shown += [one, other]
            case _:
                shown.append(each)
    controls = [each.control for each in shown if isinstance(each, EntryView)]
    shown += (each.size for each in controls if isinstance(each, GaugeControl))
    keys = {each.address.key for each in shown if isinstance(each, EntryView)}
    return keys | {each.key for each in shown if isinstance(each, TableView | BagView)}


def _stat_view(sheet: Sheet, stat: layout.Stat, viewer: Viewer) -> StatView:
    entry = entry_view(sheet, Address(stat.key), viewer)
    extra = entry_view(sheet, Address(stat.extra), viewer) if stat.extra else None
    if isinstance(entry.control, ChoiceControl | GaugeControl):
        total, has_total = die_figure(entry.address.key, entry.label, entry.text), False
    else:
        total = replace(figure_view(sheet, stat.total or stat.key, viewer), name=entry.label)
        has_total = bool(stat.total or entry.with_effects)
    return StatView(
        entry,
        total,
        has_total,
        extra,
        (stat.extra_text or signed)(extra.value)
        if extra and (extra.value or not extra.frozen)
        else "",
        button_view(sheet, stat.roll, viewer),
        stat.accent,
    )
