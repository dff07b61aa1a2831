"""Form: adding fillable PDF fields on top of painted pages."""

from functools import partial
from typing import Any

from msgspec import Struct
from pypdf import PageObject, PdfWriter
from pypdf.generic import IndirectObject, StreamObject
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from sheetapp.paper.output.appearances import FORM_FONT, drawing_of
from sheetapp.paper.output.form_font import add_form_font
from sheetapp.paper.output.paint_run import PaintRun
from sheetapp.paper.output.pdf_objects import (
    PlainObject,
    add_annotation,
    add_object,
    set_entries,
    stream,
    syntax,
)
from sheetapp.paper.output.typing_area import typing_area
from sheetapp.paper.typesetting.marks import Rect, Slot
from sheetapp.paper.typesetting.style import min_font_size
from sheetapp.storage.pdf.format import OUR_DRAWING, TICKED, widget_name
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
    smallest: float
    """The minimum font size of its page."""


class Form:
    """Every field is at the top level, with its whole dotted name.

    The PDF standard asks for a parent field for each part of a name. But Poppler copies nested
    fields to any page that it extracts, and PDFium leaves their parents pointing at any object.
    Either can put one character's values into another's page.
    """

    def __init__(self, writer: PdfWriter, height: float, *, colour: bool) -> None:
        self._writer, self._page_height, self._colour = writer, height, colour
        self._fields: list[IndirectObject] = []
        self._shared_objects: dict[bytes, IndirectObject] = {}
        self._box_states: dict[tuple[bytes, bytes], IndirectObject] = {}
        fonts = {FORM_FONT: add_form_font(writer)}
        self._resources = add_object(writer, {"Font": fonts})
        ticks = {"Type": b"/Font", "Subtype": b"/Type1", "BaseFont": b"/ZapfDingbats"}
        form = {
            "Fields": self._fields,
            "DR": {"Font": fonts | {"ZaDb": add_object(writer, ticks)}},
            "DA": f"/{FORM_FONT} 10 Tf 0 g",
        }
        set_entries(writer.root_object, AcroForm=add_object(writer, form))

    def add_field(self, page: PageObject, widget: FormWidget, run: PaintRun) -> None:
        slot = widget.slot
        entries = {
            "T": widget.name,
            "Type": b"/Annot",
            "Subtype": b"/Widget",
            "P": page.indirect_reference,
            "NM": widget_name(widget.tie, slot.name),
            "F": _PRINTED,
            "TU": self._shared(str(slot.box or slot.entry.stored_name)),
            **(self._check_box if slot.box else self._text_or_choice)(widget, run),
        }
        field = add_object(self._writer, syntax(entries))
        self._fields.append(field)
        add_annotation(page, field)

    def _check_box(self, widget: FormWidget, run: PaintRun) -> dict[str, Any]:
        state = f"/{widget.slot.value or 'Off'}".encode()
        return {
            "FT": b"/Btn",
            "Rect": self._on_page(widget.slot.rect, widget),
            "V": state,
            "AS": state,
            "AP": self._states(widget, run),
            "DA": self._shared("/ZaDb 0 Tf 0 g"),
        }

    def _text_or_choice(self, widget: FormWidget, run: PaintRun) -> dict[str, Any]:
        slot, area = widget.slot, typing_area(widget.slot)
        drawing = self._drawing(widget, area.rect)
        size = round(area.size * widget.to_paper.m11(), 1)
        entries: dict[str, Any] = {
            "Rect": self._on_page(area.rect, widget),
            "V": slot.value,
            # Never shared among text fields: some viewers write a new value into the old one.
            "AP": {"N": self._appearance(widget, area.rect, drawing, run)},
            "DA": self._shared(f"/{FORM_FONT} {size:g} Tf 0 g"),
        }
        if alignment := _ALIGNMENTS[slot.align]:
            entries["Q"] = alignment
        if isinstance(control := slot.entry.control, ChoiceControl):
            choices = [[c.key, str(c.short or c.label)] for c in control.choices]
            return entries | {
                "FT": b"/Ch",
                "Ff": _COMBO,
                "Opt": self._shared([["", " "], *choices]),
            }
        return entries | {"FT": b"/Tx", "Ff": _MULTILINE if area.wraps else _NO_SPELL_CHECK}

    def _shared(self, value: Any) -> IndirectObject:
        """One object for all equal values, so that reading a field has less to parse."""
        if (spelt := syntax(value)) not in self._shared_objects:
            self._shared_objects[spelt] = add_object(self._writer, spelt)
        return self._shared_objects[spelt]

    def _states(self, widget: FormWidget, run: PaintRun) -> IndirectObject:
        """A check box's on and off appearances. Equal boxes share them, as no viewer edits them."""
        rect = widget.slot.rect
        drawing = self._drawing(widget, rect)
        key = drawing or b"", syntax(_bounds(rect, widget))
        if drawing is None or key not in self._box_states:
            ticked, off = (self._appearance(widget, rect, each, run) for each in (drawing, b""))
            # /N is not an indirect object: Poppler would take that for a drawing, and show no tick.
            states = add_object(self._writer, {"N": {TICKED: ticked, "Off": off}})
            return states if drawing is None else self._box_states.setdefault(key, states)
        return self._box_states[key]

    def _drawing(self, widget: FormWidget, rect: Rect) -> bytes | None:
        with min_font_size(widget.smallest):
            return drawing_of(widget.slot, rect, widget.to_paper.m11(), self._colour)

    def _appearance(
        self, widget: FormWidget, rect: Rect, drawing: bytes | None, run: PaintRun
    ) -> IndirectObject:
        form = partial(stream, Type=b"/XObject", Subtype=b"/Form", BBox=_bounds(rect, widget))
        if drawing is not None:
            shows_value = widget.slot.value and not widget.slot.box
            content = OUR_DRAWING + b"\n" + drawing if shows_value else drawing
            resources = self._resources if b" Tf" in drawing else b"<<>>"
            return add_object(self._writer, form(content, Resources=resources))
        appearance = PlainObject(None)
        left, bottom, _, _ = self._on_page(rect, widget)

        def take(painted: PageObject) -> None:
            contents = painted["/Contents"]
            assert isinstance(contents, StreamObject)
            content = b"q 1 0 0 1 %.3f %.3f cm\n%b\nQ" % (-left, -bottom, contents.get_data())
            resources = painted.raw_get("/Resources").clone(self._writer)
            appearance.value = form(content, Resources=resources)

        run.new_page(take)
        run.printer.paint(widget.slot.marks, widget.to_paper, widget.smallest)
        return add_object(self._writer, appearance)

    def _on_page(self, rect: Rect, widget: FormWidget) -> list[float]:
        """Converts a rectangle to PDF coordinates, which start at the bottom of the page."""
        place, top = widget.to_paper.mapRect(QRectF(*rect)), self._page_height
        return [place.left(), top - place.bottom(), place.right(), top - place.top()]


def _bounds(rect: Rect, widget: FormWidget) -> list[float]:
    scale = widget.to_paper.m11()
    return [0, 0, rect.width * scale, rect.height * scale]
