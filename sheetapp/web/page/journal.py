"""The journal's tab."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms import journal
from sheetapp.forms.form import Input
from sheetapp.forms.row_names import Landmarks, row_name
from sheetapp.play.commands.journal import ChangeEntry
from sheetapp.view.sheet.controls import TextControl
from sheetapp.view.sheet.journal import DATE, JournalEntryView
from sheetapp.web.page.form import part_node
from sheetapp.web.page.parts.controls import line, remark, text_box
from sheetapp.web.page.parts.entries import control
from sheetapp.web.page.parts.nodes import BASE, OWN, RUN, TEXT, Child, Node, Part, node, tap
from sheetapp.web.page.parts.screen import Screen
from sheetapp.web.page.parts.table_links import with_table_links

_PAGE = 20


def journal_tab(screen: Screen) -> Part:
    return Part("journal", lambda: node("main", *_journal(screen)), screen.sheet)


def _journal(screen: Screen) -> Iterator[Child]:
    context, wanted, editing = screen.form_context, screen.text("search"), screen.text("editing")
    kept = int(editing[:18]) if editing.isdecimal() and screen.text("edited in") == wanted else None
    entries, earlier, why_empty = journal.own_listing(context, _PAGE, kept)
    yield line(part_node(screen, journal.SEARCH), part_node(screen, journal.add_button(context)))
    yield control(journal.kind_input(context))
    landmarks = Landmarks(screen.sheet)
    for each in entries:
        lasting = landmarks.lasting(name := row_name("$journal", each.id))
        yield Part(name, partial(_entry, screen, each, lasting, wanted), (each, lasting))
    yield part_node(screen, earlier) if earlier else remark(why_empty)


def _entry(screen: Screen, view: JournalEntryView, lasting: str, wanted: str) -> Node:
    # An entry that is being edited stays in the search results, even if it stops matching.
    stays = {"editing": str(view.id), "edited in": wanted} if wanted else None

    def box(key: str, edited: Input) -> Node:
        write = edited.write and tap(edited.write(TEXT, RUN, BASE), sets=stays)
        kind, name = edited.view.control, edited.view.name
        lines = isinstance(kind, TextControl) and kind.multiline
        return text_box(key, name, edited.view.value, write, lines, placeholder=edited.placeholder)

    day = node("small", view.date_text)
    if view.day or not view.date_text:
        # A date is sent without its old text, because merging two dates would give a third.
        pick = tap(ChangeEntry(OWN, view.id, {"date": TEXT}, RUN), sets=stays)
        day = text_box("date", DATE, str(view.day or ""), pick, type="date")
    title, text, remove = journal.own_entry_controls(OWN, view)
    head = box("title", title) if title else node("b", view.title, data_accent=view.tone)
    tools = line(day, part_node(screen, remove))
    card = node("article.card.entry", tools, head, box("text", text), lasting=lasting)
    return with_table_links(screen, text.view, card)
