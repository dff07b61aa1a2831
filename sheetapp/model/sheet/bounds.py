"""Adjusting stored numbers when a change moves their bounds."""

from sheetapp.model.effects.effect_set import EffectSet
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.derived import Status
from sheetapp.model.values.fields import NO_VALUES, ListField, TrackField, Values
from sheetapp.model.values.rows import Row


def after_effects_end(before: Sheet, after: Sheet) -> Sheet:
    """Adjusts tracks so that the end of an effect never takes the last health point or kills."""
    if not (before.effect_set.added and _has_only_shrunk(before.effect_set, after.effect_set)):
        return after
    for track in (field for field in after.game.fields if isinstance(field, TrackField)):
        least = min(1, before.left(track.key))
        has_room = track.overflows or track.capacity(after.__getitem__) > 0
        if after.left(track.key) >= least or not has_room:
            continue
        spared = _with_values(after, {track.key: after.spent_to_leave(track, least)})
        # Running out of a track such as spells harms nobody, so that is not prevented.
        is_vital = track.key == after.game.health or _conditions(spared) != _conditions(after)
        if (least > 0 and is_vital) or (after.is_dead and not spared.is_dead):
            after = spared
    return after


def _has_only_shrunk(before: EffectSet, after: EffectSet) -> bool:
    """Whether effects have only ended or shrunk, with no bonus or penalty new or larger."""

    def total(effects: EffectSet, key: str, sign: int) -> int:
        return sum(max(0, sign * term.value) for term in effects.added.get(key, ()))

    return before is not after and all(
        total(after, key, sign) <= total(before, key, sign)
        for key in after.added
        for sign in (1, -1)
    )


def _conditions(sheet: Sheet) -> list[str]:
    return [sheet[each.key] for each in sheet.game.derived if isinstance(each, Status)]


def with_boxes_in_bounds(before: Sheet, after: Sheet) -> Sheet:
    """Stores each boxes value that new bounds clamp, so it does not return if they widen again."""
    for field in after.game.fields_with_boxes:
        new: Values = {}
        if isinstance(field, ListField):
            new = _clamped_rows(field, before, after)
        elif isinstance(field, BoxesField):
            new = _clamped(field, before, after, before.character.values, after.character.values)
        after = _with_values(after, new) if new else after
    return after


def _clamped_rows(listed: ListField, before: Sheet, after: Sheet) -> Values:
    columns = [column for column in listed.columns if isinstance(column, BoxesField)]
    can_move = not all(column.has_fixed_limits for column in columns)
    earlier = {row.id: row for row in before.character.stored_rows(listed.key)}
    rows, is_clamped = [], False
    for row in after.character.stored_rows(listed.key):
        if (old := earlier.get(row.id)) is not None and (can_move or old != row):
            whole = before.row(listed.key, row.id), after.row(listed.key, row.id)
            for column in columns:
                if cell := _clamped(column, before, after, old, row, whole):
                    row, is_clamped = Row(row.id, {**row, **cell}), True
        rows.append(row)
    return {listed.key: tuple(rows)} if is_clamped else {}


def _clamped(
    field: BoxesField,
    before: Sheet,
    after: Sheet,
    old: Values,
    new: Values,
    rows: tuple[Values, Values] | None = None,
) -> Values:
    """Returns {key: value} if the field's stored value must change to fit its bounds.

    `old` and `new` are the sheet's stored values, or a row's if its completed `rows` are given.
    """
    key, value = field.key, new.get(field.key, field.default)
    shown = [row[key] for row in rows] if rows else [before.stored(key), after.stored(key)]
    if value is None or None in shown or shown == [value, value]:
        return {}
    old_row, new_row = rows or (NO_VALUES, NO_VALUES)
    kept = value
    if old.get(key) == new.get(key):
        kept = field.to_store(value, before, old_row)
    # A default that is out of bounds is left unstored, so it applies once the bounds widen.
    if key in new or kept == value:
        kept = field.to_store(kept, after, new_row)
        return {} if kept == value else {key: kept}
    return {}


def _with_values(sheet: Sheet, values: Values) -> Sheet:
    return Sheet(sheet.game, sheet.character.with_values(values))
