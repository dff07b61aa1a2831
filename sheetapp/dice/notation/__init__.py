"""Dice notation as players type it. A spelling with two common meanings is refused, with fixes."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from sheetapp.dice.expression import Dice, Repeated
from sheetapp.dice.notation.editing import add_die
from sheetapp.dice.notation.errors import Fix, NotationError, RepeatRefused
from sheetapp.dice.notation.grammar import Filling, Parser
from sheetapp.i18n import joined

# Each further mistake can double the number of fixes.
_MISTAKES_FIXED_AT_ONCE = 3


@lru_cache(maxsize=256)
def parse(text: str) -> Dice:
    """One roll, as a game needs it. Raises NotationError, every one of whose fixes parses."""
    return _parsed(text, typed=False).dice


@lru_cache(maxsize=256)
def parse_repeated(text: str) -> Repeated:
    """Like `parse`, for what a player types, which may be a repeat such as 3#1d20."""
    return _parsed(text, typed=True)


def parse_filled(text: str, filling: Filling) -> Dice:
    """A game's roll, with blanks and names in it."""
    return _parsed(text, False, filling).dice


def _parsed(text: str, typed: bool, filling: Filling | None = None) -> Repeated:
    def read(notation: str) -> Repeated:
        return Parser(notation, typed, filling).parse()

    try:
        return read(text)
    except NotationError as error:
        error.fixes = tuple(_completed(error.fixes, read, _MISTAKES_FIXED_AT_ONCE))
        raise


def _completed(fixes: Iterable[Fix], read: Callable[[str], object], mistakes: int) -> Iterator[Fix]:
    """A fix may only uncover the next mistake, as in 2d6r<3. Then that is fixed too."""
    for fix in fixes:
        try:
            read(fix.notation)
        except NotationError as error:
            for further in _completed(error.fixes if mistakes > 1 else (), read, mistakes - 1):
                meaning = joined(" · ", dict.fromkeys([fix.meaning, further.meaning]))
                target = further.target if fix.target is None else fix.target
                yield Fix(further.notation, meaning, target)
        else:
            yield fix
