"""Chooses how each kind of block is drawn on paper."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from sheetapp.i18n import Text, joined
from sheetapp.paper.blocks.bags import bag_pieces
from sheetapp.paper.blocks.card_tables import card_table
from sheetapp.paper.blocks.entries import entry, labelled, worked_out
from sheetapp.paper.blocks.figures import stat_lines, stat_tiles
from sheetapp.paper.blocks.instructions import instruction
from sheetapp.paper.blocks.lookup_tables import choice_table, toggles_in_table
from sheetapp.paper.blocks.ruled_lines import Prose, RuledLines
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.blocks.tables import ListRows
from sheetapp.paper.blocks.tracks import full_track, small_track
from sheetapp.paper.typesetting.marks import At, Piece, stacked
from sheetapp.paper.typesetting.style import LABEL, REMARK, WRITING
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import capitals, paragraph, written
from sheetapp.paper.typesetting.wrapping_line import TEXT, LineItem, lines_of, together
from sheetapp.structs import replace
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
from sheetapp.view.sheet.controls import TextControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.lookup_tables import LookupTableView
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView

_DICE_WIDTH = 34.0
_ROLL_WIDTH = 50.0
_ROOM_FOR_PENCIL = 4.5
"""The part of a line's height that a printed text does not need."""
_FIXED_TEXT = WRITING.at(8.6)
_FIXED_HEADING = replace(_FIXED_TEXT, face="serif bold")
_LONGEST_ON_A_LINE = 60
_MOST_ROLLS_SPELLED_OUT = 2
_LONGEST_ROLL_ON_A_LINE = 14


def is_prose(block: BlockView) -> bool:
    """Whether it is a text that gets ruled lines of its own."""
    if not isinstance(block, EntryView) or block.hidden:
        return False
    if isinstance(control := block.control, TextControl) and control.grows:
        return len(block.value) > _LONGEST_ON_A_LINE or "\n" in block.value.strip()
    return isinstance(control, TextControl) and control.multiline


def _is_number_that_follows(block: BlockView) -> bool:
    """Whether it is a number such as the 5 of "3 / 5", which stays on the line of the 3."""
    return isinstance(block, EntryView) and block.follows_on and str(block.label) == "/"


def _is_all_rolls(block: BlockView) -> bool:
    if isinstance(block, InlineView):
        return all(map(_is_all_rolls, block.blocks))
    return isinstance(block, ButtonView | MenuView)


class CardSetter:
    """Typesets the blocks of one card."""

    def __init__(self, subject: Subject, accent: str, title: Text = "") -> None:
        self._subject = subject
        self._accent = accent
        self._title = str(title)
        self.shown_elsewhere: set[str] = set()
        """The keys of derived values that the card has already drawn as tiles."""
        self.rolls_shown: set[str] = set()

    def prints_nothing(self, block: BlockView) -> bool:
        """Whether it is only buttons that throw no dice, which are of no use on paper."""
        return _is_all_rolls(block) and not self.items(block)

    def all_parts(self, blocks: Iterable[BlockView], width: float) -> Iterator[Piece | RuledLines]:
        """Consecutive rolls share lines, because on paper they are only short texts."""
        rolls: list[LineItem] = []
        waiting = list(map(self._without_tiles, blocks))
        while waiting:
            toggles = toggles_in_table(self._subject, waiting)
            block, *waiting = waiting[:1] + waiting[1 + len(toggles) :]
            if _is_all_rolls(block):
                rolls += self.items(block)
                continue
            yield from lines_of(rolls, width)
            rolls = []
            yield from self._with_instructions(block, width, toggles)
        yield from lines_of(rolls, width)

    def _without_tiles(self, block: BlockView) -> BlockView:
        """The one block of a line that remains when its figures are drawn as tiles."""
        if not isinstance(block, InlineView):
            return block
        tiles = self.shown_elsewhere
        rest = [b for b in block.blocks if not (isinstance(b, FigureView) and b.key in tiles)]
        return rest[0] if len(rest) == 1 else block

    def _with_instructions(
        self, block: BlockView, width: float, toggles: Sequence[EntryView]
    ) -> list[Piece | RuledLines]:
        """Instructions come first, except for a track's caption and a table of choices."""
        told = list(self._subject.instructions(block))
        pieces = [instruction(self._subject, each, width) for each in told]
        parts = list(self._parts(block, width, toggles))
        if isinstance(block, TrackView):
            return [stacked(*(each for each in parts if isinstance(each, Piece)), *pieces)]
        return [*parts, *pieces] if any(each.headings for each in told) else [*pieces, *parts]

    def _parts(
        self, block: BlockView, width: float, toggles: Sequence[EntryView] = ()
    ) -> Iterator[Piece | RuledLines]:
        subject, accent = self._subject, self._accent
        match block:
            case EntryView() if table := choice_table(subject, block, toggles, width):
                yield from table
            case EntryView() if is_prose(block):
                yield from self._heading(block.label, width)
                yield Prose(block.name, accent, width, subject.value(block) or "", block)
            case InlineView(children) if not self.fits_a_line(block):
                for child in children:
                    yield from self._parts(child, width)
            case TrackView() if not block.small:
                with_size = block.size.key not in self.shown_elsewhere
                yield from full_track(
                    subject, block, accent, width, self._title, with_size=with_size
                )
            case TableView():
                yield from self._heading(block.label, width)
                yield ListRows(subject, block, accent, width)
            case BagView():
                yield from bag_pieces(subject, block, width)
            case LookupTableView():
                yield from self._heading(block.label, width)
                yield from card_table(block, width)
            case StatsView(stats, in_lines=True):
                yield stacked(*stat_lines(subject, stats, width))
            case StatsView(stats):
                yield stat_tiles(subject, stats, width)
            case StatView():
                yield stat_tiles(subject, (block,), width)
            case WordsView(words, is_heading):
                style = _FIXED_HEADING if is_heading else _FIXED_TEXT
                yield stacked(Piece(6 if is_heading else 3), paragraph(words, style, width))
            case EntryView() | InlineView() | TrackView() | FigureView():
                yield from lines_of(self.items(block), width)
            case ButtonView() | MenuView() | NoteView() | DividerView():
                yield from lines_of(self.items(block), width)
            case _:
                assert_never(block)

    def fits_a_line(self, block: BlockView) -> bool:
        match block:
            case InlineView(children):
                return all(map(self.fits_a_line, children))
            case TrackView(small=small):
                return small
            case (
                TableView() | StatsView() | StatView() | WordsView() | LookupTableView() | BagView()
            ):
                return False
            case EntryView():
                return not is_prose(block)
            case FigureView() | ButtonView() | MenuView() | NoteView() | DividerView():
                return True
            case _:
                assert_never(block)

    def items(self, block: BlockView) -> list[LineItem]:
        """The pieces of a block that `fits_a_line`."""
        subject = self._subject
        match block:
            case InlineView(children):
                items: list[LineItem] = []
                for child in children:
                    own = self.items(child)
                    follows = items and not subject.blank and _is_number_that_follows(child)
                    items += [together([items.pop(), *own])] if follows else own
                return items
            case EntryView():
                return entry(subject, block, self._accent)
            case TrackView():
                return small_track(subject, block, self._accent)
            case FigureView() if block.key not in self.shown_elsewhere:
                note = subject.formula(block.key, block.dice)
                text = joined(" ", [block.text, block.rung])
                return [worked_out(subject, block.label, text, _DICE_WIDTH, note)]
            case ButtonView() if (roll := subject.roll(block)) and roll not in self.rolls_shown:
                # Dice that are the same for everyone need no line to correct them on.
                is_fixed = subject.blank or roll == str(subject.hints.roll(block.action))
                if is_fixed or len(roll) > _LONGEST_ROLL_ON_A_LINE:
                    return [_label_and_text(block.label, roll)]
                return [worked_out(subject, block.label, roll, _ROLL_WIDTH)]
            case MenuView():
                return self._menu(block)
            case FigureView() | ButtonView() | NoteView() | DividerView():
                # Shown elsewhere on the card, or of use only on a screen.
                return []
            case (
                TableView() | StatsView() | StatView() | WordsView() | LookupTableView() | BagView()
            ):
                raise TypeError(f"{type(block).__name__} does not fit a line")
            case _:
                assert_never(block)

    def _menu(self, menu: MenuView) -> list[LineItem]:
        """A move, followed by the stats that it can be rolled with."""
        subject = self._subject
        if not all(subject.roll(button) for button in menu.buttons):
            return []
        is_short = len(menu.buttons) <= _MOST_ROLLS_SPELLED_OUT and not subject.blank
        ways = (joined(" ", [b.label, subject.roll(b) if is_short else ""]) for b in menu.buttons)
        return [_label_and_text(menu.label, joined(", ", ways))]

    def _heading(self, label: Text, width: float) -> Iterator[Piece]:
        if str(label) not in ("", self._title):
            yield written(capitals(label), label, width, LABEL.inked(self._accent), height=12)


def _label_and_text(label: Text, text: Text) -> LineItem:
    """A label and a fixed text, with no line to write on."""
    least = width_of(one_line(text), REMARK) + 0.1
    item = labelled(label, least, lambda width: written(text, label, width, REMARK), TEXT)

    def draw(width: float) -> Piece:
        words = item.draw(width)
        return Piece(words.height - _ROOM_FOR_PENCIL, (At(0, -_ROOM_FOR_PENCIL, words),))

    return replace(item, draw=draw)
