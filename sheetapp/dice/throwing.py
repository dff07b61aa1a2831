"""Throwing the dice of a pool, and writing down what they showed."""

from msgspec import Struct

from sheetapp.dice.expression import ATOM, SIGN, SUM, Subtotal
from sheetapp.dice.faces import Die, FaceCollector
from sheetapp.dice.rules import D66, DieRules
from sheetapp.i18n import number

_D6 = Die(6)
_COUNT_MARKS = {1: "✓", 0: "", -1: "✗"}


class Landed(Struct, frozen=True):
    """One die's value for keeping and counting, with the throws that led to it."""

    value: int
    throws: list[int]
    """What adds up to `value`. There are several only where explosions count as one die."""
    places: range
    """The indexes of its faces in the roll, including those that were rerolled."""


def throw_die(rules: DieRules, table: FaceCollector) -> list[Landed]:
    """One die and those that it explodes into, each of which is rerolled like the first."""
    chain = [_land(rules, table)]
    while rules.explodes(chain[-1].value):
        chain.append(_land(rules, table))
    if not rules.compounds:
        return chain
    throws = [die.value for die in chain]
    return [Landed(sum(throws), throws, table.since(chain[0].places.start))]


def _land(rules: DieRules, table: FaceCollector) -> Landed:
    value, places = _throw(rules.die, table)
    first = places
    while rules.rerolls(value) and (rules.reroll_repeats or places == first):
        table.drop(places)
        table.call_for_another()
        value, places = _throw(rules.die, table)
    if rules.explodes(value):
        table.explode(places)
        table.call_for_another()
    return Landed(value, [value], table.since(first.start))


def _throw(die: Die, table: FaceCollector) -> tuple[int, range]:
    start = len(table.faces)
    value = 10 * table.throw(_D6) + table.throw(_D6) if die == D66 else table.throw(die)
    return value, table.since(start)


def tally(rules: DieRules, kept: list[Landed]) -> Subtotal:
    """Adds up or counts the dice."""
    total = sum(rules.score(die.value) for die in kept)
    each = [written(rules, die) for die in kept]
    if rules.success:
        return Subtotal(total, f"[{', '.join(each)}]")
    arithmetic = " + ".join(each).replace("+ −", "− ") or "0"
    if sum(len(die.throws) for die in kept) > 1:
        return Subtotal(total, arithmetic, SUM)
    return Subtotal(total, arithmetic, SIGN if arithmetic.startswith("−") else ATOM)


def written(rules: DieRules, die: Landed) -> str:
    text = " + ".join(number(value) + "!" * rules.explodes(value) for value in die.throws)
    if (clamped := rules.clamp(die.value)) != die.value:
        text = f"[{text}]" if len(die.throws) > 1 else text
        text += f"→{number(clamped)}"
    return text + _COUNT_MARKS[rules.score(die.value)] if rules.success else text
