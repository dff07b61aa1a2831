"""The files that every page loads."""

import gzip
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from sheetapp import languages
from sheetapp.assets import asset
from sheetapp.i18n import Text, tr
from sheetapp.view.colours import DARK, LIGHT, TONES
from sheetapp.web.page.frame import OFFLINE

_KINDS = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8"}


class StaticFile(NamedTuple):
    kind: str
    data: bytes
    zipped: bytes = b""
    is_cacheable: bool = False
    """Whether a browser may cache it."""
    style_hash: str = ""
    """The hash of its inline style, which the content security policy must then allow."""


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


def refusal(text: Text, language: str, as_page: bool) -> StaticFile:
    with languages.speaking(language):
        words = str(text)
    if not as_page:
        return StaticFile("text/plain; charset=utf-8", words.encode())
    style = _colours() + asset("resources", "web", "refusal.css").read_text("utf-8")
    page = Template(asset("resources", "web", "refusal.html").read_text("utf-8"))
    html = page.substitute(language=language.replace("_", "-"), style=style, text=escape(words))
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return StaticFile("text/html; charset=utf-8", html.encode(), style_hash=f"sha256-{digest}")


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
