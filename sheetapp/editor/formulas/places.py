"""Finds how the loader reads the formula at a path, and so which names it can use."""

from copy import deepcopy

from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.session import Editor
from sheetapp.homebrew.checking import readings
from sheetapp.homebrew.formulas.parser import ReadFormula
from sheetapp.homebrew.source.node import GameFile, Node

_SHORTHAND = ("formula", "roll", "where")


def read_at(editor: Editor, path: Path) -> ReadFormula | None:
    """None if the file has no formula there."""
    return _find(editor.reading.top.file, path)


def read_if_written(editor: Editor, path: Path) -> ReadFormula | None:
    """How a formula would be read at a place that is still empty. This loads the game anew."""
    for sample in ("1", "d6"):
        draft = Draft(deepcopy(editor.data.raw))
        draft.set(path, sample)
        file = GameFile("", "", str)
        file.format, file.formulas = draft.raw["format"], []
        next(readings(Node(file, draft.raw), ""))
        if found := _find(file, path):
            return found
    return None


def _find(file: GameFile, path: Path) -> ReadFormula | None:
    wanted = _plain(path)
    near = (each for each in file.formulas or () if each.node.path[:2] == path[:2])
    return next((each for each in near if _plain(each.node.path) == wanted), None)


def _plain(path: Path) -> Path:
    """The same for a value and its shorthand, and for a list of one and its item."""
    steps = [*path[:2], *(step for step in path[2:] if step != 0)]
    while steps[2:] and steps[-1] in _SHORTHAND and (steps[3:] or steps[0] == "derived"):
        steps.pop()
    return tuple(steps)
