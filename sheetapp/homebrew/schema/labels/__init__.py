"""The schema's keys with their labels, help and defaults. Loading a game does not need them."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from sheetapp.homebrew.schema import GAME
from sheetapp.homebrew.schema.kinds import Either, Entries, Kind, ListOf, OneOf, TableKind, Typed
from sheetapp.homebrew.schema.labels import actions, fields, game
from sheetapp.homebrew.schema.labels.about import About
from sheetapp.i18n import Text

SECTIONS: dict[str, tuple[str, Mapping[str, About]]] = {
    "game": ("", game.GAME),
    "field": ("fields", fields.FIELD),
    "column": ("fields.columns", fields.FIELD | fields.COLUMN),
    "choice": ("fields.choices", fields.CHOICE),
    "token": ("fields.tokens", fields.CHOICE | fields.TOKEN),
    "rank": ("fields.values", fields.RANKS),
    "state": ("fields.states", {}),
    "derived": ("derived", fields.DERIVED),
    "advice": ("advice", {}),
    "option": ("options", fields.FIELD | fields.COLUMN | fields.OPTION),
    "action": ("actions", actions.ACTION),
    "outcome": ("actions.outcomes", actions.CONSEQUENCE),
    "also": ("actions.also", actions.CONSEQUENCE),
    "refusal": ("actions.refuse", {}),
    "group": ("actions.dice", actions.GROUP),
    "draw": ("actions.draw", actions.DRAW),
    "case": ("actions.roll", actions.ACTION),
    "step": ("actions.work_out", {}),
    "removal": ("actions.remove_rows", actions.REMOVAL),
    "offer": ("offers", actions.OFFER),
    "kit": ("kits", actions.CHANGES | {"random": game.GAME["random"]}),
    "table": ("tables", game.TABLE),
    "layout": ("layout", game.LAYOUT),
    "card": ("layout.cards", game.CARD),
    "text": ("layout.cards.show", game.TEXT),
    "party": ("party", game.PARTY),
}
"""Each kind of TOML table: the schema's keys that lead to it, and what is said of its own."""


class Key(Struct, frozen=True):
    name: str
    kind: Kind
    label: Text
    help: Text
    default: object
    """The TOML value that leaving the key out stands for, or None if no value does."""


@cache
def keys_of(section: str, type: str = "") -> Mapping[str, Key]:
    """For a section that has types, and no `type` given, the keys of all types."""
    about = fields.COMMON | dict(SECTIONS[section][1])
    return {key: _key(key, kind, about) for key, kind in _keys(_kind_of(section), type).items()}


def types_of(section: str) -> Mapping[str, Key]:
    kind = _kind_of(section)
    names = kind.types if isinstance(kind, Typed) else ()
    return {name: _key(name, kind, fields.TYPES) for name in names}


def word_label(word: str) -> Text:
    """The label of a fixed word, such as a tone or a colour."""
    return game.WORDS.get(word) or _in_words(word)


def _key(name: str, kind: Kind, known: Mapping[str, About]) -> Key:
    about = known.get(name) or About(_in_words(name))
    return Key(name, kind, about.label, about.help, about.default)


def _in_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _kind_of(section: str) -> Kind:
    kind: Kind = GAME
    for key in filter(None, SECTIONS[section][0].split(".")):
        kind = _innermost(_keys(kind).get(key, Kind()))
    return kind


def _innermost(kind: Kind) -> Kind:
    """Looks through lists and named entries, to the table that each of them can be."""
    match kind:
        case ListOf(item) | Entries(item):
            return _innermost(item)
        case Either(by_type, otherwise):
            return _innermost(by_type.get(dict, otherwise))
    return kind


def _keys(kind: Kind, type: str = "") -> Mapping[str, Kind]:
    if not isinstance(kind, Typed):
        return kind.keys if isinstance(kind, TableKind) else {}
    own = [kind.types[type]] if type else kind.types.values()
    return {"type": OneOf(kind.types), **kind.common} | {k: v for e in own for k, v in e.items()}
