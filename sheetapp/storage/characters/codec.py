"""The character file format."""

from collections.abc import Mapping
from typing import Any

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.game.refitting import refitted
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import (
    BadValue,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
    Values,
    known_values,
    quoted,
    read_values,
)
from sheetapp.model.values.records import PARTS, read_records
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.files import MEGABYTE, too_large
from sheetapp.storage.disk.formats import Unsupported, current_version, upgraded

MAX_FILE_SIZE = 20 * MEGABYTE
_NOT_A_CHARACTER = tr("it is not a Sheetapp character")

_TOP_LEVEL = (
    TextField("id", ""),
    ToggleField("secrets_hidden", ""),
    ListField(
        "favourites",
        "",
        columns=(
            TextField("name", ""),
            TextField("expr", ""),
            NumberField("target", "", default=None, minimum=-(10**9), maximum=10**9),
        ),
        add_label="",
    ),
)


def decode(data: bytes, catalog: Catalog) -> Character:
    """Raises a Problem that gives the key or line, and the cause."""
    if len(data) > MAX_FILE_SIZE:
        raise Problem(too_large(MAX_FILE_SIZE))
    return from_text(text.decode(data).text, catalog)


def from_text(content: str, catalog: Catalog) -> Character:
    if content.lstrip()[:1] not in ("{", ""):
        raise Problem(_NOT_A_CHARACTER)
    return from_json(json_text.loads(content), catalog)


def encode(character: Character, catalog: Catalog) -> bytes:
    data = json_text.dumps(to_json(character, catalog))
    if len(data) > MAX_FILE_SIZE:
        raise Problem(too_large(MAX_FILE_SIZE))
    return data


def from_json(document: object, catalog: Catalog) -> Character:
    if not isinstance(document, dict):
        raise Problem(_NOT_A_CHARACTER)
    rest = upgraded("character", document)
    game_id = str(rest.pop("game", None) or "").strip().lower()
    if not game_id:
        raise Problem(tr("it names no “game”, so it is not a character"))
    carried = _carried_games(rest.pop("games", None))
    try:
        game = catalog.find(game_id, carried)
    except Problem as problem:
        raise Unsupported(problem.text) from None
    values = _sheet("values", game, rest.pop("values", None), carried)
    others = {
        other: _sheet(f"other_sheets.{other}", catalog.find_if_known(other, carried), raw, carried)
        for other, raw in _mapping("other_sheets", rest.pop("other_sheets", None)).items()
    }
    locked = _game_ids("locked_sheets", rest.pop("locked_sheets", None))
    kept = {part: read_records(part, rest.pop(part, None)) for part in PARTS}
    rest = read_values(_TOP_LEVEL, rest)
    known = {field.key: rest.pop(field.key, field.default) for field in _TOP_LEVEL}
    known |= kept.items()
    return Character(
        game_id,
        values,
        other_sheets=others,
        games=carried,
        locked_sheets=locked,
        unknown=rest,
        **known,
    )


def to_json(character: Character, catalog: Catalog) -> dict[str, Any]:
    """Keys are written in their declared order, so that the order of edits does not show."""
    character = catalog.with_sources(character)

    def in_order(game_id: str, values: Values) -> Values:
        game = catalog.find_if_known(game_id, character.games)
        return _ordered(game.fields if game else (), values)

    others = {
        game: in_order(game, values) for game, values in sorted(character.other_sheets.items())
    }
    optional = {field.key: getattr(character, field.key) for field in _TOP_LEVEL}
    optional["locked_sheets"] = character.locked_sheets
    return {
        "format": current_version("character"),
        "game": character.game,
        **{key: value for key, value in optional.items() if value},
        "values": in_order(character.game, character.values),
        **{part: list(kept) for part in PARTS if (kept := getattr(character, part))},
        **({"other_sheets": others} if others else {}),
        **({"games": dict(sorted(character.games.items()))} if character.games else {}),
        **character.unknown,
    }


def _mapping(where: str, raw: object) -> Values:
    try:
        return read_values((), {} if raw is None else raw)
    except BadValue as error:
        raise error.inside(where) from None


def _game_ids(where: str, raw: object) -> tuple[str, ...]:
    if raw is not None and not isinstance(raw, list | tuple):
        raise BadValue(tr("{value} is not a list", value=quoted(raw)), where)
    return tuple(map(str, raw or ()))


def _carried_games(raw: object) -> dict[str, str]:
    games = dict(_mapping("games", raw))
    for game_id, source in games.items():
        if not isinstance(source, str):
            raise BadValue(tr("{value} is not text", value=quoted(source)), f"games.{game_id}")
    return games


def _sheet(where: str, game: Game | None, raw: object, carried: Mapping[str, str]) -> Values:
    """The sheet of a game that is not installed is kept as it is."""
    values = _mapping(where, raw)
    if game is None:
        return values
    edited_since = game.source and carried.get(game.id, game.source) != game.source
    try:
        return (refitted if edited_since else read_values)(game.fields, values)
    except BadValue as error:
        raise error.inside(where) from None


def _ordered(fields: tuple[Field, ...], values: Values) -> dict[str, Any]:
    ordered = known_values(fields, values)
    for field in fields:
        if isinstance(field, ListField) and field.key in values:
            ordered[field.key] = [_ordered(field.columns, row) for row in values[field.key]]
    return ordered | {key: value for key, value in values.items() if key not in ordered}
