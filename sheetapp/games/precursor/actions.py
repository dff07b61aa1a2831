"""Precursor's actions: checks, attacks, defences, initiative, training, damage and recovery."""

from sheetapp.dice import pool
from sheetapp.games.common import TWO_D6, initiative, take_damage
from sheetapp.games.precursor.checks import EARLIER, STAT, TARGET, WAITED, make_check, skill_terms
from sheetapp.games.precursor.combat import attack, dodge, parry, skill_used
from sheetapp.games.precursor.sheet import skill_value
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.actions.action import (
    Action,
    Options,
    Outcome,
    Procedure,
    Refused,
    show_sum,
    throw,
)
from sheetapp.model.actions.options import AMOUNT, MODIFIER, Option, RowField
from sheetapp.model.actions.throws import Goal
from sheetapp.model.sheet.changes import Add, ChangeCells
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, sum_of
from sheetapp.model.values.fields import NumberField, ToggleField

HIGHEST_TEACHABLE = 8

_ARMOR = Option(
    NumberField("armor", tr("Target’s armor"), default=None, minimum=0, maximum=999),
    offers=range(15),
)
_SKILL = RowField("skill", tr("Skill"), rows="skills")
_WEAPON = Option(RowField("weapon", tr("Weapon"), rows="weapons"), required=True)
_DEFENCE_OPTIONS = (STAT, MODIFIER, EARLIER, WAITED)
_DEFENCE = tr("An action. Until your next turn, attacks on you must reach its total.")
_CHECK_OPTIONS = (MODIFIER, TARGET, EARLIER, WAITED)

ROLL_OPTIONS = (TARGET, STAT, EARLIER, WAITED, _ARMOR)


def _skill_or_stat_check(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    if options["skill"] is not None:
        skill = sheet.row("skills", options["skill"])
        return make_check(tr("Check"), options, *skill_terms(sheet, skill, options["stat"]))
    if options["stat"] is None:
        raise Refused(tr("A check needs the option “skill” or “stat”."))
    return make_check(tr("Check"), options, sheet.term(options["stat"]))


def _check_title(sheet: Sheet, options: Options) -> Text:
    skill = "" if options["skill"] is None else sheet.row_name("skills", options["skill"])
    return joined(" + ", [skill, STAT.field.show(options["stat"])])


def _recover(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    left = sheet.left("damage_taken")
    regained = min(options["amount"], sheet.stored("damage_taken"))
    yield from show_sum(tr("Hits"), sum_of(Term(tr("Hits"), left), Term(tr("Healing"), regained)))
    summary = trn("{n} Hit back", "{n} Hits back", regained)
    return Outcome("", summary, {"healing": regained}, (Add("damage_taken", -regained),))


def _improve(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    skill = sheet.row("skills", options["skill"])
    new_value = skill_value(skill) + 1
    if new_value > HIGHEST_TEACHABLE:
        raise Refused(tr("A d8 cannot reach {value}", value=new_value))
    if sheet.stored("experience") < new_value:
        raise Refused(trn("Needs {n} Experience", "Needs {n} Experience", new_value))
    thrown = yield from throw(tr("Training"), pool(1, 8), goal=Goal(new_value))
    cost = trn("{n} Experience spent", "{n} Experience spent", new_value)
    paid = Add("experience", -new_value)
    if not thrown.success:
        return Outcome(summary=cost, changes=(paid,))
    raised = ChangeCells("skills", "trained", {skill.id: 1}, relative=True)
    summary = joined(" · ", [tr("now {value}", value=new_value), cost])
    return Outcome(summary=summary, changes=(paid, raised))


ACTIONS = (
    Action(
        "check",
        tr("Check"),
        _skill_or_stat_check,
        (Option(_SKILL), STAT, *_CHECK_OPTIONS),
        accent="teal",
        title=_check_title,
        has_verdict=True,
    ),
    Action(
        "perception",
        tr("Perception"),
        lambda sheet, options: make_check(tr("Check"), options, sheet.term("intelligence")),
        _CHECK_OPTIONS,
        icon="eye",
        accent="purple",
        reminder=tr("Against someone sneaking, their total is the Success Number."),
        has_verdict=True,
    ),
    Action(
        "attack",
        tr("Attack"),
        attack,
        (_WEAPON, _ARMOR, STAT, *_CHECK_OPTIONS),
        icon="sword",
        accent="gold",
        reminder=tr("A round allows three actions, and at most two attacks."),
        title=lambda sheet, options: sheet.row_name("weapons", options["weapon"]),
        has_verdict=True,
        implied_rows=skill_used,
    ),
    Action(
        "dodge",
        tr("Dodge"),
        dodge,
        (Option(_SKILL), *_DEFENCE_OPTIONS),
        icon="footprints",
        accent="red",
        reminder=_DEFENCE,
        implied_rows=skill_used,
    ),
    Action(
        "parry",
        tr("Parry"),
        parry,
        (_WEAPON, *_DEFENCE_OPTIONS),
        icon="shield",
        accent="gold",
        reminder=_DEFENCE,
        implied_rows=skill_used,
        title=lambda s, o: tr("Parry with {weapon}", weapon=s.row_name("weapons", o["weapon"])),
    ),
    initiative(
        TWO_D6,
        lambda sheet: sheet.term("dexterity"),
        "gold",
        tr("Holds for three rounds. Ties go to the higher DE, then SP, then a d20."),
    ),
    Action(
        "improve",
        tr("Improve"),
        _improve,
        (Option(_SKILL, required=True),),
        icon="graduation-cap",
        accent="teal",
        reminder=tr("A week with a better teacher. Costs the new value in Experience."),
        title=lambda s, o: tr("Improve {skill}", skill=s.row_name("skills", o["skill"])),
    ),
    take_damage("armor", ToggleField("ignore_armor", tr("Ignore armor"))),
    Action(
        "recover",
        tr("Recover"),
        _recover,
        (AMOUNT,),
        icon="heart-plus",
        accent="red",
        reminder=tr("The GM says how many Hits come back."),
    ),
)
