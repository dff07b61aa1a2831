"""Explaining text that the grammar has no place for. A wild guess is never offered."""

import re
from collections.abc import Sequence

from sheetapp.dice.notation.conditions import COMPARISON, as_target, read_condition
from sheetapp.dice.notation.errors import Fix, NotationError
from sheetapp.dice.notation.lookalikes import DIE_LETTER
from sheetapp.dice.notation.scanner import Scanner, Token, no_fractions, refusal
from sheetapp.dice.pools import Pool
from sheetapp.i18n import tr

_ADVANTAGE = r"(?:with\s+)?(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)\b"
_OPERAND = r"[0-9({]|\[\[|[dwкд][0-9%f]|(?:min|max|floor)\s*\("
_COMPUTED_DICE = rf"(?<=[)\]}}]){DIE_LETTER}[0-9%f(]|(?<=[)\]}}])\s+[dw][0-9%f(]"
_STAT_BLOCK = re.compile(r"\s*(([0-9]+)\s*\((([0-9]+)d([0-9]+)\s*(?:([-+])\s*([0-9]+))?)\))")
_NOTE = r"[^\W\d](?:[^-+*/\d]|(?<=\w)-)*$"
# Text with these words describes the roll, so it is never suggested as a comment.
_RULE_WORDS = re.compile(
    r"\b(?:drop|keep|re-?roll|explod|highest|lowest|best|worst|(?:dis)?advantage|doubl|hal[fv])"
    r"|\b(?:adv|dis|plus|minus|times|twice|thrice|divided|min|max)\b"
)


def instead_of_operand(scanner: Scanner) -> NotationError:
    if scanner.at_end or scanner.peek(r"[*/),}\]]"):
        return refusal(scanner.upcoming(), tr("A number or some dice are missing here."))
    if label := scanner.peek(r"\[[^\]]*\]"):
        return refusal(label, tr("A label has no value. Put a number or some dice before it."))
    if scanner.peek(r"(?:ceil|round)\s*\("):
        return refusal(scanner.upcoming(), tr("Division always rounds down."))
    if variable := scanner.peek(r"[@?]\{[^}]*\}?|@[\w.]+"):
        return refusal(variable, tr("Write the number itself in place of this."))
    return _unknown(scanner)


def after_operand(scanner: Scanner, pools: Sequence[tuple[Token, Pool]]) -> NotationError:
    """`pools` are those read so far, each with its place."""
    stray = scanner.upcoming()
    if comparison := scanner.peek(COMPARISON):
        condition = read_condition(scanner, comparison)
        place = scanner.since(comparison.start)
        text = tr("A condition counts dice, so it must follow them. For the total, set a target.")
        return refusal(place, text, *as_target(scanner, place, condition))
    if words := scanner.peek(_ADVANTAGE):
        text = tr("Write advantage as 2d20kh, and disadvantage as 2d20kl.")
        return refusal(words, text, *_advantage(scanner, words, pools))
    if scanner.peek(_COMPUTED_DICE, touching=True):
        return refusal(stray, tr("The number of dice must be a plain number, as in 3d6."))
    if scanner.peek(_OPERAND):
        text = tr("A sign such as + is missing before this.")
        return refusal(stray, text, *_joinings(scanner, stray, pools))
    if stray.text == "#":
        return refusal(stray, tr("A repeat is a plain number at the very start, as in 3#1d20."))
    if closing := scanner.peek(r"[)}]|\]\]"):
        # Removing the bracket is only safe to suggest at the end of the roll.
        last = not scanner.text[closing.end :].strip(" )}]")
        removed = [scanner.fix(closing, "", tr("Remove the bracket"))] if last else []
        return refusal(closing, tr("This bracket was never opened."), *removed)
    if scanner.peek(rf"[,;]\s*[0-9]*{DIE_LETTER}[0-9%f]|;"):
        return refusal(stray, tr("Make one roll at a time, or repeat one, as in 3#1d20."))
    if scanner.peek(r"(?<=[0-9])[.,][0-9]"):
        return refusal(stray, no_fractions())
    return _unknown(scanner, *_as_comment(scanner, stray))


def _unknown(scanner: Scanner, *fixes: Fix) -> NotationError:
    stray = scanner.upcoming()
    if label := scanner.peek(r"\[.*?(?=\s*(?:[-+*/]\s*d?[0-9(]|$))"):
        closed = scanner.fix(label, f"{scanner.written(label)}]", tr("Close the label"))
        return refusal(stray, tr("This label is never closed."), closed)
    return refusal(stray, tr("“{text}” has no meaning here.", text=scanner.written(stray)), *fixes)


def _joinings(scanner: Scanner, stray: Token, pools: Sequence[tuple[Token, Pool]]) -> list[Fix]:
    """Suggested fixes for two values with no operator between them."""
    if not pools and (block := _STAT_BLOCK.match(scanner.text)):
        average, _, count, sides, sign, bonus = block.groups("0")[1:]
        if int(average) == int(count) * (int(sides) + 1) // 2 + int(sign + bonus):
            dice = scanner.original[slice(*block.span(3))]
            return [scanner.fix(Token("", *block.span(1)), dice, tr("Roll it, not its average"))]
    gap = Token("", scanner.position, stray.start)
    labels = scanner.written(gap).rstrip()
    before = scanner.text[scanner.position - 1]
    if gap.start == gap.end:
        multiplied = before == ")" or (stray.text == "(" and not pools)
        return [scanner.fix(gap, "*", tr("Multiply the total"))] if multiplied else []
    # No fix for "2d6 (7)", "1 000", "1d20 3 times", or a leading number, which may be a repeat.
    if not pools or scanner.peek(rf"[0(]|[0-9]++\s*(?!{DIE_LETTER}[0-9%f])[^\W\d]"):
        return []
    fixes = [scanner.fix(gap, f"{labels}+", tr("Add it"))]
    place, pool = pools[-1]
    dropped = scanner.peek(r"d[0-9]+")
    if dropped and place.end == gap.start and int(dropped.text[1:]) < pool.count:
        fixes.append(scanner.fix(gap, labels, tr("Drop that many of the lowest")))
    return fixes


def _as_comment(scanner: Scanner, stray: Token) -> list[Fix]:
    """Words that stand apart are likely a note, unless more of the roll comes after them."""
    meaning = tr("Keep it as a comment")
    # Dice Maiden starts a comment with "!", which after dice was just read as an explosion.
    mark = re.compile(r"(?<=\s)!(?=\s*[^\W\d])").search(scanner.text, scanner.position - 1)
    if mark and mark.start() <= stray.start:
        return [scanner.fix(Token("!", *mark.span()), "#", meaning)]
    note = scanner.peek(_NOTE)
    if note is None or stray.start == scanner.position or _RULE_WORDS.search(note.text):
        return []
    return [scanner.fix(stray, f"# {scanner.written(stray)}", meaning)]


def _advantage(scanner: Scanner, words: Token, pools: Sequence[tuple[Token, Pool]]) -> list[Fix]:
    # In "1d20+1d4 adv" it is the d20 that is thrown twice.
    meant = [(place, pool) for place, pool in pools if pool.rules.die.sides == 20] or pools
    if [pool.count for _, pool in meant] != [1]:
        return []
    place, _ = meant[0]
    if "dis" in words.text:
        keep, meaning = "kl", tr("Throw two and keep the lower")
    else:
        keep, meaning = "kh", tr("Throw two and keep the higher")
    original = scanner.original
    doubled = "2" + original[place.end - len(place.text.lstrip("01 ")) : place.end] + keep
    rest = original[place.end : words.start].rstrip() + original[words.end :]
    return [Fix(original[: place.start] + doubled + rest, meaning)]
