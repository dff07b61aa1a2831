"""The journal's tab."""

from collections.abc import Iterator
from functools import partial

from sheetapp.i18n import tr, trn
from sheetapp.play.commands.journal import AddEntry, ChangeEntry, RemoveEntry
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
from sheetapp.web.page.landmarks import Landmarks, row_name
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
    search = scrap_box(screen, "search", tr("Search the journal"), placeholder=tr("Search"))
    yield line(search, button("solid", add, icon("plus"), tr("New entry")))
    yield chips(*(chip(name, tap(sets={"kind": key}), key == kind) for key, name in KINDS.items()))
    landmarks = Landmarks(screen.sheet)
    for each in entries:
        lasting = landmarks.lasting(name := row_name("$journal", each.id))
        yield Part(name, partial(_entry, each, lasting, wanted), (each, lasting))
    if more:
        yield more_button(screen, "earlier", trn("{n} earlier entry", "{n} earlier entries", more))
    if not entries:
        unwritten = tr("Write down what happened. Gains and losses are noted here by themselves.")
        yield remark(tr("Nothing matches.") if screen.sheet.character.journal else unwritten)


def _entry(view: JournalEntryView, lasting: str, wanted: str) -> Node:
    # It stays among what was found, though the words are edited away.
    stays = {"editing": str(view.id), "edited in": wanted} if wanted else None

    def write(key: str) -> Tap:
        return tap(ChangeEntry(OWN, view.id, {key: TEXT}, RUN, BASE), sets=stays)

    is_written = view.gain is None
    day = node("small", view.date_text)
    if view.day or not view.date_text:
        # A date is replaced whole: two that were merged would be neither.
        pick = tap(ChangeEntry(OWN, view.id, {"date": TEXT}, RUN), sets=stays)
        day = text_box("date", tr("Date"), str(view.day or ""), pick, type="date")
    title = node("b", view.title, data_accent="good" if (view.gain or 0) > 0 else "bad")
    if is_written:
        prompt = tr("Title")
        title = text_box("title", prompt, str(view.title), write("title"), placeholder=prompt)
    text = text_box(
        "text",
        tr("Entry") if is_written else tr("Reason"),
        view.text,
        write("text"),
        is_written or "\n" in view.text,
        placeholder=tr("What happened?") if is_written else tr("Why?"),
    )
    remove = icon_button("trash-2", tr("Remove the entry"), tap(RemoveEntry(OWN, view.id)))
    return node("article.card.entry", line(day, remove), title, text, lasting=lasting)
