"""The party's journal, which the GM and the players write together."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Divider,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
    Row,
)
from sheetapp.forms.inputs import text_input
from sheetapp.forms.party.thing_editing import hidden_input
from sheetapp.i18n import Text, tr
from sheetapp.model.party.things import entries_of, is_hidden
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import TextField
from sheetapp.play.commands.things import (
    PARTY_JOURNAL,
    AddPartyEntry,
    ChangePartyEntry,
    RemoveThing,
    owning_party,
)
from sheetapp.play.core.command import Command
from sheetapp.view.sheet import journal
from sheetapp.view.sheet.journal import JournalEntryView, journal_view

_PAGE = 5


def _journal_form(context: FormContext) -> Form:
    party, is_gm = owning_party(context.play, context.player), not context.player.is_guest
    entries = entries_of(party.state.things, with_hidden=is_gm)
    pages = int(text[:4]) if (text := context.text("pages")).isdecimal() else 1
    sheet = Sheet(party.game, Character(party.game.id, journal=entries))
    shown, more = journal_view(sheet, "all", context.text("search"), pages * _PAGE)
    add = partial(Click, sets={"search": ""})
    buttons = [Button(journal.NEW_ENTRY, add(AddPartyEntry()), "solid", icon="plus")]
    if is_gm:
        buttons.append(Button(tr("New hidden entry"), add(AddPartyEntry(True)), icon="eye-off"))
    parts: list[Part] = [Chips(buttons)]
    if len(entries) > _PAGE or context.text("search"):
        parts.append(DraftText("search", journal.SEARCH_NAME, journal.SEARCH_PROMPT))
    hidden = {each.id for each in entries if is_hidden(each)}
    for each in shown:
        parts += _entry_parts(each, is_gm, each.id in hidden)
    if more:
        earlier = Click(sets={"pages": str(pages + 1)})
        parts.append(Button(journal.earlier_label(more), earlier, "quiet"))
    if not shown:
        invitation = tr("Everyone in the party can read this journal, and write in it.")
        parts.append(Remark(tr("Nothing matches.") if entries else invitation))
    return Form(PARTY_JOURNAL, parts, width=460)


def _entry_parts(entry: JournalEntryView, is_gm: bool, hidden: bool) -> Iterator[Part]:
    def box(key: str, name: Text, text: str, multiline: bool) -> Input:
        def write(new: str, run_id: int | None, base: str | None) -> Command:
            return ChangePartyEntry(entry.id, {key: new}, run_id, base)

        field = TextField(f"{key}/{entry.id}", name, multiline=multiline)
        return text_input(field, text, write, name)

    remove = Click(RemoveThing(entry.id))
    tools: list[Part] = [
        hidden_input(entry.id, hidden),
        Button("", remove, "quiet", icon="trash-2", name=journal.REMOVE_ENTRY),
    ]
    yield Divider()
    yield Row(tools if is_gm else [], entry.date_text[:40])
    yield box("title", journal.TITLE, str(entry.title), multiline=False)
    yield box("text", entry.text_name, entry.text, multiline=True)


JOURNAL_FORM = FormSource("party journal", _journal_form)
