"""The player's own counters."""

from sheetapp.i18n import Problem, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.counters import (
    MAXIMUM,
    MOST_COUNTERS,
    REFILLS,
    VALUE,
    Counter,
    too_many_counters,
)
from sheetapp.model.values.fields import Values
from sheetapp.model.values.records import (
    RECORD_NAME,
    AddRecord,
    EditRecord,
    RemoveRecord,
    record_of,
)
from sheetapp.play.commands.checks import checked_values, edited_values
from sheetapp.play.core.command import CharacterCommand
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace

_SETTINGS = (RECORD_NAME, VALUE, MAXIMUM, REFILLS)


def find_counter(sheet: Sheet, counter: int) -> Counter:
    if (found := next((each for each in sheet.counters if each.id == counter), None)) is None:
        raise Problem(tr("That row is no longer on the sheet."))
    return found


class AddCounter(CharacterCommand, frozen=True):
    values: Values
    """Any of the counter's `name`, `value`, `max` and `refills`."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        sheet = tx.sheet(target)
        if len(sheet.counters) >= MOST_COUNTERS:
            raise Problem(too_many_counters())
        values = {"name": "", "game": sheet.game.id, **checked_values(_SETTINGS, self.values)}
        label = tr("Add {name}", name=values["name"] or tr("Counter"))
        tx.edit(target, [AddRecord("counters", values)], label)


class ChangeCounter(CharacterCommand, frozen=True):
    counter: int
    values: Values
    run_id: int | None = None
    base: str | None = None
    """What the name was before this edit."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        counter = find_counter(tx.sheet(target), self.counter)
        record = record_of(target.character, "counters", counter.id)
        values = edited_values(_SETTINGS, self.values, self.base, record)
        tx.join_run(target, ("counters", counter.id), self.run_id)
        label = tr("Edit {field}", field=values.get(RECORD_NAME.key) or counter.name)
        tx.edit(target, [EditRecord("counters", counter.id, values)], label)


class AddToCounter(CharacterCommand, frozen=True):
    counter: int
    amount: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        counter = find_counter(tx.sheet(target), self.counter)
        if counter.problems:
            # Adding to a faulty counter would overwrite the value that could not be read.
            raise Problem(tr("{label}: {value}", label=counter.name, value=counter.problems[0]))
        then = replace(counter, value=counter.after(self.amount))
        if then != counter:
            label = tr("{label}: {value}", label=counter.name, value=then.text)
            tx.edit(target, [EditRecord("counters", counter.id, {VALUE.key: then.value})], label)


class RemoveCounter(CharacterCommand, frozen=True):
    counter: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        label = tr("Remove {name}", name=find_counter(tx.sheet(target), self.counter).name)
        tx.edit(target, [RemoveRecord("counters", self.counter)], label)
