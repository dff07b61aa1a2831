"""The party's journal, which the GM and the players write together."""

from functools import partial

from sheetapp.forms import journal
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Divider,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    Row,
)
from sheetapp.forms.party.thing_editing import hidden_input
from sheetapp.i18n import tr
from sheetapp.model.party.things import entries_of, is_hidden
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.play.commands.things import (
    PARTY_JOURNAL,
    AddPartyEntry,
    ChangePartyEntry,
    RemoveThing,
    owning_party,
)
from sheetapp.structs import replace

_PAGE = 5
_SEARCH = replace(journal.SEARCH, key="search")


def _journal_form(context: FormContext) -> Form:
    party, is_gm = owning_party(context.play, context.player), not context.player.is_guest
    entries = entries_of(party.state.things, with_hidden=is_gm)
    sheet = Sheet(party.game, Character(party.game.id, journal=entries))
    shown, earlier, why_empty = journal.listing(context, sheet, _PAGE, _SEARCH)
    add = partial(Click, sets={_SEARCH.key: ""})
    buttons = [Button(journal.NEW_ENTRY, add(AddPartyEntry()), "solid", icon="plus")]
    if is_gm:
        buttons.append(Button(tr("New hidden entry"), add(AddPartyEntry(True)), icon="eye-off"))
    can_search = len(entries) > _PAGE or context.text(_SEARCH.key)
    parts: list[Part | None] = [Chips(buttons), _SEARCH if can_search else None]
    hidden = {each.id for each in entries if is_hidden(each)}
    for each in shown:
        change = partial(ChangePartyEntry, each.id)
        title, text, remove = journal.entry_controls(each, change, RemoveThing(each.id))
        tools = (hidden_input(each.id, each.id in hidden), remove) if is_gm else ()
        parts += [Divider(), Row(tools, each.date_text[:40]), title, text]
    invitation = tr("Everyone in the party can read this journal, and write in it.")
    parts += [earlier, Remark(why_empty if entries else invitation)]
    return Form(PARTY_JOURNAL, parts, width=460)


JOURNAL_FORM = FormSource("party journal", _journal_form)
