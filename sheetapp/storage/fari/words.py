"""Fixed texts and labels, within what a sheet can show."""

import re
import textwrap
from typing import Any

# Longer, and it could pass what a column of the page holds.
_LONGEST_PIECE = 450
_SHORTEST_WRAPPED = 30


def one_line(text: str) -> str:
    return " ".join(text.split())


def cut(text: str, longest: int) -> str:
    line = one_line(text)
    return line if len(line) <= longest else textwrap.wrap(line, longest - 1)[0] + "…"


def fixed_texts(text: str, heading: bool = False) -> list[dict[str, Any]]:
    """One for each of its lines."""
    settings = {"heading": heading, "as_written": "{" in text}
    flags = {key: True for key, is_on in settings.items() if is_on}
    # Some write an empty box as a mark that encloses a space, which fonts draw over the next word.
    text = re.sub(r"(?<!\w)\u20de", "□", text)
    return [{"text": piece, **flags} for line in _lines(text) for piece in _pieces(line)]


def _lines(text: str) -> list[str]:
    """A break in the middle of a sentence was made for the width of Fari's page."""
    lines: list[str] = []
    for line in text.split("\n"):
        if lines and len(lines[-1]) > _SHORTEST_WRAPPED and line[:1].islower():
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _pieces(line: str) -> list[str]:
    pieces: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) ", one_line(line)):
        if pieces and len(pieces[-1]) + len(sentence) < _LONGEST_PIECE:
            pieces[-1] += f" {sentence}"
        else:
            pieces += textwrap.wrap(sentence, _LONGEST_PIECE, break_on_hyphens=False)
    return pieces
