"""The schema of a game file: every key that it may have, and the kind of its value.

Anything that depends on the rest of the file, such as a formula's names, is checked when read.
"""

from sheetapp.dice.limits import MAX_SIDES
from sheetapp.homebrew.schema.kinds import (
    Anything,
    Either,
    Entries,
    Flag,
    FormulaKind,
    Kind,
    ListOf,
    NamedEntries,
    OneOf,
    TableKind,
    TextKind,
    Typed,
    Whole,
)
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.limits import MAX_CASES, MAX_COLUMNS, MAX_GROUPS, MAX_PIPS, MAX_TRACK
from sheetapp.homebrew.source.looks import ACCENTS, EMBLEMS, ICONS, LOOKS
from sheetapp.model.values.box_fields import MOST_IN_A_BOX

MOST_ACROSS = 4
MOST_AT_A_GLANCE = 6

_ANY, _FLAG, _WHOLE = Anything(), Flag(), Whole()
_FORMULA, _ROLL = FormulaKind(), FormulaKind(stand_in="d6")
_KEY = _LABEL = TextKind(limits.MAX_LABEL)
_PROSE = TextKind(limits.MAX_PROSE)
_ICON, _COLOR, _TONE = OneOf(ICONS), OneOf(ACCENTS), OneOf(("good", "warning", "bad"))

_NUMBER_LOOKS = {"signed": _FLAG, "ladder": _KEY}
_CHOICE = TableKind(
    {
        "label": _LABEL,
        "short": _LABEL,
        "value": _WHOLE,
        "adds": Entries(_WHOLE),
        "icon": _ICON,
        "color": _COLOR,
    }
)
_OPTION_TYPES: dict[str, dict[str, Kind]] = {
    "number": {
        "default": _WHOLE,
        "min": _WHOLE,
        "max": _WHOLE,
        "pips": Whole(1, MAX_PIPS),
        **_NUMBER_LOOKS,
    },
    "toggle": {"default": _FLAG, "adds": Entries(_WHOLE)},
    "choice": {
        "default": _ANY,
        "choices": Either(
            {dict: NamedEntries(Either({dict: _CHOICE, int: _WHOLE}, _LABEL))}, ListOf(_LABEL)
        ),
        "stats": ListOf(_KEY),
    },
    "die": {"default": _ANY, "sides": ListOf(Whole(0, MAX_SIDES))},
}
_COLUMN_TYPES: dict[str, dict[str, Kind]] = {
    "text": {"long": _FLAG, "secret": _FLAG, "suggest": _KEY, "default": _PROSE},
    **_OPTION_TYPES,
    "boxes": {
        "max": _FORMULA,
        "min": _FORMULA,
        "default": _WHOLE,
        "empties": _FLAG,
        "style": OneOf(("boxes", "clock", "ticks")),
        "per_box": Whole(1, MOST_IN_A_BOX),
        "labels": ListOf(_LABEL),
        "numbered": _FLAG,
    },
}
_NAMED = {"label": _LABEL, "hint": _PROSE}
_SHORT = {"short": _LABEL}
_STATE = TableKind({"when": _FORMULA, **_NAMED, "tone": _TONE}, required=("when", "label"))
_FIELD_TYPES: dict[str, dict[str, Kind]] = {
    **_COLUMN_TYPES,
    "text": {**_COLUMN_TYPES["text"], "grows": _FLAG, **_SHORT},
    **{kind: {**_COLUMN_TYPES[kind], **_SHORT} for kind in ("number", "toggle", "boxes")},
    "track": {
        "max": _FORMULA,
        "default": Whole(0, MAX_TRACK),
        "below_zero": _FLAG,
        "small": _FLAG,
        "states": ListOf(_STATE, MAX_CASES),
    },
    "list": {
        "columns": NamedEntries(Typed(_COLUMN_TYPES, _NAMED), MAX_COLUMNS),
        "show": ListOf(_KEY),
        "suggest": ListOf(_KEY, 6),
        "add_label": _LABEL,
        "slots": _FORMULA,
        "takes": _FORMULA,
        "buttons": ListOf(_KEY, 6),
    },
}
_FIELD = Typed(_FIELD_TYPES, {**_NAMED, "locks": _FLAG})
_OPTION = Typed(
    {
        **_OPTION_TYPES,
        "number": {**_OPTION_TYPES["number"], "optional": _FLAG},
        "row": {"list": _KEY},
    },
    {**_NAMED, "ask": _FLAG},
)

_WORKING = {"label": _LABEL, "formula": _FORMULA}
_DERIVED = TableKind(
    {**_WORKING, "min": _FORMULA, "max": _FORMULA, "hidden": _FLAG, **_NUMBER_LOOKS},
    required=("formula",),
    bare="formula",
)
_WARNING = TableKind({"when": _FORMULA, "text": _PROSE}, required=("when", "text"))

_CELLS = Entries(_ANY, MAX_CASES)
_EDITS = Entries(Either({dict: _CELLS}, _ANY), MAX_CASES)
_WHICH_ROWS = TableKind({"where": _FORMULA, "most": _FORMULA}, bare="where")
_CHANGES = {
    "lose": _EDITS,
    "gain": _EDITS,
    "set": _EDITS,
    "add_row": Entries(ListOf(Either({dict: _CELLS}, _PROSE), MAX_CASES), MAX_CASES),
    "remove_rows": Either({dict: Entries(_WHICH_ROWS, MAX_CASES)}, ListOf(_KEY, MAX_CASES)),
}
_CONSEQUENCE = {
    "verdict": _LABEL,
    "tone": _TONE,
    "text": _PROSE,
    "mark": OneOf(("critical", "fumble")),
    **_CHANGES,
    "deals": _FORMULA,
    "heals": _FORMULA,
    "then": _KEY,
    "with": _CELLS,
}
_CASES = ListOf(TableKind({"when": _FORMULA, "roll": _ROLL}, ("roll",), bare="roll"), MAX_CASES)
_GROUP = TableKind({"roll": _ROLL, "label": _LABEL, "color": _COLOR}, ("roll",), bare="roll")
_ACTION = TableKind(
    {
        **_NAMED,
        "icon": _ICON,
        "color": _COLOR,
        "like": _KEY,
        "for": ListOf(_KEY),
        "only": _FORMULA,
        "refuse": ListOf(_WARNING, MAX_CASES),
        "pay": _EDITS,
        "dice": NamedEntries(_GROUP, MAX_GROUPS),
        "roll": _CASES,
        "best_of": _CASES,
        "counts_as": _FORMULA,
        **dict.fromkeys(("at_least", "above", "at_most", "below"), _FORMULA),
        **dict.fromkeys(("always_succeeds", "always_fails"), ListOf(_WHOLE)),
        "succeeds": _FORMULA,
        "offers": ListOf(_KEY, MAX_GROUPS),
        "ladder": _KEY,
        "table": _KEY,
        "work_out": NamedEntries(TableKind(_WORKING, ("formula",), bare="formula"), MAX_CASES),
        "outcomes": ListOf(TableKind({"when": _FORMULA, **_CONSEQUENCE}), MAX_CASES),
        "tell": ListOf(_KEY, MAX_CASES),
        **_CONSEQUENCE,
    }
)
_OFFER = TableKind(
    {
        **_NAMED,
        "icon": _ICON,
        "when": _FORMULA,
        "for": _KEY,
        "times": _FORMULA,
        "pay": _EDITS,
        "add": _FORMULA,
        "replace": _FORMULA,
        "choose": _FORMULA,
        "reroll": Either({dict: Entries(_FORMULA, MAX_GROUPS)}, _FORMULA),
        **_CHANGES,
    }
)
_RANDOM = Entries(Either({list: ListOf(_ANY), dict: Entries(_ANY)}, _ANY))
_TABLE = ListOf(Either({dict: Entries(_ANY, MAX_COLUMNS + 3)}, _ANY), limits.MAX_TABLE)

_FIXED_TEXT = TableKind({"text": _PROSE, "heading": _FLAG, "as_written": _FLAG}, required=("text",))
_CARD = TableKind(
    {
        "show": ListOf(
            Either({list: ListOf(_KEY, limits.MAX_SIDE_BY_SIDE), dict: _FIXED_TEXT}, _KEY)
        ),
        "title": _LABEL,
        "color": _COLOR,
        "corner": _KEY,
        "page": _LABEL,
        "also_on": ListOf(_LABEL, limits.MAX_PAGES),
        "row": Whole(1, limits.MAX_CARDS),
        "column": Whole(1, MOST_ACROSS),
        "width": Whole(1, 12),
    }
)
_LAYOUT = {
    "subtitle": ListOf(_KEY, 2),
    "buttons": ListOf(_KEY, MOST_ACROSS),
    "setup": ListOf(_KEY, 2),
    "cards": ListOf(_CARD, limits.MAX_CARDS),
}
_PARTY = {
    **dict.fromkeys(("health", "protection", "harm", "initiative"), _KEY),
    **dict.fromkeys(
        ("numbers", "rests", "contest", "money", "goods"), ListOf(_KEY, MOST_AT_A_GLANCE)
    ),
    "initiative_rounds": Whole(0, MAX_TRACK),
    "initiative_asks": _KEY,
    "foe": _CELLS,
    "foe_health": Whole(1, MAX_TRACK),
    "beaten": _FORMULA,
    "dead": _FORMULA,
}

GAME = TableKind(
    {
        "format": _WHOLE,
        "id": TextKind(limits.MAX_KEY),
        "name": TextKind(60),
        "short_name": TextKind(20),
        "tagline": _LABEL,
        "icon": _ICON,
        "color": _COLOR,
        "look": OneOf(LOOKS),
        "emblem": OneOf(EMBLEMS),
        "credit": _PROSE,
        "rulings": ListOf(_PROSE, MAX_CASES),
        "rules": Entries(_PROSE),
        "tables": NamedEntries(_TABLE),
        "ladders": NamedEntries(Entries(_LABEL)),
        "fields": NamedEntries(_FIELD, limits.MAX_FIELDS),
        "derived": NamedEntries(_DERIVED),
        "advice": NamedEntries(_WARNING, MAX_CASES),
        "options": NamedEntries(_OPTION),
        "offers": NamedEntries(_OFFER),
        "actions": NamedEntries(_ACTION, limits.MAX_ACTIONS),
        "kits": Entries(Entries(TableKind({**_CHANGES, "random": _RANDOM}))),
        "random": _RANDOM,
        "layout": TableKind(_LAYOUT),
        "party": TableKind(_PARTY),
    },
    required=("id", "name"),
)
