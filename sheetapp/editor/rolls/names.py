"""The values that a roll can name or change, with their labels, for its drop-downs."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetapp.editor.draft import Draft, Path
from sheetapp.i18n import Text, joined, tr

GOALS = ("at_least", "above", "at_most", "below")
DICE_TYPES = ("die", "stepping_die")
_WITH_MAXIMUM = ("track", "stepping_die")
_COUNTED = ("number", "boxes", "track", "bag", "deck", *DICE_TYPES)

ON_SHEET, OF_SUBJECT = tr("On the sheet"), tr("What it is for")
OF_THROW, SET_BY_PLAYER = tr("The throw"), tr("Set by the player")


class Named(NamedTuple):
    key: str
    label: Text
    type: str
    """The `type` that it has in the file. What is worked out is a "number"."""
    heading: Text
    path: Path = ()
    """Where it is declared, if it is stored and so can be changed."""
    is_number: bool = True


def subjects(data: Draft, action: Path) -> list[str]:
    return data.items((*action, "for"))


def subject_list(data: Draft, action: Path) -> str:
    """The key of the list whose rows the action is for, or ""."""
    keys = subjects(data, action)
    return keys[0] if keys and data.get(("fields", keys[0], "type")) == "list" else ""


def subject_label(data: Draft, key: str) -> str:
    return data.label(("derived" if key in data.keys(("derived",)) else "fields", key))


def has_dice(data: Draft, action: Path) -> bool:
    return not {"roll", "best_of", "dice", "table", "draw"}.isdisjoint(data.keys(action))


def goal_of(data: Draft, action: Path) -> str:
    return next((key for key in data.keys(action) if key in GOALS), "")


def _declared(data: Draft, path: Path, key: str, heading: Text) -> Iterator[Named]:
    kind, label = data.get((*path, "type")), data.label(path)
    has_values = data.get((*path, "stats")) or isinstance(data.get((*path, "choices")), dict)
    stored = path if path[0] == "fields" else ()
    if kind not in ("list", "row"):
        yield Named(key, label, kind, heading, stored, kind in _COUNTED or bool(has_values))
    if kind in _WITH_MAXIMUM:
        is_stored = data.get((*path, "max")) is None
        most = joined(": ", [label, tr("Maximum")])
        yield Named(f"{key}_max", most, "number", heading, stored if is_stored else ())


def sheet_names(data: Draft) -> Iterator[Named]:
    for key in data.keys(("fields",)):
        yield from _declared(data, ("fields", key), key, ON_SHEET)
    for key in data.keys(("derived",)):
        yield Named(key, data.label(("derived", key)), "number", ON_SHEET)


def names_before(data: Draft, action: Path) -> Iterator[Named]:
    """What the action can name before its throw."""
    if rows := subject_list(data, action):
        for key in data.keys(columns := ("fields", rows, "columns")):
            yield from _declared(data, (*columns, key), f"this.{key}", OF_SUBJECT)
    elif stats := subjects(data, action):
        first = ("fields", stats[0]) if data.get(("fields", stats[0])) else ()
        kind = data.get((*first, "type")) if first else "number"
        yield Named("this", tr("the stat"), kind, OF_SUBJECT, first)
    yield from sheet_names(data)
    if action[0] == "kits":
        return
    for key in data.keys(("options",)):
        yield from _declared(data, ("options", key), key, SET_BY_PLAYER)
    yield Named("amount", tr("an amount that is asked"), "number", SET_BY_PLAYER)


def picked_names(data: Draft, action: Path) -> Iterator[Named]:
    for key in data.keys((*action, "dice")):
        if data.get((*action, "dice", key, "pick")):
            yield Named(key, data.label((*action, "dice", key)), "number", SET_BY_PLAYER)


def throw_names(data: Draft, action: Path, for_offer: bool) -> Iterator[Named]:
    """What the action can name only after its throw."""
    numbers: dict[str, Text] = {}
    if has_dice(data, action):
        numbers = {"total": tr("the total"), "natural": tr("the dice alone")}
        if goal_of(data, action):
            numbers["margin"] = tr("the margin")
        numbers |= {"highest()": tr("highest die"), "lowest()": tr("lowest die")}
        numbers |= {"highest(2)": tr("second highest die"), "matches()": tr("matching dice")}
    if goal_of(data, action) or data.get((*action, "succeeds")):
        for key, label in (("success", tr("Success")), ("failure", tr("Failure"))):
            yield Named(key, label, "toggle", OF_THROW, is_number=False)
    # An offer comes before anything is worked out.
    for section in ("dice",) if for_offer else ("dice", "work_out"):
        numbers |= {k: data.label((*action, section, k)) for k in data.keys((*action, section))}
    yield from (Named(key, label, "number", OF_THROW) for key, label in numbers.items())
