"""Making, changing and switching effects, and letting time pass for them."""

from typing import Literal

from sheetapp.i18n import Problem, Text, joined, signed, tr
from sheetapp.model.actions.action import DEAD_DO_NOT_RECOVER
from sheetapp.model.effects.effect import (
    BONUS,
    ENDS,
    MOST_EFFECTS,
    NO_ROUNDS_COUNTED,
    ROUNDS,
    Effect,
    EffectAddress,
    edit_effect,
    switch_effect,
    target_label,
    too_many_effects,
)
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import ROW_EFFECT, ListField, Values, read_values
from sheetapp.model.values.records import RECORD_NAME, AddRecord, RemoveRecord, record_of, updated
from sheetapp.play.commands.checks import checked_values, edited_values
from sheetapp.play.core.command import CharacterCommand
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.transaction import Transaction

_SETTINGS = (RECORD_NAME, ENDS, ROUNDS)


def find_effect(sheet: Sheet, address: EffectAddress) -> Effect:
    address = EffectAddress(*address)
    if (found := next((each for each in sheet.effects if each.address == address), None)) is None:
        raise Problem(tr("That row is no longer on the sheet."))
    return found


def _require_room(sheet: Sheet) -> None:
    if len(sheet.effects) >= MOST_EFFECTS:
        raise Problem(too_many_effects())


def _bonus(sheet: Sheet, key: str, amount: object) -> int:
    target_label(sheet.game, key)
    return int(BONUS.read(amount))


class AddEffect(CharacterCommand, frozen=True):
    values: Values
    """Any of the effect's `name`, `adds`, `ends` and `rounds`."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        given = dict(self.values)
        sheet = tx.sheet(target)
        _require_room(sheet)
        bonuses = read_values((), given.pop("adds", None) or {})
        adds = {key: _bonus(sheet, key, amount) for key, amount in bonuses.items()}
        values = {"name": "", "game": sheet.game.id, **checked_values(_SETTINGS, given)}
        label = tr("Add {name}", name=values["name"] or tr("Effect"))
        tx.edit(target, [AddRecord("effects", {**values, "adds": adds or None})], label)


class ChangeEffect(CharacterCommand, frozen=True):
    address: EffectAddress
    values: Values
    """The effect's `name`, `ends` or `rounds`."""
    run_id: int | None = None
    base: str | None = None
    """What the name was before this edit."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        effect = find_effect(tx.sheet(target), self.address)
        base = None if effect.address.rows else self.base
        _, record = _as_stored(tx.sheet(target), effect.address)
        values = edited_values(_SETTINGS, self.values, base, record)
        if values.keys() != {RECORD_NAME.key}:
            values |= NO_ROUNDS_COUNTED
        tx.join_run(target, effect.address, self.run_id)
        label = tr("Edit {field}", field=values.get(RECORD_NAME.key) or effect.name)
        tx.edit(target, [edit_effect(tx.sheet(target).game, effect.address, values)], label)


class SetBonus(CharacterCommand, frozen=True):
    """Sets what an effect adds to one number. A row with no effect yet gets one."""

    address: EffectAddress
    key: str
    amount: int | None
    """None removes the bonus."""

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        address = EffectAddress(*self.address)
        sheet = tx.sheet(target)
        name, record = _as_stored(sheet, address)
        old = record.get("adds")
        amount = None if self.amount is None else _bonus(sheet, self.key, self.amount)
        adds = updated(old if isinstance(old, dict) else {}, {self.key: amount})
        label = tr("Edit {field}", field=name)
        if amount is not None:
            what = joined(" ", [target_label(sheet.game, self.key), signed(amount)])
            label = tr("{label}: {value}", label=name, value=what)
        # A row's effect has only bonuses, so it goes with its last one.
        values = {"adds": adds or None} if adds or not address.rows else None
        tx.edit(target, [edit_effect(sheet.game, address, values)], label)


def _as_stored(sheet: Sheet, address: EffectAddress) -> tuple[Text, Values]:
    if not address.rows:
        name = find_effect(sheet, address).name
        return name, record_of(sheet.character, "effects", address.record)
    if not isinstance(listed := sheet.game.declared.get(address.rows), ListField):
        raise Problem(tr("The sheet has no such field: {key}", key=address.rows))
    row = sheet.row(address.rows, address.record)
    if ROW_EFFECT not in row:
        _require_room(sheet)
    return listed.row_name(row), own if isinstance(own := row.get(ROW_EFFECT), dict) else {}


class SwitchEffect(CharacterCommand, frozen=True):
    address: EffectAddress
    on: bool

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        effect = find_effect(tx.sheet(target), self.address)
        name, game = effect.name, tx.sheet(target).game
        label = tr("{name} is on", name=name) if self.on else tr("{name} is off", name=name)
        tx.edit(target, [switch_effect(game, effect.address, bool(self.on))], label)


class RemoveEffect(CharacterCommand, frozen=True):
    address: EffectAddress

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        effect = find_effect(tx.sheet(target), self.address)
        address, label = effect.address, tr("Remove {name}", name=effect.name)
        if address.rows:
            tx.edit(target, [edit_effect(tx.sheet(target).game, address, None)], label)
        else:
            tx.edit(target, [RemoveRecord("effects", address.record)], label)


class PassTime(CharacterCommand, frozen=True):
    """For a player with no party table to count the rounds, or a game that has no rest."""

    span: Literal["round", "rest"]

    def run_on(self, tx: Transaction, target: OpenCharacter) -> None:
        if self.span == "rest":
            if tx.sheet(target).is_dead:
                raise Problem(DEAD_DO_NOT_RECOVER)
            tx.edit(target, effect_expiry.at_rest(tx.sheet(target)), tr("Rest"))
        else:
            tx.edit(target, effect_expiry.after_round_alone(tx.sheet(target)), tr("Next round"))
