"""Changing what a sheet stores."""

from typing import Any, TypeVar

from sheetapp.i18n import Problem, Text, tr, trc
from sheetapp.model.sheet import changes
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.kits import with_kit
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    BadValue,
    Field,
    ListField,
    NumberField,
    PictureField,
    TextField,
    TrackField,
    in_words,
)
from sheetapp.play.commands.checks import checked_text, checked_values, merged_text
from sheetapp.play.core.command import CharacterCommand, Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction
from sheetapp.play.house_rules import apply_house_rules
from sheetapp.structs import replace

_F = TypeVar("_F", bound=Field)
_REASON = TextField("reason", tr("Reason"))


def editable(sheet: Sheet, address: Address, kind: type[_F]) -> _F:
    """The field, if it is there, of that kind, and neither locked nor hidden."""
    found = sheet.game.declared.get(address.key)
    if isinstance(found, ListField) and address.row is not None:
        found = next((each for each in found.cells if each.key == address.column), None)
    elif address.row is not None or (isinstance(found, ListField) and kind is not ListField):
        found = None
    if not isinstance(found, kind):
        raise Problem(tr("The sheet has no such field: {key}", key=address.key))
    if address.is_locked(sheet):
        name = sheet.game.declared[address.key].label
        raise Problem(tr("Unlock the sheet to change this: {field}", field=name))
    if is_secret(found) and sheet.character.secrets_hidden:
        raise Problem(tr("Show the secret to change it."))
    return found


def _read(field: Field, raw: object) -> Any:
    try:
        return field.read(raw)
    except BadValue as error:
        raise error.inside(str(field.label)) from None


def _set(
    tx: Transaction, target: OpenCharacter, address: Address, value: Any, reason: str = ""
) -> None:
    sheet = tx.sheet(target)
    field = address.field(sheet)
    label: Text
    if isinstance(field, PictureField):
        label = tr("New portrait") if value else tr("Remove the portrait")
    elif isinstance(field, TextField):
        # The label leaves the text out, because the text may be a secret.
        label = tr("Edit {field}", field=sheet.game.declared[address.key].label)
    else:
        shown = field.show(value) or trc("empty field", "none")
        label = tr("{label}: {value}", label=address.name(sheet), value=shown)
    made = [address.change(value)]
    if address.row is None:
        made = with_kit(tx.sheet(target), address.key, value, tx.player.dice)
    tx.edit(target, made, label, reason=checked_text(_REASON, reason).strip())


class SetValue(CharacterCommand, frozen=True):
    address: Address
    value: Any
    """None stands for the field's default."""
    reason: str = ""
    """For the journal, where that notes the change."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        address = Address(*self.address)
        field = editable(tx.sheet(target), address, Field)
        value = field.default if self.value is None else _read(field, self.value)
        if isinstance(field, TextField):
            value = checked_text(field, value)
        party = tx.play.party_for(tx.player)
        if party and party.has_seat(target.id) and address.key in party.state.house_rules:
            # The table has one rule for all, so only the GM changes it, and for everyone.
            SetHouseRule(address.key, value).run(tx)
        else:
            _set(tx, target, address, value, self.reason)


class SetHouseRule(Command, frozen=True):
    """Sets a house rule for everyone at the table, and for those who join later."""

    key: str
    is_on: bool

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.require_offered(self.key in party.game.rules.house_rules)
        field, fight = party.game.find(self.key, Field), party.state
        label = tr("{label}: {value}", label=field.label, value=field.show(self.is_on))
        rules = {**fight.house_rules, self.key: bool(self.is_on)}
        tx.put(party, replace(fight, house_rules=rules), label)
        members = filter(None, (party.member(seat.id) for seat in fight.seats))
        apply_house_rules(tx, party, members, label)


class AddToValue(CharacterCommand, frozen=True):
    """Adds to the present value, so two players who add at once lose neither amount."""

    address: Address
    amount: int
    stops_at_limit: bool = False
    reason: str = ""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        address = Address(*self.address)
        field = editable(tx.sheet(target), address, NumberField)
        value = (address.value(tx.sheet(target)) or 0) + self.amount
        value = _read(field, field.clamp(value) if self.stops_at_limit else value)
        _set(tx, target, address, value, self.reason)


class WriteText(CharacterCommand, frozen=True):
    address: Address
    text: str
    run_id: int | None = None
    """The same for all the keystrokes that are to be one undo step."""
    base: str | None = None
    """What the text was before this edit, for a writer who may not have seen the latest."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        address = Address(*self.address)
        field = editable(tx.sheet(target), address, TextField)
        text = merged_text(field, self.text, self.base, address.value(tx.sheet(target)))
        tx.join_run(target, address, self.run_id)
        _set(tx, target, address, text)


class ChangeTrack(CharacterCommand, frozen=True):
    key: str
    amount: int
    """What is left on the track, or with `relative` what is gained."""
    relative: bool = False
    row: int | None = None
    column: str = ""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        address = Address(self.key, self.row, self.column)
        field = editable(tx.sheet(target), address, TrackField)
        change: changes.Change = changes.SetLeft(self.key, self.amount)
        if self.row is not None:
            by_row = {self.row: self.amount}
            change = changes.ChangeLeft(self.key, self.column, by_row, self.relative)
        elif self.relative:
            change = changes.Add(self.key, -self.amount)
        after = changes.apply(tx.sheet(target), [change])
        left = field.gauge(address.value_of(after))
        tx.edit(target, [change], tr("{label}: {value}", label=address.name(after), value=left))


class SwitchColumn(CharacterCommand, frozen=True):
    """Gives a row a column that only some rows have, or takes an optional one away."""

    address: Address
    is_on: bool

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        key, row, column = self.address
        field = editable(tx.sheet(target), Address(key), ListField)
        if row is None or column not in field.rules:
            raise Problem(tr("That is not on offer."))
        name = Address(key, row, column).name(tx.sheet(target))
        label = tr("Add {name}", name=name) if self.is_on else tr("Remove {name}", name=name)
        tx.edit(target, [changes.SwitchColumn(key, row, column, self.is_on)], label)


class AddRow(CharacterCommand, frozen=True):
    key: str
    suggestion: int | None = None
    """The index of one of the list's suggestions. With None, the row has only its `name`."""
    name: str = ""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        field = editable(tx.sheet(target), Address(self.key), ListField)
        label, values = field.add_label, {}
        if self.name:
            values = checked_values(field.columns, {NAME: self.name})
            label = tr("Add {name}", name=field.row_name(field.completed(values)))
        if self.suggestion is not None:
            tx.require_offered(self.suggestion in range(len(field.suggestions)))
            chosen = field.suggestions[self.suggestion]
            label, values = tr("Add {name}", name=chosen.label), in_words(chosen.values)
        tx.edit(target, [changes.AddRow(self.key, values)], label)


class RemoveRow(CharacterCommand, frozen=True):
    key: str
    row: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        field = editable(tx.sheet(target), Address(self.key), ListField)
        name = field.row_name(tx.sheet(target).row(self.key, self.row))
        tx.edit(target, [changes.RemoveRow(self.key, self.row)], tr("Remove {name}", name=name))


class MoveRow(CharacterCommand, frozen=True):
    key: str
    row: int
    before: int | None
    """The id of the row that is to follow it. None moves it to the end."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        sheet = tx.sheet(target)
        field = editable(sheet, Address(self.key), ListField)
        label = tr("Move {name}", name=field.row_name(sheet.row(self.key, self.row)))
        tx.edit(target, [changes.MoveRow(self.key, self.row, self.before)], label)
        if [*tx.sheet(target).rows(self.key)] != [*sheet.rows(self.key)]:
            # Swapping two equal rows changes only their ids, and must count so that one can pass.
            tx.revert(target, tx.get(target), label)


class TakePackage(CharacterCommand, frozen=True):
    package: int

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        packages = tx.sheet(target).game.packages
        tx.require_offered(self.package in range(len(packages)))
        package = packages[self.package]
        for key in package.values:
            editable(tx.sheet(target), Address(key), Field)
        sets = [changes.Set(key, value) for key, value in in_words(package.values).items()]
        tx.edit(target, sets, tr("Start as {package}", package=package.label))
