"""The schema of `[actions]` and `[offers]`, and of the changes that they make."""

from sheetapp.homebrew.schema.common import (
    ANY,
    CELLS,
    COLOR,
    FLAG,
    FORMULA,
    ICON,
    KEY,
    LABEL,
    NAMED,
    PROSE,
    ROLL,
    TONE,
    WARNING,
    WHOLE,
    WORKING,
)
from sheetapp.homebrew.schema.kinds import (
    Either,
    Entries,
    ListOf,
    NamedEntries,
    OneOf,
    TableKind,
    Whole,
)
from sheetapp.homebrew.source.limits import MAX_CASES, MAX_GROUPS, MAX_POOL

_EDITS = Entries(Either({dict: CELLS}, ANY), MAX_CASES)
_WHICH_ROWS = TableKind({"where": FORMULA, "most": FORMULA}, bare="where")
CHANGES = {
    "lose": _EDITS,
    "gain": _EDITS,
    "set": _EDITS,
    "restore": ListOf(KEY),
    "add_row": Entries(ListOf(Either({dict: CELLS}, PROSE), MAX_CASES), MAX_CASES),
    "remove_rows": Either({dict: Entries(_WHICH_ROWS, MAX_CASES)}, ListOf(KEY, MAX_CASES)),
}
_ALSO = {
    "text": PROSE,
    **CHANGES,
    "deals": FORMULA,
    "heals": FORMULA,
    "then": KEY,
    "with": CELLS,
}
_CONSEQUENCE = {"verdict": LABEL, "tone": TONE, "mark": OneOf(("critical", "fumble")), **_ALSO}
_CASES = ListOf(TableKind({"when": FORMULA, "roll": ROLL}, ("roll",), bare="roll"), MAX_CASES)
_WORTH = Either({dict: Entries(Whole(-99, 99), MAX_CASES)}, FORMULA)
_GROUP = TableKind(
    {
        "roll": ROLL,
        **NAMED,
        "color": COLOR,
        "pick": Either({bool: FLAG}, Whole(1, MAX_POOL)),
        "default": Either({bool: FLAG}, Whole(0, MAX_POOL)),
        "penalty": FLAG,
        "beside": FLAG,
        "worth": _WORTH,
    },
    bare="roll",
)
ACTION = TableKind(
    {
        **NAMED,
        "icon": ICON,
        "color": COLOR,
        "like": KEY,
        "for": ListOf(KEY),
        "only": FORMULA,
        "refuse": ListOf(WARNING, MAX_CASES),
        "pay": _EDITS,
        "dice": NamedEntries(_GROUP, MAX_GROUPS),
        "roll": _CASES,
        "draw": TableKind(
            {"from": KEY, "count": FORMULA, "put_back": FLAG}, ("from",), bare="from"
        ),
        "best_of": _CASES,
        "pool": Either({list: ListOf(WHOLE), dict: _WORTH}, FORMULA),
        "keep": Whole(1, MAX_POOL),
        "empty": Either({int: Whole(1, MAX_POOL)}, KEY),
        "counts_as": FORMULA,
        **dict.fromkeys(("at_least", "above", "at_most", "below"), FORMULA),
        **dict.fromkeys(("always_succeeds", "always_fails"), ListOf(Either({str: KEY}, WHOLE))),
        "succeeds": FORMULA,
        "offers": ListOf(KEY, MAX_GROUPS),
        "ladder": KEY,
        "table": KEY,
        "work_out": NamedEntries(TableKind(WORKING, ("formula",), bare="formula"), MAX_CASES),
        "outcomes": ListOf(TableKind({"when": FORMULA, **_CONSEQUENCE}), MAX_CASES),
        "also": ListOf(TableKind({"when": FORMULA, **_ALSO}), MAX_CASES),
        "tell": ListOf(KEY, MAX_CASES),
        **_CONSEQUENCE,
    }
)
OFFER = TableKind(
    {
        **NAMED,
        "icon": ICON,
        "when": FORMULA,
        "for": KEY,
        "times": FORMULA,
        "pay": _EDITS,
        "add": Either({dict: Entries(FORMULA, MAX_GROUPS)}, FORMULA),
        "replace": FORMULA,
        "choose": FORMULA,
        "reroll": Either({dict: Entries(FORMULA, MAX_GROUPS)}, FORMULA),
        **CHANGES,
    }
)
