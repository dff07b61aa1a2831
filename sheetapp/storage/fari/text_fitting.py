"""Shortens labels and splits fixed texts, so that they fit on a sheet."""

import re
import textwrap
from typing import Any

# A longer text could overflow a column of the printed page.
_LONGEST_PIECE = 450
_SHORTEST_WRAPPED = 30


def one_line(text: str) -> str:
    return " ".join(text.split())


def cut(text: str, longest: int) -> str:
    line = one_line(text)
    return line if len(line) <= longest else textwrap.wrap(line, longest - 1)[0] + "…"


def fixed_texts(text: str, heading: bool = False) -> list[dict[str, Any]]:
    """The layout's fixed-text items for the text, one for each line."""
    settings = {"heading": heading, "as_written": "{" in text}
    flags = {key: True for key, is_on in settings.items() if is_on}
    # Some write an empty box as a mark that encloses a space, which fonts draw over the next word.
    text = re.sub(r"(?<!\w)\u20de", "□", text)
    return [{"text": piece, **flags} for line in _lines(text) for piece in _pieces(line)]


def _lines(text: str) -> list[str]:
    """Splits into lines, rejoining sentences that were broken to fit Fari's page."""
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
