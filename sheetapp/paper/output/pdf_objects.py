"""Adding plain Python values to a PDF that pypdf writes.

A form has a hundred fields on each page. As pypdf's own objects they take ten times as long to
write, and ten times the memory, as they do as bytes.
"""

import zlib
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, IndirectObject, NameObject, PdfObject

_SHORTEST_TO_COMPRESS = 300


class PlainObject(PdfObject):
    """A value for `syntax`, which may still change until the PDF is written."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def write_to_stream(self, stream: Any, encryption_key: Any = None) -> None:
        stream.write(syntax(self.value))


def syntax(value: Any) -> bytes:
    """A value as a PDF spells it (ISO 32000-1, 7.3). Bytes, such as b"/Name", are spelt already."""
    match value:
        case bytes():
            return value
        case str() if value.isascii() and value.isprintable():
            escaped = value.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
            return b"(%b)" % escaped.encode()
        case str():
            return b"<feff%b>" % value.encode("utf-16-be", "replace").hex().encode()
        case int():
            return b"%d" % value
        case float():
            return b"%.2f" % value
        case dict():
            entries = [b"/%b %b" % (key.encode(), syntax(each)) for key, each in value.items()]
            return b"<<%b>>" % b"".join(entries)
        case list():
            return b"[%b]" % b" ".join(map(syntax, value))
    return b"%d 0 R" % value.idnum


def stream(data: bytes, **entries: Any) -> bytes:
    if len(data) >= _SHORTEST_TO_COMPRESS:
        data, entries["Filter"] = zlib.compress(data), b"/FlateDecode"
    return b"%b\nstream\n%b\nendstream" % (syntax(entries | {"Length": len(data)}), data)


def add_object(writer: PdfWriter, value: Any) -> IndirectObject:
    # pypdf has no public way to add an object.
    return writer._add_object(value if isinstance(value, PlainObject) else PlainObject(value))


def set_entries(node: dict[Any, Any], **entries: Any) -> None:
    """Sets entries in one of pypdf's own dictionaries, such as a page."""
    node.update({NameObject(f"/{key}"): PlainObject(value) for key, value in entries.items()})


def add_annotation(page: PageObject, annotation: IndirectObject) -> None:
    """Not `PdfWriter.add_annotation`, which makes a copy that the form's fields do not list."""
    page.setdefault(NameObject("/Annots"), ArrayObject()).append(annotation)
