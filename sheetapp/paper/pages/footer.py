"""A page's footer: the rules summary, the credits and the page number."""

from collections.abc import Mapping
from itertools import islice

from sheetapp.i18n import Text, joined, tr
from sheetapp.paper.blocks.entries import toggle
from sheetapp.paper.blocks.instructions import chart_strip
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.pages.masthead import ornament
from sheetapp.paper.typesetting.marks import At, Overflow, Piece, stacked
from sheetapp.paper.typesetting.style import REMARK, SMALL_PRINT
from sheetapp.paper.typesetting.text_pieces import text_block, titled_paragraph
from sheetapp.paper.typesetting.wrapping_line import lines_of

_COLUMN_GAP = 16.0
_MOST_CHARTS = 3
_TALLEST_SUMMARY = 170.0
_COLOPHON = REMARK.at(6.4)
_PAGE_NUMBER_WIDTH = 66.0


def rules_summary(subject: Subject, width: float) -> Piece:
    """House rules are the character's own data, so they are printed even with the summary off."""
    rules = subject.game.rules
    switches = subject.view.house_rules
    parts = lines_of((toggle(subject, f, f.label, SMALL_PRINT) for f in switches), width, 16)
    topics = {**rules.summary, **subject.hints.tables} if subject.options.rules else {}
    if topics:
        columns = _in_columns(topics, width)
        if columns.height > _TALLEST_SUMMARY:
            text = "\n".join(str(joined(". ", topic)) for topic in topics.items())
            columns = Piece(0, (Overflow(tr("Rules"), text),))
        parts = [columns, *parts]
    charts = subject.hints.charts() if subject.blank or subject.options.rules else ()
    above = [chart_strip(subject, chart, width) for chart in islice(charts, _MOST_CHARTS)]
    if parts and not above and (line := ornament(subject, width)).marks:
        above = [Piece(line.height - 5, (At(0, -5, line),))]
    return stacked(*above, stacked(*parts), gap=5) if above or parts else Piece()


def _in_columns(topics: Mapping[Text, Text], width: float) -> Piece:
    across = min(3, len(topics))
    each = (width - (across - 1) * _COLUMN_GAP) / across
    pieces = [titled_paragraph(title, text, SMALL_PRINT, each) for title, text in topics.items()]
    cuts = range(len(pieces) + 1)
    splits = ((pieces[:a], pieces[a:b], pieces[b:]) for a in cuts for b in cuts if a <= b)
    # Picks the most even split. Reversing makes a tie go to the one that is fullest on the left.
    best = min(
        reversed(list(splits)), key=lambda s: round(sum(stacked(*c, gap=3).height ** 2 for c in s))
    )
    columns = [stacked(*column, gap=3) for column in best]
    marks = (At(index * (each + _COLUMN_GAP), 0, column) for index, column in enumerate(columns))
    return Piece(max(column.height for column in columns), tuple(marks))


def colophon(subject: Subject, remark: Text, width: float) -> Piece:
    emblem = tr("Emblem from game-icons.net, CC BY 3.0.") if subject.game.look.emblem else ""
    text = joined(". ", [subject.game.rules.credit, joined(" ", [emblem, remark])])
    return stacked(Piece(5), text_block(text, _COLOPHON, width - _PAGE_NUMBER_WIDTH, shrink=0.9))


def page_number(page: int, pages: int, width: float) -> Piece:
    text = tr("Page {page} of {pages}", page=page, pages=pages)
    words = text_block(text, _COLOPHON, _PAGE_NUMBER_WIDTH, "right")
    return Piece(words.height, (At(width - _PAGE_NUMBER_WIDTH, 5, words),))
