"""A row keeps its identity while its character is open, however the list around it changes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from sheetapp.model.values.fields import Values
from sheetapp.model.values.row_matching import matched

# Beyond the place of any record that a file of the largest size can hold.
_NEW_IDS = count(2**24)


class Row(dict[str, Any]):
    """The id is no key: it is neither saved nor compared, and no game's column can collide."""

    __slots__ = ("id",)

    def __init__(self, row_id: int, values: Values) -> None:
        super().__init__(values)
        self.id = row_id


def new_row(values: Values) -> Row:
    return Row(next(_NEW_IDS), values)


def identified(rows: Iterable[Values]) -> Iterator[Row]:
    """Rows as they were read have no id yet. Theirs is the place at which they were read."""
    return (row if isinstance(row, Row) else Row(i, row) for i, row in enumerate(rows))


def recognised(rows: Sequence[Values], known: Iterable[Row]) -> tuple[Row, ...]:
    """For a list that was read anew: each row takes the id of the known row that it is."""
    known = tuple(known)
    pairs = matched(rows, known)
    return tuple(
        Row(known[pairs[i]].id, row) if i in pairs else new_row(row) for i, row in enumerate(rows)
    )
