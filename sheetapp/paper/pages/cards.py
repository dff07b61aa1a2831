"""Turning a card into a Panel: a titled frame, or a full-width band if it starts with a stat."""

from collections.abc import Iterator, Sequence

from sheetapp.i18n import Text
from sheetapp.model.values.counters import Counter
from sheetapp.paper.blocks.dispatch import CardSetter
from sheetapp.paper.blocks.extras import Extras
from sheetapp.paper.blocks.figures import TILE_WIDTH, stat_figure, stat_parts, value_tile
from sheetapp.paper.blocks.instructions import instruction, ways_to_start
from sheetapp.paper.blocks.ruled_lines import RuledLines
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.pages.frames import framed, title_bar
from sheetapp.paper.pages.panels import Panel, bare
from sheetapp.paper.typesetting.marks import At, Mark, Piece, Rect, rule, stacked
from sheetapp.paper.typesetting.wrapping_line import LineItem, lines_of
from sheetapp.view.sheet.blocks import BlockView, InlineView, StatsView, StatView, flattened
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.extras import EffectView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.sheet import CardView
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView

_STAT_WIDTH = 112.0
_MOST_TILES = 2
_INSET = 8.0


def leading_stat(card: CardView) -> StatView | None:
    return card.blocks[0] if card.blocks and isinstance(card.blocks[0], StatView) else None


def panel(subject: Subject, card: CardView, width: float) -> Panel:
    accent = subject.accent(card.accent)
    if stat := leading_stat(card):
        return _band(subject, card, stat, subject.accent(card.accent or stat.accent), width)
    title = card.title or _track_title(subject, card)
    blocks = CardSetter(subject, accent, title)
    are_tiles = all(isinstance(b, StatsView) and not b.in_lines for b in card.blocks)
    if are_tiles and not title and not card.aside:
        # Each stat has its own frame, so the card needs none.
        tiles = (part for part in blocks.all_parts(card.blocks, width) if isinstance(part, Piece))
        return bare(stacked(*tiles, gap=3))
    aside = card.aside if card.aside and blocks.fits_a_line(card.aside) else None
    if aside and any(item.below for item in blocks.items(aside)):
        aside = None  # The title's line has no room for a caption.
    body = card.blocks if aside or not card.aside else (card.aside, *card.blocks)
    parts = list(blocks.all_parts(body, width - 2 * subject.look.padding))
    return _titled(subject, title, parts, accent, width, blocks.items(aside) if aside else [])


def extras_panel(subject: Subject, width: float) -> Panel | None:
    extras, accent = subject.view.extras, subject.accent("")
    defence = [extras.defence] if extras.defence else []
    items: list[EffectView | Counter] = [*extras.effects, *defence, *extras.counters]
    if not items:
        return None
    flow = Extras(items, accent, width - 2 * subject.look.padding)
    return _titled(subject, flow.title, [flow], accent, width)


def starting_panels(subject: Subject, width: float) -> Iterator[Panel]:
    """A blank sheet's starting kits, four lines to a panel so that they can span pages."""
    for start in subject.hints.starts() if subject.blank else ():
        lines = list(ways_to_start(start, width - 2 * subject.look.padding))
        for first in range(0, len(lines), 4):
            parts: list[Piece | RuledLines] = [stacked(*lines[first : first + 4], gap=2)]
            yield _titled(subject, start.title, parts, subject.accent(""), width)


def _titled(
    subject: Subject,
    title: Text,
    parts: list[Piece | RuledLines],
    accent: str,
    width: float,
    aside: Sequence[LineItem] = (),
) -> Panel:
    look = subject.look
    # Spare lines would look like fields in a form, and like further slots under a list.
    has_rows = any(isinstance(each, RuledLines) for each in parts)
    head = title_bar(look, title, aside, accent, width - 2 * look.padding)
    return Panel(
        parts,
        lambda height: framed(look, head, accent, width, height),
        look.padding,
        head.height,
        max(1, look.padding - 2),
        ruled_width=0 if subject.options.fillable or has_rows else width - 2 * look.padding,
    )


def _track_title(subject: Subject, card: CardView) -> Text:
    """The label of the card's leading track, if the card stores nothing else but its armor."""
    if not (card.blocks and isinstance(track := card.blocks[0], TrackView)):
        return ""
    stored = (
        block.address.key if isinstance(block, EntryView) else ""
        for block in flattened(card.blocks[1:])
        if isinstance(block, EntryView | TrackView | TableView | StatView)
    )
    protection = subject.game.party.protection if track.is_health else None
    return track.label if all(key and key == protection for key in stored) else ""


def _band(subject: Subject, card: CardView, stat: StatView, accent: str, width: float) -> Panel:
    look, body = subject.look, (*card.blocks[1:], *([card.aside] if card.aside else []))
    large = {figure.key: figure for figure in list(_tile_figures(body))[:_MOST_TILES]}
    tiles = [value_tile(subject, figure, accent) for figure in large.values()]
    blocks = CardSetter(subject, accent)
    blocks.shown_elsewhere.update(large)
    blocks.rolls_shown.add(subject.roll(stat.roll))
    left = _STAT_WIDTH + _INSET
    right = width - _INSET - len(tiles) * TILE_WIDTH
    inner = right - left - _INSET
    parts: list[Piece | RuledLines] = [
        instruction(subject, each, inner) for each in subject.instructions(stat)
    ]
    parts += blocks.all_parts(body, inner)
    parts += lines_of(stat_parts(subject, stat, accent), inner)
    figure = stat_figure(subject, stat, accent, _STAT_WIDTH - _INSET - 2, large=True)

    def frame(height: float) -> tuple[Mark, ...]:
        rect = Rect(0, 0, width, height)
        line = (rule(0, 0, width, accent, look.weight),)
        return (
            *(look.outlined(look.frame, rect, accent) if look.frame else line),
            At(_INSET, (height - figure.height) / 2, figure),
            *(
                At(right + index * TILE_WIDTH, (height - max(t.height for t in tiles)) / 2, tile)
                for index, tile in enumerate(tiles)
            ),
        )

    least = max(piece.height for piece in (figure, *tiles)) + 2 * _INSET
    return Panel(parts, frame, left, top=3, bottom=_INSET + 1, least=least)


def _tile_figures(blocks: tuple[BlockView, ...]) -> Iterator[FigureView]:
    for block in blocks:
        match block:
            case InlineView(children):
                yield from _tile_figures(children)
            case FigureView(dice=""):
                yield block
            case TrackView(small=False, stored_size=None):
                yield block.size
