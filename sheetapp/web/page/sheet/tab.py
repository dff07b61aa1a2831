"""The sheet's tab, and the header over every tab."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.rolls.next_roll import settings_button
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.character import NAME, PORTRAIT
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.values import TakePackage
from sheetapp.view.sheet.entries import entry_view
from sheetapp.view.sheet.sheet import SheetView, health_view, sheet_view
from sheetapp.view.sheet.viewer import ANYONE
from sheetapp.web.page.form import chip_node
from sheetapp.web.page.parts.controls import (
    button,
    caps,
    chip,
    chips,
    icon_button,
    line,
    portrait,
    remark,
)
from sheetapp.web.page.parts.entries import entry
from sheetapp.web.page.parts.nodes import OWN, Child, Dialog, Node, Part, node, tap
from sheetapp.web.page.parts.screen import Screen
from sheetapp.web.page.sheet.blocks import block, card
from sheetapp.web.page.sheet.extras import extras_chips
from sheetapp.web.page.sheet.tracks import gauge, state_badge, track_marks


def header(screen: Screen) -> Part:
    step = screen.views.play.next_step(screen.player, redo=False)
    shown = screen.views.turn(), step.label if step else None, screen.views.turned_to()
    return Part("header", partial(_header, screen, *shown), (screen.sheet, shown))


def _header(screen: Screen, turn: tuple[Text, bool], undoes: Text | None, turned_to: str) -> Node:
    sheet, health = screen.sheet, health_view(screen.sheet)
    keys = sheet.game.layout.subtitle
    texts = [entry_view(sheet, Address(key), ANYONE) for key in (NAME, *keys)]
    identity = Dialog("name", sheet.title, lambda: [entry(each) for each in texts])
    subtitle = joined(" · ", [each.value.strip() for each in texts[1:]])
    words, is_own = turn
    below = node("small", words or str(subtitle) or sheet.game.name)
    if is_own:
        below = node("small.turn", words, announces=["turn", words])
    undo = tr("Undo") if undoes is None else joined(": ", [tr("Undo"), undoes])
    turned = tr("In the window, this sheet is turned to {game}.", game=turned_to)
    return node(
        "header.own-turn" if is_own else "header",
        line(
            portrait(sheet.stored(PORTRAIT.key), "user"),
            node("h1", button("who", tap(opens=identity), node("b", sheet.title), below)),
            icon_button("undo-2", undo, None if undoes is None else tap(Undo())),
            gauge(health) if health else None,
        ),
        line(track_marks(health), state_badge(health), data_accent="red") if health else None,
        remark(turned) if turned_to else None,
    )


def sheet_tab(screen: Screen) -> Part:
    sheet, viewer = screen.sheet, screen.views.viewer()
    depends = sheet, viewer, screen.player.state.next_roll
    return Part("sheet", lambda: node("main", *_sheet(screen, sheet_view(sheet, viewer))), depends)


def _sheet(screen: Screen, view: SheetView) -> Iterator[Child]:
    yield Part(
        "chips", lambda: chips(*extras_chips(view), chip_node(settings_button(screen.form_context)))
    )
    notes = [remark(each, "bad") for each in view.extras.problems[:5]]
    advice = (block(screen, each) for each in view.advice)
    setup = (block(screen, each) for each in view.setup if not each.outlook.refusal)
    yield node("div.notes", *notes, *advice, _packages(view), *setup)
    rows, turned_to = view.rows, screen.text("page")[:3]
    if view.pages:
        page = min(int(turned_to) if turned_to.isdecimal() else 0, len(view.pages) - 1)
        rows = tuple(rows[each] for each in view.pages[page].rows_on_screen)
        tabs = (
            chip(each.title, tap(sets={"page": str(place)}), place == page)
            for place, each in enumerate(view.pages)
        )
        yield node("div.chips.pages", *tabs, role="group", aria_label=tr("Pages of the sheet"))
    # What is rolled comes first, as on a narrow window.
    columns = [column for row in rows for column in row]
    if not view.pages:
        columns.sort(key=lambda column: not column.has_rolls)
    cards = (each for column in columns for each in column.cards)
    yield node(
        "div.cards",
        *(Part(f"card/{n}", partial(card, screen, each)) for n, each in enumerate(cards)),
        key=f"{view.game.id}/{turned_to}",
    )
    yield node("div.line.wraps.inline", *(block(screen, each) for each in view.buttons))


def _packages(view: SheetView) -> Node | None:
    if not view.offers_packages:
        return None
    offers = (
        chip(each.label, tap(TakePackage(OWN, place)), each.taken)
        for place, each in enumerate(view.packages)
    )
    return chips(caps(tr("Start as")), *offers)
