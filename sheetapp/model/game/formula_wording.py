"""Formulas in words, taken from the sums and throws that a game computes so that both agree."""

from collections.abc import Iterable

from sheetapp.i18n import Text, joined
from sheetapp.model.actions.preview import preview
from sheetapp.model.sheet.sheet import Sheet


def sums_in_words(probe: Sheet, keys: Iterable[str]) -> dict[str, Text]:
    """`probe` must have every input above 0, or its term is dropped. Gear bonuses are left out."""
    found: dict[str, Text] = {}
    for key in keys:
        amount, gear = probe.sum(key), probe.modifiers(key)
        words = joined(" + ", (term.label for term in amount.terms if term not in gear))
        found[key] = words if amount.times == 1 else joined("", ["(", words, ") × ", amount.times])
    return found


def rolls_in_words(probe: Sheet, actions: Iterable[str]) -> dict[str, Text]:
    throws = {key: preview(probe.game.action(key), probe, {}).throw for key in actions}
    return {
        key: joined(" + ", [throw.dice.spoken, *(t.label for t in throw.terms if t.value)])
        for key, throw in throws.items()
        if throw
    }
