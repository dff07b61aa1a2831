"""Parses a game file's TOML into its top Node, and checks its format number."""

import re
import tomllib
from collections.abc import Callable

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_FILE, MAX_NUMBER
from sheetapp.homebrew.source.node import GameFile, Node
from sheetapp.i18n import Problem, Text, tr

FORMAT = 2

# tomllib takes quadratic time over a key with thousands of dots.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){20}"""
)
# Python refuses to read or print a number with thousands of digits.
_ENDLESS_NUMBER = re.compile(r"[0-9a-fA-F_]{200}")
_NOT_TEXT = re.compile("[\ud800-\udfff]")


def read_document(source: str, origin: str, mark: Callable[[str], Text]) -> Node:
    file = GameFile(origin, mark)
    top = Node(file, _parse(source.removeprefix("\ufeff"), file))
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
        raise file.mistake("", mistakes.too_long(MAX_FILE))
    for pattern, cause in (
        (_ENDLESS_KEY, mistakes.too_deep()),
        (_ENDLESS_NUMBER, mistakes.out_of_range(-MAX_NUMBER, MAX_NUMBER)),
        (_NOT_TEXT, tr("This is not plain text. Save the file as UTF-8.")),
    ):
        if found := pattern.search(source):
            raise file.mistake(_line(source.count("\n", 0, found.start()) + 1), cause)
    try:
        return tomllib.loads(source)
    except RecursionError:
        raise file.mistake("", mistakes.too_deep()) from None
    except tomllib.TOMLDecodeError as error:
        raise _bad_syntax(str(error), source, file) from None


def _line(number: int) -> Text:
    return tr("line {line}", line=str(number))


def _bad_syntax(complaint: str, source: str, file: GameFile) -> Problem:
    """Takes only the line number from tomllib's message, which is technical and untranslated."""
    at = re.search(r"\(at line (\d+), column \d+\)$", complaint)
    number = int(at[1]) if at else source.rstrip().count("\n") + 1
    line = source.split("\n")[number - 1].strip()
    if complaint.startswith(("Cannot", "Duplicate")):
        cause = tr("“{line}” repeats a name. Rename or remove one of the two.", line=line[:60])
    elif re.search("[“”„‘’]", re.sub(r'"[^"]*"', "", line)):
        cause = tr('Curly quotes cannot enclose text. Use straight ones: "…"')
    else:
        cause = tr(
            "“{line}” cannot be read. Check that text is in quotes, that brackets are closed, "
            "and that commas stand between items.",
            line=line[:60],
        )
    return file.mistake(_line(number), cause)
