"""Parses a game file's TOML into its top Node, and checks its format number."""

import re
import tomllib
from collections.abc import Callable

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_FILE, MAX_NUMBER
from sheetapp.homebrew.source.node import GameFile, Node
from sheetapp.i18n import Text, tr

FORMAT = 2

# tomllib takes quadratic time over a key with thousands of dots.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){20}"""
)
# Python refuses to read or print a number with thousands of digits.
_ENDLESS_NUMBER = re.compile(r"[0-9a-fA-F_]{200}")
_NOT_TEXT = re.compile("[\ud800-\udfff]")


def read_document(source: str, origin: str, mark: Callable[[str], Text]) -> Node:
    file = GameFile(source.removeprefix("\ufeff"), origin, mark)
    top = Node(file, _parse(file.source, file))
    if not top["format"]:
        raise top["format"].expected(f"format = {FORMAT}")
    # Checked before any other key, which a newer format may have given another meaning.
    if (found := top["format"].number(low=1)) > FORMAT:
        raise top["format"].mistake(
            tr(
                "This game has format {found}, and this Sheetapp reads format {known}. "
                "Update Sheetapp to play it.",
                found=found,
                known=FORMAT,
            )
        )
    file.format = found
    return top


def _parse(source: str, file: GameFile) -> dict[str, object]:
    if len(source) > MAX_FILE:
        raise file.mistake(mistakes.too_long(MAX_FILE), line=source.count("\n", 0, MAX_FILE) + 1)
    for pattern, cause in (
        (_ENDLESS_KEY, mistakes.too_deep()),
        (_ENDLESS_NUMBER, mistakes.out_of_range(-MAX_NUMBER, MAX_NUMBER)),
        (_NOT_TEXT, tr("This is not plain text. Save the file as UTF-8.")),
    ):
        if found := pattern.search(source):
            raise file.mistake(cause, line=source.count("\n", 0, found.start()) + 1)
    try:
        return tomllib.loads(source)
    except RecursionError:
        raise file.mistake(mistakes.too_deep(), line=_line_with_most_brackets(source)) from None
    except tomllib.TOMLDecodeError as error:
        from sheetapp.homebrew.source.syntax import explained

        line, cause = explained(str(error), source)
        raise file.mistake(cause, line=line) from None


def _line_with_most_brackets(source: str) -> int:
    counts = [line.count("[") + line.count("{") for line in source.split("\n")]
    return counts.index(max(counts)) + 1
