"""Refusing modifiers that mean one thing in one roller, and another in the next."""

import re

from sheetapp.dice.faces import Die
from sheetapp.dice.notation.conditions import COMPARISON
from sheetapp.dice.notation.errors import NotationError
from sheetapp.dice.notation.keep_and_drop import NAME_END
from sheetapp.dice.notation.scanner import Scanner, Token, refusal
from sheetapp.i18n import tr

_CRITICAL = rf"c[sf](?:(?:{COMPARISON})?[0-9]+|(?![a-z]))"
_X = r"x(?:[0-9]+|(?!\s*[0-9({\[dw]|\s*[tkкд][0-9]|\s*(?:min|max|floor)\s*\())"
_UNSUPPORTED = r"(?:(?<=!)p|xo|even|odd)(?![a-z])|(?:ra|ms|sf|mt|b)(?=[0-9<>=])"


def refuse_ambiguous_modifier(scanner: Scanner, count: int, die: Die) -> None:
    """Raises NotationError if an ambiguous or unsupported modifier comes next."""
    if name := scanner.peek(_UNSUPPORTED):
        text = tr("“{text}” is a modifier that Sheetapp cannot roll.", text=scanner.written(name))
        raise refusal(name, text)
    if name := scanner.take(f"r{NAME_END}"):
        raise _reroll(scanner, name)
    if name := scanner.take(rf"e(?:[0-9]+|(?={COMPARISON})|\b(?!\s*[^\W\d]))"):
        text = tr("“e” explodes repeatedly in Avrae, but once in Dice Maiden. ! keeps going.")
        raise refusal(
            name, text, scanner.fix(name, _explosion(scanner, name, die), tr("Explode the dice"))
        )
    if scanner.peek(_CRITICAL):
        raise _critical(scanner, count, die)
    # An x on the dice multiplies only where Foundry's explosion would make no sense.
    if (x := scanner.peek(_X, touching=True)) and int(x.text[1:] or die.faces[-1]) <= die.faces[-1]:
        raise refusal(
            x,
            tr("“x” explodes dice in Foundry, but multiplies in books. Write ! or *."),
            scanner.fix(x, _explosion(scanner, x, die), tr("Explode the dice")),
            scanner.fix(x, f"*{x.text[1:]}", tr("Multiply the total")),
        )


def _reroll(scanner: Scanner, name: Token) -> NotationError:
    fixes = [
        scanner.fix(name, "ro", tr("Reroll once")),
        scanner.fix(name, "rr", tr("Reroll until it no longer matches")),
    ]
    # Dice Maiden, whose modifiers stand apart, means "or less".
    if scanner.text[name.start - 1].isspace() and scanner.peek("[2-9]|1[0-9]", touching=True):
        fixes.append(scanner.fix(name, "ro<=", tr("Reroll that or less, once")))
    text = tr("“r” rerolls once in Foundry, but repeatedly in Roll20. Write ro or rr.")
    return refusal(name, text, *fixes)


def _explosion(scanner: Scanner, name: Token, die: Die) -> str:
    """The "!" spelling. It omits the top face, unless "!" would then take the next condition."""
    face, rest = name.text[1:], scanner.text[name.end :].lstrip()
    return "!" if face == str(die.faces[-1]) and not re.match(COMPARISON, rest) else f"!{face}"


def _critical(scanner: Scanner, count: int, die: Die) -> NotationError:
    start, marks = scanner.next_start, []
    while mark := scanner.take(_CRITICAL):
        marks.append(mark.text)
    place, condition = scanner.since(start), marks[0][2:]
    number = condition.lstrip("<>=≥≤")
    comparison = condition.removesuffix(number) or "="
    fixes = []
    inclusive = comparison not in ("<", ">", "=")
    # Roll20 has no df, x or >=, and hardly anybody counts one die unless to roll under a skill.
    if not (scanner.peek("df|x", touching=True) or (inclusive and count > 1)):
        fixes.append(scanner.fix(place, "", tr("Roll it without the mark")))
    if len(marks) == 1 and (count > 1 or inclusive):
        face = int(number or die.faces[-1 if marks[0] == "cs" else 0])
        strict = {">": f">={face + 1}", "<": f"<={face - 1}"}
        counted = strict.get(comparison, f"{comparison}{face}")
        if scanner.text[:start].rstrip().endswith("!"):  # which would take the condition
            counted = f"{die.faces[-1]}{counted}"
            place = Token("", len(scanner.text[:start].rstrip()), place.end)
        fixes.append(scanner.fix(place, counted, tr("Count the dice that match")))
    text = tr("“{name}” marks criticals in Roll20, but counts dice in Foundry.", name=marks[0][:2])
    return refusal(scanner.since(start), text, *fixes)
