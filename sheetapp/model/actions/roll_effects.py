"""Finding the effects that apply to one roll, and those that it uses up."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from sheetapp.model.effects.effect import EVERY_ROLL, ROLL, Effect
from sheetapp.model.effects.effect_set import EffectSet
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term


class RollEffects(Struct, frozen=True):
    terms: tuple[Term, ...] = ()
    endings: tuple[Change, ...] = ()


def effect_keys(action: str, same_roll_as: str, has_verdict: bool) -> tuple[str, ...]:
    own = (ROLL + key for key in (action, same_roll_as) if key)
    return (*own, EVERY_ROLL) if has_verdict else tuple(own)


def roll_effects(
    sheet: Sheet, keys: tuple[str, ...], rows: Mapping[str, int | None]
) -> RollEffects:
    """`rows` maps the key of each list that the action uses to the id of the row that it uses."""
    terms, used = _terms_and_used_effects(sheet.effect_set, keys, tuple(rows.items()))
    return RollEffects(terms, effect_expiry.ended(sheet, used))


@lru_cache(maxsize=256)
def _terms_and_used_effects(
    effects: EffectSet, keys: tuple[str, ...], rows: tuple[tuple[str, int | None], ...]
) -> tuple[tuple[Term, ...], tuple[Effect, ...]]:
    terms, used, taken = [], [], dict(rows)
    for effect in (each for each in effects.counted if each.on):
        amount = _amount(effect, keys, taken)
        if amount:
            terms.append(effect.term(amount))
        # An effect that names certain rolls is used up only by one of those.
        waits = not amount and any(key.startswith(ROLL) for key in effect.adds)
        if effect.ends == "roll" and not waits:
            used.append(effect)
    return tuple(terms), tuple(used)


def _amount(effect: Effect, keys: tuple[str, ...], rows: Mapping[str, int | None]) -> int:
    # A row's effect applies only when that row is used: a sword's bonus does not help the bow.
    row, listed = effect.address
    is_for_this_row = rows.get(listed, row) == row
    named = (effect.adds.get(key, 0) for key in keys if key != EVERY_ROLL and is_for_this_row)
    # An effect that names the same roll by two keys counts once.
    return next(filter(None, named), 0) + effect.adds.get(EVERY_ROLL, 0) * (EVERY_ROLL in keys)
