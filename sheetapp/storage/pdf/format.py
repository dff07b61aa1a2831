"""The names by which a PDF carries its characters. Files in the wild depend on them."""

import logging
import os
import re
from typing import Any

from sheetapp.storage.disk.files import checksum

FORMAT = 3
TICKED = "Yes"
OUR_DRAWING = b"/Sheetapp MP"
"""Marks a field's appearance as the exported one, unless Qt painted it. It draws nothing."""

# These patterns allow for what a tool adds to duplicate names when it joins files.
_ATTACHMENT = re.compile(r"sheetapp-([0-9]{1,9})(-blank)?.{0,20}\.sheet")
_FIELD = re.compile(r"(?:^|\.)(?:([0-9]{1,9})\.)?([^.]+(?:\.[0-9]+\.[^.]+)?)$")
_RENAMING = re.compile(r"[+#][0-9]+")
_UNSTORABLE = re.compile("[\0\ud800-\udfff\ufeff]")


def attachment_name(number: int, blank: bool) -> str:
    """The number is padded, since a PDF lists its attachments in the order of their names."""
    return f"sheetapp-{number:04}{'-blank' if blank else ''}.sheet"


def parse_attachment_name(name: str) -> tuple[int, bool] | None:
    found = _ATTACHMENT.search(name)
    return (int(found[1]), bool(found[2])) if found else None


def field_prefix(number: int, sheets: int) -> str:
    return f"{number}." if sheets > 1 else ""


def split_field_name(name: str) -> tuple[int, str]:
    """The number of the sheet that a field belongs to, or 0, and its name within that sheet."""
    found = _FIELD.search(_RENAMING.sub("", name[-300:]))
    return (int(found[1] or 0), found[2]) if found else (0, name)


def new_tie(attachment: bytes) -> str:
    """A tie is the unique id of one exported sheet. Its pages and fields all carry it."""
    return f"{checksum(attachment)}-{os.urandom(6).hex()}"


def widget_name(tie: str, field: str) -> str:
    return f"sheetapp:{tie}:{field}"


def parse_widget_name(name: str) -> tuple[str, str] | None:
    found = re.fullmatch(r"sheetapp:([-0-9a-f]+):(.+)", name)
    return (found[1], found[2]) if found else None


def cell_name(key: str, row: int, column: str) -> str:
    return f"{key}.{row}.{column}"


def parse_cell_name(name: str) -> tuple[str, int, str] | None:
    found = re.fullmatch(r"([^.]+)\.([0-9]{1,9})\.([^.]+)", name)
    return (found[1], int(found[2]), found[3]) if found else None


def box_name(field: str, value: int) -> str:
    """The check box that is the last one ticked when the field has that value."""
    return f"{field}~{value}"


def parse_box_name(name: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"(.+)~(-?[0-9]{1,4})", name)
    return (found[1], int(found[2])) if found else None


def form_text(value: Any) -> str:
    """A stored value as its field holds it. A field that still holds this was not changed."""
    if value is None or value is False:
        return ""
    if value is True:
        return TICKED
    return _UNSTORABLE.sub("", str(value)).replace("\r\n", "\n").replace("\r", "\n")


def silence_pypdf() -> None:
    """pypdf logs each flaw that it works around, which would go to standard error."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
