"""What a review of a game file finds, as data that the command line and the editor both show."""

from msgspec import Struct

from sheetapp.homebrew.source.node import Node, Path
from sheetapp.i18n import Text
from sheetapp.model.game.game import Game


class Put(Struct, frozen=True):
    path: Path
    value: object


class Remove(Struct, frozen=True):
    path: Path


class Reorder(Struct, frozen=True):
    """Moves the list's item at `path` to another index."""

    path: Path
    index: int


class Mend(Struct, frozen=True):
    """The edits that make a warning go away, where it is obvious what was meant."""

    label: Text
    edits: tuple[Put | Remove | Reorder, ...]


class Finding(Struct, frozen=True):
    """A mistake, which stops the game from loading, or a warning, which does not."""

    path: Path
    line: int
    text: Text
    """The cause, and what to write instead."""
    mend: Mend | None = None


class Report(Struct, frozen=True):
    game: Game | None
    mistakes: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    """Looked for only when there is no mistake."""


def warning(node: Node, text: Text, mend: Mend | None = None) -> Finding:
    return Finding(node.path, node.file.line_of(node.path), text, mend)
