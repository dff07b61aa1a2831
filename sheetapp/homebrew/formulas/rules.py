"""Turning a formula into a Rule before the throw, by evaluating all that needs no dice."""

from sheetapp.dice.bands import Bands
from sheetapp.homebrew.formulas.faces import count_within, faces_rule
from sheetapp.homebrew.formulas.names import Context, Name
from sheetapp.homebrew.formulas.tree import (
    FUNCTIONS,
    OPERATIONS,
    Chosen,
    DiceInBands,
    FunctionCall,
    InBands,
    Lookup,
    Number,
    OfDice,
    OperatorChain,
    OverRows,
    Part,
    SameName,
    Word,
    key_value,
    value_of,
)
from sheetapp.model.actions.judging import Rule, Unknown, applied, is_symbolic


def rule_of(part: Part, context: Context) -> Rule:
    """Context values that depend on the dice must be rules. Returns a constant if it can."""
    # The commonest parts are tested first, and without `match`, which takes three times as long.
    if type(part) is Number:
        return part.value
    if type(part) is Name:
        return fetched if is_symbolic(fetched := part.fetch(context)) else value_of(part, context)
    if type(part) is OperatorChain:
        rule = rule_of(part.first, context)
        for sign, operand in part.steps:
            rule = _operation(sign, rule, rule_of(operand, context))
        return rule
    match part:
        case Chosen(Name(_, fetch)) if is_symbolic(fetched := fetch(context)):
            return fetched
        case SameName(one, other) if any(is_symbolic(e.fetch(context)) for e in (one, other)):
            return Unknown.UNKNOWABLE
        case InBands(inner, bands):
            return applied(Bands.include, bands, rule_of(inner, context))
        case DiceInBands(group, with_dropped, bands):
            return count_within(bands, group, with_dropped)
        case FunctionCall("if", (test, *branches)):
            if not is_symbolic(known := rule_of(test, context)):
                return rule_of(branches[not known], context)
            return applied(FUNCTIONS["if"], known, *(rule_of(each, context) for each in branches))
        case FunctionCall(function, arguments):
            return applied(FUNCTIONS[function], *(rule_of(each, context) for each in arguments))
        case OverRows(rows, amount, condition):
            total: Rule = 0
            counted = FunctionCall("if", (condition, amount, Number(0)), ())
            for row in context.sheet[rows.key]:
                total = _operation("+", total, rule_of(counted, context._replace(row=row)))
            return total
        case Lookup(query, keys):
            return applied(query.number, *(_key_rule(key, context) for key in keys))
        case OfDice(function, group, argument):
            return faces_rule(function, group, rule_of(argument, context))
    return value_of(part, context)


def _key_rule(key: Part | Word, context: Context) -> Rule:
    match key:
        case Word(Name(_, fetch)) if is_symbolic(fetch(context)):
            return Unknown.UNKNOWABLE
        case Word(Lookup(query, keys)):
            return applied(query.word, *(_key_rule(each, context) for each in keys))
        case Word():
            return key_value(key, context)
    return rule_of(key, context)


def _operation(sign: str, left: Rule, right: Rule) -> Rule:
    """Simplifies when one side decides the result, so the other's dice need not be tallied."""
    if sign in ("and", "*", "or", "+") and is_symbolic(left) != is_symbolic(right):
        known, other = (right, left) if is_symbolic(left) else (left, right)
        if (sign in ("and", "*") and not known) or (sign == "or" and known):
            return int(bool(known))
        if sign == "+" and not known:
            return other
    return applied(OPERATIONS[sign], left, right)
