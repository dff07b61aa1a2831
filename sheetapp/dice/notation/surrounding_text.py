"""Separates the roll from the text around it: a chat command, a repeat, labels and comments."""

import re

from sheetapp.dice.notation.lookalikes import DIE_LETTER

# These patterns are slow to compile, so `re` compiles each when a roll first needs it.
_COMMAND = r"\s*[/!](?:(?:gm|blind|self|public)?roll|(?:gm|[gbsp])?r)(?![a-z])"
_DIE = rf"{DIE_LETTER}(?:[0-9%]|f\b)"
_DICE_AHEAD = rf"(?:[-+*/0-9\s,({{\[]|min|max|floor|\[[^\[\]]*\])*{_DIE}"
_REPEATS = (
    r"([0-9]+)#(?=[-+0-9({]|(?:min|max|floor)\(|\s*$)",
    rf"([0-9]+)\s*#(?={_DICE_AHEAD})",  # with no dice after it, "#" starts a comment
    rf"([0-9]+)\s+(?=[1-9][0-9]*{_DIE})",  # Dice Maiden
    r"(?:x|rep|repeat|!rr\s+|!multiroll\s+)([0-9]+)(?:\s|$)",  # BCDice and Avrae
)
_START = rf"(?:{_COMMAND})?(?:\s*(?:{'|'.join(_REPEATS)}))?"
_ASIDE = rf"\[\[(?:{_COMMAND})?|\]\](?:\{{[^}}]*\}})?|\[[^\]]*\]|#"
_FORMULA = rf"\[\s*(?:{_DICE_AHEAD}.*|[0-9]+\s*)\]"
_REPEATED_DICE = rf"(?<=\S)#[0-9]*{_DIE}"


def split(text: str) -> tuple[str, tuple[int, int] | None, int]:
    """Returns the roll, the span of a repeat's number, and where the comment starts.

    The roll is the text with all else blanked out, so that positions stay the same. Anything that
    might be part of it is left in, for the parser to read or refuse.
    """
    start = re.match(_START, text)
    assert start is not None
    times = start.span(start.lastindex) if start.lastindex else None
    roll = " " * start.end()
    comment_start, inline = len(text), 0
    while aside := re.compile(_ASIDE).search(text, len(roll)):
        roll += text[len(roll) : aside.start()]
        end, kept = aside.end(), ""
        if aside[0].startswith(("[[", "]]")):
            kept = aside[0][:2]
            inline += 1 if kept == "[[" else -1
        elif aside[0] != "#":
            kept = _unless_label(aside[0], roll.rstrip()[-1:], text[end:].lstrip()[:1])
        else:
            kept = "#" if re.compile(_REPEATED_DICE).match(text, aside.start()) else ""
            if inline <= 0 or (end := text.find("]]", end)) < 0:
                comment_start, end = aside.start(), len(text)
        roll += kept.ljust(end - aside.start())
    return roll + text[len(roll) :], times, comment_start


def _unless_label(bracketed: str, before: str, after: str) -> str:
    """Returns "" for a label. Brackets in place of a value, as in 1d20+[1d4]+2, are kept."""
    # An empty `before` or `after`, at an end of the text, is in every string.
    if before in "+-*/(,{[" and after in "+-*/),}]#" and re.fullmatch(_FORMULA, bracketed):
        return f"({bracketed[1:-1]})"
    return bracketed if before + after in ("++", "+-", "-+", "--", "*+", "/+") else ""
