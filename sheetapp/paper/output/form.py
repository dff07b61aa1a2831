"""Form: adding fillable PDF fields on top of painted pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, PdfObject, StreamObject
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from sheetapp.paper.output.form_font import add_form_font
from sheetapp.paper.output.pdf_objects import add_annotation, add_object, dictionary, name, stream
from sheetapp.paper.output.typing_area import typing_area
from sheetapp.paper.typesetting.marks import Slot
from sheetapp.storage.pdf.format import TICKED, widget_name
from sheetapp.view.sheet.controls import ChoiceControl

# Annotation and field flags, as the PDF standard numbers them.
_PRINTED = 1 << 2
_MULTILINE = 1 << 12
_COMBO = 1 << 17
_NO_SPELL_CHECK = 1 << 22

_ALIGNMENTS = {"left": 0, "centre": 1, "right": 2}


class FormWidget(Struct, frozen=True):
    name: str
    tie: str
    slot: Slot
    to_paper: QTransform
    look: int | bytes
    """The index of the scratch page that shows its value, or PDF commands that draw the value."""


class Form:
    def __init__(self, writer: PdfWriter, *, nested: bool) -> None:
        """With `nested`, each part of a dotted name is a field, and the parent of the next.

        The PDF standard asks for that. But when Poppler extracts a page, it drops other pages'
        fields only from the top level, so a PDF of several sheets must not nest them.
        """
        self._writer, self._nested = writer, nested
        top = ArrayObject()
        self._kids = {"": top}
        self._parents: dict[str, IndirectObject] = {}
        self._known_states: dict[tuple[bytes, float, float], DictionaryObject] = {}
        # The fonts that a viewer uses once a field is edited. Until then it shows what Qt painted.
        ticks = dictionary(Type=name("Font"), Subtype=name("Type1"), BaseFont=name("ZapfDingbats"))
        fonts = dictionary(Serif=add_form_font(writer), ZaDb=add_object(writer, ticks))
        form = dictionary(Fields=top, DR=dictionary(Font=fonts), DA="/Serif 10 Tf 0 g")
        writer.root_object[name("AcroForm")] = add_object(writer, form)

    def add_fields(
        self, page: PageObject, widgets: Iterable[FormWidget], painted: Sequence[PageObject]
    ) -> None:
        for widget in widgets:
            slot = widget.slot
            look = widget.look if isinstance(widget.look, bytes) else painted[widget.look]
            entries = {
                "Type": name("Annot"),
                "Subtype": name("Widget"),
                "P": page.indirect_reference,
                "NM": widget_name(widget.tie, slot.name),
                "F": _PRINTED,
                "TU": str(slot.box or slot.entry.stored_name),
                **(self._check_box if slot.box else self._text_or_choice)(page, widget, look),
            }
            add_annotation(page, self._add_field(widget.name, entries))

    def _check_box(
        self, page: PageObject, widget: FormWidget, look: PageObject | bytes
    ) -> dict[str, Any]:
        rect = _on_page(QRectF(*widget.slot.rect), widget, page)
        state = name(widget.slot.value or "Off")
        return {
            "FT": name("Btn"),
            "Rect": rect,
            "V": state,
            "AS": state,
            "AP": dictionary(N=self._states(rect, look)),
            "DA": "/ZaDb 0 Tf 0 g",
            "MK": dictionary(CA="4"),
        }

    def _text_or_choice(
        self, page: PageObject, widget: FormWidget, look: PageObject | bytes
    ) -> dict[str, Any]:
        slot, area = widget.slot, typing_area(widget.slot)
        rect = _on_page(QRectF(*area.rect), widget, page)
        entries = {
            "Rect": rect,
            "V": slot.value,
            "AP": dictionary(N=self._appearance(rect, look)),
            "DA": f"/Serif {round(area.size * widget.to_paper.m11(), 1):g} Tf 0 g",
            "Q": _ALIGNMENTS[slot.align],
        }
        if isinstance(control := slot.entry.control, ChoiceControl):
            choices = [[c.key, str(c.short or c.label)] for c in control.choices]
            return entries | {"FT": name("Ch"), "Ff": _COMBO, "Opt": [["", " "], *choices]}
        return entries | {"FT": name("Tx"), "Ff": _MULTILINE if area.wraps else _NO_SPELL_CHECK}

    def _add_field(self, full_name: str, entries: Mapping[str, Any]) -> IndirectObject:
        parent, _, own = full_name.rpartition(".") if self._nested else ("", "", full_name)
        node = dictionary(T=own, **entries)
        if parent:
            if parent not in self._parents:
                self._kids[parent] = ArrayObject()
                self._parents[parent] = self._add_field(parent, {"Kids": self._kids[parent]})
            node[name("Parent")] = self._parents[parent]
        reference = add_object(self._writer, node)
        self._kids[parent].append(reference)
        return reference

    def _states(self, rect: list[float], look: PageObject | bytes) -> DictionaryObject:
        """A check box's on and off appearances. Equal boxes share them, as no viewer edits them."""

        def new_states() -> DictionaryObject:
            ticked, off = self._appearance(rect, look), self._appearance(rect, b"")
            # Not an indirect object: Poppler would take that for a drawing, and show no tick.
            return dictionary(**{TICKED: ticked}, Off=off)

        if not isinstance(look, bytes):
            return new_states()
        key = look, round(rect[2] - rect[0], 1), round(rect[3] - rect[1], 1)
        if key not in self._known_states:
            self._known_states[key] = new_states()
        return self._known_states[key]

    def _appearance(self, rect: list[float], look: PageObject | bytes) -> IndirectObject:
        """A field's appearance stream. Qt paints text, as pypdf supports only Latin letters."""
        left, bottom, right, top = rect
        box = [0, 0, round(right - left, 2), round(top - bottom, 2)]
        resources: PdfObject
        if isinstance(look, bytes):
            content, resources = look, DictionaryObject()
        else:
            painted = look["/Contents"].get_object()
            assert isinstance(painted, StreamObject)
            shift = f"q 1 0 0 1 {-left:.3f} {-bottom:.3f} cm\n".encode()
            content = shift + painted.get_data() + b"\nQ"
            resources = look["/Resources"].clone(self._writer)
        # Never shared among text fields: some viewers write a new value into the old appearance.
        kind = {"Type": name("XObject"), "Subtype": name("Form")}
        return add_object(self._writer, stream(content, **kind, BBox=box, Resources=resources))


def _on_page(rect: QRectF, widget: FormWidget, page: PageObject) -> list[float]:
    """Converts a rectangle to PDF coordinates, which start at the bottom of the page."""
    place, top = widget.to_paper.mapRect(rect), float(page.mediabox.height)
    return [place.left(), top - place.bottom(), place.right(), top - place.top()]
