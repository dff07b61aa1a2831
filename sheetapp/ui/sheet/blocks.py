"""Turns a view's blocks and cards into widgets, and hands each its part of every later view."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, assert_never

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from sheetapp.ui.forms.entries import BoxesEntry, ToggleEntry, entry_for
from sheetapp.ui.forms.links import LinkButtons
from sheetapp.ui.forms.text_entries import LineEntry, NamedLine, NotesEntry
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.figure import Figure, Rung
from sheetapp.ui.sheet.lists.table import ListWidget
from sheetapp.ui.sheet.lookup_table import LookupTable
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.sheet.roll_menu import RollMenu
from sheetapp.ui.sheet.stats import StatHead, StatLine, StatTile
from sheetapp.ui.sheet.track import TrackWidget
from sheetapp.ui.theme import in_look, px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import Badge, Caps, Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import CardFrame, Flow, Line, Reflow, row, stack
from sheetapp.ui.widgets.wrapping_row import WANTED_WIDTH, WrappingRow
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
from sheetapp.view.sheet.controls import TextControl, ToggleControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.lookup_tables import LookupTableView
from sheetapp.view.sheet.sheet import CardView, SheetView
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView


class ShowsView(Protocol):
    def show_view(self, view: Any, /) -> None: ...


_P = TypeVar("_P", bound=ShowsView)
_LONGEST_BESIDE_A_BOX = 30


class AdviceNote(Badge):
    def show_view(self, view: NoteView) -> None:
        self.show_text(view.text, "warning")
        set_tip(self, self.text())


class FixedText(QWidget):
    def __init__(self, view: WordsView) -> None:
        super().__init__()
        self._words = Paragraph("", *(("strong", "ink") if view.is_heading else ("small", "quiet")))
        self._links = LinkButtons(stack(self._words, on=self, gap=2))

    def show_view(self, view: WordsView) -> None:
        self._words.show_text(view.words)
        self._links.show_text(self._words.text())


def _is_toggle(block: BlockView) -> bool:
    return isinstance(block, EntryView) and isinstance(block.control, ToggleControl)


def _follows_on(block: BlockView) -> bool:
    return isinstance(block, EntryView) and block.follows_on


def _is_wordy_toggle(block: EntryView) -> bool:
    """A long label is drawn as a paragraph, because a tick box cannot wrap its text."""
    return _is_toggle(block) and len(str(block.label)) > _LONGEST_BESIDE_A_BOX


def _wanted_width(block: BlockView) -> int:
    """The width that a stretchy block needs for its label. It is 0 for a block of fixed size."""
    match block:
        case ButtonView(minor=False):
            return text_width("strong", str(block.label)) + px(100)
        case MenuView():
            return text_width("strong", str(block.label)) + px(65)
        case EntryView(control=TextControl(grows=grows)):
            room = text_width("caps", str(block.label))
            if grows:
                return room + px(10) if room else px(170)
            return room + px(115)
    return 0


def _all_blocks(view: SheetView) -> list[BlockView]:
    return [view.name, view.portrait, *view.subtitle, *view.blocks()]


class Builder:
    """Collects, as it builds, the parts to refresh and the rows that reflow."""

    def __init__(
        self, binding: Binding, blocks_of: Callable[[SheetView], list[BlockView]] = _all_blocks
    ) -> None:
        """`blocks_of` lists the blocks that it may build, in the same order for each view."""
        self.binding, self._blocks_of = binding, blocks_of
        self.tile_rows: list[Reflow] = []
        self.health: TrackWidget | None = None
        self._shown = blocks_of(binding.view)
        self._parts: list[tuple[int, ShowsView]] = []
        self._drawn = 0
        """How many of the parts have been shown a view."""
        self._stat_lines: list[list[StatLine]] = []
        """Each new card's stat lines. They can be aligned only once they show their numbers."""
        self._toggles: list[QWidget] = []
        self.begin()

    def begin(self) -> None:
        """Call before building a page: it indexes the blocks of the binding's current view."""
        self._places = {id(block): n for n, block in enumerate(self._blocks_of(self.binding.view))}

    def kept(self, block: BlockView, part: _P) -> _P:
        """Registers the widget, to be refreshed whenever that block changes."""
        self._parts.append((self._places[id(block)], part))
        return part

    def refresh(self) -> None:
        before, self._shown = self._shown, self._blocks_of(self.binding.view)
        drawn, self._drawn = 0 if self.binding.redraws_all else self._drawn, len(self._parts)
        for index, (place, part) in enumerate(self._parts):
            if index >= drawn or self._shown[place] != before[place]:
                part.show_view(self._shown[place])
        for lines in self._stat_lines:
            StatLine.align(lines)
        self._stat_lines = []

    def card(self, parent: QWidget, card: CardView) -> CardFrame:
        frame, self._toggles = CardFrame(card.accent), []
        frame.setParent(parent)
        self._stat_lines.append([])
        body = stack(on=frame, gap=5, pad=(13, 11 if card.accent else 8, 13, 10))
        heading = self._heading(card)
        if card.title:
            role = in_look("heading", self.binding.view.game)
            title = Label(card.title, role, card.accent) if card.accent else Caps(card.title)
            title.setMinimumSize(min(px(140), title.sizeHint().width()), px(22))
            heading.addWidget(title)
        if heading.count() or card.aside:
            heading.addStretch(1)
            body.addLayout(heading)
        if card.aside:
            self._place(heading, card.aside, card.accent, spread=False)
            button, wanted = self._parts[-1][1], _wanted_width(card.aside)
            if wanted and isinstance(button, RollButton | RollMenu):
                button.setMaximumWidth(wanted + px(50))
                heading.setStretchFactor(button, 100)
        fills = False
        for block in card.blocks:
            body.addLayout(line := row(gap=6))
            self._place(line, block, card.accent)
            if isinstance(notes := self._parts and self._parts[-1][1], NotesEntry):
                fills = fills or not notes.grows
                if notes.suggest:
                    heading.addWidget(notes.suggest)
            elif isinstance(block, ButtonView) and block.minor:
                line.addStretch(1)
        if not fills:
            body.addStretch(1)
        widest = max((each.sizeHint().width() for each in self._toggles), default=0)
        for toggle in self._toggles:
            toggle.setMinimumWidth(min(widest + px(10), max(px(130), toggle.sizeHint().width())))
        return frame

    def _heading(self, card: CardView) -> QBoxLayout:
        """The line for the card's title. The game editor begins it with a grip."""
        return row(gap=6)

    def _place(self, line: QBoxLayout, block: BlockView, accent: str, spread: bool = True) -> None:
        """`spread` sets a number at the far end of the line from its label."""
        if isinstance(block, InlineView):
            self._place_inline(line, block.blocks, accent, spread)
            return
        if isinstance(block, EntryView) and _is_wordy_toggle(block):
            box = self.kept(block, ToggleEntry(self.binding, block, accent or "ink", bare=True))
            box.setFixedWidth(px(19))  # It lines up with the labelled tick boxes.
            line.addWidget(box, 0, Qt.AlignmentFlag.AlignTop)
            line.addWidget(words := Paragraph(block.label), 1)
            words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            return
        if isinstance(block, MenuView):
            line.addWidget(self.kept(block, RollMenu(self.binding, block, accent, wide=True)))
            return
        widget = self.block(block, accent)
        named = isinstance(block, EntryView | FigureView) and block.labelled and block.label
        if named and isinstance(widget, LineEntry):
            widget = NamedLine(named, widget)
        elif named and isinstance(widget, NotesEntry):
            line.addLayout(stack(Caps(named), widget, gap=2, pad=(0, 4, 0, 0)))
            return
        elif isinstance(widget, BoxesEntry):
            widget.entitle(named or "", spread)
        elif named and not isinstance(widget, ToggleEntry):
            line.addWidget(Caps(named))
            if spread:
                line.addStretch(1)
        elif isinstance(widget, RollButton) and not spread:
            widget.yield_room()
        if isinstance(block, EntryView | FigureView) and block.has_ladder:
            line.addWidget(rung := self.kept(block, Rung(block)))
            rung.setAlignment(paint.RIGHT)
        line.addWidget(widget)

    def _place_inline(
        self, line: QBoxLayout, blocks: tuple[BlockView, ...], accent: str, spread: bool
    ) -> None:
        first, *rest = blocks
        minor = all(isinstance(each, ButtonView | MenuView) for each in blocks)
        if rest and all(map(_is_toggle, blocks)):
            # A card's toggles all get one width, so that they form columns.
            toggles = [self.block(each, accent) for each in blocks]
            self._toggles += toggles
            line.addLayout(Flow(*toggles, gap=2))
        elif rest and self.binding.view.game.source:
            # A homebrew game may put more in a line than a narrow card has room for.
            line.addLayout(wrapping := WrappingRow(huddle=minor or any(map(_follows_on, rest))))
            for each in blocks:
                self._place(row(on=(holder := QWidget()), gap=6), each, accent, spread=False)
                holder.setProperty(WANTED_WIDTH, _wanted_width(each))
                wrapping.addWidget(holder)
        else:
            self._place(line, first, accent, spread=False)
            takes_room = line.expandingDirections().value & 1
            if spread and not takes_room and not minor:
                line.addStretch(1)
            for each in rest:
                self._place(line, each, accent, spread=False)
            if minor and not takes_room:
                line.addStretch(1)

    def block(self, block: BlockView, accent: str = "") -> QWidget:
        binding = self.binding
        match block:
            case EntryView():
                return self.kept(block, entry_for(binding, block, accent))
            case BagView():
                from sheetapp.ui.sheet.bag import BagWidget

                return self.kept(block, BagWidget(binding, block))
            case FigureView():
                return self.kept(block, Figure(binding, "heading" if block.dice else "number"))
            case ButtonView():
                return self.kept(block, RollButton(binding, block, accent))
            case MenuView():
                return self.kept(block, RollMenu(binding, block))
            case StatView():
                return self.kept(block, StatHead(binding, block, block.accent or accent))
            case StatsView(stats, in_lines=True):
                lines = [self.kept(stat, StatLine(binding, stat, accent)) for stat in stats]
                self._stat_lines[-1] += lines
                stack(*lines, on=(holder := QWidget()), gap=4)
                return holder
            case StatsView(stats):
                tiles = [self.kept(stat, StatTile(binding, stat, accent)) for stat in stats]
                # Five tiles cannot fill even lines, and would fall into one tall column.
                self.tile_rows.append(Reflow(tiles, gap=8, ragged=len(tiles) == 5))
                return self.tile_rows[-1]
            case TrackView():
                track = self.kept(block, TrackWidget(binding, block, accent))
                self.health = track if block.is_health else self.health
                return track
            case TableView():
                return self.kept(block, ListWidget(binding, block, accent))
            case NoteView():
                return self.kept(block, AdviceNote())
            case WordsView():
                return self.kept(block, FixedText(block))
            case LookupTableView():
                return LookupTable(block)
            case DividerView():
                return Line()
            case InlineView():
                holder = QWidget()
                self._place(row(on=holder), block, accent)
                return holder
            case _:
                assert_never(block)
