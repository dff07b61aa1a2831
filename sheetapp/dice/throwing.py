"""Throwing the dice of a pool, and writing down what they showed."""

from msgspec import Struct

from sheetapp.dice.expression import ATOM, SIGN, SUM, Subtotal
from sheetapp.dice.faces import Die, FaceCollector
from sheetapp.dice.rules import D66, DieRules
from sheetapp.i18n import number

_D6 = Die(6)
_COUNT_MARKS = {1: "✓", 0: "", -1: "✗"}


class DieThrow(Struct, frozen=True):
    value: int
    places: range  # The indexes of its faces in the roll. A d66 has two.
    rerolled: bool = False
    exploded: bool = False


class Landed(Struct, frozen=True):
    """One die's value for keeping and counting, with the throws that led to it."""

    throws: list[DieThrow]
    value: int


def throw_die(rules: DieRules, table: FaceCollector) -> list[Landed]:
    """One die and those that it explodes into, each of which is rerolled like the first."""
    chain = [_land(rules, table)]
    while chain[-1].throws[-1].exploded:
        chain.append(_land(rules, table))
    if not rules.compounds:
        return chain
    throws = [throw for die in chain for throw in die.throws]
    return [Landed(throws, sum(die.value for die in chain))]


def _land(rules: DieRules, table: FaceCollector) -> Landed:
    throws: list[DieThrow] = []
    value, places = _throw(rules.die, table)
    while rules.rerolls(value) and (rules.reroll_repeats or not throws):
        table.drop(places)
        table.call_for_another()
        throws.append(DieThrow(value, places, rerolled=True))
        value, places = _throw(rules.die, table)
    if exploded := rules.explodes(value):
        table.explode(places)
        table.call_for_another()
    return Landed([*throws, DieThrow(value, places, exploded=exploded)], value)


def _throw(die: Die, table: FaceCollector) -> tuple[int, range]:
    start = len(table.faces)
    value = 10 * table.throw(_D6) + table.throw(_D6) if die == D66 else table.throw(die)
    return value, table.since(start)


def tally(rules: DieRules, dice: list[Landed], dropped: set[int]) -> Subtotal:
    """Adds up or counts the dice whose index is not in `dropped`."""
    kept = [die for index, die in enumerate(dice) if index not in dropped]
    total = sum(rules.score(die.value) for die in kept)
    each = [written(rules, die) for die in kept]
    if rules.success:
        return Subtotal(total, f"[{', '.join(each)}]")
    arithmetic = " + ".join(each).replace("+ −", "− ") or "0"
    if sum(not throw.rerolled for die in kept for throw in die.throws) > 1:
        return Subtotal(total, arithmetic, SUM)
    return Subtotal(total, arithmetic, SIGN if arithmetic.startswith("−") else ATOM)


def written(rules: DieRules, die: Landed) -> str:
    counted = (throw for throw in die.throws if not throw.rerolled)
    text = " + ".join(number(throw.value) + "!" * throw.exploded for throw in counted)
    if (clamped := rules.clamp(die.value)) != die.value:
        is_chain = any(throw.exploded for throw in die.throws[:-1])
        text = f"[{text}]" if is_chain else text
        text += f"→{number(clamped)}"
    return text + _COUNT_MARKS[rules.score(die.value)] if rules.success else text
