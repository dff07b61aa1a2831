"""A list on the sheet. A row is rolled where it stands, and edited in a dialog."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.stored_values import entry_input
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.effects.effect import EffectAddress
from sheetapp.model.game.layout import Caption
from sheetapp.model.values.fields import TextField, ToggleField
from sheetapp.play.commands.effects import SwitchEffect
from sheetapp.play.commands.values import AddRow, RemoveRow
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.extras import extras_view
from sheetapp.view.sheet.tables import RowView, TableView
from sheetapp.web.page.buttons import roll_button
from sheetapp.web.page.controls import (
    badge,
    button,
    caps,
    chip,
    grouped,
    icon,
    icon_button,
    line,
    more_button,
    remark,
    toggle,
)
from sheetapp.web.page.entries import control, entry
from sheetapp.web.page.extras import bonuses
from sheetapp.web.page.landmarks import row_name
from sheetapp.web.page.nodes import OWN, Child, Dialog, Node, node, tap
from sheetapp.web.page.screen import Screen

_PAGE = 40
_SHORT_DESCRIPTION = 160


def table(screen: Screen, view: TableView) -> Node:
    name = f"more/{view.key}"
    most = _PAGE * (1 + screen.count(name))
    # The last is always there: it may have been added just now.
    first, last = view.ids[:-1][:most], view.ids[-1:]
    left_out = len(view.ids) - len(first) - len(last)
    more = more_button(screen, name, trn("{n} more row", "{n} more rows", left_out))
    add = tap(AddRow(OWN, view.key), opens=f"row/{view.key}#*")
    if view.field.suggestions:
        add = tap(opens=Dialog(f"add/{view.key}", view.field.add_label, partial(_offers, view)))
    slots = view.slots
    return node(
        "div.list",
        caps(view.label) if view.headed else None,
        *(_row(screen, view, view.row(each)) for each in first),
        more if left_out else None,
        *(_row(screen, view, view.row(each)) for each in last),
        line(
            None if view.frozen else button("quiet", add, icon("plus"), view.field.add_label),
            badge(slots.text, "bad" if slots.used > slots.size else "") if slots else None,
            key="foot",
        ),
        role="group",
        aria_label=view.label,
    )


def _offers(view: TableView) -> Iterator[Child]:
    own = tap(AddRow(OWN, view.key), closes=1, opens=f"row/{view.key}#*")
    yield button("outline", own, icon("pencil"), tr("Write your own"))
    yield from grouped(
        (each.group, chip(each.label, tap(AddRow(OWN, view.key, place), closes=1)))
        for place, each in enumerate(view.field.suggestions)
    )


def _row(screen: Screen, view: TableView, row: RowView) -> Node:
    details = Dialog(
        f"row/{row_name(view.key, row.id)}", row.name, partial(_details, screen, view, row)
    )
    cells = [row.cells[key] for key in view.columns]
    # What play marks off stands in the row, to be tapped. The rest is only read there.
    played = [cell for cell in cells if cell.boxes or cell.field.key == view.field.in_use]
    read = joined(" · ", filter(str, (_reading(cell) for cell in cells if cell not in played)))
    caption, tone = row.caption or ("", "plain")
    words = joined(" · ", filter(str, [caption, read]))
    if row.roll:
        head = roll_button(screen, row.roll, row.name, Caption(words, tone) if str(words) else None)
    else:
        kind = icon(row.kind.icon) if row.kind else None
        said = node("span.words", node("span", row.name), node("small", words, data_accent=tone))
        head = button("name", tap(opens=details), kind, said)
    place = node("small.place", row.place, data_accent="bad" if row.overflows else "")
    text = " ".join(row.description[: 2 * _SHORT_DESCRIPTION].split())
    below = [roll_button(screen, each) for each in row.buttons if each]
    below += [
        control(entry_input(OWN, cell)) if len(played) == 1 else entry(screen, cell)
        for cell in played
    ]
    return node(
        "div.row",
        line(
            place if row.place else None,
            head,
            icon_button("ellipsis", tr("Details of {name}", name=row.name), tap(opens=details)),
        ),
        node("div.line.wraps.below", *below) if below else None,
        remark(text if len(text) <= _SHORT_DESCRIPTION else text[:_SHORT_DESCRIPTION] + "…"),
        key=row.id,
    )


def _reading(cell: EntryView) -> Text:
    if isinstance(cell.field, TextField):
        return str(cell.value)[:_SHORT_DESCRIPTION]
    if isinstance(cell.field, ToggleField):
        return cell.label if cell.value else ""
    if isinstance(cell.value, str):
        return cell.text
    is_usual = cell.value == cell.field.default
    return "" if is_usual else joined(" ", [cell.label, cell.text, cell.rung])


def _details(screen: Screen, view: TableView, row: RowView) -> Iterator[Child]:
    yield from (entry(screen, cell) for cell in row.cells.values())
    yield entry(screen, view.description(row.id))
    address = EffectAddress(row.id, view.key)
    effect = extras_view(screen.sheet).effect_at(address)
    yield from bonuses(screen, address, effect, tr("Add an effect"))
    # A game that has its own word for it shows that among the columns.
    if effect and not view.field.in_use:
        is_on = effect.effect.on
        yield toggle(tr("Worn or in use"), is_on, tap(SwitchEffect(OWN, address, not is_on)))
    yield from (roll_button(screen, each) for each in view.more(row.id))
    if not view.frozen:
        remove = tap(RemoveRow(OWN, view.key, row.id), closes=1)
        yield button("quiet", remove, icon("trash-2"), tr("Remove"), data_accent="red")
