"""Building pypdf's objects from plain Python values."""

from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)


def name(text: str) -> NameObject:
    return NameObject(f"/{text}")


def dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({name(key): _converted(value) for key, value in entries.items()})


def stream(data: bytes, **entries: Any) -> StreamObject:
    made = DecodedStreamObject()
    made.set_data(data)
    made.update(dictionary(**entries))
    return made.flate_encode() if data else made


def add_object(writer: PdfWriter, made: PdfObject) -> IndirectObject:
    # pypdf has no public way to add an object.
    return writer._add_object(made)


def add_annotation(page: PageObject, annotation: IndirectObject) -> None:
    """Not `PdfWriter.add_annotation`, which makes a copy that the form's fields do not list."""
    page.setdefault(name("Annots"), ArrayObject()).append(annotation)


def _converted(value: Any) -> PdfObject:
    match value:
        case PdfObject():
            return value
        case str():
            return TextStringObject(value)
        case int():
            return NumberObject(value)
        case float():
            return FloatObject(round(value, 3))
    return ArrayObject(map(_converted, value))
