"""The keys of a game's parts. A key is made once, and is never given to another part."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from sheetapp.homebrew.source.node import Path
from sheetapp.model.game.refitting import FORMER
from sheetapp.model.values.names import numbered_names

SECTIONS_OF_PARTS = (
    "fields",
    "derived",
    "advice",
    "options",
    "offers",
    "actions",
    "tables",
    "ladders",
)
INNER_NAMES = ("columns", "choices", "tokens")
_SUFFIXES = ("", "_max", "_min", "_lost", "_state", "_slots", "_used")
_LONGEST = 16
# The words of formulas and actions, and names that a roll would read as dice.
_RESERVED = re.compile(
    r"name|notes|portrait|and|or|not|where|true|false|this|total|natural|success|failure|previous"
    r"|amount|modifier|margin|entry|if|min|max|abs|sum|count|showing|highest|lowest|matches"
    r"|dice|face|drawn|[dwf]|[a-z]\d.*"
)


def keys_in(raw: Mapping[str, Any]) -> Iterator[str]:
    """Every key that a game file declares. A column or a choice is given as `gear.worn`."""
    for section in SECTIONS_OF_PARTS:
        yield from raw.get(section, ())
    for key, field in raw.get("fields", {}).items():
        for inner in INNER_NAMES if isinstance(field, dict) else ():
            if isinstance(names := field.get(inner), dict):
                yield from (f"{key}.{name}" for name in names)


def lasting_keys(raw: Mapping[str, Any]) -> Iterator[str]:
    """Those that characters can refer to. The key of a table that has gone is free again."""
    return keys_in({key: raw[key] for key in raw.keys() - {"tables", "ladders", "advice"}})


def stored_keys(values: Mapping[str, Any]) -> Iterator[str]:
    """The keys that a character has values for, in the form that `keys_in` gives."""
    for key, value in values.items():
        yield (key := key.removeprefix(FORMER))
        for row in value if isinstance(value, list | tuple) else ():
            yield from (f"{key}.{e}" for e in stored_keys(row if isinstance(row, Mapping) else {}))


def slug(label: str, sign: str = "_") -> str:
    letters = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    return sign.join(re.findall("[a-z0-9]+", letters.lower()))


def free_key(
    label: str, raw: Mapping[str, Any], used: Collection[str], within: Path, own: Collection[str]
) -> str:
    """`own` are the keys of the table at `within`."""
    taken = {*keys_in(raw), *used}
    is_inner = bool(within) and within[-1] in INNER_NAMES
    if is_inner:
        prefix = f"{within[1]}."
        taken = {"name", *(key.removeprefix(prefix) for key in taken if key.startswith(prefix))}
    else:
        # An action for stats has a key for each of them.
        stats = [*raw.get("fields", ()), *raw.get("derived", ())]
        rolls = (key for key, action in raw.get("actions", {}).items() if "for" in action)
        taken |= {f"{key}_{stat}" for key in rolls for stat in stats}
    if within:
        taken.update(own)
    taken |= {key + suffix for key in taken for suffix in _SUFFIXES}
    stem = slug(label)[:_LONGEST].strip("_")
    if not re.match("[a-z]", stem) or (_RESERVED.fullmatch(stem) and not is_inner):
        stem = f"my_{stem}" if stem else "part"
    candidates = numbered_names(stem, "_{}")
    return next(key for key in candidates if taken.isdisjoint(key + each for each in _SUFFIXES))
