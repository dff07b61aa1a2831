"""The messages that a page may send. Anything else ends its connection."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from sheetapp.i18n import Problem, tr
from sheetapp.model.values.fields import MAX_LINE_LENGTH

MOST_VALUES, MOST_DIALOGS = 256, 8

_Name = Annotated[str, Meta(max_length=400)]
_Values = Annotated[
    dict[_Name, Annotated[str, Meta(max_length=MAX_LINE_LENGTH)]], Meta(max_length=MOST_VALUES)
]
_Message = TypeVar("_Message")


class Malformed(Problem):
    def __init__(self) -> None:
        super().__init__(tr("The table did not understand this page. Load it again."))


class Place(Struct, forbid_unknown_fields=True):
    """A page's tab, search texts and open dialogs. The browser keeps a copy over a restart."""

    values: _Values = field(default_factory=dict)
    dialogs: Annotated[list[_Name], Meta(max_length=MOST_DIALOGS)] = field(default_factory=list)


class Hello(Struct, forbid_unknown_fields=True):
    page: _Name
    """The page's id. It stays the same over a reconnection, so that resent taps count once."""
    place: Place = field(default_factory=Place)
    languages: Annotated[list[_Name], Meta(max_length=20)] = field(default_factory=list)


class Tapped(Struct, forbid_unknown_fields=True):
    """A tap as `page.nodes.tap` made it, with an id that the page counts up."""

    id: Annotated[int, Meta(ge=1, le=2**53)]
    do: list[Any] | None = None
    sets: _Values = field(default_factory=dict)
    opens: _Name = ""
    closes: Annotated[int, Meta(ge=0, le=99)] = 0
    given: dict[str, str] = field(default_factory=dict)


def read_message(data: str | bytes, kind: type[_Message]) -> _Message:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Malformed from None
