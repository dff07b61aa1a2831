"""Finds all of a file's mistakes, by removing each one in turn and reading the file again."""

from collections.abc import Iterator
from typing import Any

from sheetapp.homebrew.game import read_game
from sheetapp.homebrew.schema import GAME
from sheetapp.homebrew.schema.kinds import Findings
from sheetapp.homebrew.source.limits import MAX_ENTRIES, MAX_MISTAKES
from sheetapp.homebrew.source.node import Mistake, Node, Path
from sheetapp.model.game.game import Game


def readings(top: Node, source: str) -> Iterator[Game | Mistake | None]:
    """Yields the Game if the file has no mistakes, and otherwise each Mistake.

    It yields None for a mistake that another one caused, so that callers can limit the re-reads.
    """
    findings = Findings()
    top = top.with_raw(GAME.checked(top, findings))
    yield from findings.mistakes
    seen = {mistake.path for mistake in findings.mistakes}
    for _ in range(MAX_MISTAKES + MAX_ENTRIES):
        top.file.work = 0
        try:
            game = read_game(top, source)
        except Mistake as mistake:
            is_again = mistake.path in seen
            holder = mistake.path[:-1] or mistake.path
            was_emptied = mistake.is_missing and any(path[: len(holder)] == holder for path in seen)
            follows = is_again or was_emptied or _depends_on_lost(mistake.unknown, findings.lost)
            yield None if follows else mistake
            seen.add(mistake.path)
            stand_in = None if is_again else mistake.stand_in
            if not _replace_value(top.raw, mistake.path, stand_in, findings.lost):
                return
        else:
            if not seen:
                yield game
            return


def _depends_on_lost(word: str, lost: set[str]) -> bool:
    """Whether `word` depends on a removed name, as `hp_max` on `hp` or `this.uses` on `uses`."""
    return any(
        part == name or part.startswith(f"{name}_")
        for part in word.split(".")
        for name in lost
        if name
    )


def _replace_value(raw: Any, path: Path, stand_in: object, lost: set[str]) -> bool:
    """Replaces the value at `path`, or its nearest parent. Returns False if there is none."""
    if not path or not isinstance(raw, dict | list):
        return False
    step = path[0]
    if isinstance(raw, list) != isinstance(step, int):
        return False
    inner = raw.get(step) if isinstance(raw, dict) else raw[int(step)]
    if _replace_value(inner, path[1:], stand_in, lost):
        return True
    if isinstance(inner, dict | list) and path[1:]:
        stand_in = None
    if inner is None and (stand_in is None or path[1:]):
        return False
    raw[step] = stand_in  # type: ignore[index]
    if stand_in is None:
        lost |= {str(step), *(inner if isinstance(inner, dict) else ())}
    return True
