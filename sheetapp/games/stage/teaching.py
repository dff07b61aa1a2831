"""The instructions on S.T.A.G.E.'s blank printed sheet."""

from sheetapp.games.stage.sheet import STARTING_BOONS, WOUNDED_AT
from sheetapp.i18n import tr
from sheetapp.model.game.formula_wording import rolls_in_words
from sheetapp.model.game.game import Game
from sheetapp.model.game.teaching import Instruction, Teaching


def teaching(game: Game) -> Teaching:
    instructions = {
        "race": tr("Make up all three. Only you and the GM know the secret."),
        "hits_taken": tr("Strike one for each hit."),
        "boons": tr("Name {count} things that you are good at.", count=STARTING_BOONS),
        "banes": tr("Name one thing that you are bad at."),
        "edges": tr("The GM may grant one for a fact: another die, or a bonus."),
        "equipment": tr("Whatever suits the character."),
    }
    wounded = game.sheet({"hits_taken": game.sheet()["max_health"] - WOUNDED_AT})
    penalty = tr(
        "{amount} at {health} Health or fewer", amount=wounded["penalty"], health=WOUNDED_AT
    )
    return Teaching(
        tuple(Instruction((key,), text) for key, text in instructions.items()),
        {"penalty": penalty},
        rolls_in_words(game.sheet(), ["task"]),
    )
