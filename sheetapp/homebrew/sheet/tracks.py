"""Reads tracks and stepping dice. Each is a size and what is spent of it."""

from typing import Any

from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, read_choice
from sheetapp.homebrew.sheet.boxes import RowBounds
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_TRACK
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import Choice, Field, NumberField, TrackField
from sheetapp.model.values.stepping_dice import SteppingDieField, die_name
from sheetapp.structs import replace

STEPPING_DIE = "stepping_die"
_USUAL_SIZES = [4, 6, 8, 10, 12]


def read_stepping_die(
    node: Node, size_key: str, **common: Any
) -> tuple[ValuedChoiceField, SteppingDieField]:
    """Returns its rating, and the steps that it has lost."""
    listed = node["sides"] or node["sides"].with_raw(_USUAL_SIZES)
    for each in (each for each in listed.items() if each.raw == 0):
        raise each.mistake(tr("Leave out the 0, and write: {example}", example="runs_out = true"))
    sizes = sorted({each.number() for each in listed.items()})
    if not sizes:
        raise listed.expected("sides = [4, 6, 8]")
    values = {f"d{sides}": sides for sides in sizes}
    rating = ValuedChoiceField(
        size_key,
        node.label(),
        choices=tuple(Choice(key, die_name(sides)) for key, sides in values.items()),
        values=values,
        default=read_choice(node["default"], values) if node["default"] else next(iter(values)),
        **common,
    )
    steps = (0, *sizes) if node["runs_out"].flag() else tuple(sizes)
    return rating, SteppingDieField(**_spent(node, size_key), sizes=steps)


def read_track(node: Node, size_key: str) -> TrackField:
    node.only_one("max", "default")
    return TrackField(**_spent(node, size_key), overflows=node["below_zero"].flag())


def read_size(node: Node, key: str, label: Text, **common: Any) -> NumberField:
    """The maximum of a track that has no `max` formula."""
    first = node["default"].number(0)
    return NumberField(key, label, default=first, minimum=0, maximum=MAX_TRACK, **common)


def read_row_track(node: Node) -> tuple[Field, ...]:
    """Returns its maximum, unless a formula gives that, and what it has lost."""
    spent = read_track(node, node.key)
    if node["max"]:
        return (replace(spent, limits=RowBounds(node)),)
    return read_size(node, node.key, node.label()), spent


def _spent(node: Node, size_key: str) -> dict[str, Any]:
    return {
        "key": f"{node.key}_lost",
        "label": node.label(),
        "hint": node["hint"].prose(""),
        "size": size_key,
        "left": node.key,
        "spent_label": tr("{track} lost", track=node.label()),
    }


def check_names(columns: Node) -> None:
    """A track or a stepping die in a row also takes two names that end in `_max` and `_lost`."""
    for node in (e for e in columns.entries() if e["type"].raw in ("track", STEPPING_DIE)):
        for clash in filter(None, (columns[f"{node.key}_{end}"] for end in ("max", "lost"))):
            raise clash.mistake(mistakes.taken(clash.key))
