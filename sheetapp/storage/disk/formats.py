"""The version of every stored JSON file, and the migrations from older versions."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

from sheetapp.i18n import Problem, tr
from sheetapp.model.values.fields import BadValue, NumberField

Kind: TypeAlias = Literal[
    "character",
    "settings",
    "rolls",
    "party",
    "prepared",
    "sharing",
    "discord",
    "pack",
    "backup",
    "game_edit",
]
Document: TypeAlias = dict[str, Any]


def _name_parties(document: Document) -> Document:
    """In format 1, a game had one party, and a foe was a seat with `health` and a few numbers."""
    foe_keys = ("name", "health", "protection", "bonus", "taken")

    def seat(old: Any) -> Any:
        if not isinstance(old, dict) or old.get("health") is None:
            return old
        values = {key: old[key] for key in foe_keys if key in old}
        kept = {key: value for key, value in old.items() if key not in foe_keys[1:]}
        return {**kept, "side": "foes", "character": {"quick_foe": values}}

    def party(game: str, old: Any) -> Any:
        if not isinstance(old, dict):
            return old
        seats = old.get("seats")
        seats = [*map(seat, seats)] if isinstance(seats, list) else seats
        return {**old, "game": game, "seats": seats}

    if not isinstance(fights := document.get("fights"), dict):
        return document
    parties = {game: party(game, old) for game, old in fights.items()}
    return {"shown": document.get("game"), "in_view": document.get("in_view"), "parties": parties}


def _allow_relative_paths(document: Document) -> Document:
    """In format 2, every seat's path was absolute, which format 3 still allows.

    Only the library can tell which of them are its own files, so `SeatFiles` shortens those.
    """
    return document


MIGRATIONS: Mapping[Kind, tuple[Callable[[Document], Document], ...]] = {
    "party": (_name_parties, _allow_relative_paths),
}
"""The first migration of each kind turns format 1 into 2, the next 2 into 3, and so on."""

_VERSION = NumberField("format", "", minimum=1, maximum=10**9)


class Unsupported(Problem):
    """A sound file that this installation cannot use. It must not be treated as damaged."""


def current_version(kind: Kind) -> int:
    return len(MIGRATIONS.get(kind, ())) + 1


def version_of(document: Document) -> int:
    try:
        return 1 if document.get("format") is None else int(_VERSION.read(document["format"]))
    except BadValue as error:
        raise error.inside("format") from None


def upgraded(kind: Kind, document: Document) -> Document:
    """In today's format, without its `format` key. Raises Unsupported for a newer one."""
    version = version_of(document)
    if version > current_version(kind):
        raise Unsupported(
            tr(
                "it has format {found}, from a newer Sheetapp; this one reads format {known}",
                found=version,
                known=current_version(kind),
            )
        )
    for migrate in MIGRATIONS.get(kind, ())[version - 1 :]:
        document = migrate(document)
    return {key: value for key, value in document.items() if key != "format"}
