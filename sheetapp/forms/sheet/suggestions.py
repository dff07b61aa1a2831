"""The form that suggests texts, and entries of packs, for a field of text."""

from sheetapp.forms.entry_picker import entry_results, has_entries_for
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    Remark,
)
from sheetapp.i18n import tr
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import TextField
from sheetapp.model.values.names import same_name
from sheetapp.play.commands.compendium import PickEntry
from sheetapp.play.commands.values import WriteText
from sheetapp.view.sheet.entries import entry_view
from sheetapp.view.sheet.search import matches
from sheetapp.view.sheet.viewer import ANYONE


def suggestions_form(address: Address, context: FormContext, closes: int = 1) -> Form:
    view, field = entry_view(context.sheet, address, ANYONE), address.field(context.sheet)
    assert isinstance(field, TextField)
    now = view.value
    lead = now.rstrip() + "\n" if field.multiline and now.strip() else ""

    def write(text: str) -> Click:
        command = WriteText(context.character, address, text[: field.max_length], None, now)
        return Click(command, closes=closes)

    def pick(pack: Pack, entry: Entry) -> Click:
        return Click(PickEntry(context.character, pack.id, entry.id), closes=closes)

    game, wanted = context.sheet.game, context.text("wanted")
    has_entries = address.row is None and has_entries_for(context, game, field.key)
    box = DraftText("wanted", tr("Search"), tr("Search"), searches=True) if has_entries else None
    entries = entry_results(context, game, [field.key], wanted, pick) if has_entries else []
    texts = (str(each) for each in view.suggestions if matches(wanted, each))
    chips = [Button(text, write(lead + text), is_chosen=same_name(text, now)) for text in texts]
    if not field.multiline and (now or field.refers_to):
        chips.append(Button(tr("None"), write("")))
    return Form(field.label, [Remark(field.hint), box, Chips(chips), *entries], width=380)
