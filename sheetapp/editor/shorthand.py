"""Follows the schema down a path, to see what a value that is written short stands for."""

from typing import Any

from sheetapp.homebrew.schema.kinds import (
    Either,
    Entries,
    Kind,
    ListOf,
    TableKind,
    Typed,
)


def bare_key(kind: Kind, value: object) -> str:
    """The key that a value other than a table stands for, as `"number"` does for `type`."""
    match kind:
        case Typed():
            return "type"
        case TableKind(bare=bare) if bare:
            return bare
        case Either() if isinstance(table := kind.by_type.get(dict), TableKind):
            # A choice is written as its value or as its label.
            key = "value" if isinstance(value, int) else "label"
            return table.bare or (key if key in table.keys else "")
    return ""


def spelled_out(kind: Kind, value: Any, step: str | int) -> Any:
    """The value as the list or the table that `step` can lead into."""
    if isinstance(step, int):
        return value if isinstance(value, list) else [] if value is None else [value]
    if isinstance(value, dict):
        return value
    key = "" if value is None or isinstance(value, list) else bare_key(kind, value)
    return {key: value} if key else {}


def kind_inside(kind: Kind, holder: Any, step: str | int) -> Kind:
    """The kind of `holder[step]`, where `holder` is spelled out."""
    match kind:
        case Either():
            return kind_inside(kind.by_type.get(type(holder), kind.otherwise), holder, step)
        case ListOf() | Entries():
            return kind.item
        case TableKind():
            return kind.keys.get(str(step), Kind())
        case Typed() if isinstance(holder, dict):
            keys = {**kind.common, **kind.types.get(str(holder.get("type")), {})}
            return keys.get(str(step), Kind())
    return Kind()


def has_fixed_keys(kind: Kind) -> bool:
    """Whether its keys are settings, as opposed to names that the author has chosen."""
    table = kind.by_type.get(dict) if isinstance(kind, Either) else kind
    return isinstance(table, TableKind | Typed)
