"""Choosing among whole rolls: {1d8,1d6}kh in Roll20 and Foundry, (1d8,1d6)kh1 in Avrae."""

import re

from sheetapp.dice.expression import Dice, Extreme, sum_of, total_too_large
from sheetapp.dice.limits import MAX_TOTAL
from sheetapp.dice.notation.conditions import COMPARISON
from sheetapp.dice.notation.keep_and_drop import take_keep
from sheetapp.dice.notation.scanner import Scanner, Token, no_fractions, refusal
from sheetapp.dice.pools import Pool
from sheetapp.i18n import tr


def read_group(scanner: Scanner, opening: Token, members: list[Dice]) -> Dice:
    """Reads any keep after a bracketed group. The scanner is just past the closing bracket."""
    group, start = scanner.since(opening.start), scanner.next_start
    first, *others = members
    # In "(1d6)d6", the second "d" means a die and not "drop".
    keep = take_keep(scanner, len(members)) if others or scanner.peek("k[hl0-9]|d[hl]") else None
    if scanner.peek(COMPARISON) and (opening.text == "{" or others) and not (keep and others):
        raise refusal(scanner.upcoming(), tr("A group’s successes cannot be counted."))
    if keep is None and not others:
        return first
    if not others:
        inside = scanner.written(group)[len(opening.text) : -len(opening.text)].strip()
        bare = [scanner.fix(group, inside, tr("Remove the bracket"))]
        text = tr("Dice are kept or dropped within one pool, as in 4d6kh3.")
        raise refusal(scanner.since(start), text, *(bare if isinstance(first, Pool) else ()))
    if keep is None and opening.text != "{":
        if re.search(r"[0-9],[0-9]+\b", group.text):  # a decimal comma, as in 1d6*(1,5)
            raise refusal(group, no_fractions())
        raise refusal(group, tr("Say which of these to keep, as in (1d8,1d6)kh."))
    if keep is None or keep.number >= len(members):
        total = sum_of(members)
        if total.span.magnitude > MAX_TOTAL:
            raise refusal(group, total_too_large())
        return total
    if keep.number != 1:
        text = tr("Of a group, only the highest or the lowest roll can be kept.")
        raise refusal(scanner.since(start), text)
    return Extreme("max" if keep.highest else "min", tuple(members))
