"""Reads a game's cover or credit from the top of its file, which is far quicker than loading it."""

import re
from contextlib import suppress
from typing import Any

from sheetapp.model.game.game import Cover
from sheetapp.model.game.look import ACCENTS, EMBLEMS, ICONS, LOOKS, Look

_COVER_LINE = re.compile(
    r"""(?m)^[ \t]*["']?(?:id|name|tagline|icon|color|look|emblem)["']?[ \t]*=.*"""
)
_FIRST_SECTION = re.compile(r"\n[ \t]*\[")
_LONG_TEXT = re.compile("(?s)(\"{3}|'{3}).*?\\1")
_DEFAULTS = {"tagline": "", "icon": "dices", "color": "teal", "look": "plain", "emblem": ""}
_ALLOWED = {"icon": ICONS, "color": ACCENTS, "look": LOOKS, "emblem": ("", *EMBLEMS)}
_LONGEST_LINES = 1_000


def read_cover(source: str) -> Cover | None:
    """None unless the keys are sound, and each on one line. The loader deals with the rest."""
    # A text of several lines may hold anything. As the value of a cover's key, it becomes no TOML.
    head = _LONG_TEXT.sub("", _FIRST_SECTION.split(source, maxsplit=1)[0])
    if '"""' in head or "'''" in head:
        return None
    lines = "\n".join(_COVER_LINE.findall(head))
    if len(lines) > _LONGEST_LINES:
        return None
    try:
        top: dict[str, Any] = _DEFAULTS | _parsed(lines)
    except (ValueError, RecursionError):
        return None
    if not ({"id", "name"} <= top.keys() and all(isinstance(e, str) for e in top.values())):
        return None
    top = {key: " ".join(value.split()) for key, value in top.items()}
    if any(top[key] not in allowed for key, allowed in _ALLOWED.items()):
        return None
    face = top["name"], top["tagline"], top["icon"], top["color"], Look(top["look"], top["emblem"])
    return Cover(top["id"], *face, has_file=True, is_homebrew=True)


def read_credit(source: str) -> str:
    """Empty for a file that is no TOML."""
    # The top alone is far quicker to read, but it may have been cut off inside a long text.
    for text in (_FIRST_SECTION.split(source, maxsplit=1)[0], source):
        with suppress(ValueError, RecursionError):
            credit = _parsed(text).get("credit")
            return " ".join(credit.split()) if isinstance(credit, str) else ""
    return ""


def _parsed(text: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(text)
