"""Finds all of a file's mistakes, by removing each one in turn and reading the file again."""

from collections.abc import Iterator
from typing import Any

from sheetapp.homebrew.game import Reading, read_game
from sheetapp.homebrew.schema import GAME
from sheetapp.homebrew.schema.kinds import Findings
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_ENTRIES, MAX_MISTAKES
from sheetapp.homebrew.source.node import GameFile, Mistake, Node, Path


def readings(top: Node, source: str) -> Iterator[Reading | Mistake | None]:
    """Yields the Reading if the file has no mistakes, and otherwise each Mistake.

    It yields None for a mistake that another one caused, so that callers can limit the re-reads.
    """
    findings = Findings()
    top = top.with_raw(GAME.checked(top, findings))
    yield from findings.mistakes
    seen = {mistake.path for mistake in findings.mistakes}
    for _ in range(MAX_MISTAKES + MAX_ENTRIES):
        top.file.work = 0
        try:
            reading = read_game(top, source)
        except Mistake as mistake:
            is_again = mistake.path in seen
            own = (mistake, *mistake.others) if not is_again else ()
            new = [each for each in own if not _follows_from_another(each, seen, findings.lost)]
            if not new:
                yield None
            for each in new:
                yield from _at_each_mention(each, top.file)
            seen.add(mistake.path)
            stand_in = None if is_again else mistake.stand_in
            if not _replace_value(top.raw, mistake.path, 0, stand_in, findings):
                return
        else:
            top.file.work = None
            top.file.known_formulas.clear()
            if not seen:
                yield reading
            return


def _follows_from_another(mistake: Mistake, seen: set[Path], lost: set[str]) -> bool:
    holder = mistake.path[:-1] or mistake.path
    if mistake.is_missing and any(path[: len(holder)] == holder for path in seen):
        return True
    removed = (key for path in seen if path[0] == "actions" for key in path[2:3])
    if any(mistake.cause == mistakes.needs(str(key)) for key in removed):
        return True
    # Without the action that it is like, any key of an action may lack what it depends on.
    if (*mistake.path[:2], "like") in seen:
        return True
    # `hp_max` depends on `hp`, and `this.uses` on `uses`.
    parts = mistake.unknown.split(".") if mistake.unknown else ()
    return any(part == name or part.startswith(f"{name}_") for part in parts for name in lost)


def _at_each_mention(mistake: Mistake, file: GameFile) -> list[Mistake]:
    """An unknown key can stand on many lines, as `calling` does in each `[kits.calling.…]`."""
    is_key = mistake.path[-1:] == (mistake.unknown,)
    lines = file.lines.mentions(mistake.path) if is_key else []
    return [file.mistake(mistake.cause, mistake.path, line) for line in lines] or [mistake]


def _replace_value(raw: Any, path: Path, depth: int, stand_in: object, findings: Findings) -> bool:
    """Replaces the value at `path`, or its nearest parent. Returns False if there is none."""
    if depth == len(path) or not isinstance(raw, dict | list):
        return False
    step, rest = path[depth], path[depth + 1 :]
    if isinstance(raw, list) != isinstance(step, int):
        return False
    inner = raw.get(step) if isinstance(raw, dict) else raw[int(step)]
    if _replace_value(inner, path, depth + 1, stand_in, findings):
        return True
    if isinstance(inner, dict | list) and rest:
        stand_in = None
    if inner is None and (stand_in is None or rest):
        return False
    raw[step] = stand_in  # type: ignore[index]
    if stand_in is None:
        findings.lose(path[: depth + 1], inner)
    return True
