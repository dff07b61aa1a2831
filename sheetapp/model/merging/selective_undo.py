"""Undoing or redoing one step while keeping the edits that were made after it.

It is a three-way merge. The base is the state that the step left, "ours" is the state now, and
"theirs" is the state that the step started from. Redo swaps the base and theirs.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetapp.model.effects.effect import NO_ROUNDS_COUNTED, ON
from sheetapp.model.game.game import Game
from sheetapp.model.merging.characters import ABSENT, JOURNAL_CELLS, Merge
from sheetapp.model.sheet.journal import gain_in
from sheetapp.model.values.bag_fields import BagField, merged_bag
from sheetapp.model.values.fields import Field, NumberField, Values
from sheetapp.model.values.rows import Row, with_ids


class UndoMerge(Merge):
    """Unlike a merge of files, it counts numbers back and knows rows by their ids."""

    def agree(self, base: object, ours: object, theirs: object) -> bool:
        # After one player's +1 and another's −1, undoing the +1 still has 1 to count back.
        return theirs == base

    def sheet(self, game: Game | None, *three: Values) -> dict[str, Any]:
        for field in game.fields if game else ():
            base, ours, theirs = raw = [each.get(field.key) for each in three]
            if game and isinstance(field, NumberField) and None in raw and ours != base != theirs:
                # A number that was never set may start from what the rules derive.
                three = tuple({**v, field.key: game.sheet(v).stored(field.key)} for v in three)
        return super().sheet(game, *three)

    def cells(self, fields: Sequence[Field], *three: Values) -> dict[str, Any]:
        base, ours, theirs = three
        # Where an effect's rounds have been counted or reset since, that count stands.
        recounted = {key for key in NO_ROUNDS_COUNTED if ours.get(key) != base.get(key)}
        theirs = {k: v for k, v in theirs.items() if k not in recounted}
        return super().cells(fields, base, ours, theirs | {k: base[k] for k in recounted & {*base}})

    def value(self, field: Field | None, *three: Any) -> Any:
        base, ours, theirs = (field.default if field and v is ABSENT else v for v in three)
        are_numbers = all(type(each) is int for each in (base, ours, theirs))
        if isinstance(field, NumberField) and are_numbers and ours != base != theirs:
            counted = ours + theirs - base
            if counted != field.clamp(counted):
                # A spell that a rest has given back since cannot be given back again.
                return self.conflict(three[2])
            return ABSENT if counted == field.default else counted
        if isinstance(field, BagField) and ours != base != theirs:
            bag = merged_bag(field, base, ours, theirs)
            return self.conflict(three[2]) if bag is None else bag
        if theirs in (None, ABSENT) and _without_progress(ours) == _without_progress(base):
            # The step added this effect, and turns have only counted it or ended it since.
            return three[2]
        return super().value(field, *three)

    def keyed(
        self, base: Sequence[Values], ours: Sequence[Row], theirs: Sequence[Values]
    ) -> tuple[dict[int, Row], dict[int, Row]]:
        places = {row.id: place for place, row in enumerate(with_ids(base))}
        our_rows, their_rows = (
            {places.get(row.id, len(base) + row.id): row for row in with_ids(each)}
            for each in (ours, theirs)
        )
        return our_rows, their_rows

    def row(self, cells: Sequence[Field], *three: Values | None) -> Values | None:
        was, ours, theirs = three
        gains = [gain_in(each or {}) if cells is JOURNAL_CELLS else None for each in three]
        base, now, target = (gain.amount if gain else 0 for gain in gains)
        if now != base != target:
            # Several players' clicks can share one note in the journal.
            amount = now + target - base
            return {**(ours or theirs or was or {}), "amount": amount} if amount else None
        if ours is None and _without_progress(was) == _without_progress(theirs):
            # The step only counted an effect, which has been removed since.
            return None
        return super().row(cells, *three)


def _without_progress(value: object) -> object:
    if not isinstance(value, Mapping):
        return value
    kept = value.keys() - {ON.key, *NO_ROUNDS_COUNTED}
    return {key: _without_progress(value[key]) for key in kept}
