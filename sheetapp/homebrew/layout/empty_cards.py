"""Takes the cards that have nothing on them out of a layout. Only the editor shows those."""

from sheetapp.model.game.layout import Column, Layout, LayoutPage
from sheetapp.structs import replace


def without_empty_cards(layout: Layout) -> Layout:
    """A row or a page that has no other card goes too."""
    rows = [_filled(row) for row in layout.rows]

    def new_index(old: int) -> int:
        return sum(map(bool, rows[:old]))

    pages = [
        LayoutPage(title, own, tuple(new_index(each) for each in borrowed if rows[each]))
        for title, span, borrowed in layout.pages
        if (own := range(new_index(span.start), new_index(span.stop)))
    ]
    return replace(layout, rows=tuple(filter(None, rows)), pages=tuple(pages) if pages[1:] else ())


def _filled(row: tuple[Column, ...]) -> tuple[Column, ...]:
    columns = (
        replace(each, cards=tuple(card for card in each.cards if card.blocks or card.aside))
        for each in row
    )
    return tuple(each for each in columns if each.cards)
