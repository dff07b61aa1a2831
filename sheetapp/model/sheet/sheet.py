"""Sheet: a character's stored values with their defaults, and all that its game derives."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.effects.effect import Effect, too_many_effects
from sheetapp.model.effects.effect_set import EffectSet, effect_set
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.character import GIVEN, Character
from sheetapp.model.values.counters import MOST_COUNTERS, Counter, counters_of, too_many_counters
from sheetapp.model.values.derived import Derived, State, Status, Sum, Term, nonzero
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    ToggleField,
    TrackField,
    Values,
)
from sheetapp.model.values.names import folded_name
from sheetapp.model.values.rows import Row, with_ids
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.model.game.game import Game


def _having(column: Field, field: ListField, rows: Iterable[Row]) -> Iterable[Row]:
    rule = field.rules.get(column.key)
    return filter(rule.holds, rows) if rule else rows


class Sheet:
    """Immutable. Each derived value is computed when first asked for."""

    def __init__(self, game: Game, character: Character) -> None:
        self.game = game
        self.character = character
        self._values: dict[str, Any] = {}
        self._sums: dict[str, Sum] = {}
        self._terms: dict[str, Term] = {}
        self._rows: dict[str, dict[int, Row]] = {}
        self._rows_by_name: dict[str, dict[str, list[Row]]] = {}
        self._other_games: dict[Game, Sheet] = {}

    def __getitem__(self, key: str) -> Any:
        """Any stored or derived value, including what active effects add to it."""
        if key not in self._values:
            self._values[key] = self._compute(key)
        return self._values[key]

    def _compute(self, key: str) -> Any:
        declared = self.game.declared[key]
        if isinstance(declared, Status):
            return declared.compute(self)
        if isinstance(declared, Derived) or self._is_altered(key):
            return self.sum(key).total
        return self._as_stored(declared)

    def _as_stored(self, field: Field) -> Any:
        value = self.character.values.get(field.key, field.default)
        if isinstance(field, BoxesField):
            return field.within(value, self)
        if not isinstance(field, ListField):
            return value
        rows = tuple(Row(row.id, field.completed(row)) for row in with_ids(value))
        for column in (each for each in field.columns if isinstance(each, BoxesField)):
            for row in _having(column, field, rows):
                row[column.key] = column.within(row[column.key], self, row)
        for track in field.tracks:
            if limits := track.limits:
                for row in _having(track, field, rows):
                    row[track.size] = max(0, limits(self, row)[1])
        return rows

    def field(self, key: str, column: str = "") -> Field:
        """The field with that key, or for a list that column."""
        field = self.game.find(key, Field)
        return field.column(column) if isinstance(field, ListField) else field

    def stored(self, key: str) -> Any:
        """A field's value without effects or GIVEN overrides. A list's rows have every column."""
        field = self.game.find(key, Field)
        return self._as_stored(field) if self._is_altered(key) else self[key]

    def _is_altered(self, key: str) -> bool:
        return key in self._added or key in self.given

    @cached_property
    def given(self) -> Mapping[str, int]:
        raw, declared = self.character.values.get(GIVEN), self.game.declared
        return {
            key: value
            for key, value in (raw.items() if isinstance(raw, Mapping) else ())
            if type(value) is int
            and isinstance(declared.get(key), NumberField | Derived)
            and value >= self._minimum(key)
        }

    def _minimum(self, key: str) -> float:
        """The lowest value allowed. Only a track's size has one, as a game may divide by it."""
        declared = self.game.declared[key]
        if any(isinstance(f, TrackField) and f.size == key for f in self.game.fields):
            return declared.minimum if isinstance(declared, NumberField) else 0
        return -math.inf

    @cached_property
    def effect_set(self) -> EffectSet:
        return effect_set(self.game, self.character)

    def without_effects(self, keys: Collection[str] | None = None) -> Sheet:
        """The same sheet without the effects on these keys, or without any if `keys` is None."""
        kept = {k: terms for k, terms in self._added.items() if keys is not None and k not in keys}
        if len(kept) == len(self._added):
            return self
        plain = Sheet(self.game, self.character)
        plain._added = kept
        return plain

    @cached_property
    def _all_counters(self) -> tuple[Counter, ...]:
        return tuple(counters_of(self.character))

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.effect_set.counted

    @property
    def counters(self) -> tuple[Counter, ...]:
        return self._all_counters[:MOST_COUNTERS]

    @cached_property
    def _added(self) -> Mapping[str, tuple[Term, ...]]:
        return self.effect_set.added

    @property
    def problems(self) -> list[Text]:
        """Messages about faulty or surplus effects and counters, all of which stay in the file."""
        named: list[Text] = [*self.effect_set.problems]
        named += [joined(": ", [c.name, p]) for c in self.counters for p in c.problems]
        kept = tr("The rest stay in the file, and do not count.")
        if self.effect_set.has_more:
            named.insert(0, joined(" ", [too_many_effects(), kept]))
        if len(self._all_counters) > MOST_COUNTERS:
            named.insert(0, joined(" ", [too_many_counters(), kept]))
        return named

    @property
    def title(self) -> Text:
        return self.character.name or tr("Unnamed character")

    def for_game(self, game: Game) -> Sheet:
        """The same character's sheet for `game`, which it may have been switched away from."""
        if game is not self.game and game not in self._other_games:
            self._other_games[game] = Sheet(game, self.character.switched_to(game.id))
        return self._other_games.get(game, self)

    def sum(self, key: str) -> Sum:
        """A number with its terms. A stored number has a single term."""
        if key not in self._sums:
            declared = self.game.declared[key]
            if key in self.given:
                amount = Sum((Term(tr("Set by the GM"), self.given[key]),))
            elif isinstance(declared, Derived):
                amount = declared.compute(self)
            else:
                amount = Sum((Term(self._label(key), self.stored(key)),))
            self._sums[key] = self._with_effects(key, amount) if key in self._added else amount
        return self._sums[key]

    def _with_effects(self, key: str, amount: Sum) -> Sum:
        amount = replace(amount, effects=self._added[key])
        if amount.total < self._minimum(key):
            least = int(self._minimum(key))
            stop = Term(tr("Never below {least}", least=least), least - amount.total)
            return replace(amount, effects=(*amount.effects, stop))
        return amount

    def term(self, key: str) -> Term:
        if key not in self._terms:
            effects = self.sum(key).all_effects if self._added else ()
            self._terms[key] = Term(self._label(key), self[key], effects)
        return self._terms[key]

    def _label(self, key: str) -> Text:
        declared = self.game.declared[key]
        return declared.spent_label if isinstance(declared, TrackField) else declared.label

    def modifiers(self, key: str) -> tuple[Term, ...]:
        """What the current choices and toggles, such as armor, add to a derived value."""
        terms = []
        for field in self.game.fields:
            if isinstance(field, ChoiceField):
                choice = field.choice(self[field.key])
                terms.append(Term(choice.label, choice.modifiers.get(key, 0)))
            elif isinstance(field, ToggleField) and self[field.key]:
                terms.append(Term(field.label, field.modifiers.get(key, 0)))
        return nonzero(*terms)

    def state(self, key: str) -> State:
        return self.game.find(key, Status).states[self[key]]

    @property
    def condition(self) -> State:
        """The first status whose tone is not plain, or else the first status."""
        statuses = (each for each in self.game.derived if isinstance(each, Status))
        states = [self.state(status.key) for status in statuses] or [State("")]
        return next((state for state in states if state.tone != "plain"), states[0])

    @cached_property
    def is_dead(self) -> bool:
        by_the_rules = self.game.party.is_dead
        return by_the_rules is not None and by_the_rules(self)

    def left(self, key: str) -> int:
        """What remains on a track."""
        return self.game.find(key, TrackField).remaining(self.__getitem__)

    def left_sum(self, key: str) -> Sum:
        track = self.game.find(key, TrackField)
        terms = self.term(track.size), *nonzero(self.term(key).negated())
        return Sum(terms, floor=None if track.overflows else 0)

    def spent_to_leave(self, track: TrackField, left: int) -> int:
        """The value that the track must store to show `left`, allowing for active effects."""
        by_effects = self[track.key] - self.stored(track.key)
        return track.clamp(track.capacity(self.__getitem__) - left - by_effects)

    def gauge(self, key: str) -> str:
        """A track's amount left and size, such as "7/10"."""
        return self.game.find(key, TrackField).gauge(self.__getitem__)

    def rows(self, key: str) -> Mapping[int, Row]:
        """A list's rows by their ids."""
        if key not in self._rows:
            self._rows[key] = {row.id: row for row in self[key]}
        return self._rows[key]

    def row(self, key: str, row_id: int) -> Row:
        if row_id not in self.rows(key):
            raise Problem(tr("That row is no longer on the sheet."))
        return self.rows(key)[row_id]

    def row_name(self, key: str, row_id: int) -> Text:
        return self.game.find(key, ListField).row_name(self.row(key, row_id))

    def row_named(self, key: str, name: str) -> Row | None:
        """Finds a row by name, ignoring case. An exact match wins if there are several."""
        if key not in self._rows_by_name:
            self._rows_by_name[key] = {}
            for row in self[key]:
                self._rows_by_name[key].setdefault(folded_name(row["name"]), []).append(row)
        namesakes = self._rows_by_name[key].get(folded_name(name), [])
        return min(namesakes, key=lambda row: row["name"] != name, default=None)

    def is_locked(self, key: str) -> bool:
        """Whether the player cannot edit a field because the sheet is locked. Actions still can."""
        return self.character.locked and self.game.find(key, Field).locks

    def advice(self) -> dict[str, Text]:
        """The warnings by key. A warning that only an effect causes is left out."""
        return dict(self._advice)

    @cached_property
    def _advice(self) -> dict[str, Text]:
        notes = {advice.key: advice.check(self) for advice in self.game.advice}
        found = {key: note for key, note in notes.items() if note is not None}
        if not (found and self._added):
            return found
        chosen = self.without_effects().advice()
        return {key: chosen[key] for key in found if key in chosen}

    def stored_values(self) -> Values:
        """The value of every field, with defaults filled in, followed by any unknown keys."""
        known = {field.key: self.stored(field.key) for field in self.game.fields}
        for field in self.game.fields_with_boxes:
            value = self.character.values.get(field.key, field.default)
            if isinstance(field, BoxesField):
                plain = self.without_effects().stored(field.key)
                known[field.key] = plain if value is None else field.to_store(value, self)
        return known | {k: v for k, v in self.character.values.items() if k not in known}

    def derived_values(self) -> Values:
        return {derived.key: self[derived.key] for derived in self.game.derived}
