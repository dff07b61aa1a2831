"""The commands that a guest may give, and reading one that comes as JSON."""

from collections.abc import Mapping
from typing import Any, cast

import msgspec

from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands import (
    attacks,
    bags,
    characters,
    compendium,
    counters,
    effects,
    everyone,
    giving,
    journal,
    players,
    roll_notes,
    rolls,
    tables,
    taking,
    things,
    values,
)
from sheetapp.play.core.command import Command, Refuse
from sheetapp.structs import replace
from sheetapp.web.messages import Malformed

OFFERED: dict[str, Any] = {
    kind.__name__: kind
    for kinds in (
        (attacks.ApplyToTargets,),
        (bags.ShuffleBag, bags.TakeToken, bags.ReturnToken, bags.AddTokens),
        (characters.SetLock, characters.HideSecrets),
        (characters.AddFavourite, characters.RemoveFavourite),
        (
            counters.AddCounter,
            counters.ChangeCounter,
            counters.AddToCounter,
            counters.RemoveCounter,
        ),
        (effects.AddEffect, effects.ChangeEffect, effects.SetBonus, effects.SwitchEffect),
        (effects.RemoveEffect, effects.PassTime),
        (everyone.ThrowAsked, tables.RollTable, giving.GiveResult),
        (journal.AddEntry, journal.ChangeEntry, journal.RemoveEntry, roll_notes.PutRollInJournal),
        (taking.TakeThing, taking.PutInMoney, taking.PutInItem),
        (things.AddToThing, things.AddPartyEntry, things.ChangePartyEntry),
        (players.UseRealDice, players.SetOption, players.PinOption, players.Undo),
        (rolls.StartRoll, rolls.RollNotation, rolls.RollAgain, rolls.Answer, rolls.GiveFace),
        (rolls.ThrowTheRest, rolls.TakeOffer, rolls.Amend, rolls.SetGoal, rolls.Abandon),
        (values.SetValue, values.AddToValue, values.WriteText, values.ChangeTrack),
        (values.SwitchColumn, compendium.PickEntry),
        (values.AddRow, values.RemoveRow, values.MoveRow, values.TakePackage, Refuse),
    )
    for kind in kinds
}
_NUMBER = NumberField("", "", minimum=-(10**9), maximum=10**9)
_DEEPEST = 4


def read_command(raw: list[Any], character: int, typed: Mapping[str, str]) -> Command:
    """Raises Malformed, or another Problem for what the player has typed."""
    name, *arguments = raw or [""]
    if not isinstance(name, str) or name not in OFFERED:
        raise Malformed
    try:
        command = msgspec.convert(_filled(arguments, typed), OFFERED[name])
    except msgspec.ValidationError:
        raise Malformed from None
    if isinstance(command, values.SetValue) and command.address.key == PORTRAIT.key:
        # A guest's portrait is refused, since the GM's computer would have to decode its bytes.
        raise Malformed
    if "character" in command.__struct_fields__:
        command = replace(command, character=character)
    return cast(Command, command)


def _filled(value: Any, typed: Mapping[str, str], depth: int = 0) -> Any:
    if depth > _DEEPEST or (isinstance(value, int | float) and not abs(value) <= _NUMBER.maximum):
        raise Malformed
    match value:
        case {"$typed": "run"}:
            return _NUMBER.read(typed.get("run", ""))
        case {"$typed": str(name)}:
            return typed.get(name, "")
        case dict():
            return {key: _filled(each, typed, depth + 1) for key, each in value.items()}
        case list():
            return [_filled(each, typed, depth + 1) for each in value]
    return value
