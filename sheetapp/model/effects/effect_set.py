"""EffectSet: a sheet's parsed effects, cached across edits that do not change them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from sheetapp.i18n import joined
from sheetapp.model.effects.effect import MOST_EFFECTS, Effect, effects_of
from sheetapp.model.values.cache_keys import IdentityKey
from sheetapp.model.values.character import Character
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.model.values.fields import ROW_EFFECT, Field, ListField, TrackField

if TYPE_CHECKING:
    from sheetapp.model.game.game import Game


class EffectSet:
    def __init__(self, effects: Iterable[Effect] = (), fields: Iterable[Field] = ()) -> None:
        spent_keys = {each.left: each.key for each in fields if isinstance(each, TrackField)}
        every = tuple(effects)
        self.counted, self.has_more = every[:MOST_EFFECTS], len(every) > MOST_EFFECTS
        self.problems = [joined(": ", [e.name, p]) for e in self.counted for p in e.problems]
        self.added: dict[str, tuple[Term, ...]] = {}
        """The terms that active effects add, by the key of the number or roll."""
        for effect in (each for each in self.counted if each.on):
            for key, amount in effect.adds.items():
                if key in spent_keys:
                    # A track stores what is spent, so a bonus to what is left lowers that.
                    key, amount = spent_keys[key], -amount
                self.added[key] = (*self.added.get(key, ()), *nonzero(Term(effect.name, amount)))


NO_EFFECTS = EffectSet()


def effect_set(game: Game, character: Character) -> EffectSet:
    lists = (character.values.get(f.key, ()) for f in game.fields if isinstance(f, ListField))
    holders = [rows if any(ROW_EFFECT in row for row in rows) else None for rows in lists]
    if not (character.effects or any(holders)):
        return NO_EFFECTS
    return _read(game, IdentityKey(character, character.effects, *holders))


@lru_cache(maxsize=32)
def _read(game: Game, character: IdentityKey[Character]) -> EffectSet:
    return EffectSet(effects_of(game, character.whole), game.fields)
