"""Each kind of block, and the cards that hold them."""

from collections.abc import Sequence
from typing import assert_never

from sheetapp.forms.form import Breakdown, Form, FormSource
from sheetapp.forms.sheet.stored_values import amount_pad, entry_input
from sheetapp.i18n import Text, joined, tr
from sheetapp.view.sheet.bags import BagView
from sheetapp.view.sheet.blocks import (
    BlockView,
    DividerView,
    InlineView,
    MenuView,
    NoteView,
    StatsView,
    StatView,
    WordsView,
)
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.controls import BoxesControl, PipsControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.lookup_tables import LookupTableView
from sheetapp.view.sheet.sheet import CardView
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView
from sheetapp.web.page.parts.buttons import roll_button, roll_menu
from sheetapp.web.page.parts.controls import badge, button, caps, line, links, remark
from sheetapp.web.page.parts.entries import control, entry
from sheetapp.web.page.parts.nodes import OWN, Node, node, tap
from sheetapp.web.page.parts.screen import Screen
from sheetapp.web.page.parts.table_links import with_table_links
from sheetapp.web.page.sheet.bags import bag
from sheetapp.web.page.sheet.lists import table
from sheetapp.web.page.sheet.tracks import track


def card(screen: Screen, view: CardView) -> Node | None:
    # A hidden block keeps an empty element, so that the others keep theirs and the focus.
    blocks = [block(screen, each) for each in view.blocks]
    if not any(blocks) and view.aside is None:
        return None
    title = node("h2" if view.accent else "h2.caps", view.title) if view.title else None
    aside = block(screen, view.aside) if view.aside else None
    return node(
        "section.card" + ".accented" * bool(view.accent),
        node("div.line.wraps", title, aside) if title or aside else None,
        *(each or node("span", hidden=True) for each in blocks),
        data_accent=view.accent,
    )


def block(screen: Screen, view: BlockView) -> Node | None:
    match view:
        case EntryView():
            return with_table_links(screen, view, entry(view))
        case FigureView():
            return line(caps(view.label) if view.labelled else None, _figure(view))
        case ButtonView():
            return roll_button(view)
        case MenuView():
            return roll_menu(view)
        case StatView():
            return _stat(view)
        case StatsView(stats):
            return node("div.stats", *(_stat(each, is_alone=False) for each in stats))
        case TrackView():
            # Health is in the header, which stays in view.
            return None if view.is_health else track(view)
        case BagView():
            return bag(view)
        case TableView():
            return table(screen, view)
        case WordsView(words, is_heading):
            return node("div", node("b", words) if is_heading else remark(words), links(str(words)))
        case NoteView(text):
            return badge(text, "warning")
        case InlineView(blocks):
            return node("div.line.wraps.inline", *(block(screen, each) for each in blocks))
        case LookupTableView():
            return _lookup_table(view)
        case DividerView():
            return node("hr")
        case _:
            assert_never(view)


def _figure(view: FigureView, opens: FormSource | None = None) -> Node:
    """Unless it `opens` another form, a tap shows how the number comes about."""
    opens = opens or FormSource(
        f"sum/{view.key}/{view.dice}", lambda _: Form(view.name, [Breakdown(view.lines)])
    )
    name = tr("{label}: {value}", label=view.name, value=joined(" ", [view.text, view.rung]))
    rung = node("small", view.rung) if view.rung else None
    return button("number", tap(opens=opens), rung, view.text, aria_label=name)


def _stat(view: StatView, is_alone: bool = True) -> Node:
    own = view.entry
    has_marks = isinstance(own.control, BoxesControl | PipsControl)
    total = None
    if has_marks or view.has_total:
        pad = amount_pad(own.address, view.total.key if view.has_total else "")
        total = _figure(view.total, pad)
    extra = None
    if view.extra and view.extra_text:
        ask = tap(opens=amount_pad(view.extra.address))
        extra = button("quiet", ask, view.extra_text, aria_label=view.extra.label)
    rung = node("small", own.rung) if own.rung and not total else None
    value = rung, control(entry_input(OWN, own), with_number=False), total
    if is_alone:
        head = node("div.line.wraps", node("h2", own.label), extra, line(*value))
        return node("div.stat", head, roll_button(view.roll), data_accent=view.accent)
    roll = roll_button(view.roll, own.label)
    return node("div.line.wraps", roll, line(extra, *value), data_accent=view.accent)


def _lookup_table(view: LookupTableView) -> Node:
    def table_row(tag: str, cells: Sequence[Text]) -> Node:
        pairs = zip(cells, view.is_short, strict=True)
        return node("tr", *(node(tag + ".short" * is_short, cell) for cell, is_short in pairs))

    head = table_row("th", view.headings) if view.headings else None
    grid = node("table", node("tbody", head, *(table_row("td", row) for row in view.rows)))
    return node("div.lookup", caps(view.label) if view.label else None, grid)
