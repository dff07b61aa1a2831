"""A page's header: the game's emblem and name, and the character's name and portrait."""

from functools import partial

from PySide6.QtGui import QImage

from sheetapp.paper.blocks.dispatch import CardSetter
from sheetapp.paper.blocks.entries import entry
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.typesetting import shapes
from sheetapp.paper.typesetting.marks import (
    At,
    Box,
    Emblem,
    Mark,
    Picture,
    Piece,
    Rect,
    Shape,
    rule,
    stacked,
)
from sheetapp.paper.typesetting.style import INK, LABEL, NAME, QUIET, TITLE, WRITING
from sheetapp.paper.typesetting.text_metrics import fit_text, one_line, width_of, wrapped
from sheetapp.paper.typesetting.text_pieces import (
    capitals,
    slotted,
    text_block,
    underlined,
    written,
)
from sheetapp.paper.typesetting.wrapping_line import TEXT, LineItem, lines_of
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import InlineView

_PORTRAIT = 72.0
_EMBLEM = 50.0
_APART = 12.0
_NAME_WIDTH = 130.0
_TAGLINE = WRITING.at(8.8).inked(QUIET)


def head(subject: Subject, portrait: QImage | None, width: float) -> Piece:
    own = width - _PORTRAIT - _APART
    if subject.look.masthead == "marquee":
        text = stacked(Piece() if subject.blank else _name(subject, own), _details(subject, own))
        banner, in_banner = _marquee(subject, width)
        both = stacked(banner, _with_portrait(subject, text, portrait, width), gap=7)
        # The tagline is painted last: import reads an untagged page's first words as game and name.
        return replace(both, marks=(*both.marks, in_banner))
    inner = own - _EMBLEM - _APART
    if subject.blank:
        tagline = text_block(subject.game.tagline, _TAGLINE, inner)
        titles = stacked(_title(subject, 2, inner), tagline)
    else:
        titles = stacked(_title(subject, 1.25, inner), _name(subject, inner))
    emblem = Emblem(Rect(0, 0, _EMBLEM, _EMBLEM), subject.game, subject.own_accent)
    words = At(_EMBLEM + _APART, max(0, _EMBLEM - titles.height) / 2, titles)
    top = Piece(max(_EMBLEM, titles.height), (emblem, words))
    text = stacked(top, Piece(3), _details(subject, own))
    return stacked(_with_portrait(subject, text, portrait, width), ornament(subject, width))


def running_head(subject: Subject, width: float) -> Piece:
    name = "" if subject.blank else one_line(subject.title)
    style, inner = TITLE.at(15), width - 40
    # A long name is cut short here, since the first page has all of it.
    first, *more = wrapped(name, style, inner - 20)
    words = stacked(
        _title(subject, 0.9 if name else 1.6, inner),
        written(first + ("…" if more else ""), "", inner, style, height=19 if name else 6),
    )
    emblem = Emblem(Rect(0, 0, 31, 31), subject.game, subject.own_accent)
    top = Piece(max(31, words.height), (emblem, At(40, 0, words)))
    return stacked(top, ornament(subject, width))


def ornament(subject: Subject, width: float) -> Piece:
    accent = subject.own_accent
    match subject.look.masthead:
        case "ruled":
            return Piece(8, (rule(0, 7, width, accent, 1.4),))
        case "notched":
            step = width / (count := int(width // 14))
            teeth = (
                Box(Rect((n + 0.5) * step - 2, 8.4, 4, 1.5), 0, "", accent) for n in range(count)
            )
            return Piece(10, (rule(0, 6.5, width, accent, 1.2), *teeth))
        case "barred":
            bars = (Rect(0, 6, 96, 3.4), *(Rect(99 + 7 * n, 6, 4, 3.4) for n in range(3)))
            return Piece(
                10, (rule(0, 6.3, width, accent, 0.8), *(Box(b, 0, "", accent) for b in bars))
            )
    return Piece()


def _title(subject: Subject, scale: float, width: float) -> Piece:
    look = subject.look
    style = look.display.at(look.display.size * scale).inked(subject.own_accent)
    return text_block(look.as_title(subject.game.name), style, width, shrink=0.55)


def _name(subject: Subject, width: float) -> Piece:
    view = subject.view.name
    key, name = view.address.key, subject.value(view)
    if name:
        style = NAME.at(25)
        words = written(name, view.name, width, style, height=31, shrink=0.5)
        return slotted(words, key, view, name, width, style.size * 0.85)
    return stacked(_name_line(subject, width), _name_label(subject, width), gap=1)


def _name_line(subject: Subject, width: float) -> Piece:
    view = subject.view.name
    return underlined(
        slotted(Piece(20), view.address.key, view, subject.value(view), width, 15), width
    )


def _name_label(subject: Subject, width: float) -> Piece:
    return text_block(capitals(subject.view.name.name), LABEL, width)


def _details(subject: Subject, width: float) -> Piece:
    view = subject.view
    details = [item for each in view.subtitle for item in entry(subject, each, INK)]
    if subject.blank:
        details.insert(
            0,
            LineItem(
                _NAME_WIDTH, partial(_name_line, subject), TEXT, partial(_name_label, subject)
            ),
        )
    rolls = CardSetter(subject, subject.own_accent).items(InlineView(view.buttons))
    rolls = [replace(item, stretch=0) for item in rolls]
    if subject.blank:
        return stacked(*lines_of(details, width), *lines_of(rolls, width), gap=3)
    return stacked(*lines_of([*details, *rolls], width), gap=2)


def _with_portrait(subject: Subject, text: Piece, portrait: QImage | None, width: float) -> Piece:
    look, height = subject.look, max(text.height, _PORTRAIT)
    rect = Rect(width - _PORTRAIT, 0, _PORTRAIT, min(height, _PORTRAIT * 1.3))
    picture = (Picture(rect, look.portrait(rect), portrait),) if portrait else ()
    frame = look.outlined(look.portrait, rect, subject.own_accent)
    return Piece(height, (At(0, (height - text.height) / 2, text), *picture, *frame))


def _marquee(subject: Subject, width: float) -> tuple[Piece, Mark]:
    """The game's name between emblems in a dotted border, and separately the tagline inside it."""
    look, game, accent = subject.look, subject.game, subject.own_accent
    inner = width - 2 * (_EMBLEM + 2 * _APART)
    fit = fit_text(look.as_title(game.name), look.display.at(30).inked(accent), inner, 0.5)
    title = text_block(look.as_title(game.name), fit.style, inner, "centre")
    tagline = text_block(game.tagline, _TAGLINE, width - 40, "centre")
    rect = Rect(0, 0, width, max(title.height, 38) + tagline.height + 22)
    reach = max(width_of(line, fit.style) for line in fit.lines) / 2 + _APART
    marks: list[Mark] = [
        Shape(shapes.leaf(rect), accent, weight=look.weight),
        Shape(shapes.leaf(rect.inset(4.5)), accent, weight=1.9, dotted=True),
        At((width - inner) / 2, 10 + max(0, 38 - title.height) / 2, title),
    ]
    marks += (Emblem(Rect(width / 2 + x, 10, 36, 36), game, accent) for x in (-reach - 36, reach))
    return Piece(rect.height, tuple(marks)), At(20, rect.height - tagline.height - 10, tagline)
