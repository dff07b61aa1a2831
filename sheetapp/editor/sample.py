"""The sample character's values, which follow the way that the game makes new characters."""

import re
from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from sheetapp.editor.mending import dealt_to
from sheetapp.i18n import storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.stock_portraits import random_values_with_face
from sheetapp.model.values.character import NAME, SHARED_KEYS
from sheetapp.model.values.fields import Values

_Raw = Mapping[str, Any]


def new_values(game: Game) -> Values:
    values = random_values_with_face(game, Random())
    return {**values, NAME: values.get(NAME) or storable_text(tr("Sample"))}


def values_after_edit(values: Values, game: Game, old: _Raw, new: _Raw) -> Values:
    """Draws anew whatever the edit says another way to make, and keeps the rest."""
    before, after = _lines_by_field(old), _lines_by_field(new)
    keys = {key for key in after if after[key] != before.get(key)}
    if old.get("fields", {}).keys() != new.get("fields", {}).keys():
        # A stat that joins or leaves a deal is no reason to change the others.
        keys -= before.keys()
    else:
        keys |= before.keys() - after.keys()
    tables = _changed(old, new, "tables")
    keys |= {key for key, lines in after.items() if _names_any(lines, tables)}
    keys |= {
        key
        for key, field in new.get("fields", {}).items()
        if key not in after and isinstance(field, dict) and field.get("type") == "text"
        if _names_any(field.get("suggest", ""), tables)
    }
    if old.get("kits") != new.get("kits") or _are_linked(keys, old, new):
        return {**new_values(game), **{k: values[k] for k in SHARED_KEYS if k in values}}
    # The line for a track or a stepping die gives its maximum.
    keys |= {f"{key}_max" for key in keys}
    drawn = new_values(game) if keys else {}
    return {k: v for k, v in values.items() if k not in keys} | {
        k: drawn[k] for k in keys & {*drawn}
    }


def _are_linked(keys: set[str], old: _Raw, new: _Raw) -> bool:
    """Whether the values to draw anew may depend on those that would be kept, or the reverse."""
    lines = [each for each in new.get("random", {}).values() if isinstance(each, str)]
    if _names_any(lines, _changed(old, new, "derived")):
        return True
    fields = new.get("fields", {})
    names = [*fields, *(f"{key}_max" for key in fields), *new.get("derived", {})]
    is_linked = bool(new.get("kits")) or _names_any(lines, names)
    return is_linked and not keys.isdisjoint(old.get("fields", {}))


def _changed(old: _Raw, new: _Raw, section: str) -> list[str]:
    return [k for k, each in new.get(section, {}).items() if each != old.get(section, {}).get(k)]


def _names_any(lines: object, names: Collection[str]) -> bool:
    return not {*re.findall(r"\w+", str(lines))}.isdisjoint(names)


def _lines_by_field(raw: _Raw) -> dict[str, list[object]]:
    found: dict[str, list[object]] = {}
    for line, value in raw.get("random", {}).items():
        for name in dealt_to(line):
            found.setdefault(name.partition(".")[0], []).append(value)
    return found
