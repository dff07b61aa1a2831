"""How a long reading or check tells how far it has come. Its caller gives the step a name."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")
_REPORTS = 50

Count: TypeAlias = Callable[[int, int], object]
"""Takes how much is done, and of how much. It may raise an exception to cancel the work."""


def uncounted(done: int, total: int) -> None:
    """The Count of work that nobody watches."""


def counted(items: Collection[_T], count: Count) -> Iterator[_T]:
    """Reports only now and then, because a report can cost more than an item."""
    stride = len(items) // _REPORTS + 1
    for done, item in enumerate(items):
        if done % stride == 0:
            count(done, len(items))
        yield item


def stages(count: Count, number: int) -> list[Count]:
    """Divides the work into equal stages, so that one bar runs through all of them."""

    def stage(place: int) -> Count:
        return lambda done, total: count(100 * place + 100 * done // total, 100 * number)

    return [*map(stage, range(number))]
