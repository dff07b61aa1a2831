"""Which games are too large to be read again without the author noticing."""

from sheetapp.model.game.game import Game

_CHARACTERS_FOR_A_PART = 500
"""This much text, as in a table, takes about as long to read as a field does."""


def is_large(game: Game) -> bool:
    """Whether reading it for every key would make typing lag."""
    return _parts(game) > 400


def is_huge(game: Game) -> bool:
    """Whether opening or finishing it takes long enough for a progress bar."""
    return _parts(game) > 2_000


def _parts(game: Game) -> int:
    return len(game.declared) + len(game.actions) + len(game.source) // _CHARACTERS_FOR_A_PART
