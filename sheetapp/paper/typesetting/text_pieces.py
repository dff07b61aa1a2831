"""Basic pieces of a page: text within a width, a value on its line, and a check box."""

from typing import Any

from sheetapp.i18n import Text, tr
from sheetapp.paper.typesetting.marks import (
    Box,
    Mark,
    Overflow,
    Piece,
    Rect,
    Slot,
    Stroke,
    TextRun,
    rule,
)
from sheetapp.paper.typesetting.style import INK, LINE, QUIET, WRITING, Align, Style
from sheetapp.paper.typesetting.text_metrics import (
    Fitted,
    fit_text,
    one_line,
    printable,
    width_of,
    wrapped,
)
from sheetapp.storage.pdf.format import TICKED, form_text
from sheetapp.structs import replace
from sheetapp.view.sheet.entries import EntryView

MOST_LINES = 4
_MOST_LINES_OF_A_PARAGRAPH = 14
ABOVE_THE_LINE = 3.6
TICK_BOX = 9.0


def capitals(label: Text) -> str:
    return one_line(label).upper()


def text_block(
    text: Text, style: Style, width: float, align: Align = "left", shrink: float = 0.8
) -> Piece:
    """Lays out a game's label, which is short enough to wrap in place and is never cut."""
    if not str(text):
        return Piece()
    fit = fit_text(text, style, width, shrink)
    height = style.leading + (len(fit.lines) - 1) * fit.style.leading
    return Piece(height, _text_runs(fit, width, height - 0.26 * style.size, align))


def paragraph(text: Text, style: Style, width: float) -> Piece:
    """Lays out a game's prose with its line breaks. Too long a text is cut, with an Overflow."""
    whole = printable(text).strip()
    lines = [
        line.strip() for each in whole.splitlines() for line in wrapped(each.rstrip(), style, width)
    ]
    overflow: tuple[Mark, ...] = ()
    if len(lines) > _MOST_LINES_OF_A_PARAGRAPH:
        lines = [*lines[: _MOST_LINES_OF_A_PARAGRAPH - 1], "…"]
        overflow = (Overflow(tr("Rules"), whole),)
    height = len(lines) * style.leading
    words = _text_runs(Fitted(lines, style), width, height - 0.26 * style.size, "left")
    return Piece(height, words + overflow)


def titled_paragraph(title: Text, text: Text, style: Style, width: float) -> Piece:
    """A paragraph that starts with its title, in bold."""
    bold, leading = replace(style, face="serif bold"), style.leading
    titles = wrapped(one_line(tr("{topic}.", topic=title)), bold, width)
    marks: list[Mark] = [TextRun(0, (i + 0.8) * leading, t, bold) for i, t in enumerate(titles)]
    indent, first = width_of(titles[-1] + " ", bold), len(titles) - 1
    if indent > width * 0.65:
        indent, first = 0, first + 1
    lines = wrapped(one_line(text), style, width, indent)
    if len(lines) > _MOST_LINES_OF_A_PARAGRAPH:
        lines = [*lines[: _MOST_LINES_OF_A_PARAGRAPH - 1], "…"]
        marks.append(Overflow(title, str(text)))
    marks += [
        TextRun(0 if i else indent, (first + i + 0.8) * leading, line.strip(), style)
        for i, line in enumerate(lines)
    ]
    return Piece((first + len(lines)) * leading, tuple(marks))


def written(
    text: Text,
    title: Text,
    width: float,
    style: Style = WRITING,
    align: Align = "left",
    height: float = LINE,
    shrink: float = 0.8,
) -> Piece:
    """Lays out a player's text. Too long a text is cut, and printed in full on a later page."""
    if not str(text):
        return Piece(height)
    fit = fit_text(text, style, width, shrink)
    overflow: tuple[Mark, ...] = ()
    if len(fit.lines) > MOST_LINES:
        fit = Fitted([*fit.lines[: MOST_LINES - 1], "…"], fit.style)
        overflow = (Overflow(title, str(text)),)
    if len(fit.lines) > 1:
        height = max(height, len(fit.lines) * fit.style.leading + ABOVE_THE_LINE)
    baseline = height - max(ABOVE_THE_LINE, fit.style.size * 0.28)
    return Piece(height, _text_runs(fit, width, baseline, align) + overflow)


def _text_runs(fit: Fitted, width: float, last_baseline: float, align: Align) -> tuple[Mark, ...]:
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    first = last_baseline - (len(fit.lines) - 1) * fit.style.leading
    lefts = [(width - width_of(line, fit.style)) * share for line in fit.lines]
    return tuple(
        TextRun(lefts[index], first + index * fit.style.leading, line, fit.style)
        for index, line in enumerate(fit.lines)
    )


def slotted(
    piece: Piece,
    name: str,
    entry: EntryView,
    value: Any,
    width: float,
    size: float = WRITING.size,
    align: Align = "left",
) -> Piece:
    """Wraps `piece` in a Slot, so that a fillable PDF has a field there."""
    overflow = tuple(mark for mark in piece.marks if isinstance(mark, Overflow))
    rect = Rect(0, 1, width, piece.height - 1)
    slot = Slot(name, entry, form_text(value), rect, piece.marks, size, align)
    return Piece(piece.height, (slot, *overflow))


def underlined(piece: Piece, width: float) -> Piece:
    return Piece(piece.height, (rule(0, piece.height, width), *piece.marks))


def tick(top: float) -> Stroke:
    return Stroke(((2, top + 4.8), (3.9, top + 6.8), (7.1, top + 2.4)), INK, 1.2)


def tick_box(name: str, entry: EntryView, value: bool | None, height: float = LINE) -> Piece:
    top = height - TICK_BOX - 1.6
    rect = Rect(0, top, TICK_BOX, TICK_BOX)
    slot = Slot(name, entry, TICKED if value else "", rect, (tick(top),), box=entry.name)
    return Piece(height, (Box(rect, 2, QUIET), slot))


def ring(top: float) -> Box:
    """An empty circle to mark, beside one of several choices."""
    return Box(Rect(0, top, 7.4, 7.4), 3.7, QUIET)
