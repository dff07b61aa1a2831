"""A roll such as "2d6 + might", taken apart for the inspector and put together again."""

import re
from typing import NamedTuple

from msgspec import Struct

NAME = r"[a-z][a-z0-9_.]*"
DRAWN = "drawn"
_LOOKED_UP = rf"(?:\({NAME}\))?"
_DICE = re.compile(
    rf"(?:(?P<count>\d+|\{{{NAME}\}})?d(?P<die>\d+|F|\{{{NAME}\}})(?P<rules>(?:[a-z!<>=]+\d*)*)"
    rf"|{DRAWN})(?P<terms>(?:\s*[+-]\s*(?:\d+|(?!d\d){NAME}{_LOOKED_UP}))*)"
)


class Term(NamedTuple):
    sign: str
    value: str
    """A whole number, a name, or a name that is looked up in a table: "bonus(might)"."""

    @property
    def is_the_stat(self) -> bool:
        return self.sign == "+" and (self.value == "this" or self.value.endswith("(this)"))


class DiceText(Struct, frozen=True):
    count: str = "1"
    """A whole number or a name."""
    die: str = "6"
    """A number of sides, "F" or a name. It is empty for what is drawn from a bag."""
    rules: str = ""
    """The notation after the die, such as "kh2" or "!"."""
    terms: tuple[Term, ...] = ()

    def __str__(self) -> str:
        count = "" if self.count == "1" else _blank(self.count)
        dice = f"{count}d{_blank(self.die)}{self.rules}" if self.die else DRAWN
        return dice + "".join(f" {sign} {value}" for sign, value in self.terms)

    @property
    def size(self) -> tuple[int, int]:
        """The number of dice and of their sides, with a guess for one that is on the sheet."""
        count = int(self.count) if self.count.isdecimal() else 2
        return max(1, count), int(self.die) if self.die.isdecimal() else 6


def _blank(value: str) -> str:
    return value if value.isdecimal() or value == "F" else f"{{{value}}}"


def read_dice(raw: object) -> DiceText | None:
    """None if the roll is more than one kind of dice with numbers and names added."""
    if not (found := _DICE.fullmatch(str(raw).strip())):
        return None
    terms = tuple(Term(*each) for each in re.findall(r"([+-])\s*([\w.()]+)", found["terms"]))
    count, die = ((found[part] or "").strip("{}") for part in ("count", "die"))
    return DiceText(count or "1", die, found["rules"] or "", terms)
