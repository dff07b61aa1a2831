"""Writing the journal."""

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.sheet.journal import MOST_ENTRIES, day_of
from sheetapp.model.values.fields import TextField, Values, quoted
from sheetapp.model.values.records import AddRecord, EditRecord, RemoveRecord, record_of
from sheetapp.play.commands.checks import edited_values
from sheetapp.play.core.command import CharacterCommand
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction

_FIELDS = (
    TextField("date", tr("Date")),
    TextField("title", tr("Title")),
    TextField("text", tr("Journal"), multiline=True),
)


def new_entry(tx: Transaction) -> Values:
    return {"date": tx.play.now().date().isoformat(), "title": "", "text": ""}


def add_entry(tx: Transaction, target: OpenCharacter, entry: Values, label: Text) -> None:
    if len(target.character.journal) >= MOST_ENTRIES:
        raise Problem(tr("A journal holds at most {limit} entries.", limit=MOST_ENTRIES))
    tx.edit(target, [AddRecord("journal", entry)], label)


def edited_entry(entry: Values, given: Values, base: str | None) -> Values:
    values = edited_values(_FIELDS, given, base, entry)
    if "date" in values and day_of(values) is None:
        raise Problem(tr("{value} is not a date", value=quoted(values["date"])))
    return values


class AddEntry(CharacterCommand, frozen=True):
    """Adds an empty entry, dated today."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        add_entry(tx, target, new_entry(tx), tr("New entry"))


class ChangeEntry(CharacterCommand, frozen=True):
    entry: int
    values: Values
    """The entry's `date`, `title` or `text`. The text of a gain or a loss is its reason."""
    run_id: int | None = None
    base: str | None = None
    """What the one text among `values` was before this edit."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        entry = record_of(target.character, "journal", self.entry)
        values = edited_entry(entry, self.values, self.base)
        tx.join_run(target, ("journal", self.entry, *values), self.run_id)
        label = tr("Edit {field}", field=tr("Journal"))
        tx.edit(target, [EditRecord("journal", self.entry, values)], label)


class RemoveEntry(CharacterCommand, frozen=True):
    entry: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        record_of(target.character, "journal", self.entry)
        tx.edit(target, [RemoveRecord("journal", self.entry)], tr("Remove the entry"))
