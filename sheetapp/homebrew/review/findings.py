"""What a review of a game file finds, as data that the command line and the editor both show."""

from msgspec import Struct

from sheetapp.homebrew.source.node import Node, Path
from sheetapp.i18n import Text, tr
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
    questions: tuple[Finding, ...] = ()
    """What is worth asking the author while they edit, but may well be as they want it."""

    @property
    def has_findings(self) -> bool:
        return bool(self.mistakes or self.warnings or self.questions)


def warning(node: Node, text: Text, mend: Mend | None = None) -> Finding:
    return Finding(node.path, node.file.line_of(node.path), text, mend)


def about(node: Node, top: Node, text: Text, mend: Mend | None = None) -> Finding:
    """A warning that begins with the label of the field, action or other part that it is in."""
    section, key = (*node.path, "")[:2]
    subject: Text = tr("Party table")
    if section != "party" and isinstance(key, str):
        part = top[str(section)][key]
        subject = part.label() if isinstance(part.raw, dict) else part.key_in_words()
    return warning(node, tr("{label}: {value}", label=subject, value=text), mend)


def as_written(node: Node, top: Node) -> Node:
    """For what an action copies through `like`, the node in the action that spells it out."""
    if node.path[0] != "actions" or not node.path[2:]:
        return node
    action = top["actions"][str(node.path[1])]
    while action["like"] and not action[str(node.path[2])]:
        action = top["actions"][action["like"].raw]
    return Node(node.file, node.raw, (*action.path, *node.path[2:]))
