"""The instructions on Rage Precognition Grace's blank printed sheet."""

from sheetapp.games.rpg.sheet import DEAD_AT, MOST_IN_A_STAT, STARTING_POINTS, STATS
from sheetapp.i18n import tr
from sheetapp.model.game.formula_wording import rolls_in_words, sums_in_words
from sheetapp.model.game.game import Game
from sheetapp.model.game.teaching import Instruction, Teaching
from sheetapp.model.values.fields import NumberField, TrackField

_SUMS = "max_wounds", "adjusted_precog", "defense", "melee_bonus"
_ROLLS = "initiative", "melee", "ranged", "black_magic", "white_magic"


def teaching(game: Game) -> Teaching:
    numbers = (f for f in game.fields if isinstance(f, NumberField))
    ones = {f.key: 1 for f in numbers if not isinstance(f, TrackField)}
    probe = game.sheet({**ones, "melee_weapon": "-", "ranged_weapon": "-"})
    budget = tr(
        "Share {points} points among the three stats, at most {most} in each.",
        points=STARTING_POINTS,
        most=MOST_IN_A_STAT,
    )
    wounds = tr(
        "Strike a box for each point of damage. At 0 you are unconscious, and at {dead} dead.",
        dead=DEAD_AT,
    )
    finds = tr("An elixir adds 1 to its stat for good, and a tome one cast a day.")
    return Teaching(
        (
            Instruction(STATS, budget),
            Instruction(("damage_taken",), wounds),
            Instruction(("treasures",), finds),
        ),
        sums_in_words(probe, [*_SUMS, *(f"{stat}_total" for stat in STATS)]),
        rolls_in_words(probe, [*_ROLLS, *(f"test_{stat}" for stat in STATS)]),
    )
