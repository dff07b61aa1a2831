"""Characters that are kept inside another file: a fight's foes, and the bestiary's."""

from collections.abc import Mapping
from typing import Any

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.game.refitting import refitted
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Seat
from sheetapp.model.party.quick_foes import MOST_HEALTH, quick_foe
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, Character
from sheetapp.model.values.fields import NumberField, TextField, Values, known_values, read_values
from sheetapp.model.values.records import updated
from sheetapp.storage.characters import codec

FIRST_RELEASE_FOE = "quick_foe"
_FIRST_RELEASE_FOE_FIELDS = (
    TextField(NAME, ""),
    NumberField("health", "", minimum=1, maximum=MOST_HEALTH),
    NumberField("protection", ""),
    NumberField("bonus", ""),
    NumberField("taken", "", minimum=0, maximum=MOST_HEALTH),
)


def kept_document(character: Character, catalog: Catalog) -> dict[str, Any]:
    """The character's JSON without its id and its game's text, which every foe would repeat."""
    return updated(codec.to_json(character, catalog), {"id": None, "games": None})


def read_kept(document: Values, game: Game, catalog: Catalog) -> Sheet:
    """The sheet for a stored foe. Raises a Problem if it is invalid or of another game."""
    if FIRST_RELEASE_FOE in document:
        read = read_values(_FIRST_RELEASE_FOE_FIELDS, document[FIRST_RELEASE_FOE])
        # That release wrote no other key, and one would reach the sheet unchecked.
        values = known_values(_FIRST_RELEASE_FOE_FIELDS, read)
        foe = Combatant(Seat("", "", kept=document), quick_foe(game, values))
        hurt = foe.after([foe.lose_health(values.get("taken", 0))]).sheet
        assert hurt is not None
        return hurt
    whole = dict(document)
    if game.is_homebrew:
        whole["games"] = {game.id: game.source}
        if whole.get("game") == game.id and isinstance(whole.get("values"), Mapping):
            # The game may have been edited since.
            whole["values"] = refitted(game.fields, whole["values"])
    character = codec.from_json(whole, catalog)
    if character.own_values and game.id not in (character.game, *character.other_sheets):
        raise Problem(tr("it belongs to another game"))
    return catalog.sheet(character).for_game(game)
