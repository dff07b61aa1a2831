"""A roll in words, so that a player can see that it was understood as meant."""

from collections.abc import Iterator

from sheetapp.dice.expression import Chain, Constant, Dice, Extreme, Negated, OpenEnded, Repeated
from sheetapp.dice.pools import Pool
from sheetapp.dice.rules import D66, DieRules
from sheetapp.i18n import Text, joined, number, tr, trn


def describe(dice: Dice | Repeated) -> Text:
    if isinstance(dice, Repeated):
        if dice.times == 1:
            return describe(dice.dice)
        each = _phrase(dice.dice)
        return trn("{n} roll of {dice}", "{n} rolls, each {dice}", dice.times, dice=each)
    if isinstance(dice, Pool) and not (dice.keep or dice.rules.success):
        die = dice.rules.die.name
        return _with_notes(trn("One {die}", "The sum of {n}{die}", dice.count, die=die), dice.rules)
    return _phrase(dice, opens=True)


def _phrase(dice: Dice, opens: bool = False) -> Text:
    """A phrase that `opens` the reading is a separate message: not all languages capitalise."""
    match dice:
        case Constant(value):
            return number(value)
        case Negated(Constant(value)):
            return number(-value)
        case Negated(operand):
            if opens:
                return tr("Minus {value}", value=_operand(operand))
            return tr("minus {value}", value=_operand(operand))
        case Chain(first, steps):
            return joined(", ", [_phrase(first, opens), *(_step(*step) for step in steps)])
        case Extreme(function, operands):
            return _extreme(function, joined("; ", map(_phrase, operands)), opens)
        case OpenEnded(base, extra):
            addition = tr("plus {value} on the highest total", value=_operand(extra))
            return joined(", ", [_phrase(base, opens), addition])
        case Pool():
            return _with_notes(_pool(dice, opens), dice.rules)
    raise TypeError(f"no words for {dice!r}")


def _operand(dice: Dice) -> Text:
    """Steps are read from left to right, so a later operand's own steps need brackets."""
    if isinstance(dice, Chain | OpenEnded):
        return tr("({value})", value=_phrase(dice))
    return _phrase(dice)


def _step(operator: str, operand: Dice) -> Text:
    value = _operand(operand)
    match operator:
        case "+":
            return tr("plus {value}", value=value)
        case "-":
            return tr("minus {value}", value=value)
        case "*":
            return tr("times {value}", value=value)
    return tr("divided by {value} and rounded down", value=value)


def _extreme(function: str, values: Text, opens: bool) -> Text:
    if function == "min":
        if opens:
            return tr("The least of ({values})", values=values)
        return tr("the least of ({values})", values=values)
    if opens:
        return tr("The greatest of ({values})", values=values)
    return tr("the greatest of ({values})", values=values)


def _pool(pool: Pool, opens: bool) -> Text:
    if pool.rules.success is None:
        return _kept(pool, opens)
    dice, faces = _kept(pool, opens=False), pool.rules.success.in_words
    if opens:
        return tr("How many of {dice} show {faces}", dice=dice, faces=faces)
    return tr("how many of {dice} show {faces}", dice=dice, faces=faces)


def _kept(pool: Pool, opens: bool) -> Text:
    dice = pool.name
    if pool.keep is None:
        return dice
    n = pool.keep.number
    if pool.keep.highest:
        if opens:
            return trn("The highest of {dice}", "The highest {n} of {dice}", n, dice=dice)
        return trn("the highest of {dice}", "the highest {n} of {dice}", n, dice=dice)
    if opens:
        return trn("The lowest of {dice}", "The lowest {n} of {dice}", n, dice=dice)
    return trn("the lowest of {dice}", "the lowest {n} of {dice}", n, dice=dice)


def _with_notes(dice: Text, rules: DieRules) -> Text:
    notes = list(_notes(rules))
    return tr("{dice} ({notes})", dice=dice, notes=joined("; ", notes)) if notes else dice


def _notes(rules: DieRules) -> Iterator[Text]:
    """In the order in which the modifiers apply."""
    if rules.die.fate:
        yield tr("each die shows −1, 0 or +1")
    if rules.die == D66:
        yield tr("two d6 are read as tens and units")
    if rules.reroll and rules.reroll_repeats:
        yield tr("a die is rerolled as long as it shows {faces}", faces=rules.reroll.in_words)
    elif rules.reroll:
        yield tr("a die that shows {faces} is rerolled once", faces=rules.reroll.in_words)
    if rules.explode:
        yield tr("every {faces} adds another die", faces=rules.explode.in_words)
    if rules.compounds:
        yield tr("a chain counts as one die")
    if rules.minimum is not None:
        yield tr("each die counts as at least {number}", number=rules.minimum)
    if rules.maximum is not None:
        yield tr("each die counts as at most {number}", number=rules.maximum)
    if rules.failure:
        yield tr("every {faces} takes one off", faces=rules.failure.in_words)
