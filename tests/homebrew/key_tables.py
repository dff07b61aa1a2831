"""Writes docs/homebrew-keys.md from the schema: python -m tests.homebrew.key_tables"""

import json
from pathlib import Path

from sheetapp.homebrew.schema.labels import SECTIONS, keys_of, types_of

PAGE = Path(__file__).parents[2] / "docs" / "homebrew-keys.md"
_OPENING = """\
# Every key of a game file

Each key, what the editor calls it, and the value that it has if it is left out. The
[reference](homebrew-reference.md) explains them, with examples.
"""


def _line(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def _table(section):
    types = types_of(section)
    headings = ["Key", "In the editor", "Meaning", "If left out", *["For types"] * bool(types)]
    yield _line(*headings)
    yield "|---" * len(headings) + "|"
    for name, key in keys_of(section).items():
        default = "" if key.default is None else f"`{json.dumps(key.default)}`"
        own = [f"`{each}`" for each in types if name in keys_of(section, each)]
        where = ["All" if len(own) == len(types) else ", ".join(own)] if types else []
        yield _line(f"`{name}`", key.label, str(key.help).removesuffix("."), default, *where)


def page():
    lines = [_OPENING]
    for section, (path, _) in SECTIONS.items():
        lines += [f"## {path or 'The top of the file'}", "", *_table(section), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
