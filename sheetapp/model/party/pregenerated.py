"""Pregenerated characters: a random set whose members differ as much as possible."""

from collections.abc import Container
from random import Random

from sheetapp.i18n import storable_text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.game.stock_portraits import random_values_with_face
from sheetapp.model.party.prepared import numbered
from sheetapp.model.values.character import NAME, PORTRAIT, SHARED_KEYS, Character
from sheetapp.model.values.fields import Values

MOST_PREGENERATED = 8
_TRIES_EACH = 25


def differing_characters(
    game: Game, count: int, random: Random, taken_names: Container[str] = ()
) -> list[Character]:
    """Picks from a random pool, each time taking the character least like those already picked."""
    pool = [random_values_with_face(game, random) for _ in range(count * _TRIES_EACH)]
    traits = [_traits(values) for values in pool]
    chosen: list[int] = []

    def merit(index: int) -> tuple[bool, bool, bool, int]:
        def is_new(key: str) -> bool:
            return all(pool[index].get(key) != pool[other].get(key) for other in chosen)

        distance = min((len(traits[index] ^ traits[other]) for other in chosen), default=0)
        is_free = pool[index].get(NAME) not in taken_names
        return is_new(NAME), is_free, is_new(PORTRAIT.key), distance

    for _ in range(count):
        chosen.append(max((i for i in range(len(pool)) if i not in chosen), key=merit))
    # Names are numbered if they repeat, as a game may have few names or none.
    names: list[str] = []
    for index in chosen:
        names += numbered(pool[index].get(NAME) or storable_text(tr("Hero")), 1, names)
    return [game.sheet({**pool[i], NAME: n}).character for i, n in zip(chosen, names, strict=True)]


def _traits(values: Values) -> set[tuple[str, str]]:
    own = {key: value for key, value in values.items() if key not in SHARED_KEYS}
    return {
        (key, repr(part))
        for key, value in own.items()
        for part in (value if isinstance(value, tuple | list) else [value])
    }
