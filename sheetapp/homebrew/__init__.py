"""Loading a game from one TOML file. The file is data: it can run no code and read no file."""

from collections.abc import Callable
from itertools import islice

from sheetapp.homebrew.checking import readings
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.source.document import read_document
from sheetapp.homebrew.source.node import Mistake
from sheetapp.i18n import Message, Problem, Text, joined, tr
from sheetapp.model.game.game import Game

_MOST_SHOWN = 3


def load(source: str, origin: str, translated: bool = False) -> Game:
    """Loads a game. Raises a Problem naming `origin`, the key, the line, the cause and a fix."""
    return _read(source, origin, (lambda text: Message(text, {})) if translated else str)


def texts(source: str) -> list[str]:
    """The distinct texts that `load` marks for translation."""
    found: dict[str, str] = {}
    _read(source, "game", lambda text: found.setdefault(text, text))
    return list(found)


def _read(source: str, origin: str, mark: Callable[[str], Text]) -> Game:
    found = list(islice(readings(read_document(source, origin, mark), source), _MOST_SHOWN))
    if isinstance(found[0], Reading):
        return found[0].game
    raise Problem(joined("\n", [each.text for each in found if isinstance(each, Mistake)]))


def describe(game: Game) -> Text:
    return tr(
        "{name} ({id}) is sound. Fields: {fields}, derived values: {derived}, actions: {actions}.",
        name=game.name,
        id=game.id,
        fields=len(game.fields),
        derived=len(game.derived),
        actions=len(game.actions),
    )
