"""Converts Fari's HTML to plain text."""

import html
import re

from bs4 import BeautifulSoup, Tag

from sheetapp.model.values.fields import without_controls

_OWN_LINE = (
    "article|aside|blockquote|caption|center|dd|details|div|dl|dt|figcaption|figure|footer|h[1-6]"
    "|header|hr|li|ol|p|pre|section|summary|table|tr|ul"
)
_OTHERS = (
    "a|abbr|b|br|code|del|em|font|i|img|ins|link|mark|meta|s|script|small|span|strike|strong|style"
    "|sub|sup|tbody|td|th|thead|u|big|cite|col|colgroup|kbd|nobr|q|tfoot|tt|wbr"
    r"|[mostvw]\d?:\w+"  # Word's own
)
# A "<" that starts no known tag, as in "<Name>" or "a < b", is the player's own text.
_NO_TAG = re.compile(rf"<(?!!--|/?(?:{_OWN_LINE}|{_OTHERS})(?:\s[^<>]*)?/?>)", re.IGNORECASE)
_NO_ENTITY = re.compile(r"&(?!#?\w+;)")
_PICTURE = re.compile(r"""<img\s[^<>]*?src=["'](data:image/[^"'<>]+)""", re.IGNORECASE)
_NOWHERE = "#", "data:", "javascript:"
_LINE_START, _INDENT = "\0", "\1"


def plain(markup: object) -> str:
    text = without_controls("" if markup is None else str(markup), multiline=True)
    text = _NO_ENTITY.sub("&amp;", text)
    text = _without_tags(text) if "<" in text else html.unescape(text)
    text = without_controls(text.encode(errors="replace").decode(), multiline=True)
    return "\n".join(line.rstrip() for line in text.replace("\xa0", " ").split("\n")).strip()


def pictures_in(markup: object) -> list[str]:
    """The data URLs of the pictures that were pasted into the text."""
    return _PICTURE.findall(markup) if isinstance(markup, str) else []


def as_link(address: str) -> str:
    """The address in a form that is recognised as a link in plain text."""
    address = re.sub(r"(?i)^(?=www\.)", "https://", address)
    return address.replace(" ", "%20") if re.match("(?i)https?://", address) else address


def _bullet(item: Tag) -> str:
    indent = _INDENT * len(item.find_parents("li"))
    is_numbered = item.parent is not None and item.parent.name == "ol"
    return indent + (f"{len(item.find_previous_siblings('li')) + 1}. " if is_numbered else "• ")


def _without_tags(text: str) -> str:
    text = re.sub(r"\n(?=<br)", "", _NO_TAG.sub("&lt;", text))
    page = BeautifulSoup(text, "html.parser")
    for tag in page.find_all(True):
        address = str(tag.get("href") or tag.get("src") or "")
        if not address.lower().startswith(_NOWHERE) and address not in tag.get_text():
            link = as_link(address)
            tag.insert_after(f" ({link})" if tag.get_text().strip() else f" {link} ")
        if tag.name == "br":
            tag.insert_before("\n")
        elif tag.name == "img":
            tag.insert_before(str(tag.get("alt") or ""))
        elif tag.name == "sup":
            tag.insert_before("^")
        elif tag.name in ("s", "strike", "del"):
            tag.insert_before("~~")
            tag.append("~~")
        elif tag.name == "p" and tag.parent and tag.parent.name == "li":
            tag.insert_after(_LINE_START)
        elif tag.name in ("td", "th"):
            tag.insert_after(" ")
        elif re.fullmatch(_OWN_LINE, tag.name):
            tag.insert_before(_LINE_START + (_bullet(tag) if tag.name == "li" else ""))
            tag.insert_after(_LINE_START)
    return re.sub(f"\n?{_LINE_START}+", "\n", page.get_text()).replace(_INDENT, "  ")
