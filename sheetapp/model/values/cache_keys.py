"""Caching by what is immutable, but has no hash."""

from typing import Generic, TypeVar

_T = TypeVar("_T")


class Unchanged(Generic[_T]):
    """A cache's key for `whole`, which holds for as long as these `parts` of it are the same."""

    def __init__(self, whole: _T, *parts: object) -> None:
        self.whole, self._ids = whole, tuple(map(id, parts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unchanged) and self._ids == other._ids

    def __hash__(self) -> int:
        return hash(self._ids)
