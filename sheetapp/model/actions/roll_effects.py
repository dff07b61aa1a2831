"""Which of a sheet's effects count for one roll, and which end with it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from sheetapp.model.effects.effect import EVERY_ROLL, ROLL, Effect
from sheetapp.model.effects.effect_set import EffectSet
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term


class RollEffects(NamedTuple):
    terms: tuple[Term, ...] = ()
    lapses: tuple[Change, ...] = ()


def effect_keys(action: str, same_roll_as: str, has_verdict: bool) -> tuple[str, ...]:
    own = (ROLL + key for key in (action, same_roll_as) if key)
    return (*own, EVERY_ROLL) if has_verdict else tuple(own)


def roll_effects(
    sheet: Sheet, keys: tuple[str, ...], rows: Mapping[str, int | None]
) -> RollEffects:
    """`rows` has, for each list that the action takes a row of, the one that it took."""
    terms, used = _counting(sheet.effect_set, keys, tuple(rows.items()))
    return RollEffects(terms, effect_expiry.ended(sheet, used))


@lru_cache(maxsize=256)
def _counting(
    effects: EffectSet, keys: tuple[str, ...], rows: tuple[tuple[str, int | None], ...]
) -> tuple[tuple[Term, ...], tuple[Effect, ...]]:
    terms, used, taken = [], [], dict(rows)
    for effect in (each for each in effects.counted if each.on):
        amount = _amount(effect, keys, taken)
        if amount:
            terms.append(effect.term(amount))
        # An effect that is for certain rolls waits for one of those.
        waits = not amount and any(key.startswith(ROLL) for key in effect.adds)
        if effect.ends == "roll" and not waits:
            used.append(effect)
    return tuple(terms), tuple(used)


def _amount(effect: Effect, keys: tuple[str, ...], rows: Mapping[str, int | None]) -> int:
    # A sword's bonus to attacks is not the bow's.
    row, listed = effect.address
    is_for_this_row = rows.get(listed, row) == row
    named = (effect.adds.get(key, 0) for key in keys if key != EVERY_ROLL and is_for_this_row)
    # An effect that names one roll by two of its keys still counts once.
    return next(filter(None, named), 0) + effect.adds.get(EVERY_ROLL, 0) * (EVERY_ROLL in keys)
