"""Where a dragged part or card would land, from the place of the pointer on the sample sheet."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from sheetapp.editor.arranging import MoveCard, MoveCardToPage, Spot
from sheetapp.editor.commands import Edit
from sheetapp.editor.lines import can_share_line
from sheetapp.i18n import Text, tr
from sheetapp.ui.editor.sample.sample_sheet import SampleSheet
from sheetapp.ui.editor.sample.things import Thing
from sheetapp.ui.theme import px

_Side = Literal["above", "below", "left", "right"]
_LINE = 4
_HEADING = 36
_ROW_EDGE = 22


class Landing(Struct, frozen=True):
    edit: Edit
    mark: QRect
    """A line between two things, or an area. It is in the sheet's coordinates."""
    caption: Text


def part_landing(
    put: Callable[[Spot], Edit],
    dragged: Thing | None,
    is_small: bool,
    sheet: SampleSheet,
    point: QPoint,
) -> Landing | None:
    """`is_small` says that the part can share a line. None is no move."""
    editor = sheet.editor
    if (page := _page_at(sheet, point)) is not None:
        rows = editor.game.layout.pages[page].rows
        return (
            _on_page(sheet, page, put(Spot(editor.places.card_at(rows[-1], 0, 0))))
            if rows
            else None
        )
    if is_small and (top := sheet.sections[0].geometry()).contains(point):
        return Landing(put(Spot(side="header")), top, tr("By the name"))
    if point.y() > sheet.height() or not sheet.cards:
        area = QRect(0, sheet.height() + px(10), sheet.width(), px(44))
        last = sheet.cards[-1].card if sheet.cards else None
        return Landing(put(Spot(last, side="new_card")), area, tr("On a new card"))
    card = _nearest(sheet, sheet.cards, point)
    frame = card.rect_in(sheet)
    parts = [e for e in sheet.things if e.card == card.card and e.is_movable and not e.is_card]
    corner = QRect(frame.center().x(), frame.top() + px(7), frame.width() // 2 - px(8), px(28))
    cornered = [e for e in parts if e.rect_in(sheet).top() < frame.top() + px(_HEADING) - px(8)]
    if is_small and not cornered and corner.contains(point):
        return Landing(put(Spot(card.card, side="corner")), corner, tr("Beside the title"))
    if not (parts := [each for each in parts if each not in cornered]):
        return Landing(put(Spot(card.card)), frame, tr("On {card}", card=card.name))
    if (near := _nearest(sheet, parts, point)) is dragged:
        return None
    rect = near.rect_in(sheet)
    side = _side(rect, point, is_small and can_share_line(editor.data, near.path))
    if side in ("above", "below"):
        rect = QRect(frame.left() + px(12), rect.top(), frame.width() - px(24), rect.height())
    return Landing(
        put(Spot(card.card, near.path, side)), _line(rect, side, 3), _caption(side, near)
    )


def card_landing(dragged: Thing, sheet: SampleSheet, point: QPoint) -> Landing | None:
    assert dragged.card is not None
    if (page := _page_at(sheet, point)) is not None:
        return _on_page(sheet, page, MoveCardToPage(dragged.card, sheet.editor.places.pages[page]))
    near = _nearest(sheet, sheet.cards, point)
    line = next(each for each in sheet.sections if each.isAncestorOf(near.widget))
    in_line = [each for each in sheet.cards if line.isAncestorOf(each.widget)]
    rect, whole = near.rect_in(sheet), line.geometry()
    side = _side(rect, point, may_share=True)
    is_at_edge = not whole.top() + px(_ROW_EDGE) < point.y() < whole.bottom() - px(_ROW_EDGE)
    if is_at_edge or (len(in_line) == 1 and side in ("above", "below")):
        other = next((each for each in (near, *in_line) if each is not dragged), None)
        if other is None or other.card is None:
            return None
        side = "above" if point.y() < whole.center().y() else "below"
        move = MoveCard(dragged.card, other.card, "row_above" if side == "above" else "row_below")
        return Landing(move, _line(whole, side, 5), tr("In a row of its own"))
    if near is dragged or near.card is None:
        return None
    move = MoveCard(dragged.card, near.card, side)
    return Landing(move, _line(rect, side, 5), _caption(side, near))


def _page_at(sheet: SampleSheet, point: QPoint) -> int | None:
    page = sheet.tabs.tabAt(sheet.tabs.mapFrom(sheet, point)) if sheet.tabs else -1
    return page if page >= 0 else None


def _on_page(sheet: SampleSheet, page: int, edit: Edit) -> Landing:
    assert sheet.tabs is not None
    tab = sheet.tabs.tabRect(page).translated(sheet.tabs.pos()).adjusted(-px(6), 0, -px(10), 0)
    return Landing(edit, tab, tr("On the page {page}", page=sheet.binding.view.pages[page].title))


def _nearest(sheet: QWidget, things: list[Thing], point: QPoint) -> Thing:
    """The line that the pointer is in counts for more than how far along that line it is."""

    def distance(thing: Thing) -> tuple[int, int]:
        rect = thing.rect_in(sheet)
        down = max(rect.top() - point.y(), point.y() - rect.bottom(), 0)
        return down, max(rect.left() - point.x(), point.x() - rect.right(), 0)

    return min(things, key=distance)


def _side(rect: QRect, point: QPoint, may_share: bool) -> _Side:
    is_level = rect.top() <= point.y() <= rect.bottom()
    if may_share and is_level and abs(point.x() - rect.center().x()) > rect.width() / 4:
        return "left" if point.x() < rect.center().x() else "right"
    return "above" if point.y() < rect.center().y() else "below"


def _line(rect: QRect, side: _Side, away: int) -> QRect:
    thick, gap = px(_LINE), px(away)
    if side in ("left", "right"):
        x = rect.left() - gap if side == "left" else rect.right() + gap
        return QRect(x - thick // 2, rect.top(), thick, rect.height())
    y = rect.top() - gap if side == "above" else rect.bottom() + gap
    return QRect(rect.left(), y - thick // 2, rect.width(), thick)


def _caption(side: _Side, near: Thing) -> Text:
    if side == "above":
        return tr("Above {name}", name=near.name)
    if side == "below":
        return tr("Below {name}", name=near.name)
    return tr("Beside {name}", name=near.name)
