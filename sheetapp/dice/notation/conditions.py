"""Reading conditions such as >=8."""

from sheetapp.dice.notation.errors import Fix
from sheetapp.dice.notation.scanner import Scanner, Token, refusal
from sheetapp.dice.rules import Condition
from sheetapp.i18n import tr

COMPARISON = r"[<>]=?|[=≥≤]"
_SPELLINGS = {"≥": ">=", "≤": "<="}


def read_number(scanner: Scanner, after: Token) -> int:
    """A number that must follow. Fate dice have a use for negative ones."""
    if digits := scanner.take(r"-?[0-9]+"):
        return scanner.value_of(digits)
    raise refusal(after, tr("A number must follow “{text}”.", text=scanner.written(after)))


def read_condition(scanner: Scanner, after: Token) -> Condition:
    """A comparison and a number, or a number alone for "equal to"."""
    comparison = scanner.take(COMPARISON)
    if comparison is None:
        return Condition("=", read_number(scanner, after))
    number = read_number(scanner, comparison)
    if comparison.text not in ("<", ">"):
        return Condition(_SPELLINGS.get(comparison.text, comparison.text), number)

    place = scanner.since(comparison.start)
    inclusive, beyond = f"{comparison.text}=", number + 1 if comparison.text == ">" else number - 1
    readings = Condition(inclusive, number), Condition(inclusive, beyond)
    raise refusal(
        place,
        tr(
            "“{text}” includes {number} in Roll20, but not elsewhere. Write {inclusive} instead.",
            text=scanner.written(place),
            number=number,
            inclusive=inclusive,
        ),
        *(scanner.fix(place, each.notation, each.in_words) for each in readings),
    )


def as_target(scanner: Scanner, place: Token, condition: Condition) -> list[Fix]:
    """Offer a condition as the target, if it closes the roll and asks for "at least"."""
    if condition.comparison != ">=" or not scanner.at_end:
        return []
    meaning = tr("Aim for a total of {target} or more", target=condition.number)
    return [Fix(scanner.without(place), meaning, condition.number)]
