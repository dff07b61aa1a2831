"""Explains a TOML syntax error. tomllib's own message is technical and untranslated."""

import re

from sheetapp.homebrew.source.lines import Token, tokens_of
from sheetapp.i18n import Text, tr

_STATEMENT = re.compile(r"""\[+[\w.-]+\]+\s*(#.*)?$|[\w. "'-]+=""")


def explained(complaint: str, source: str) -> tuple[int, Text]:
    """The line to mend, which may be above that where tomllib gave up, and what to do there."""
    lines = source.rstrip().split("\n")
    at = re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    number, column = (int(at[1]), int(at[2]) - 1) if at else (len(lines), len(lines[-1]))
    line = lines[min(number, len(lines)) - 1]
    shown = line.strip()[:60]
    if complaint.startswith(("Cannot", "Duplicate")):
        return number, tr("“{line}” repeats a name. Rename or remove one of the two.", line=shown)
    if re.search("[“”„‘’]", re.sub(r'"[^"]*"', "", line)):
        return number, tr('Curly quotes cannot enclose text. Use straight ones: "…"')
    if complaint.startswith(("Unescaped", "Invalid hex")):
        return number, tr("A backslash in double quotes must be written twice.")
    if _STATEMENT.match(line.strip()) and not line[:column].strip("[ \t"):
        # A heading that follows an unclosed list is read as the start of an inner list.
        column = 0
    read = list(tokens_of("\n".join([*lines[: number - 1], line[:column]])))
    if found := read and _unfinished(read, number, line[column:].strip()):
        return found
    return number, tr(
        "“{line}” cannot be read. Check that text is in quotes, that brackets are closed, "
        "and that commas stand between items.",
        line=shown,
    )


def _unfinished(read: list[Token], number: int, rest: str) -> tuple[int, Text] | None:
    """Looks for what is still open after the tokens `read`. `rest` follows them on that line."""
    last, opened = read[-1], list[Token]()
    if (quotes := last.text[:3]) in ('"""', "'''") and not last.text[3:].endswith(quotes):
        return last.line, _never_closed(quotes, quotes)
    for token in read:
        if token.text in ("[", "{"):
            opened.append(token)
        elif token.text in ("]", "}"):
            del opened[-1:]
        elif token.text in ("'", '"'):
            return token.line, _never_closed(token.text, token.text)
    if not opened:
        return None
    is_at_end = rest[:1] in ("", "#")
    if opened[-1].text == "[":
        if is_at_end or (last.line < number and _STATEMENT.match(rest)):
            return opened[-1].line, _never_closed("[", "]")
        if last.line < number and last.text not in ("[", ","):
            return last.line, tr("A comma is missing at the end of this line.")
    elif last.text == "," and rest.startswith("}"):
        return number, tr("Remove the comma before the closing brace.")
    elif is_at_end:
        return opened[-1].line, tr(
            "Braces must close on the line where they open. Put it all on one line, "
            "or use a heading such as [fields.gear], with a line for each key."
        )
    return None


def _never_closed(opening: str, closing: str) -> Text:
    return tr("This {opening} is never closed. Add {closing}", opening=opening, closing=closing)
