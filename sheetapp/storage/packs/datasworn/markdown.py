"""Converts Datasworn's Markdown to plain text. A link keeps its words, and loses its address."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt

from sheetapp.storage.fari.markup import plain as without_html

# Such as "{{table>oracle_rollable:classic/x}}", or with a colon in place of ">" before 0.1.0.
_MACRO = re.compile(r"\{\{\s*(\w+)[>:]\s*([^{}]*?)\s*\}\}")
_ADDRESS = re.compile(r"""\s(?:href|src)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)""", re.IGNORECASE)
_MAY_BE_MARKED = re.compile(r"[\n*_`\[<&\\#~]")
# A result such as "+1 supply" or "1. Ruin" is no list of one item.
_ONE_LINE = MarkdownIt("commonmark").enable("strikethrough").disable(["list", "code", "hr"])
_LINES = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


def plain(markdown: str | None) -> str:
    text = (markdown or "").strip()
    if not _MAY_BE_MARKED.search(text):
        return without_html(text)
    html = _ADDRESS.sub("", (_LINES if "\n" in text else _ONE_LINE).render(text))
    html = re.sub(r"</t([dh])>\s*(?=<t[dh]\b)", r" ·</t\1>", html)
    html = re.sub(r">\s*\n\s*(?=<(?:/?(?:p|li|ul|ol|t[a-z]+|blockquote|h\d))\b)", ">", html)
    # Emphasis that a book did not close properly leaves its marks. A longer line is for writing on.
    return re.sub(r"(?<!_)__(?!_)", "", without_html(html)).strip()


def with_macros(markdown: str, fill: Callable[[str], str]) -> str:
    """Plain text, in which each macro is what `fill` gives for the id that it names."""
    parts = _MACRO.split(markdown)
    # A private-use character keeps each macro's place while the Markdown is read.
    first, *later = plain("\ue000".join(p.replace("\ue000", "") for p in parts[::3])).split(
        "\ue000"
    )
    # Braces in a table's text would be read as a draw.
    first, *later = (each.replace("{", "(").replace("}", ")") for each in (first, *later))
    filled = (fill(name) + after for name, after in zip(parts[2::3], later, strict=False))
    return (first + "".join(filled)).strip()


def macro_ids(markdown: str) -> list[str]:
    return [name for _, name in _MACRO.findall(markdown)]
