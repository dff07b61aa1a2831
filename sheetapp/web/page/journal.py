"""The journal's tab."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.row_names import Landmarks, row_name
from sheetapp.play.commands.journal import AddEntry, ChangeEntry, RemoveEntry
from sheetapp.view.sheet import journal
from sheetapp.view.sheet.journal import KINDS, JournalEntryView, Kind
from sheetapp.web.page.controls import (
    button,
    chip,
    chips,
    icon,
    icon_button,
    line,
    more_button,
    remark,
    scrap_box,
    text_box,
)
from sheetapp.web.page.nodes import BASE, OWN, RUN, TEXT, Child, Node, Part, Tap, node, tap
from sheetapp.web.page.screen import Screen

_PAGE = 20


def journal_tab(screen: Screen) -> Part:
    return Part("journal", lambda: node("main", *_journal(screen)), screen.sheet)


def _journal(screen: Screen) -> Iterator[Child]:
    kind: Kind = next((each for each in KINDS if each == screen.text("kind")), "all")
    most = _PAGE * (1 + screen.count("earlier"))
    wanted, editing = screen.text("search"), screen.text("editing")
    kept = int(editing[:18]) if editing.isdecimal() and screen.text("edited in") == wanted else None
    entries, more = screen.views.journal(kind, wanted, most, kept)
    add = tap(AddEntry(OWN), sets={"search": "", "kind": ""})
    search = scrap_box(screen, "search", journal.SEARCH_NAME, placeholder=journal.SEARCH_PROMPT)
    yield line(search, button("solid", add, icon("plus"), journal.NEW_ENTRY))
    yield chips(*(chip(name, tap(sets={"kind": key}), key == kind) for key, name in KINDS.items()))
    landmarks = Landmarks(screen.sheet)
    for each in entries:
        lasting = landmarks.lasting(name := row_name("$journal", each.id))
        yield Part(name, partial(_entry, each, lasting, wanted), (each, lasting))
    if more:
        yield more_button(screen, "earlier", journal.earlier_label(more))
    if not entries:
        yield remark(journal.why_empty(screen.sheet))


def _entry(view: JournalEntryView, lasting: str, wanted: str) -> Node:
    # An entry that is being edited stays in the search results, even if it stops matching.
    stays = {"editing": str(view.id), "edited in": wanted} if wanted else None

    def write(key: str) -> Tap:
        return tap(ChangeEntry(OWN, view.id, {key: TEXT}, RUN, BASE), sets=stays)

    day = node("small", view.date_text)
    if view.day or not view.date_text:
        # A date is sent without its old text, because merging two dates would give a third.
        pick = tap(ChangeEntry(OWN, view.id, {"date": TEXT}, RUN), sets=stays)
        day = text_box("date", journal.DATE, str(view.day or ""), pick, type="date")
    title = node("b", view.title, data_accent=view.tone)
    if view.gain is None:
        title = text_box(
            "title", journal.TITLE, str(view.title), write("title"), placeholder=journal.TITLE
        )
    lines = view.gain is None or "\n" in view.text
    text = text_box(
        "text", view.text_name, view.text, write("text"), lines, placeholder=view.text_prompt
    )
    remove = icon_button("trash-2", journal.REMOVE_ENTRY, tap(RemoveEntry(OWN, view.id)))
    return node("article.card.entry", line(day, remove), title, text, lasting=lasting)
