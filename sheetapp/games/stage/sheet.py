"""S.T.A.G.E.'s fields, derived values and advice."""

from sheetapp.games.common import track_left
from sheetapp.games.stage import words
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, NOTES, PORTRAIT
from sheetapp.model.values.derived import Advice, Derived, State, Status, Term, sum_of
from sheetapp.model.values.fields import (
    ListField,
    NumberField,
    Suggestion,
    TextField,
    ToggleField,
    TrackField,
)

STARTING_BOONS = 3
WOUNDED_AT = 3

_ROW_NAME = TextField("name", tr("Name"))

BOONS = ListField(
    "boons",
    tr("Boons"),
    columns=(
        _ROW_NAME,
        ToggleField(
            "physical", tr("Physical"), hint=tr("Gives no extra die at 3 Health or fewer.")
        ),
    ),
    add_label=tr("Add a boon"),
    locks=True,
    suggestions=(
        *(
            Suggestion(n, {"name": n, "physical": True}, tr("Physical"))
            for n in words.PHYSICAL_BOONS
        ),
        *(Suggestion(n, {"name": n}, tr("Wits and know-how")) for n in words.OTHER_BOONS),
    ),
)
BANES = ListField(
    "banes",
    tr("Banes"),
    columns=(_ROW_NAME,),
    add_label=tr("Add a bane"),
    locks=True,
    suggestions=tuple(Suggestion(name, {"name": name}) for name in words.BANES),
)
EDGES = ListField(
    "edges",
    tr("Edges"),
    columns=(
        _ROW_NAME,
        NumberField("die", tr("Die"), default=6, minimum=2, maximum=100),
        NumberField("bonus", tr("Bonus")),
    ),
    add_label=tr("Add an edge"),
    suggestions=(
        *(Suggestion(n, {"name": n, "die": 8}, tr("Throw a d8")) for n in words.DIE_EDGES),
        *(Suggestion(n, {"name": n, "bonus": 1}, tr("Add 1")) for n in words.BONUS_EDGES),
    ),
)

FIELDS = (
    TextField(NAME, tr("Name"), locks=True, suggestions=words.NAMES),
    TextField("race", tr("Race"), locks=True, suggestions=words.RACES),
    TextField("occupation", tr("Occupation"), locks=True, suggestions=words.OCCUPATIONS),
    TextField("secret", tr("Secret"), locks=True, secret=True, suggestions=words.SECRETS),
    BOONS,
    BANES,
    EDGES,
    NumberField("rank", tr("Rank"), hint=tr("Added to tasks that belong to your occupation.")),
    NumberField(
        "max_health", tr("Maximum Health"), default=6, minimum=0, maximum=9_999, locks=True
    ),
    TrackField(
        "hits_taken", tr("Health"), size="max_health", left="health", spent_label=tr("Hits taken")
    ),
    TextField("equipment", tr("Equipment"), multiline=True, suggestions=words.EQUIPMENT),
    NOTES,
    PORTRAIT,
)


def is_wounded(sheet: Sheet) -> bool:
    return bool(sheet["health"] <= WOUNDED_AT)


DERIVED = (
    track_left("health", tr("Health"), "max_health", "hits_taken", floor=0),
    Status(
        "condition",
        tr("Condition"),
        lambda s: "down" if s["health"] == 0 else "wounded" if is_wounded(s) else "healthy",
        {
            "healthy": State(tr("Healthy")),
            "wounded": State(
                tr("Wounded"), "warning", tr("−1 on every task, and no extra die on physical ones.")
            ),
            "down": State(tr("Down"), "bad", tr("At 0 Health. What happens next is up to the GM.")),
        },
    ),
    Derived(
        "penalty",
        tr("Wound penalty"),
        lambda s: sum_of(
            Term(tr("3 Health or fewer"), -1)
            if is_wounded(s)
            else Term(tr("More than 3 Health"), 0)
        ),
    ),
)


def _left_to_choose(key: str, wanted: int) -> Advice:
    def check(sheet: Sheet) -> Text | None:
        missing = wanted - len(sheet[key])
        return trn("{n} left to choose", "{n} left to choose", missing) if missing > 0 else None

    return Advice(key, check)


ADVICE = _left_to_choose("boons", STARTING_BOONS), _left_to_choose("banes", 1)
