"""Names: comparing them, putting a key into words, and finding one that is not yet taken."""

from collections.abc import Iterable, Iterator
from itertools import count

from sheetapp.model.values.fields import MAX_LINE_LENGTH


def folded_name(name: str) -> str:
    return name.strip().casefold()


def same_name(one: str, other: str) -> bool:
    return folded_name(one) == folded_name(other)


def key_as_label(key: str) -> str:
    """Such as "Short sword", from `short_sword`."""
    return key.replace("_", " ").capitalize()


def with_number(name: str, number: int, ending: str = " {}") -> str:
    """Appends the number, shortening the name if needed so that it can still be saved."""
    ending = ending.format(number)
    return name[: MAX_LINE_LENGTH - len(ending)] + ending


def numbered_names(name: str, ending: str = " {}") -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on."""
    yield name[:MAX_LINE_LENGTH]
    yield from (with_number(name, number, ending) for number in count(2))


def free_name(name: str, taken: Iterable[str]) -> str:
    """Such as "Goblin (2)". It has brackets because the party table numbers foes "Goblin 2"."""
    folded = set(map(folded_name, taken))
    return next(each for each in numbered_names(name, " ({})") if folded_name(each) not in folded)
