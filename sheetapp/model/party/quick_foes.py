"""Quick foes: characters made from the few numbers that a GM types in."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, NamedTuple

from sheetapp.i18n import joined, storable_text, tr
from sheetapp.model.effects.effect import ROLL
from sheetapp.model.game.game import Game
from sheetapp.model.game.party_rules import QuickFoe
from sheetapp.model.party.combatant import health_counter
from sheetapp.model.party.token_initiative import TOKENS, tokens_of
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import Replace, Set, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import GIVEN, NAME, NOTES, Character
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    Field,
    NumberField,
    TextField,
    TrackField,
    Values,
    in_words,
    refilled,
)
from sheetapp.model.values.records import AddRecord, EditRecord, name_of, records, updated
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace

MOST_HEALTH = 9_999
KIND = "kind"
_USUAL_DAMAGE_DICE = ("1d4", "1d6", "1d8", "1d10", "1d12", "2d6")


class _Input(NamedTuple):
    field: Field
    get: Callable[[Sheet], Any]
    """Returns None if the foe lacks the value, such as the damage of one with no weapon."""
    put: Callable[[Sheet, Any], Sheet]


def foe_form(game: Game, kind: str = "") -> tuple[Field, ...]:
    """`kind` is the key of one of the game's `foe_kinds`, or "" for the usual foe."""
    return tuple(each.field for each in _form(game, kind))


def kind_field(game: Game) -> ChoiceField:
    kinds = (Choice(each.key, each.label) for each in game.party.foe_kinds)
    return ChoiceField(KIND, tr("Kind"), choices=(Choice("", tr("Fighter")), *kinds), default="")


def kind_of(sheet: Sheet) -> str:
    return next((each.key for each in sheet.game.party.foe_kinds if each.fits(sheet)), "")


def foe_values(sheet: Sheet) -> dict[str, Any]:
    """The values of the quick foe form for this sheet, without effects."""
    plain = sheet.without_effects()
    found = {each.field.key: each.get(plain) for each in _form(sheet.game, kind_of(plain))}
    return {NAME: sheet.character.name, **{k: v for k, v in found.items() if v is not None}}


def with_foe_values(sheet: Sheet, values: Values) -> Sheet:
    now = foe_values(sheet)
    for field, _, put in _form(sheet.game, kind_of(sheet.without_effects())):
        if field.key in now and values.get(field.key, now[field.key]) != now[field.key]:
            sheet = put(sheet, values[field.key])
    return apply(sheet, [Set(NAME, values.get(NAME) or now[NAME])])


def quick_foe(game: Game, values: Values) -> Sheet:
    kind = values.get(KIND, "")
    sheet = game.sheet(_in_words(_defaults(game, kind).values))
    for field, _, put in _form(game, kind):
        sheet = put(sheet, values.get(field.key, field.default))
    return apply(sheet, [Set(NAME, values.get(NAME) or storable_text(tr("Foe")))])


def is_stand_in(game: Game, key: str, name: str) -> bool:
    """Whether a foe's row is only there to give it an attack, and so is nothing to loot."""
    rows = game.party.foe.values.get(key)
    return isinstance(rows, tuple) and any(storable_text(row[NAME]) == name for row in rows)


def notes_on(sheet: Sheet) -> str:
    """The sheet's notes, or "" in a game that has none."""
    return sheet[NOTES.key] if _has_notes(sheet.game) else ""


def rested_copy(sheet: Sheet, conditions: Collection[str]) -> Character:
    """A copy to save for later: unhurt, rested, and without the effects named in `conditions`."""
    sheet = apply(sheet, effect_expiry.at_rest(sheet))
    if counter := health_counter(sheet):
        sheet = apply(sheet, [EditRecord("counters", counter.id, {"value": counter.maximum})])
    character = sheet.character
    lasting = (each for each in character.effects if name_of(each) not in conditions)
    harm = dict.fromkeys([*sheet.game.party.injuries, *sheet.game.party.bags])
    return Character(
        character.game,
        updated(refilled(sheet.game.fields, character.values), harm),
        favourites=character.favourites,
        games=character.games,
        effects=tuple(lasting),
        counters=character.counters,
    )


def _in_words(values: Values) -> Values:
    return {
        key: tuple(map(in_words, value)) if isinstance(value, tuple) else value
        for key, value in in_words(values).items()
    }


def _defaults(game: Game, kind: str) -> QuickFoe:
    return next((each.foe for each in game.party.foe_kinds if each.key == kind), game.party.foe)


@lru_cache(maxsize=32)
def _form(game: Game, kind: str) -> tuple[_Input, ...]:
    rules, foe = game.party, _defaults(game, kind)
    blank = game.sheet(_in_words(foe.values))
    health = NumberField(
        "health", game.health_label, default=foe.health, minimum=1, maximum=MOST_HEALTH
    )
    # The GM gives a track's maximum, so that what is left of it can still run down.
    sizes = {each.left: each.size for each in game.fields if isinstance(each, TrackField)}
    size = game.find(game.health, TrackField).size if game.health else ""
    protection = sizes.get(rules.protection, rules.protection)
    asked = [
        _number(health, size) if size else _Input(health, _health_counter_size, _set_health_counter)
    ]
    if protection:
        label = game.declared[rules.protection].label
        asked.append(_number(NumberField("protection", label, minimum=0), protection))
    if rules.initiative_tokens:
        asked.append(_Input(replace(TOKENS, default=tokens_of(blank)), tokens_of, _set_tokens))
    if rules.initiative:
        key = foe.quickness
        bonus = NumberField("bonus", tr("Initiative bonus"))
        if isinstance(stat := game.declared.get(key), Field):
            bonus = replace(bonus, label=stat.label, default=blank[key])
        elif foe.quickness_label:
            bonus = replace(bonus, label=foe.quickness_label, default=blank[key])
        asked.append(_number(bonus, key) if key else _roll_bonus(bonus, rules.initiative.action))
    # A value that has its box already must not get a second, which would overwrite it.
    places = (each for each in foe.asks if each not in (size, protection))
    asked += [_field_input(blank, *place.split(".")) for place in places]
    if not rules.attacks:
        blow = TextField("blow", tr("Damage"), default="1d6", suggestions=_USUAL_DAMAGE_DICE)
        asked.append(_Input(blow, _damage_dice, _set_damage_dice))
    if _has_notes(game):
        asked.append(_Input(NOTES, notes_on, _set_notes))
    return tuple(asked)


def _set_tokens(sheet: Sheet, count: int) -> Sheet:
    return apply(sheet, [Replace({TOKENS.key: count})])


def _has_notes(game: Game) -> bool:
    return isinstance(game.declared.get(NOTES.key), TextField)


def _set_notes(sheet: Sheet, notes: str) -> Sheet:
    return sheet if notes == notes_on(sheet) else apply(sheet, [Set(NOTES.key, notes)])


def _number(field: NumberField, key: str) -> _Input:
    """Writes the value to the game's field if that can hold it, and otherwise under GIVEN."""

    def put(sheet: Sheet, value: int) -> Sheet:
        declared = sheet.game.declared[key]
        given = {other: n for other, n in sheet.given.items() if other != key}
        if isinstance(declared, NumberField) and declared.clamp(value) == value:
            values = {key: value, GIVEN: given or None}
        else:
            values = {GIVEN: {**given, key: value}}
        character = replace(sheet.character, values=updated(sheet.character.values, values))
        return Sheet(sheet.game, character)

    return _Input(field, lambda sheet: sheet[key], put)


def _field_input(blank: Sheet, key: str, column: str = "") -> _Input:
    def address(sheet: Sheet) -> Address | None:
        if not column:
            return Address(key)
        return Address(key, sheet[key][0].id, column) if sheet[key] else None

    def get(sheet: Sheet) -> Any:
        return found.value(sheet) if (found := address(sheet)) else None

    def put(sheet: Sheet, value: Any) -> Sheet:
        return apply(sheet, [found.change(value)]) if (found := address(sheet)) else sheet

    field = Address(key, None, column).field(blank)
    is_bare = column and isinstance(field, NumberField)
    label = joined(" · ", [blank[key][0]["name"], field.label]) if is_bare else field.label
    # The dot keeps this key distinct from the form's own, such as "health".
    return _Input(replace(field, key=f"{key}.{column}", label=label, default=get(blank)), get, put)


def _health_counter_size(sheet: Sheet) -> int | None:
    return counter.maximum if (counter := health_counter(sheet)) else None


def _set_health_counter(sheet: Sheet, size: int) -> Sheet:
    if counter := health_counter(sheet):
        left = max(0, counter.value + size - (counter.maximum or 0))
        return apply(sheet, [EditRecord("counters", counter.id, {"value": left, "max": size})])
    new = {"name": storable_text(tr("Health")), "value": size, "max": size}
    return apply(sheet, [AddRecord("counters", new)])


def _roll_bonus(field: NumberField, action: str) -> _Input:
    """Stores the bonus as an effect, as the game does not say which number the roll adds."""
    key = ROLL + action

    def own(sheet: Sheet) -> Row | None:
        effects = records(sheet.character, "effects")
        adding = (each for each in effects if isinstance(each.get("adds"), dict))
        return next((each for each in adding if key in each["adds"]), None)

    def get(sheet: Sheet) -> Any:
        found = own(sheet)
        return found["adds"][key] if found and type(found["adds"][key]) is int else 0

    def put(sheet: Sheet, bonus: int) -> Sheet:
        if found := own(sheet):
            adds = {**found["adds"], key: bonus}
            return apply(sheet, [EditRecord("effects", found.id, {"adds": adds})])
        new = {"name": storable_text(tr("Initiative")), "adds": {key: bonus}}
        return apply(sheet, [AddRecord("effects", new)] if bonus else [])

    return _Input(field, get, put)


def _damage_dice(sheet: Sheet) -> str | None:
    """In a game with no attack action, a foe's damage is its first favourite roll."""
    return next((str(each.get("expr", "")) for each in sheet.character.favourites), None)


def _set_damage_dice(sheet: Sheet, notation: str) -> Sheet:
    first, *others = sheet.character.favourites or ({"name": storable_text(tr("Attack"))},)
    favourites = ({**first, "expr": notation}, *others)
    return Sheet(sheet.game, replace(sheet.character, favourites=favourites))
