"""Rage Precognition Grace's fields, derived values and advice."""

from sheetapp.games.common import points_advice, track_left
from sheetapp.games.rpg import words
from sheetapp.i18n import Text, tr, trc
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, NOTES, PORTRAIT
from sheetapp.model.values.derived import Advice, Derived, State, Status, Term, nonzero, sum_of
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    ListField,
    NumberField,
    Suggestion,
    TextField,
    ToggleField,
    TrackField,
)
from sheetapp.structs import replace

STATS = ("rage", "precog", "grace")
STARTING_POINTS = 4
MOST_IN_A_STAT = 3
DEAD_AT = -10

ARMORS = (
    Choice("cloth", tr("Cloth armor"), tr("Cloth"), {"adjusted_precog": 1, "speed": 6}),
    Choice(
        "leather", tr("Leather armor"), tr("Leather"), {"defense": 1, "speed": 6, "ranged_bonus": 1}
    ),
    Choice(
        "chain", tr("Chain armor"), tr("Chain"), {"defense": 2, "adjusted_precog": -1, "speed": 4}
    ),
    Choice(
        "plate",
        tr("Plate armor"),
        trc("short for plate armor", "Plate"),
        {"defense": 3, "adjusted_precog": -2, "speed": 4},
    ),
)

ELIXIRS_AND_TOMES = (
    Choice("red_elixir", tr("Red Elixir"), icon="flask-round", accent="red"),
    Choice("purple_elixir", tr("Purple Elixir"), icon="flask-round", accent="purple"),
    Choice("golden_elixir", tr("Golden Elixir"), icon="flask-round", accent="gold"),
    Choice("black_tome", tr("Black Tome"), icon="book-marked"),
    Choice("white_tome", tr("White Tome"), icon="book-heart"),
)

TREASURES = ListField(
    "treasures",
    tr("Treasures"),
    columns=(
        TextField("name", tr("Name")),
        ChoiceField(
            "kind",
            tr("Kind"),
            choices=(Choice("item", tr("Item"), icon="gem"), *ELIXIRS_AND_TOMES),
            default="item",
        ),
        NumberField("count", tr("Count"), default=1, minimum=0, maximum=1_000_000),
    ),
    add_label=tr("Add a treasure"),
    suggestions=(
        *(Suggestion(c.label, {"kind": c.key}, tr("Elixirs and tomes")) for c in ELIXIRS_AND_TOMES),
        *(Suggestion(name, {"name": name}, tr("Odds and ends")) for name in words.TRINKETS),
    ),
)

FIELDS = (
    TextField(NAME, tr("Name"), locks=True, suggestions=words.NAMES),
    TextField("race_job", tr("Race / Job"), locks=True, suggestions=words.RACE_JOBS),
    NumberField("rage", tr("Rage"), pips=MOST_IN_A_STAT, locks=True),
    NumberField("precog", tr("Precognition"), pips=MOST_IN_A_STAT, locks=True),
    NumberField("grace", tr("Grace"), pips=MOST_IN_A_STAT, locks=True),
    NumberField("red_elixirs", tr("Red Elixirs"), minimum=0, locks=True),
    NumberField("purple_elixirs", tr("Purple Elixirs"), minimum=0, locks=True),
    NumberField("golden_elixirs", tr("Golden Elixirs"), minimum=0, locks=True),
    ChoiceField(
        "armor",
        tr("Armor"),
        choices=ARMORS,
        default="cloth",
        aliases={"banded": "chain", "scale": "chain", "unarmored": "cloth"},
        hint=tr("Cloth means unarmored. Banded and scale count as chain."),
    ),
    ToggleField(
        "shield",
        tr("Shield"),
        modifiers={"defense": 1, "adjusted_precog": -1},
        hint=tr("Anything held to block or parry."),
    ),
    TextField("melee_weapon", tr("Melee weapon"), suggestions=words.MELEE_WEAPONS),
    TextField("ranged_weapon", tr("Ranged weapon"), suggestions=words.RANGED_WEAPONS),
    NumberField("black_magic", tr("Black Magic a day"), minimum=0, locks=True),
    NumberField("white_magic", tr("White Magic a day"), minimum=0, locks=True),
    TrackField("black_used", tr("Black Magic"), size="black_magic", spent_label=tr("Cast today")),
    TrackField("white_used", tr("White Magic"), size="white_magic", spent_label=tr("Cast today")),
    TrackField(
        "damage_taken",
        tr("Wounds"),
        size="max_wounds",
        left="wounds",
        spent_label=tr("Damage taken"),
        overflows=True,
    ),
    NumberField("gold", tr("Gold"), minimum=-(10**9), maximum=10**9),
    TREASURES,
    ToggleField(
        "spell_criticals",
        tr("Black Magic can be critical"),
        default=True,
        hint=tr("A 6 picked as the damage die earns a second test, as a weapon’s does."),
    ),
    ToggleField(
        "adjust_all_precog_rolls",
        tr("Armor affects every Precog roll"),
        default=True,
        hint=tr("When off, initiative, spell damage and healing use unadjusted Precog."),
    ),
    NOTES,
    PORTRAIT,
)


def _stat_total(stat: str, label: Text, elixirs: str) -> Derived:
    return Derived(
        f"{stat}_total",
        label,
        lambda s: sum_of(
            replace(s.term(stat), label=tr("Assigned points")), *nonzero(s.term(elixirs))
        ),
    )


def _with_gear(key: str, label: Text, *bases: str) -> Derived:
    return Derived(key, label, lambda s: sum_of(*map(s.term, bases), *s.modifiers(key)))


def _condition(sheet: Sheet) -> str:
    if sheet["wounds"] <= DEAD_AT:
        return "dead"
    return "unconscious" if sheet["wounds"] <= 0 else "standing"


DERIVED = (
    _stat_total("rage", tr("Rage"), "red_elixirs"),
    _stat_total("precog", tr("Precog"), "purple_elixirs"),
    _stat_total("grace", tr("Grace"), "golden_elixirs"),
    Derived(
        "max_wounds",
        tr("Maximum Wounds"),
        lambda s: sum_of(*(s.term(f"{stat}_total") for stat in STATS), times=2),
    ),
    track_left("wounds", tr("Wounds"), "max_wounds", "damage_taken"),
    Status(
        "condition",
        tr("Condition"),
        _condition,
        {
            "standing": State(tr("Standing")),
            "unconscious": State(tr("Unconscious"), "bad", tr("At 0 Wounds or fewer.")),
            "dead": State(tr("Dead"), "bad", tr("At −10 Wounds or fewer.")),
        },
    ),
    _with_gear("adjusted_precog", tr("Adjusted Precog"), "precog_total"),
    _with_gear("defense", tr("Defense"), "grace_total"),
    _with_gear("speed", tr("Speed")),
    _with_gear("melee_bonus", tr("Melee damage"), "rage_total"),
    _with_gear("ranged_bonus", tr("Ranged damage")),
    Derived(
        "points_left",
        tr("Points left"),
        lambda s: sum_of(
            Term(tr("Starting points"), STARTING_POINTS), *(s.term(k).negated() for k in STATS)
        ),
    ),
)


def _points_advice(sheet: Sheet) -> Text | None:
    if any(not 0 <= sheet[stat] <= MOST_IN_A_STAT for stat in STATS):
        return tr("A stat takes 0 to 3 points")
    return points_advice(sheet["points_left"])


ADVICE = (Advice("points", _points_advice),)
