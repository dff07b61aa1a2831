"""Laying form fields over a painted PDF. Importing this imports pypdf."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any

from msgspec import Struct
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    EmbeddedFile,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from sheetapp.model.fields import ChoiceField, TextField, TrackField
from sheetapp.paper.marks import Slot
from sheetapp.storage.pdf_format import TICKED, silence_pypdf, widget_name

# Flags, as the PDF standard numbers them.
_PRINTED = 1 << 2
_MULTILINE = 1 << 12
_COMBO = 1 << 17
_NO_SPELL_CHECK = 1 << 22

_ALIGNMENTS = {"left": 0, "centre": 1, "right": 2}


class Widget(Struct, frozen=True):
    name: str
    tie: str
    slot: Slot
    to_paper: QTransform
    look: int | bytes
    """The page on which its value is painted, or the commands that draw it."""


def with_fields(painted: bytes, sheets: Mapping[int, list[Widget]]) -> bytes:
    """Keeps the attachments and the pages in `sheets`, and gives each page its widgets."""
    silence_pypdf()
    reader = PdfReader(BytesIO(painted))
    form = _Form(list(reader.pages))
    for index, widgets in sheets.items():
        form.add_page(index, widgets)
    form.writer.add_metadata(reader.metadata or {})
    form.add_attachments(reader.attachment_list)
    output = BytesIO()
    form.writer.write(output)
    return output.getvalue()


class _Form:
    def __init__(self, painted: list[PageObject]) -> None:
        self.writer = PdfWriter()
        self.writer.pdf_header = "%PDF-1.7"
        self._painted = painted
        top = ArrayObject()
        self._kids = {"": top}
        self._parents: dict[str, IndirectObject] = {}
        self._known_states: dict[tuple[int | bytes, float, float], DictionaryObject] = {}
        # What a viewer types with. Until then, a field looks as it was painted.
        times = _font("Times-Roman", Encoding=NameObject("/WinAnsiEncoding"))
        fonts = _dictionary(TiRo=self._add(times), ZaDb=self._add(_font("ZapfDingbats")))
        form = _dictionary(Fields=top, DR=_dictionary(Font=fonts), DA="/TiRo 10 Tf 0 g")
        self.writer.root_object[NameObject("/AcroForm")] = self._add(form)

    def add_page(self, index: int, widgets: list[Widget]) -> None:
        page = self.writer.add_page(self._painted[index])
        page[NameObject("/Annots")] = ArrayObject(self._field(page, each) for each in widgets)

    def add_attachments(self, files: Iterable[EmbeddedFile]) -> None:
        """Each keeps the stream that its pages refer to, where pypdf's own way would add a copy."""
        names: list[Any] = []
        for file in files:
            name, streams = str(file.name), file.pdf_object["/EF"].clone(self.writer)
            entry = _dictionary(Type=NameObject("/Filespec"), F=name, EF=streams)
            names += [name, self._add(entry)]
        tree = _dictionary(EmbeddedFiles=_dictionary(Names=names))
        self.writer.root_object[NameObject("/Names")] = self._add(tree)

    def _field(self, page: PageObject, widget: Widget) -> IndirectObject:
        slot, field = widget.slot, widget.slot.field
        place = widget.to_paper.mapRect(QRectF(*slot.rect))
        top = float(page.mediabox.height)
        rect = [place.left(), top - place.bottom(), place.right(), top - place.top()]
        entries: dict[str, Any] = {
            "Type": NameObject("/Annot"),
            "Subtype": NameObject("/Widget"),
            "P": page.indirect_reference,
            "NM": widget_name(widget.tie, slot.name),
            "Rect": rect,
            "F": _PRINTED,
            "TU": str(
                slot.box or (field.spent_label if isinstance(field, TrackField) else field.label)
            ),
        }
        if slot.box:
            state = NameObject(f"/{slot.value or 'Off'}")
            states = self._states(rect, widget.look)
            entries |= {"FT": NameObject("/Btn"), "V": state, "AS": state}
            entries |= {"AP": _dictionary(N=states), "DA": "/ZaDb 0 Tf 0 g"}
            return self._named(widget.name, entries | {"MK": _dictionary(CA="4")})
        look = self._appearance(rect, widget.look)
        size = slot.size * widget.to_paper.m11()
        entries |= {"V": slot.value, "AP": _dictionary(N=look), "DA": f"/TiRo {size:.1f} Tf 0 g"}
        entries["Q"] = _ALIGNMENTS[slot.align]
        if isinstance(field, ChoiceField):
            choices = [[c.key, str(c.short or c.label)] for c in field.choices]
            entries |= {"FT": NameObject("/Ch"), "Ff": _COMBO, "Opt": [["", " "], *choices]}
        else:
            multiline = isinstance(field, TextField) and field.multiline
            entries |= {"FT": NameObject("/Tx"), "Ff": _MULTILINE if multiline else _NO_SPELL_CHECK}
        return self._named(widget.name, entries)

    def _named(self, name: str, entries: Mapping[str, Any]) -> IndirectObject:
        """In a PDF, each part of a dotted name is a field of its own, and parent of the next."""
        parent, _, own = name.rpartition(".")
        node = _dictionary(T=own, **entries)
        if parent:
            if parent not in self._parents:
                self._kids[parent] = ArrayObject()
                self._parents[parent] = self._named(parent, {"Kids": self._kids[parent]})
            node[NameObject("/Parent")] = self._parents[parent]
        reference = self._add(node)
        self._kids[parent].append(reference)
        return reference

    def _states(self, rect: list[float], look: int | bytes) -> DictionaryObject:
        """Check boxes of one shape share theirs, as a viewer only switches between them."""
        key = look, round(rect[2] - rect[0], 1), round(rect[3] - rect[1], 1)
        if key not in self._known_states:
            ticked, off = self._appearance(rect, look), self._appearance(rect, b"")
            # Not an object of its own: Poppler would take that for a drawing, and show no tick.
            self._known_states[key] = _dictionary(**{TICKED: ticked}, Off=off)
        return self._known_states[key]

    def _appearance(self, rect: list[float], look: int | bytes) -> IndirectObject:
        """Painted by Qt, because pypdf's own appearances know only Latin letters."""
        left, bottom, right, top = rect
        size = round(right - left, 2), round(top - bottom, 2)
        if isinstance(look, bytes):
            # Never shared among fields: some viewers write a new value into the old appearance.
            return self._drawing(look, size, DictionaryObject())
        page = self._painted[look]
        content = page["/Contents"].get_object()
        assert isinstance(content, StreamObject)
        shifted = f"q 1 0 0 1 {-left:.3f} {-bottom:.3f} cm\n".encode() + content.get_data() + b"\nQ"
        return self._drawing(shifted, size, page["/Resources"].clone(self.writer))

    def _drawing(
        self, content: bytes, size: tuple[float, float], resources: PdfObject
    ) -> IndirectObject:
        stream = DecodedStreamObject()
        stream.set_data(content)
        form = NameObject("/Form")
        stream.update(
            _dictionary(
                Type=NameObject("/XObject"), Subtype=form, BBox=[0, 0, *size], Resources=resources
            )
        )
        return self._add(stream.flate_encode() if content else stream)

    def _add(self, made: PdfObject) -> IndirectObject:
        # pypdf has no public way to add an object.
        return self.writer._add_object(made)


def _font(name: str, **more: PdfObject) -> DictionaryObject:
    kind = {"Type": NameObject("/Font"), "Subtype": NameObject("/Type1")}
    return _dictionary(**kind, BaseFont=NameObject(f"/{name}"), **more)


def _dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{k}"): _object(v) for k, v in entries.items()})


def _object(value: Any) -> PdfObject:
    match value:
        case PdfObject():
            return value
        case str():
            return TextStringObject(value)
        case int():
            return NumberObject(value)
        case float():
            return FloatObject(round(value, 3))
    return ArrayObject(map(_object, value))
