"""Finds the table that someone means by a typed name."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.compendium.tables import Listed
from sheetapp.model.tables.table import folded

_MOST_NAMED = 10


def table_named(tables: Sequence[Listed], name: str) -> Listed:
    """Finds a table by its name, which may follow its collection, or by its id."""
    wanted = _path(name)
    paths = [(each, _path(str(each.full_name))) for each in tables]
    found = [each for each, path in paths if path[-len(wanted) :] == wanted]
    # "Ruin / Feature" is also how "Vault / Ruin / Feature" ends.
    found = [each for each, path in paths if path == wanted and path[1:]] or found
    if len(found) != 1:
        found = [
            each for each in tables if name == f"#{each.id}" or (name == each.id and not found)
        ] or found
    if len(found) == 1:
        return found[0]
    if found:
        names = [str(each.full_name) for each in found]
        known = (
            n if names.count(n) == 1 and e.collection else f"{n} (#{e.id})"
            for n, e in zip(names, found, strict=True)
        )
        cause = tr("Several tables are called “{name}”. Name one of these:", name=name)
        raise Problem(joined("\n  ", [cause, *known]))
    names = [str(each.full_name) for each in tables]
    close = [each for each in names if folded(name) in folded(each)] or get_close_matches(
        name, names, _MOST_NAMED, 0
    )
    cause = tr("There is no table called “{name}”.", name=name[:60])
    raise Problem(joined("\n  ", [cause, *close[:_MOST_NAMED]]))


def _path(name: str) -> list[str]:
    return [folded(part) for part in re.split(r"[/:>]", name)]
