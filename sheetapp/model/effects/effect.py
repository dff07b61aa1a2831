"""Effect: a bonus or penalty that a player adds, such as a ring or a poison, and edits to it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.values.character import Character
from sheetapp.model.values.derived import Derived, Term
from sheetapp.model.values.fields import (
    ROW_EFFECT,
    BadValue,
    Choice,
    ChoiceField,
    ListField,
    NumberField,
    ToggleField,
    Values,
    quoted,
)
from sheetapp.model.values.records import (
    AddRecord,
    EditRecord,
    RecordReader,
    RemoveRecord,
    is_for,
    name_of,
    records,
    updated,
)
from sheetapp.model.values.rows import Row, with_ids

if TYPE_CHECKING:
    from sheetapp.model.game.game import Game

MOST_EFFECTS = 200
ROLL = "roll:"
EVERY_ROLL = "roll:*"
ON = ToggleField("on", tr("In force"), default=True)
ENDS = ChoiceField(
    "ends",
    tr("Ends"),
    choices=(
        Choice("never", tr("When I say")),
        Choice("roll", tr("After the next roll")),
        Choice("rest", tr("At a rest")),
        Choice("rounds", tr("After some rounds")),
        Choice("turn", tr("At my next turn")),
    ),
    default="never",
)
ROUNDS = NumberField("rounds", tr("Rounds"), default=1, minimum=1, maximum=999)
ROUNDS_PASSED = NumberField("rounds_passed", "", minimum=0, maximum=999)
IN_TURN = ToggleField("in_turn", "")
DEFENCE = NumberField("defence", "", default=None, minimum=-(10**6), maximum=10**6)
BONUS = NumberField("adds", tr("Bonus"), minimum=-999, maximum=999, is_bonus=True)
NO_ROUNDS_COUNTED: Values = {ROUNDS_PASSED.key: None, IN_TURN.key: None}


class EffectAddress(NamedTuple):
    record: int
    rows: str = ""
    """The key of a list, if a row has the effect. `record` is then the id of that row."""


class Effect(Struct, frozen=True):
    address: EffectAddress
    name: Text
    adds: Mapping[str, int]
    """The valid bonuses, by the key of the number or roll that each adds to."""
    unusable: Mapping[str, Text]
    """The invalid bonuses, by key, each with its error message."""
    problems: tuple[Text, ...]
    on: bool
    ends: str
    rounds: int
    rounds_passed: int
    in_turn: bool
    """Whether it was on when its character's current turn began, so that this turn counts."""
    defence: int | None
    """The total that attacks on the character must reach."""

    @property
    def rounds_left(self) -> int:
        return max(1, self.rounds - self.rounds_passed)

    def term(self, amount: int) -> Term:
        return Term(self.name, amount, (Term(self.name, amount),))


def effects_of(game: Game, character: Character) -> Iterator[Effect]:
    """Yields the character's own effects for this game, and then the effects of its rows."""
    for record in records(character, "effects"):
        if is_for(record, game.id):
            yield _read(game, record, EffectAddress(record.id), name_of(record) or tr("Effect"))
    for listed in (field for field in game.fields if isinstance(field, ListField)):
        stored = character.values.get(listed.key, ())
        if all(ROW_EFFECT not in row for row in stored):
            continue
        for row in with_ids(stored):
            if row.get(ROW_EFFECT) is not None:
                whole, own = listed.completed(row), _row_effect(row)
                if listed.in_use:
                    own = {**own, ON.key: whole[listed.in_use]}
                yield _read(game, own, EffectAddress(row.id, listed.key), listed.row_name(whole))


def _row_effect(row: Row) -> Values:
    """A row's effect record. Any other value becomes its `adds`, so it is reported and kept."""
    own = row.get(ROW_EFFECT)
    return own if isinstance(own, Mapping) else {} if own is None else {"adds": own}


def too_many_effects() -> Text:
    return tr("A sheet holds at most {limit} effects.", limit=MOST_EFFECTS)


def _read(game: Game, record: Values, address: EffectAddress, name: Text) -> Effect:
    reading, adds, unusable = RecordReader(record), {}, {}
    given = record.get("adds") or {}
    if not isinstance(given, Mapping):
        cause = tr("{value} is not a set of keys and values", value=quoted(given))
        reading.problems.append(BadValue(cause, "adds").text)
        given = {}
    for key, raw in given.items():
        try:
            target_label(game, key)
            adds[key] = int(BONUS.read(0 if raw is None else raw))
        except BadValue as error:
            unusable[key] = error.cause
    state = [reading.value(each) for each in (ON, ENDS, ROUNDS, ROUNDS_PASSED, IN_TURN, DEFENCE)]
    problems = *reading.problems, *(joined(": ", pair) for pair in unusable.items())
    return Effect(address, name, adds, unusable, problems, *state)


def target_label(game: Game, key: str) -> Text:
    """The label of a key of `adds`. Raises BadValue if the game has no such number or roll."""
    if key == EVERY_ROLL:
        return tr("Every roll")
    if not key.startswith(ROLL):
        if isinstance(declared := game.declared.get(key), NumberField | Derived):
            return declared.label
        raise BadValue(tr("{game} has no such number", game=game.name))
    for action in game.actions:
        if ROLL + action.key == key and action.takes_modifier:
            return action.label
    raise BadValue(tr("{game} has no such roll that takes a modifier", game=game.name))


def duration_text(effect: Effect) -> Text:
    if effect.ends == "rounds":
        return trn("{n} round", "{n} rounds", effect.rounds_left)
    words = {"roll": tr("next roll"), "rest": tr("until a rest"), "turn": tr("until your turn")}
    return words.get(effect.ends, "")


class EditEffect(Struct, frozen=True):
    """Edits an effect, or creates a row's. Does nothing if the record or row has been removed."""

    address: EffectAddress
    values: Values | None
    """None removes a row's effect."""
    in_use: str = ""
    """The key of the list's column that switches the effect on, if the list has one."""

    def new_character(self, character: Character) -> Character:
        record, key = self.address
        if not key:
            return EditRecord("effects", record, self.values or {}).new_character(character)
        rows = character.stored_rows(key)
        edited = (self._edited(row) if row.id == record else row for row in rows)
        return character.with_values({key: tuple(edited)})

    def _edited(self, row: Row) -> Row:
        if self.values is None:
            return Row(row.id, updated(row, {ROW_EFFECT: None}))
        values = dict(self.values)
        own = {self.in_use: values.pop(ON.key)} if self.in_use and ON.key in values else {}
        return Row(row.id, {**row, **own, ROW_EFFECT: updated(_row_effect(row), values)})


def edit_effect(game: Game, address: EffectAddress, values: Values | None) -> EditEffect:
    return EditEffect(address, values, address.rows and game.find(address.rows, ListField).in_use)


def switch_effect(game: Game, address: EffectAddress, on: bool) -> EditEffect:
    """Switches an effect on or off, and restarts its count of rounds."""
    return edit_effect(game, address, {ON.key: on, **NO_ROUNDS_COUNTED})


class Defend(Struct, frozen=True):
    """Stores a defence such as a Dodge. It replaces the previous one and lasts until next turn."""

    name: str
    total: int

    def new_character(self, character: Character) -> Character:
        own = {"name": self.name, "game": character.game, "ends": "turn", DEFENCE.key: self.total}
        for old in records(character, "effects"):
            if DEFENCE.key in old and old.get(ENDS.key) == "turn" and is_for(old, character.game):
                character = RemoveRecord("effects", old.id).new_character(character)
        return AddRecord("effects", own).new_character(character)
