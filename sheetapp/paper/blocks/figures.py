"""The large numbers: stats, and derived values with their sums."""

import re
from collections.abc import Collection

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.paper.blocks.boxes import pip_count, pips
from sheetapp.paper.blocks.entries import entry, number_place, present_size, worked_out
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import At, Mark, Piece, Rect, Shape, beside, rule, stacked
from sheetapp.paper.typesetting.style import (
    FAINT,
    FIGURE,
    GAP,
    INK,
    LABEL,
    NOTE,
    REMARK,
    TITLE,
    WRITING,
    Style,
)
from sheetapp.paper.typesetting.text_metrics import one_line, width_of
from sheetapp.paper.typesetting.text_pieces import capitals, slotted, text_block, written
from sheetapp.paper.typesetting.wrapping_line import LineItem, lines_of
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import StatView
from sheetapp.view.sheet.controls import ChoiceControl, GaugeControl
from sheetapp.view.sheet.figures import FigureView

TILE_WIDTH = 66.0
_NARROWEST_TILE = 58.0
_NARROWEST_LINE = 200.0
_LONGEST_WORKING = 56


def stat_figure(
    subject: Subject,
    stat: StatView,
    accent: str,
    width: float,
    large: bool,
    said: Collection[str] = (),
) -> Piece:
    """A stat's name, number and roll. A total is derived, so it is never a fillable field.

    `said` has the remarks that are printed once for a whole group of stats.
    """
    look, view, value = subject.look, stat.entry.chosen, subject.value(stat.entry.chosen)
    height = 48 if large else 39
    wide = min(width, height * look.stat_aspect)
    rect, style = Rect((width - wide) / 2, 2, wide, height), FIGURE.at(28) if large else FIGURE
    shown = subject.derived(stat.total.text if stat.has_total else view.text)
    figure = _figure(shown, view.name, style, wide * 0.76)
    if not stat.has_total:
        figure = slotted(figure, view.address.key, view, value, wide * 0.76, style.size, "centre")
    outline = look.outlined(look.stat, rect, accent if look.frame else INK)
    shape = Piece(height + 5, (*outline, _within(rect, figure, 0.76)))
    title_style = look.display.at(look.display.size * (1 if large else 0.8))
    title_style = title_style.inked(accent if look.frame else INK)
    title = text_block(look.as_title(stat.entry.name), title_style, width, "centre", shrink=0.65)
    below = [text_block(subject.derived(stat.total.rung), WRITING.at(9), width, "centre")]
    if (count := pip_count(view.control, value)) and not stat.has_total:
        below.append(pips(count, value, width, 11))
    if isinstance(control := stat.entry.control, GaugeControl):
        below.append(present_size(subject, control).draw(width))
    remarks = (each for each in _remarks(subject, stat) if _for_any_stat(each, stat) not in said)
    below += (text_block(each, REMARK, width, "centre") for each in remarks)
    return stacked(title, shape, *below) if large else stacked(shape, title, *below)


def _remarks(subject: Subject, stat: StatView) -> tuple[Text, Text]:
    formula = subject.formula(stat.total.key) if stat.has_total else _start(subject, stat)
    return formula, _roll(subject, stat)


def _for_any_stat(remark: Text, stat: StatView) -> str:
    """Such as "2d6 + Stat", from "2d6 + Might"."""
    name = re.escape(str(stat.entry.name))
    return re.sub(rf"(?<!\w){name}(?!\w)", lambda _: str(tr("Stat")), str(remark))


def _shared_remarks(subject: Subject, stats: tuple[StatView, ...]) -> list[str]:
    """What a blank sheet would otherwise repeat for every one of these stats."""
    if not subject.blank or len(stats) == 1:
        return []
    first, *others = ([_for_any_stat(r, each) for r in _remarks(subject, each)] for each in stats)
    return [remark for remark in first if remark and all(remark in own for own in others)]


def _start(subject: Subject, stat: StatView) -> Text:
    if not subject.blank:
        return ""
    sizes = stat.entry.control.choices if isinstance(stat.entry.control, ChoiceControl) else ()
    start = subject.hints.start(stat.entry.chosen.address.key)
    return start or joined(", ", [each.label for each in sizes])


def _roll(subject: Subject, stat: StatView) -> Text:
    roll = subject.roll(stat.roll)
    return roll and joined(
        ": " if subject.blank else " ", [stat.roll.label if stat.roll.labelled else "", roll]
    )


def stat_parts(subject: Subject, stat: StatView, accent: str, name: Text = "") -> list[LineItem]:
    """The stored values that add up to a stat's total. `name` goes before their labels."""
    extra = entry(subject, stat.extra, accent) if stat.extra else []
    if not stat.has_total:
        return extra
    points = stat.entry._replace(label=joined(" · ", [name, tr("Points")]), with_effects=None)
    return [*entry(subject, points, accent), *extra]


def stat_tiles(subject: Subject, stats: tuple[StatView, ...], width: float) -> Piece:
    most = max(1, int((width + GAP) // (_NARROWEST_TILE + GAP)))
    # The tiles are spread evenly over the lines, so that the last line is not nearly empty.
    across = -(-len(stats) // -(-len(stats) // most))
    step = (width + GAP) / across
    lines, said = [], _shared_remarks(subject, stats)
    for start in range(0, len(stats), across):
        figures = [
            stat_figure(
                subject, stat, subject.accent(stat.accent), step - GAP, large=False, said=said
            )
            for stat in stats[start : start + across]
        ]
        tiles = tuple(At(index * step, 2, figure) for index, figure in enumerate(figures))
        lines.append(Piece(max(figure.height for figure in figures) + 4, tiles))
    if said:
        lines.append(_between_rules(joined(" · ", said), width))
    # Stats that have only one part share a line.
    lone = (stat_parts(subject, s, INK, s.entry.label) for s in stats if not s.extra)
    lines += lines_of([part for parts in lone for part in parts], width)
    for stat in (each for each in stats if each.extra):
        parts = lines_of(stat_parts(subject, stat, INK), width)
        lines += [text_block(stat.entry.label, TITLE.at(9), width), *parts]
    return stacked(*lines)


def _between_rules(text: Text, width: float) -> Piece:
    """The rules show that the text is about all the stats, not only the one above it."""
    words = text_block(text, REMARK, width, "centre")
    side, y = (width - width_of(one_line(text), REMARK)) / 2 - GAP, REMARK.leading / 2
    rules = (rule(x, y, side, FAINT) for x in (0, width - side) if side > 0)
    return Piece(words.height + 3, (*rules, *words.marks))


def stat_lines(subject: Subject, stats: tuple[StatView, ...], width: float) -> list[Piece]:
    """One line for each stat. A wide card has them in columns."""
    across = max(1, min(len(stats), int(width // _NARROWEST_LINE)))
    step, down = (width + 16) / across, -(-len(stats) // across)
    value = max(number_place(subject, stat.entry)[0] for stat in stats)
    name = max(width_of(one_line(stat.entry.label), WRITING) for stat in stats) + 6
    own = step - 16
    name, value = min(name, own * 0.45), min(value, own * 0.5)
    said = _shared_remarks(subject, stats)
    lines = [_stat_line(subject, stat, name, value, own, said) for stat in stats]
    rows = (
        beside((column * step, line) for column, line in enumerate(lines[row::down]))
        for row in range(down)
    )
    caption = text_block(joined(" · ", said), REMARK, width)
    return [*rows, stacked(Piece(3), caption)] if said else list(rows)


def _stat_line(
    subject: Subject, stat: StatView, name: float, value: float, width: float, said: Collection[str]
) -> Piece:
    label, start, now = stat.entry.label, name + value + 4, Piece()
    if isinstance(control := stat.entry.control, GaugeControl):
        item = present_size(subject, control)
        own = min(item.width, (width - start) * 0.7)
        now, start = beside([(start, item.draw(own))]), start + own + 4
    dice = "" if _for_any_stat(_roll(subject, stat), stat) in said else subject.roll(stat.roll)
    roll = written(dice, label, width - start, REMARK, "right")
    place = number_place(subject, stat.entry)[1](value)
    line = beside([(0, written(label, label, name - 4)), (name, place), (0, now), (start, roll)])
    if not subject.blank:
        line = Piece(line.height, (rule(0, line.height, width, FAINT), *line.marks))
    total = [worked_out(subject, tr("With effects"), stat.total.text)] if stat.has_total else []
    extra = entry(subject, stat.extra, INK) if stat.extra else []
    first = _start(subject, stat)
    start_value = text_block("" if str(first) in said else first, REMARK, width)
    return stacked(line, start_value, *lines_of([*extra, *total], width))


def value_tile(subject: Subject, figure: FigureView, accent: str) -> Piece:
    label, look = figure.label, subject.look
    outline = shapes.shield if figure.key == subject.game.party.protection else look.value
    rect = Rect((TILE_WIDTH - 40) / 2, 0, 40, 37)
    number = _figure(subject.derived(figure.text), label, FIGURE.at(20), rect.width * 0.85)
    shape = Shape(outline(rect), accent, weight=look.weight), _within(rect, number, 0.85)
    working = subject.formula(figure.key) if subject.blank else _working(figure)
    return stacked(
        Piece(rect.height + 3, shape),
        text_block(subject.derived(figure.rung), WRITING.at(9), TILE_WIDTH, "centre"),
        text_block(capitals(label), LABEL, TILE_WIDTH, "centre", shrink=0.95),
        beside([(2, text_block(working, NOTE, TILE_WIDTH - 4, "centre", shrink=0.95))]),
    )


def _working(figure: FigureView) -> Text:
    """The figure's sum. If it is too long for a tile, its effects become one term."""
    if len(str(figure.working)) <= _LONGEST_WORKING:
        return figure.working
    amount = figure.amount
    together = nonzero(Term(tr("Effects"), sum(each.value for each in amount.effects)))
    terms = tuple(Term(each.label, each.value) for each in amount.terms)
    return replace(figure, amount=replace(amount, terms=terms, effects=together)).working


def _figure(text: Text, title: Text, style: Style, width: float) -> Piece:
    """A large number, shrunk to fit `width` and centred vertically."""
    size = style.size * min(1, width / (width_of(one_line(text), style) + 0.1))
    words = written(text, title, width, style.at(size), "centre", size * 1.2)
    return Piece(style.size * 1.2, (At(0, (style.size * 1.2 - words.height) / 2, words),))


def _within(rect: Rect, piece: Piece, share: float) -> Mark:
    return At(
        rect.x + rect.width * (1 - share) / 2, rect.y + (rect.height - piece.height) / 2, piece
    )
