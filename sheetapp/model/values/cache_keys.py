"""A cache key for immutable values that cannot be hashed."""

from typing import Generic, TypeVar

_T = TypeVar("_T")


class IdentityKey(Generic[_T]):
    """Passes `whole` to a cached function. Keys are equal if their `parts` are the same objects."""

    def __init__(self, whole: _T, *parts: object) -> None:
        self.whole, self._ids = whole, tuple(map(id, parts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IdentityKey) and self._ids == other._ids

    def __hash__(self) -> int:
        return hash(self._ids)
