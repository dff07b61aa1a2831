"""The controls of a journal. Each client arranges them in cards of its own."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sheetapp.forms.form import Button, Click, DraftText, FormContext, Input
from sheetapp.forms.inputs import draft_input, text_input
from sheetapp.forms.pickers import paged
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import Choice, ChoiceField, TextField
from sheetapp.play.commands.journal import AddEntry, ChangeEntry, RemoveEntry
from sheetapp.play.core.command import Command
from sheetapp.view.sheet.journal import JournalEntryView, Kind, journal_view

NEW_ENTRY = tr("New entry")
_KIND = ChoiceField(
    "$kind",
    tr("Show"),
    "all",
    choices=(
        Choice("all", tr("All")),
        Choice("written", tr("Written")),
        Choice("gains", tr("Gains and losses")),
    ),
)
SEARCH = DraftText("$search", tr("Search the journal"), tr("Search"))


class Listing(NamedTuple):
    entries: list[JournalEntryView]
    earlier: Button | None
    why_empty: Text


class EntryControls(NamedTuple):
    title: Input | None
    """None for a gain or a loss, whose title is its amount."""
    text: Input
    remove: Button


def kind_input(context: FormContext) -> Input:
    return draft_input(context, _KIND, "")


def add_button(context: FormContext) -> Button:
    """It clears a filter that would hide the new entry."""
    shows = {SEARCH.key: "", **({_KIND.key: ""} if context.value(_KIND) == "gains" else {})}
    return Button(NEW_ENTRY, Click(AddEntry(context.character), shows), "solid", icon="plus")


def own_listing(context: FormContext, page: int, kept: int | None) -> Listing:
    return listing(context, context.sheet, page, SEARCH, context.value(_KIND), kept)


def listing(
    context: FormContext,
    sheet: Sheet,
    page: int,
    search: DraftText,
    kind: Kind = "all",
    kept: int | None = None,
) -> Listing:
    """The entries that the search finds, `page` more with each click for earlier ones."""
    wanted = context.text(search.key)
    pages, show_more = paged(context, f"{search.key} pages", f"{kind} {wanted}")
    entries, more = journal_view(sheet, kind, wanted, pages * page, kept)
    label = trn("{n} earlier entry", "{n} earlier entries", more)
    earlier = Button(label, show_more, "quiet", icon="chevron-down")
    why = tr("Write down what happened. Gains and losses are noted here by themselves.")
    why = tr("Nothing matches.") if sheet.character.journal else why
    return Listing(entries, earlier if more else None, "" if entries else why)


def entry_controls(
    view: JournalEntryView, change: Callable[..., Command], remove: Command
) -> EntryControls:
    """`change` takes the changed values, the id of the undo step, and the text before the edit."""

    def box(key: str, name: Text, prompt: Text, text: str, multiline: bool) -> Input:
        field = TextField(f"{key}/{view.id}", name, multiline=multiline)
        return text_input(field, text, lambda new, *rest: change({key: new}, *rest), prompt)

    bin_button = Button("", Click(remove), "quiet", icon="trash-2", name=tr("Remove the entry"))
    if view.gain is not None:
        reason = box("text", tr("Reason"), tr("Why?"), view.text, "\n" in view.text)
        return EntryControls(None, reason, bin_button)
    title = box("title", tr("Title"), tr("Title"), str(view.title), False)
    text = box("text", tr("Entry"), tr("What happened?"), view.text, True)
    return EntryControls(title, text, bin_button)


def own_entry_controls(character: int, view: JournalEntryView) -> EntryControls:
    change = partial(ChangeEntry, character, view.id)
    return entry_controls(view, change, RemoveEntry(character, view.id))
