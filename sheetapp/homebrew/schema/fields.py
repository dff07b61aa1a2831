"""The schema of `[fields]`, `[options]` and `[derived]`."""

from sheetapp.dice.limits import MAX_SIDES
from sheetapp.homebrew.schema.common import (
    ANY,
    COLOR,
    FLAG,
    FORMULA,
    ICON,
    KEY,
    LABEL,
    NAMED,
    PROSE,
    TONE,
    WHOLE,
    WORKING,
)
from sheetapp.homebrew.schema.kinds import (
    ChoiceEntries,
    Either,
    Entries,
    Kind,
    ListOf,
    NamedEntries,
    OneOf,
    TableKind,
    Typed,
    Whole,
)
from sheetapp.homebrew.source.limits import MAX_CASES, MAX_COLUMNS, MAX_PIPS, MAX_TRACK
from sheetapp.model.values.bag_fields import MOST_OF_A_KIND, MOST_TOKENS
from sheetapp.model.values.box_fields import MOST_IN_A_BOX
from sheetapp.model.values.playing_cards import USUAL_VALUES
from sheetapp.model.values.stepping_dice import MOST_SIZES

_NUMBER_LOOKS = {"signed": FLAG, "ladder": KEY}
_CHOICE = TableKind(
    {
        "label": LABEL,
        "short": LABEL,
        "value": WHOLE,
        "adds": Entries(WHOLE),
        "icon": ICON,
        "color": COLOR,
    }
)
_OPTION_TYPES: dict[str, dict[str, Kind]] = {
    "number": {
        "default": WHOLE,
        "min": WHOLE,
        "max": WHOLE,
        "pips": Whole(1, MAX_PIPS),
        **_NUMBER_LOOKS,
    },
    "toggle": {"default": FLAG, "adds": Entries(WHOLE)},
    "choice": {
        "default": ANY,
        "choices": Either(
            {dict: ChoiceEntries(Either({dict: _CHOICE, int: WHOLE}, LABEL))}, ListOf(LABEL)
        ),
        "stats": ListOf(KEY),
        "table": KEY,
    },
    "die": {"default": ANY, "sides": ListOf(Whole(0, MAX_SIDES))},
}
_COLUMN_TYPES: dict[str, dict[str, Kind]] = {
    "text": {"long": FLAG, "secret": FLAG, "suggest": KEY, "default": PROSE},
    **_OPTION_TYPES,
    "boxes": {
        "max": FORMULA,
        "min": FORMULA,
        "default": WHOLE,
        "empties": FLAG,
        "style": OneOf(("boxes", "clock", "ticks")),
        "per_box": Whole(1, MOST_IN_A_BOX),
        "labels": ListOf(LABEL),
        "numbered": FLAG,
    },
    "stepping_die": {
        "default": ANY,
        "sides": ListOf(Whole(0, MAX_SIDES), MOST_SIZES),
        "runs_out": FLAG,
    },
    "track": {"max": FORMULA, "default": Whole(0, MAX_TRACK), "below_zero": FLAG},
}
_COLUMN = Typed(_COLUMN_TYPES, {**NAMED, "only": FORMULA, "optional": FLAG})
_COUNT = Whole(0, MOST_OF_A_KIND)
_TOKEN = TableKind({"count": _COUNT, "value": WHOLE, "label": LABEL, "color": COLOR})
_TOKENS = Either(
    {dict: Entries(Either({dict: _TOKEN}, _COUNT), MOST_TOKENS)},
    ListOf(Either({int: WHOLE}, LABEL), MOST_TOKENS),
)
_BAG = {"party": FLAG, "reshuffles": FLAG}
_SHORT = {"short": LABEL}
_STATE = TableKind({"when": FORMULA, **NAMED, "tone": TONE}, required=("when", "label"))
_FIELD_TYPES: dict[str, dict[str, Kind]] = {
    **_COLUMN_TYPES,
    "text": {**_COLUMN_TYPES["text"], "grows": FLAG, **_SHORT},
    **{kind: {**_COLUMN_TYPES[kind], **_SHORT} for kind in ("number", "toggle", "boxes")},
    "track": {
        **_COLUMN_TYPES["track"],
        "small": FLAG,
        "states": ListOf(_STATE, MAX_CASES),
    },
    "bag": {"tokens": _TOKENS, **_BAG},
    "deck": {
        "jokers": Whole(0, 4),
        "values": TableKind(dict.fromkeys(USUAL_VALUES, WHOLE)),
        **_BAG,
    },
    "list": {
        "columns": NamedEntries(_COLUMN, MAX_COLUMNS),
        "show": ListOf(KEY),
        "suggest": ListOf(KEY, 6),
        "add_label": LABEL,
        "slots": FORMULA,
        "takes": FORMULA,
        "buttons": ListOf(KEY, 6),
    },
}
FIELD = Typed(_FIELD_TYPES, {**NAMED, "locks": FLAG})
OPTION = Typed(
    {
        **_OPTION_TYPES,
        "number": {**_OPTION_TYPES["number"], "optional": FLAG},
        "row": {"list": KEY},
    },
    {**NAMED, "ask": FLAG},
)

DERIVED = TableKind(
    {**WORKING, "min": FORMULA, "max": FORMULA, "hidden": FLAG, **_NUMBER_LOOKS},
    required=("formula",),
    bare="formula",
)
