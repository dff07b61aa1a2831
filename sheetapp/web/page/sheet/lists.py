"""A list on the sheet. A row is rolled where it stands, and edited in a dialog."""

from sheetapp.forms.pickers import paged
from sheetapp.forms.row_names import row_name
from sheetapp.forms.sheet.rows import MOVED_ROW, new_row, row_details
from sheetapp.forms.sheet.stored_values import entry_input
from sheetapp.i18n import joined
from sheetapp.model.game.layout import Caption
from sheetapp.view.sheet.tables import RowView, TableView, more_rows_label
from sheetapp.web.page.parts.buttons import roll_button
from sheetapp.web.page.parts.controls import (
    badge,
    button,
    caps,
    dice_chips,
    icon,
    icon_button,
    line,
    remark,
)
from sheetapp.web.page.parts.entries import control, entry
from sheetapp.web.page.parts.nodes import OWN, Node, node, tap, tap_for
from sheetapp.web.page.parts.screen import Screen

_PAGE = 40
_SHORT_DESCRIPTION = 160


def table(screen: Screen, view: TableView) -> Node:
    pages, show_more = paged(screen.form_context, f"$more/{view.key}")
    most = _PAGE * pages
    # The last row is always drawn, because it may have been added just now.
    first, last = view.ids[:-1][:most], view.ids[-1:]
    # A row's details stay open only while the row is drawn, so a moved row is drawn too.
    if moved := screen.form_context.text(MOVED_ROW):
        last = *(each for each in view.ids[most:-1] if row_name(view.key, each) == moved), *last
    left_out = len(view.ids) - len(first) - len(last)
    more = button("quiet", tap_for(show_more), icon("chevron-down"), more_rows_label(left_out))
    add = tap(opens=new_row(view))
    slots = view.slots
    return node(
        "div.list",
        caps(view.label) if view.headed else None,
        *(_row(view, view.row(each)) for each in first),
        more if left_out else None,
        *(_row(view, view.row(each)) for each in last),
        line(
            None if view.frozen else button("quiet", add, icon("plus"), view.add_label),
            badge(slots.text, "bad" if slots.used > slots.size else "") if slots else None,
            key="foot",
        ),
        role="group",
        aria_label=view.label,
    )


def _row(view: TableView, row: RowView) -> Node:
    details = row_details(view, row.id)
    cells = [row.cells[key] for key in view.columns if key in row.cells]
    # Cells that change during play can be tapped in the row. The others are edited in its details.
    played = [c for c in cells if c.boxes or c.gauge or c.address.column == view.in_use]
    read = joined(" · ", (str(c.summary)[:_SHORT_DESCRIPTION] for c in cells if c not in played))
    caption, tone = row.caption or ("", "plain")
    words = joined(" · ", filter(str, [caption, read]))
    if row.roll:
        head = roll_button(row.roll, row.name, Caption(words, tone) if str(words) else None)
    else:
        kind = icon(row.kind.icon) if row.kind else None
        said = node("span.words", node("span", row.name), node("small", words, data_accent=tone))
        head = button("name", tap(opens=details), kind, said)
    place = node("small.place", row.place, data_accent="bad" if row.overflows else "")
    text = " ".join(row.description[: 2 * _SHORT_DESCRIPTION].split())
    below = [roll_button(each) for each in row.buttons if each]
    is_plain = len(played) == 1 and not played[0].gauge
    below += [control(entry_input(OWN, cell)) if is_plain else entry(cell) for cell in played]
    return node(
        "div.row",
        line(
            place if row.place else None,
            head,
            icon_button("ellipsis", row.details_label, tap(opens=details)),
        ),
        node("div.line.wraps.below", *below) if below else None,
        remark(text if len(text) <= _SHORT_DESCRIPTION else text[:_SHORT_DESCRIPTION] + "…"),
        dice_chips(row.description),
        key=row.id,
    )
