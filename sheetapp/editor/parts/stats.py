"""Parts that roll. They follow the way that the game already reads its dice."""

import re
import tomllib
from itertools import chain
from typing import Any, NamedTuple

from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.lines import Spot, entries_of
from sheetapp.editor.mending import dealt_to, mend_all
from sheetapp.editor.parts.adding import Adding, add_to
from sheetapp.homebrew.source.limits import MAX_GROUPS
from sheetapp.i18n import Text, storable_text, tr, trc

_ROLLED_TYPES = ("number", "stepping_die", "die", "track", "boxes")
_SHARED_SETTINGS = ("type", "default", "min", "max", "pips", "signed", "ladder", "sides", "locks")
_TARGETS = ("at_least", "above", "at_most", "below", "succeeds", "outcomes", "pool")
_MOST_TILES = 6


class StatRoll(NamedTuple):
    key: str
    stats: list[str]


def stat_roll(draft: Draft, types: tuple[str, ...] = _ROLLED_TYPES) -> StatRoll | None:
    """The game's main roll: the first with a verdict that is for the most stats of those types."""
    found = []
    for key in draft.keys(("actions",)):
        names = draft.items(("actions", key, "for"))
        stats = [name for name in names if draft.get(("fields", name, "type")) in types]
        if stats and {"roll", "dice", "best_of", "draw"} & {*draft.keys(("actions", key))}:
            found.append(StatRoll(key, stats))

    def rank(roll: StatRoll) -> tuple[bool, int]:
        return any(draft.get(("actions", roll.key, each)) for each in _TARGETS), len(roll.stats)

    return max(found, key=rank, default=None)


def shared_settings(draft: Draft, path: Path) -> dict[str, Any]:
    """What makes a stat like its fellows. A formula is about that one stat, and is left out."""
    settings = {each: draft.get((*path, each)) for each in _SHARED_SETTINGS}
    if isinstance(settings["max"], str):
        settings["max"] = 6
    if isinstance(settings["min"], str):
        del settings["min"]
    return {name: value for name, value in settings.items() if value is not None}


def stat(adding: Adding) -> None:
    has_numbers = stat_roll(adding.draft, ("number",))
    _add_rolled(adding, tr("Stat"), ("number",) if has_numbers else _ROLLED_TYPES)


def stepping_die(adding: Adding) -> None:
    _add_rolled(adding, tr("Stepping die"), ("stepping_die",))


def _add_rolled(adding: Adding, label: Text, types: tuple[str, ...]) -> None:
    draft = adding.draft
    if roll := stat_roll(draft, types):
        model = roll.stats[-1]
        key = adding.declare("fields", label, shared_settings(draft, ("fields", model)))
        _join(draft, key, roll.stats)
        adding.show(("fields", key), usual=_spot_after(draft, ("fields", model)))
        return
    settings, action = usual_roll(draft, types)
    key = adding.declare("fields", label, settings)
    adding.declare("actions", action.pop("label"), {**action, "for": [key]})
    adding.show(("fields", key))
    if settings["type"] == "stepping_die":
        adding.refill_at_rest(key)
    mend_all(draft)


def _spot_after(draft: Draft, model: Path) -> Spot | None:
    entry = next(iter(entries_of(draft, model)), ())
    is_tile = bool(entry[5:]) and len(draft.items(entry[:5])) < _MOST_TILES
    return Spot(None, model, "right" if is_tile else "below") if entry[4:] else None


def _join(draft: Draft, key: str, fellows: list[str]) -> None:
    """Adds the stat wherever all of its fellows are listed, and to random characters."""
    lists: list[Path] = [
        ("actions", action, setting)
        for action in draft.keys(("actions",))
        for setting in ("for", "restore")
    ]
    for section in ("fields", "options"):
        for part in ((section, each) for each in draft.keys((section,))):
            columns = ((*part, "columns", each) for each in draft.keys((*part, "columns")))
            lists += ((*each, "stats") for each in (part, *columns))
    for path in lists:
        if all(each in draft.items(path) for each in fellows):
            draft.insert(path, key)
    for line in draft.keys(("random",)):
        names, values = dealt_to(line), draft.get(("random", line))
        if names == fellows[-1:]:
            draft.set(("random", key), values)
            draft.move(("random", key), draft.keys(("random",)).index(line) + 1)
        elif fellows[-1] in names:
            draft.set(("random", line), [*values, values[-1]] if type(values) is list else values)
            draft.rename(("random", line), f"{line}, {key}")


def usual_roll(
    draft: Draft, types: tuple[str, ...] = _ROLLED_TYPES
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A stat's settings and its action: the game's own, even if its last stat has been removed."""
    for data in chain([draft], (Draft(tomllib.loads(text)) for text in draft.earlier)):
        if roll := stat_roll(data, types):
            path = "actions", roll.key
            action = {"label": data.label(path), **data.get(path)}
            return shared_settings(data, ("fields", roll.stats[-1])), action
    if own := _from_rows(draft, types):
        return own
    settings, action = _stepping() if "number" not in types else _guessed(draft)
    return {"type": "number", **settings}, {"label": trc("verb", "Roll"), **action}


def _from_rows(
    draft: Draft, types: tuple[str, ...]
) -> tuple[dict[str, Any], dict[str, Any]] | None:
    """For a game that rolls on the rows of a list: its roll, if that reads one column alone."""
    for path in (("actions", key) for key in draft.keys(("actions",))):
        action, rows = draft.get(path), draft.get((*path, "for", 0))
        columns = {*re.findall(r"\bthis\.(\w+)", str(action))}
        if rows and len(columns) == 1 and action.keys() & {*_TARGETS} and "only" not in action:
            column = "fields", rows, "columns", columns.pop()
            if draft.get((*column, "type")) in types:
                own = with_name(action, f"this.{column[-1]}", "this")
                return shared_settings(draft, column), {"label": draft.label(path), **own}
    return None


def with_name(value: Any, old: str, new: str, key: str = "") -> Any:
    """An action's settings, with another name in its formulas and changes."""
    if isinstance(value, dict):
        return {with_name(k, old, new): with_name(e, old, new, k) for k, e in value.items()}
    if isinstance(value, list):
        return [with_name(each, old, new, key) for each in value]
    is_formula = isinstance(value, str) and key not in ("text", "hint", "label", "verdict")
    return (
        re.sub(rf"\b{re.escape(old)}(_max)?\b(?!\.)", rf"{new}\1", value) if is_formula else value
    )


def _three_results(best: str, middle: str) -> list[dict[str, Any]]:
    return [
        {"when": best, "verdict": storable_text(tr("Success")), "tone": "good"},
        {"when": middle, "verdict": storable_text(tr("At a cost")), "tone": "warning"},
        {"verdict": storable_text(tr("Failure")), "tone": "bad"},
    ]


def _stepping() -> tuple[dict[str, Any], dict[str, Any]]:
    action = {"roll": "d{this}", "lose": {"this": 1}, "outcomes": _three_results("5+", "3-4")}
    return {"type": "stepping_die", "default": 8}, action


def _guessed(draft: Draft) -> tuple[dict[str, Any], dict[str, Any]]:
    """For a game with no stat, going by the dice of its other rolls."""
    actions = [draft.get(("actions", key)) for key in draft.keys(("actions",))]
    judged = [each for each in actions if each.keys() & {*_TARGETS}]
    dice = " ".join(str(each.get("roll", "")) for each in judged)
    if any(each.keys() & {"at_most", "below"} for each in judged):
        sides = 100 if re.search(r"d(100|%)", dice) else 20
        return {"default": sides // 2, "min": 0}, {"roll": f"d{sides}", "at_most": "this"}
    if re.search(r"d20\b", dice):
        return {"signed": True}, {"roll": "d20 + this", "at_least": 12}
    if "dF" in dice:
        return {"signed": True}, {"roll": "4dF + this", "at_least": 2}
    if "kh" in dice or any("pool" in each for each in judged):
        action = {"roll": "{this}d6", "pool": "highest", "empty": 2}
        return {"default": 1, "pips": 4}, {**action, "outcomes": _three_results("6", "4-5")}
    return {"signed": True}, {"roll": "2d6 + this", "outcomes": _three_results("10+", "7-9")}


def points(adding: Adding) -> None:
    """A point adds to a sum where high is good. In any other roll, it throws the dice again."""
    draft, roll = adding.draft, stat_roll(adding.draft)
    key = adding.field(tr("Points"), {"type": "boxes", "max": 3, "empties": True})
    pay = {"pay": {key: 1}}
    if roll and len(draft.items(("actions", roll.key, "offers"))) < MAX_GROUPS:
        action = draft.get(("actions", roll.key))
        adds_stat = re.search(r"\+ (\w+\()?this", str(action.get("roll")))
        is_sum = adds_stat and not {"at_most", "below"} & action.keys()
        does = {"add": 2} if is_sum and "pool" not in action else {"reroll": True}
        label = tr("Spend a point for +2") if "add" in does else tr("Spend a point to throw again")
        offer = adding.declare("offers", label, pay | does)
        add_to(draft, ("actions", roll.key, "offers"), offer)
    else:
        button = adding.declare("actions", tr("Spend a point"), pay)
        Adding(draft, Spot(beside=("fields", key), side="right")).show(("actions", button))
    adding.refill_at_rest(key)
    draft.selection = "fields", key
