"""The files that every page loads."""

import gzip
import re
from functools import cache
from html import escape
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from sheetapp import languages
from sheetapp.assets import asset
from sheetapp.i18n import tr
from sheetapp.view.colours import DARK, LIGHT, TONES
from sheetapp.web.page.frame import OFFLINE

_KINDS = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8"}


class StaticFile(NamedTuple):
    kind: str
    data: bytes
    zipped: bytes = b""
    is_cacheable: bool = False
    """Whether a browser may cache it."""


@cache
def index(language: str, local_origin: str = "") -> StaticFile:
    with languages.speaking(language):
        words = {
            "offline": OFFLINE,
            "no_script": tr("This page needs JavaScript."),
            "by_name": tr("Connect by the computer’s name instead"),
            "local_origin": local_origin,
        }
        safe = {key: escape(str(text)) for key, text in words.items()}
    page = Template(asset("resources", "web", "index.html").read_text("utf-8"))
    text = page.substitute(safe, language=language.replace("_", "-"))
    return StaticFile("text/html; charset=utf-8", text.encode())


@cache
def files() -> dict[str, StaticFile]:
    """The files by name. They are read ahead, so no path from a request reaches the disk."""
    found = {
        path.name: StaticFile(_KINDS[path.suffix], path.read_bytes())
        for path in asset("resources", "web").iterdir()
        if path.suffix in _KINDS
    }
    found["theme.css"] = StaticFile(_KINDS[".css"], (_colours() + _icons()).encode())
    font = asset("resources", "fonts", "SourceSerif4-Semibold.ttf")
    found["serif.ttf"] = StaticFile("font/ttf", font.read_bytes(), is_cacheable=True)
    found["icon.svg"] = StaticFile("image/svg+xml", asset("resources", "sheetapp.svg").read_bytes())
    return {name: file._replace(zipped=gzip.compress(file.data)) for name, file in found.items()}


def _colours() -> str:
    light, dark = (
        "".join(f"--{name}:{value};" for name, value in theme.items()) + f"color-scheme:{scheme}"
        for theme, scheme in ((LIGHT, "light"), (DARK, "dark"))
    )
    accents = {name: name for name in LIGHT if f"{name}_tint" in LIGHT} | TONES
    return (
        f":root{{{light}}}:root[data-theme=dark]{{{dark}}}"
        f"@media(prefers-color-scheme:dark){{:root:not([data-theme=light]){{{dark}}}}}"
    ) + "".join(
        f'[data-accent="{name}"]{{--accent:var(--{own});--tint:var(--{own}_tint)}}'
        for name, own in accents.items()
    )


def _icons() -> str:
    rules = []
    for path in sorted(asset("resources", "icons").glob("*.svg")):
        drawing = " ".join(re.sub("<!--.*?-->", "", path.read_text("utf-8")).split())
        address = quote(drawing.replace('"', "'"), safe=" '=/:<>")
        rules.append(f'.icon-{path.stem}{{--icon:url("data:image/svg+xml,{address}")}}')
    return "\n".join(rules)
