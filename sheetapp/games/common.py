"""Rules and wording that several games share."""

from collections.abc import Callable

from sheetapp.dice import Dice, pool
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.actions.action import Action, Options, Outcome, Procedure, show_sum, throw
from sheetapp.model.actions.options import AMOUNT, MODIFIER, Option, modifier_terms
from sheetapp.model.actions.throws import formula
from sheetapp.model.sheet.changes import Add
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Derived, Term, nonzero, sum_of
from sheetapp.model.values.fields import ToggleField

D6 = pool(1, 6)
TWO_D6 = pool(2, 6)


def opponents_throws(dice: Dice, bonuses: range) -> dict[str, Text]:
    """Keywords for throwing an opponent's total, such as "roll+3", each with its formula."""
    return {opponents_word(bonus): formula(dice, bonus) for bonus in bonuses}


def opponents_word(bonus: int) -> str:
    return f"roll{bonus:+}" if bonus else "roll"


def opponents_bonus(word: str) -> int:
    return int(word.removeprefix("roll") or 0)


def damage_text(damage: int) -> Text:
    return trn("{n} damage", "{n} damage", damage)


def initiative(dice: Dice, bonus: Callable[[Sheet], Term], accent: str, reminder: Text) -> Action:
    label = tr("Initiative")

    def procedure(sheet: Sheet, options: Options) -> Procedure[Outcome]:
        yield from throw(label, dice, bonus(sheet), *modifier_terms(options))
        return Outcome()

    return Action("initiative", label, procedure, (MODIFIER,), "zap", accent, reminder)


def take_damage(protection: str, ignore: ToggleField) -> Action:
    def procedure(sheet: Sheet, options: Options) -> Procedure[Outcome]:
        blocked = () if options[ignore.key] else nonzero(sheet.term(protection).negated())
        amount = sum_of(Term(tr("Damage"), options["amount"]), *blocked, floor=0)
        damage = yield from show_sum(tr("Damage taken"), amount)
        return Outcome("", damage_text(damage), {"damage": damage}, (Add("damage_taken", damage),))

    options = AMOUNT, Option(ignore)
    return Action("take_damage", tr("Take damage"), procedure, options, "heart-crack", "red")


def track_left(key: str, label: Text, size: str, track: str, floor: int | None = None) -> Derived:
    return Derived(key, label, lambda s: sum_of(s.term(size), s.term(track).negated(), floor=floor))


def points_advice(left: int) -> Text | None:
    if left > 0:
        return trn("{n} point left to assign", "{n} points left to assign", left)
    if left < 0:
        return trn("{n} point over the budget", "{n} points over the budget", -left)
    return None
