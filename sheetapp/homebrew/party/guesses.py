"""What the party table assumes where [party] is silent: first by usual names, then by behaviour.

The usual names are English. They stay, because stored games rely on them.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from sheetapp.homebrew.moves.edits import FieldEdit
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.i18n import Message, Problem
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.actions.roll import Roll
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import GIVEN
from sheetapp.model.values.derived import Status
from sheetapp.model.values.fields import TrackField

MONEY = ("gold", "coins", "coin", "money", "credits", "cash", "silver")
EXPERIENCE = ("xp", "experience")
_PROTECTION = ("armor", "armour")
_GOODS = ("inventory", "gear", "equipment", "items", "treasure", "treasures", "weapons")
_SPELLS = ("spells", "powers", "potions", "scrolls", "prayers")
_MAGIC_WORDS = {"cast", "spell", "spells", "powers", "prayers"}
_LEAST_ARMOR_CLASS = 5


def goods(holders: Collection[str], stored: Stored) -> list[str]:
    """Holders with a usual name, or else lists whose rows take up room."""
    named = [key for key in holders if key in _GOODS]
    return named or [key for key in holders if stored.nodes[key].spelled_out("type")["takes"]]


def spells(actions: Mapping[str, DeclaredAction]) -> list[str]:
    """Lists with a usual name, or else those whose rows cost something to use."""
    moves = [(each.move.rows.key, each.move) for each in actions.values() if each.move.rows]
    named = [key for key, _ in moves if key in _SPELLS]
    return [*dict.fromkeys(named or (key for key, move in moves if move.price))]


def is_called_magic(declared: DeclaredAction) -> bool:
    rows = declared.move.rows
    return bool(rows and _MAGIC_WORDS & {rows.key, *declared.action.key.split("_")})


def rests(actions: Mapping[str, DeclaredAction], health: str, stored: Stored) -> list[str]:
    """Actions with "rest" in their key, or else those that give back all health for nothing."""

    def is_rest(declared: DeclaredAction) -> bool:
        move = declared.move
        if move.price or move.has_verdict or declared.is_follow_up or declared.impacts:
            return False
        # Going up a level may heal too.
        is_gain = any(e.verb == "gain" and e.key not in stored.tracks for e in move.edits)
        return not is_gain and any(
            edit.verb == "restore" or (edit.verb == "set" and f"{health}_max" in edit.uses)
            for edit in move.always.edits
            if edit.key == health
            and not (isinstance(edit, FieldEdit) and health in edit.value.uses)
        )

    named = [key for key in actions if "rest" in key.split("_")]
    return named or [key for key, each in actions.items() if is_rest(each)]


def is_called_dead(sheet: Sheet) -> bool:
    labels = (sheet.state(e.key).label for e in sheet.game.derived if isinstance(e, Status))
    words = (label.source if isinstance(label, Message) else label for label in labels)
    return any(word.strip().lower() == "dead" for word in words)


def protection(game: Game, numbers: Collection[str], used_by_harm: Iterable[str]) -> str:
    """Armor by its name, or else a number that comes off damage point for point."""
    if named := next((key for key in _PROTECTION if key in numbers), ""):
        # Armor that is high with nothing worn is a number to hit.
        return named if game.sheet()[named] < _LEAST_ARMOR_CLASS else ""
    return next(_coming_off_damage(game, sorted({*used_by_harm} & {*numbers})), "")


def _coming_off_damage(game: Game, keys: Iterable[str]) -> Iterator[str]:
    def lost(key: str, value: int) -> int | None:
        track = game.find(game.health, TrackField)
        sheet = game.sheet({GIVEN: {track.size: 20, key: value}})
        roll = Roll(game.action(game.party.harm), sheet, {AMOUNT.key: 5}).played(None)
        return 20 - apply(sheet, roll.outcome.changes).left(track.key) if roll.outcome else None

    for key in keys if game.health else ():
        with suppress(Problem):
            if (lost(key, 0), lost(key, 2)) == (5, 3):
                yield key
