"""Fari's texts are HTML. Here they are plain."""

import html
import re

from bs4 import BeautifulSoup

from sheetapp.model.fields import without_controls

_OWN_LINE = "blockquote|div|h[1-6]|hr|li|ol|p|pre|table|tr|ul"
_OTHERS = (
    "a|abbr|b|br|code|del|em|font|i|img|ins|link|mark|meta|s|script|small|span|strike|strong|style"
    "|sub|sup|tbody|td|th|thead|u"
)
# "<Name>" and "a < b" are what someone wrote.
_NO_TAG = re.compile(rf"<(?!!--|/?(?:{_OWN_LINE}|{_OTHERS})(?:\s[^<>]*)?/?>)", re.IGNORECASE)
_LINE_START = "\0"


def plain(markup: object) -> str:
    text = without_controls("" if markup is None else str(markup), multiline=True)
    text = _without_tags(text) if "<" in text else html.unescape(text)
    text = without_controls(text.encode(errors="replace").decode(), multiline=True)
    return "\n".join(line.rstrip() for line in text.replace("\xa0", " ").split("\n")).strip()


def _without_tags(text: str) -> str:
    text = re.sub(r"\n(?=<br)", "", _NO_TAG.sub("&lt;", text))
    page = BeautifulSoup(text, "html.parser")
    for tag in page.find_all(True):
        address = str(tag.get("href") or tag.get("src") or "")
        if address.startswith(("http", "mailto:")) and address not in tag.get_text():
            tag.insert_after(f" ({address})" if tag.get_text().strip() else f" {address} ")
        if tag.name == "br":
            tag.insert_before("\n")
        elif tag.name in ("td", "th"):
            tag.insert_after(" ")
        elif re.fullmatch(_OWN_LINE, tag.name):
            tag.insert_before(_LINE_START + "• " * (tag.name == "li"))
            tag.insert_after(_LINE_START)
    return re.sub(f"\n?{_LINE_START}+", "\n", page.get_text())
