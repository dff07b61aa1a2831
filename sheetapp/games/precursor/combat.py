"""Precursor's attack, and the Dodge and parry that an attack must beat."""

from sheetapp.dice import Dice
from sheetapp.dice.notation import NotationError, parse
from sheetapp.games.common import damage_text
from sheetapp.games.precursor import words
from sheetapp.games.precursor.checks import (
    CHECK_DICE,
    TARGET,
    circumstances,
    make_check,
    skill_terms,
)
from sheetapp.games.precursor.sheet import WEAPONS
from sheetapp.i18n import Text, storable_text, tr
from sheetapp.model.actions.action import (
    Impact,
    Options,
    Outcome,
    Procedure,
    Refused,
    show_sum,
    throw,
)
from sheetapp.model.actions.throws import formula
from sheetapp.model.effects.effect import Defend
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, nonzero, sum_of
from sheetapp.model.values.fields import Values
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace


def weapon_skill(sheet: Sheet, weapon: Values) -> Row | None:
    return sheet.row_named("skills", weapon["skill"]) if weapon["skill"].strip() else None


def weapon_dice(weapon: Values) -> Dice:
    try:
        return parse(weapon["damage"].strip() or WEAPONS.column("damage").default)
    except NotationError as error:
        raise Refused(tr("Its damage cannot be read: {cause}", cause=error.text)) from None


def strength_added(sheet: Sheet, weapon: Values) -> Term:
    strength, most = sheet.term("strength"), weapon["max_strength"]
    return strength if most is None or strength.value <= most else Term(tr("Strength limit"), most)


def weapon_damage(sheet: Sheet, weapon: Values) -> Text:
    return formula(weapon_dice(weapon), strength_added(sheet, weapon).value)


def defended_by(target: Sheet) -> Options:
    totals = (each.defence for each in target.effects if each.on and each.defence is not None)
    return {"target": next(totals, TARGET.field.default), "armor": max(0, target["armor"])}


def _trained_terms(sheet: Sheet, skill: Values | None, options: Options) -> tuple[Term, ...]:
    """The stat and skill terms, or Dexterity alone if the character lacks the skill."""
    stat = options["stat"]
    return skill_terms(sheet, skill, stat) if skill else (sheet.term(stat or "dexterity"),)


def attack(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    weapon = sheet.row("weapons", options["weapon"])
    dice = weapon_dice(weapon)
    terms = _trained_terms(sheet, weapon_skill(sheet, weapon), options)
    aim = nonzero(Term(WEAPONS.row_name(weapon), weapon["attack"]))
    check = yield from make_check(tr("Attack"), options, *terms, *aim)
    multiplier = check.results["multiplier"]
    if not multiplier:
        return replace(check, results={**check.results, "damage": 0})
    blow = yield from throw(tr("Weapon + ST"), dice, strength_added(sheet, weapon))
    dealt = yield from show_sum(
        tr("Times the degree") if multiplier > 1 else tr("Damage"),
        sum_of(Term(tr("Damage"), blow.total), times=multiplier, floor=0),
    )
    blocked = min(dealt, options["armor"] or 0)
    if options["armor"]:
        terms = (Term(tr("Damage"), dealt), Term(tr("Armor"), -options["armor"]))
        dealt = yield from show_sum(tr("Less armor"), sum_of(*terms, floor=0))
    harm_options = {"ignore_armor": options["armor"] is not None}
    hit = Impact("damage", dealt, harm_options=harm_options, blocked=blocked)
    results = {**check.results, "damage": dealt}
    return replace(check, summary=damage_text(dealt), results=results, impact=hit)


def _defence(label: Text, options: Options, *terms: Term) -> Procedure[Outcome]:
    total = (yield from throw(label, CHECK_DICE, *terms, *circumstances(options))).total
    return Outcome(
        summary=tr("attacks need {total}", total=total),
        results={"target": total},
        changes=(Defend(storable_text(label), total),),
    )


def _dodge_skill(sheet: Sheet, options: Options) -> Row | None:
    if options["skill"] is not None:
        return sheet.row("skills", options["skill"])
    return next(filter(None, (sheet.row_named("skills", n) for n in words.DODGE_NAMES)), None)


def skill_used(sheet: Sheet, options: Options) -> dict[str, int | None]:
    if "weapon" in options:
        skill = weapon_skill(sheet, sheet.row("weapons", options["weapon"]))
    else:
        skill = _dodge_skill(sheet, options)
    return {"skills": skill.id if skill else None}


def dodge(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    skill = _dodge_skill(sheet, options)
    return _defence(tr("Dodge"), options, *_trained_terms(sheet, skill, options))


def parry(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    weapon = sheet.row("weapons", options["weapon"])
    terms = _trained_terms(sheet, weapon_skill(sheet, weapon), options)
    guard = nonzero(Term(WEAPONS.row_name(weapon), weapon["defense"]))
    return _defence(tr("Parry"), options, *terms, *guard)
