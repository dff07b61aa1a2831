"""Rules and wording that several games share."""

from sheetapp.dice import Dice, pool
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.actions.action import Outcome, Procedure, show_sum
from sheetapp.model.actions.throws import formula
from sheetapp.model.sheet.changes import Add
from sheetapp.model.values.derived import Derived, Term, nonzero, sum_of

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


def suffer(track: str, amount: int, *protection: Term) -> Procedure[Outcome]:
    terms = [Term(tr("Damage"), amount), *(term.negated() for term in nonzero(*protection))]
    damage = yield from show_sum(tr("Damage taken"), sum_of(*terms, floor=0))
    return Outcome(
        summary=damage_text(damage), results={"damage": damage}, changes=(Add(track, damage),)
    )


def track_left(key: str, label: Text, size: str, track: str, floor: int | None = None) -> Derived:
    return Derived(key, label, lambda s: sum_of(s.term(size), s.term(track).negated(), floor=floor))


def points_advice(left: int) -> Text | None:
    if left > 0:
        return trn("{n} point left to assign", "{n} points left to assign", left)
    if left < 0:
        return trn("{n} point over the budget", "{n} points over the budget", -left)
    return None
