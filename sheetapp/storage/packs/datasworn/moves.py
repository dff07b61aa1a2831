"""Turns moves into the texts that stand beside Ironsworn's buttons."""

from collections.abc import Iterable, Iterator

from sheetapp.model.compendium.pack import ActionText
from sheetapp.storage.packs.datasworn.oracles import Oracles
from sheetapp.storage.packs.datasworn.reader import slug_of
from sheetapp.storage.packs.datasworn.schema import Move

# The moves whose action in Ironsworn's game file has another key than theirs.
_ACTIONS = {
    "secure_an_advantage": "secure_advantage",
    "undertake_a_journey": "undertake_journey",
    "reach_your_destination": "reach_destination",
    "draw_the_circle": "draw_circle",
    "forge_a_bond": "forge_bond",
    "test_your_bond": "test_bond",
    "write_your_epilogue": "write_epilogue",
    "enter_the_fray": "enter_fray",
    "end_the_fight": "end_fight",
    "companion_endure_harm": "harm_companion",
    "companion_takes_a_hit": "harm_companion",
    "swear_an_iron_vow": "swear_vow",
    "reach_a_milestone": "reach_milestone",
    "fulfill_your_vow": "fulfill_vow",
    "forsake_your_vow": "forsake_vow",
    "advance": "buy_asset",
    "ask_the_oracle": "ask_oracle",
}


def move_texts(moves: Iterable[Move], oracles: Oracles) -> Iterator[ActionText]:
    """A move that has no button keeps its own key, and is read among the game's rules."""
    for move in moves:
        key = slug_of(move.id)
        yield ActionText(
            action=_ACTIONS.get(key, key), name=move.name, text=oracles.prose(move.text)
        )
