"""Reading which dice to keep or drop, in each of its spellings."""

from sheetapp.dice.notation.scanner import Scanner, Token, refusal
from sheetapp.dice.pools import Keep
from sheetapp.i18n import tr

# Another modifier may follow at once, but no other letter: "fire" does not start with one.
NAME_END = r"(?=[^a-z]|$|[xkdrf]|min|max|(?:c[sf]|mi|ma|p[hl]|i?e|ir|t)[0-9<>=])"
# After a space, "d8" is a die that lacks its plus sign. Nobody adds a d1.
_ANOTHER_DIE = r"\s+d(?![hl]|1(?![0-9]))"
_LETTERS = rf"(?:k[hl]?|d[hl]|d(?!f)){NAME_END}|p[hl](?=[0-9])"
_WORDS = r"(?:keep|drop)\s+(?:the\s+)?(?:high|low)est\b"
_SUBTRACTED = r"-\s*[hl](?![^\W\d])"


def take_keep(scanner: Scanner, count: int) -> Keep | None:
    if name := scanner.take(_WORDS):
        keeps, high = name.text.startswith("k"), "high" in name.text
        digits = scanner.take(r"[0-9]+\b")
    elif count > 1 and (name := scanner.take(_SUBTRACTED)):
        keeps, high = False, name.text.endswith("h")
        digits = scanner.take("[0-9]+", touching=True)
    elif not scanner.peek(_ANOTHER_DIE, touching=True) and (name := scanner.take(_LETTERS)):
        keeps, high = name.text.startswith("k"), name.text.endswith(("h", "k"))
        if (digits := scanner.take("[0-9]+", touching=True)) is None:
            _check_none_was_meant(scanner, name, count)
    else:
        return None
    number = max(0, scanner.value_of(digits)) if digits else 1
    return Keep(number, high) if keeps else Keep(max(0, count - number), not high)


def _check_none_was_meant(scanner: Scanner, name: Token, count: int) -> None:
    if len(name.text) == 1 and scanner.peek("[<>](?!=)", touching=True):
        raise refusal(name, tr("Dice are kept or dropped by number, as in 4d6kh3, not by face."))
    digits = scanner.peek(r"[0-9]+\b")
    if digits and int(digits.text) < count:
        gap = Token("", name.end, digits.start)
        joined = scanner.fix(gap, "", tr("Remove the space"))
        raise refusal(digits, tr("No space may come before this number."), joined)
