"""The inspectors of a card with its page, and of a fixed text."""

from typing import Any

from sheetapp.editor.arranging import MoveCard, MoveCardToPage, MovePage, RenamePage
from sheetapp.editor.card_grid import CARDS, page_titles, positions
from sheetapp.editor.commands import Edit, Set, Together
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.common import (
    add_button,
    arrows,
    bin_button,
    placement,
    settings,
    several,
)
from sheetapp.editor.key_help import name_of
from sheetapp.editor.moves import moves_of
from sheetapp.editor.parts.adding import unique
from sheetapp.editor.removing import RemovePart
from sheetapp.forms.form import Button, Click, Form, FormContext, Part, Row, Section, Words
from sheetapp.i18n import Text, tr, trc


def layout_form(context: FormContext, path: Path) -> Form:
    c = Controls(context)
    if path[:2] != CARDS or not path[2:]:
        return Form(trc("on a sheet", "Card"), [c.rest(("layout",), ())])
    return _entry_form(c, path[:5]) if path[4:] else _card_form(c, path[:3])


def _entry_form(c: Controls, path: Path) -> Form:
    kind, own = trc("of results", "Table"), list[Part | None]()
    if c.data.get((*path, "text")) is not None:
        kind = tr("Fixed text")
        own = [c.text((*path, "text"), "", long=True), *settings(c, path, "heading", "as_written")]
    elif c.data.get(path) == "---":
        kind = tr("Dividing line")
    name = tr("Remove {name}", name=kind)
    remove = Button("", Click(RemovePart(path)), "quiet", icon="trash-2", name=name)
    return Form(kind, [Row([Words(kind, is_strong=True), remove]), *own, *placement(c, path)])


def _card_form(c: Controls, path: Path) -> Form:
    data, card = c.data, int(path[2])
    places = positions(data.items(CARDS))
    others: dict[Any, Text] = {
        n: name_of(data, (*CARDS, n)) for n in range(len(places)) if n != card
    }
    above = next((n for n in reversed(range(card)) if places[n] == places[card]), None)
    title = c.text((*path, "title"), "", placeholder=name_of(data, path))
    under = c.pick(
        "under", tr("Stacked under"), others, above, lambda n: MoveCard(card, n, "below")
    )
    return Form(
        name_of(data, path),
        [
            Row([Words(trc("on a sheet", "Card"), is_strong=True), title, bin_button(c, path)]),
            *settings(c, path, "color"),
            labelled(tr("Width"), c.number((*path, "width"), "", default=1, low=1, high=12)),
            labelled(tr("Place"), *arrows(moves_of(c.editor, path))),
            labelled(tr("Stacked under"), under) if others else None,
            *_page(c, card, places[card].page),
            c.rest(
                path,
                ("show", "title", "color", "corner", "page", "also_on", "row", "column", "width"),
            ),
        ],
    )


def _page(c: Controls, card: int, page: str) -> list[Part | None]:
    pages, also_on = page_titles(c.data.items(CARDS)), (*CARDS, card, "also_on")
    index, others = pages.index(page), {each: each for each in pages if each != page}
    moves: dict[str, Edit] = {
        way: MovePage(page, to)
        for way, to in (("left", index - 1), ("right", index + 1))
        if 0 <= to < len(pages)
    }
    title = c.line("page", tr("Title of the page"), page, lambda text: RenamePage(page, text))
    on_page = c.pick(
        "on", tr("On the page"), {e: e for e in pages}, page, lambda e: MoveCardToPage(card, e)
    )
    new_page = add_button(tr("New page"), MoveCardToPage(card, unique(tr("New page"), pages)))

    def show_also(titles: list[str]) -> Edit:
        # `also_on` can name only a page whose title is written out.
        return Together((RenamePage(pages[0], pages[0]), Set(also_on, titles or None)))

    return [
        Section(tr("Page")),
        labelled(tr("On the page"), on_page, new_page),
        labelled(tr("Its title"), title, *arrows(moves, ["left", "right"], tr("Page")))
        if others
        else None,
        several(tr("Also shown on"), others, c.data.items(also_on), show_also) if others else None,
    ]
