"""Taking back one step of a character's, though other steps have followed it."""

from typing import Any

from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import NumberField
from sheetapp.model.values.records import PARTS
from sheetapp.model.values.rows import Row, identified
from sheetapp.structs import replace

_ABSENT: Any = object()


class _Clash(Exception):
    pass


def taken_back(before: Sheet, after: Sheet, now: Sheet) -> Sheet | None:
    """None where what the step changed has been changed again. A number is simply counted back."""
    states = before.character, after.character, now.character
    try:
        changed: dict[str, Any] = {"values": _values(before, after, now)}
        for name in {*Character.__struct_fields__} - {"values", "id"}:
            three = [getattr(each, name) for each in states]
            changed[name] = _rows(*three) if name in PARTS else _value(*three)
    except _Clash:
        return None
    return Sheet(now.game, replace(now.character, **changed))


def _values(*sheets: Sheet) -> dict[str, Any]:
    values = {}
    for key in {key: None for sheet in reversed(sheets) for key in sheet.character.values}:
        field = sheets[0].game.declared.get(key)
        three = [sheet.character.values.get(key, _ABSENT) for sheet in sheets]
        was, made, now = three
        if was == made or made == now:
            values[key] = _value(*three)
        elif isinstance(field, NumberField):
            was, made, now = (sheet.stored(key) or 0 for sheet in sheets)
            values[key] = field.clamp(now - (made - was))
        elif isinstance(made, tuple):
            values[key] = _rows(*(() if each is _ABSENT else each for each in three))
        else:
            raise _Clash
    return {key: value for key, value in values.items() if value is not _ABSENT}


def _rows(*lists: tuple[Row, ...]) -> tuple[Row, ...]:
    """Row by row. One that the step removed comes back at its old place."""
    was, made, now = ({row.id: row for row in identified(each)} for each in lists)
    order = list(now)
    for place, row_id in enumerate(was):
        if row_id not in now:
            order.insert(place, row_id)
    rows = (_value(was.get(each), made.get(each), now.get(each)) for each in order)
    return tuple(row for row in rows if row is not None)


def _value(was: Any, made: Any, now: Any) -> Any:
    if was == made:
        return now
    if now not in (made, was):
        raise _Clash
    return was
