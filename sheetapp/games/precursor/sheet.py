"""Precursor's fields, derived values and advice."""

from collections.abc import Iterator

from sheetapp.dice.notation import parse
from sheetapp.games.common import points_advice, track_left
from sheetapp.games.precursor import words
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, NOTES, PORTRAIT
from sheetapp.model.values.derived import Advice, Derived, State, Status, Sum, Term, nonzero, sum_of
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    ListField,
    NumberField,
    TextField,
    TrackField,
    Values,
)
from sheetapp.model.values.names import same_name

STAT_POINTS = 12
SKILL_POINTS = 15
LOWEST_STAT = -3
MOST_IN_A_SKILL = 4
LAST_CHEAP_STEP = 6

STATS = (
    Choice("intelligence", tr("Intelligence"), tr("IN")),
    Choice("willpower", tr("Willpower"), tr("WI")),
    Choice("spirit", tr("Spirit"), tr("SP")),
    Choice("strength", tr("Strength"), tr("ST")),
    Choice("constitution", tr("Constitution"), tr("CO")),
    Choice("dexterity", tr("Dexterity"), tr("DE")),
)
STAT_ALIASES = {stat.key[:2]: stat.key for stat in STATS}

_ROW_NAME = TextField("name", tr("Name"))
_TRAIT = (_ROW_NAME, NumberField("points", tr("Points"), default=1, minimum=0, pips=2))


def _likely_skills(weapon: Values) -> Iterator[str]:
    yield (name := weapon.get("name", ""))
    for known, skill in words.USUAL_SKILLS.items():
        if same_name(str(known), name):
            yield str(skill)


SKILLS = ListField(
    "skills",
    tr("Skills"),
    columns=(
        _ROW_NAME,
        ChoiceField("stat", tr("Stat"), choices=STATS, default="dexterity", aliases=STAT_ALIASES),
        NumberField("level", tr("Level"), minimum=0, pips=MOST_IN_A_SKILL),
        NumberField("trained", tr("Trained"), minimum=0, hint=tr("Levels gained in play")),
    ),
    add_label=tr("Add a skill"),
    locks=True,
    suggestions=(*words.COMBAT_SKILLS, *words.OTHER_SKILLS),
)
WEAPONS = ListField(
    "weapons",
    tr("Weapons"),
    columns=(
        _ROW_NAME,
        TextField(
            "skill",
            tr("Skill"),
            refers_to="skills",
            likely=_likely_skills,
            hint=tr("Which skill does it use?"),
        ),
        TextField(
            "damage",
            tr("Damage"),
            default="1d6",
            check=parse,
            suggestions=("1d4", "1d6", "1d10", "2d4", "2d6", "2d8", "2d10"),
        ),
        NumberField("attack", tr("Attack")),
        NumberField("defense", tr("Defense")),
        NumberField(
            "max_strength",
            tr("Strength limit"),
            default=None,
            hint=tr("Caps the Strength added to damage, as a bow’s draw does."),
        ),
        TextField("range", tr("Range")),
    ),
    add_label=tr("Add a weapon"),
    suggestions=words.WEAPONS,
)

FIELDS = (
    TextField(NAME, tr("Name"), locks=True, suggestions=words.NAMES),
    TextField("concept", tr("Concept"), locks=True, suggestions=words.CONCEPTS),
    *(NumberField(stat.key, stat.label, locks=True) for stat in STATS),
    SKILLS,
    ListField(
        "faults",
        tr("Faults"),
        columns=_TRAIT,
        add_label=tr("Add a fault"),
        locks=True,
        suggestions=words.FAULTS,
    ),
    ListField(
        "benefits",
        tr("Benefits"),
        columns=_TRAIT,
        add_label=tr("Add a benefit"),
        locks=True,
        suggestions=words.BENEFITS,
    ),
    WEAPONS,
    NumberField("armor", tr("Armor"), minimum=0, maximum=999, hint=tr("Comes off damage taken.")),
    NumberField("hits", tr("Maximum Hits"), default=24, minimum=1, maximum=9_999, locks=True),
    TrackField(
        "damage_taken",
        tr("Hits"),
        size="hits",
        left="hits_left",
        spent_label=tr("Damage taken"),
        overflows=True,
    ),
    NumberField("experience", tr("Experience"), minimum=0, maximum=1_000_000),
    TextField("equipment", tr("Equipment"), multiline=True, suggestions=words.EQUIPMENT),
    NOTES,
    PORTRAIT,
)


def skill_value(skill: Values) -> int:
    return int(skill["level"] + skill["trained"])


def _stat_cost(value: int) -> int:
    return value + max(0, value - LAST_CHEAP_STEP)


def _stat_points(sheet: Sheet) -> Sum:
    costs = (Term(stat.label, -_stat_cost(sheet[stat.key])) for stat in STATS)
    return sum_of(Term(tr("Starting points"), STAT_POINTS), *nonzero(*costs))


def _column_total(sheet: Sheet, key: str, column: str) -> int:
    return sum(row[column] for row in sheet[key])


def _skill_points(sheet: Sheet) -> Sum:
    spent = nonzero(
        Term(tr("Faults"), _column_total(sheet, "faults", "points")),
        Term(tr("Benefits"), -_column_total(sheet, "benefits", "points")),
        Term(tr("Skill levels"), -_column_total(sheet, "skills", "level")),
    )
    return sum_of(Term(tr("Starting points"), SKILL_POINTS), *spent)


_PENALTY_IS_THE_GMS = tr("Any penalty is the GM’s to name: set it as the modifier.")
WOUND_LEVELS = {
    "unhurt": State(tr("Unhurt")),
    "minor": State(tr("Minor"), "warning", _PENALTY_IS_THE_GMS),
    "major": State(tr("Major"), "warning", _PENALTY_IS_THE_GMS),
    "severe": State(tr("Severe"), "bad", _PENALTY_IS_THE_GMS),
    "mortal": State(tr("Mortal"), "bad", _PENALTY_IS_THE_GMS),
}


def _condition(sheet: Sheet) -> str:
    quarters_lost: int = 4 * sheet["damage_taken"] // sheet["hits"]
    return list(WOUND_LEVELS)[max(0, min(4, quarters_lost))]


DERIVED = (
    Derived("stat_points_left", tr("Stat points left"), _stat_points),
    Derived("skill_points_left", tr("Skill points left"), _skill_points),
    track_left("hits_left", tr("Hits left"), "hits", "damage_taken"),
    Status("condition", tr("Wound level"), _condition, WOUND_LEVELS),
)


def _stats_advice(sheet: Sheet) -> Text | None:
    if any(sheet[stat.key] < LOWEST_STAT for stat in STATS):
        return tr("No stat goes below −3")
    return points_advice(sheet["stat_points_left"])


def _skills_advice(sheet: Sheet) -> Text | None:
    if any(skill["level"] > MOST_IN_A_SKILL for skill in sheet["skills"]):
        return tr("A skill starts at 4 at most")
    return points_advice(sheet["skill_points_left"])


def _benefits_advice(sheet: Sheet) -> Text | None:
    short = _column_total(sheet, "benefits", "points") - _column_total(sheet, "faults", "points")
    return trn("{n} fault point short", "{n} fault points short", short) if short > 0 else None


ADVICE = (
    Advice("stats", _stats_advice),
    Advice("skills", _skills_advice),
    Advice("benefits", _benefits_advice),
)
