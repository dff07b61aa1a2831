"""A TOML text as a list of its headings and its `key = value` entries."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from sheetapp.editor.document.syntax import assignment, key_steps, tokens
from sheetapp.editor.document.values import LINE_LENGTH, key_text, written, written_in_lines
from sheetapp.homebrew.source.node import Path


class Statement(Struct, eq=False):
    path: Path
    section: Path
    """The path of the heading that it stands under. A heading stands under itself."""
    text: str
    lead: str = ""
    """The blank lines, comments and indentation before it."""
    end: str = "\n"
    """The rest of its last line."""

    @property
    def is_heading(self) -> bool:
        return self.path == self.section

    def is_under(self, path: Path) -> bool:
        return self.path[: len(path)] == path


def split(text: str) -> tuple[list[Statement], str]:
    """The statements, and the comments that follow the last. `text` ends in a line break."""
    statements: list[Statement] = []
    tables_in = Counter[Path]()
    section: Path = ()
    done, start, end = 0, None, 0
    for token in tokens(text):
        if not token.is_filler:
            start, end = token.start if start is None else start, token.end
        elif token.text == "\n" and not token.depth and start is not None:
            own = text[start:end]
            if own.startswith("["):
                path = section = _heading_path(own, tables_in)
            else:
                path = (*section, *key_steps(assignment(own).key))
            statements.append(
                Statement(path, section, own, text[done:start], text[end : token.end])
            )
            done, start = token.end, None
    return statements, text[done:]


def _heading_path(heading: str, tables_in: Counter[Path]) -> Path:
    """`tables_in` counts the [[tables]] of each array so far. A heading is in the latest."""
    path: Path = ()
    steps = key_steps(heading.strip("[]"))
    for n, step in enumerate(steps, 1):
        path = (*path, step)
        if heading.startswith("[[") and n == len(steps):
            tables_in[path] += 1
        if tables_in[path]:
            path = (*path, tables_in[path] - 1)
    return path


def new_entry(path: Path, section: Path, value: Any) -> Statement:
    return Statement(path, section, f"{_key(path[len(section) :])} = {written_in_lines(value)}")


def new_section(path: Path, table: dict[str, Any]) -> Iterator[Statement]:
    """A heading with the table's entries under it."""
    heading = f"[[{_key(path)}]]" if isinstance(path[-1], int) else f"[{_key(path)}]"
    yield Statement(path, path, heading, lead="\n")
    for key, value in table.items():
        if is_long_table(value):
            yield from (new_entry((*path, key, k), path, each) for k, each in value.items())
        else:
            yield new_entry((*path, key), path, value)


def is_long_table(value: object) -> bool:
    """An inline table must stay on one line, so a long one is written another way."""
    return isinstance(value, dict) and len(written(value)) > LINE_LENGTH


def _key(path: Path) -> str:
    return key_text([step for step in path if isinstance(step, str)])
