"""Row: a list entry whose id stays the same for as long as its character is open."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from sheetapp.model.values.fields import Values
from sheetapp.model.values.row_matching import matched

# Loaded rows use their index as id, so new ids start above any index that a file can hold.
_NEW_IDS = count(2**24)


class Row(dict[str, Any]):
    """The id is an attribute, not a key, so it is not saved or compared and hides no column."""

    __slots__ = ("id",)

    def __init__(self, row_id: int, values: Values) -> None:
        super().__init__(values)
        self.id = row_id


def new_row(values: Values) -> Row:
    return Row(next(_NEW_IDS), values)


def with_ids(rows: Iterable[Values]) -> Iterator[Row]:
    """Gives each row that has no id yet, as after loading, its index as id."""
    return (row if isinstance(row, Row) else Row(i, row) for i, row in enumerate(rows))


def with_known_ids(rows: Sequence[Values], known: Iterable[Row]) -> tuple[Row, ...]:
    """Gives the rows of a reloaded list the ids of the `known` rows that they match."""
    known = tuple(known)
    pairs = matched(rows, known)
    return tuple(
        Row(known[pairs[i]].id, row) if i in pairs else new_row(row) for i, row in enumerate(rows)
    )
