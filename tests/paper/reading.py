"""PDFs as a viewer sees and fills them, through PDFium; and characters to print."""

import ctypes
import math
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from sheetapp.assets import asset
from sheetapp.storage.characters import codec
from sheetapp.storage.pdf.reading import read_pdf
from sheetapp.structs import replace
from tests.support import CATALOG


def example(game, **values):
    path = asset("resources", "examples", f"{game.id}.sheet")
    character = codec.decode(path.read_bytes(), CATALOG)
    return CATALOG.sheet(replace(character, id="cafe", values={**character.values, **values}))


def changed(sheet, **changes):
    return CATALOG.sheet(replace(sheet.character, **changes))


def numbered(stem, count):
    return [f"{stem}{n}x" for n in range(count)]


def fields_of(game, kind):
    return [field for field in game.fields if isinstance(field, kind)]


class ReadBack(NamedTuple):
    characters: tuple
    warnings: tuple


def read_back(path):
    found = read_pdf(path, CATALOG)
    return ReadBack(found.characters, found.warnings)


class Pdf:
    def __init__(self, path, warnings=()):
        self.path = path
        self.warnings = [str(warning) for warning in warnings]
        with self._opened() as document:
            self.title = document.get_metadata_value("Title")
            self.sizes = [tuple(map(round, page.get_size())) for page in document]
            # PDFium marks a hyphen at the end of a line.
            texts = (p.get_textpage().get_text_range().replace("\ufffe", "-") for p in document)
            self.pages = [" ".join(text.split()) for text in texts]
        self.text = " ".join(self.pages)

    def _opened(self):
        document = pdfium.PdfDocument(self.path.read_bytes())
        document.init_forms()
        return closing(document)

    def _rendered(self):
        with self._opened() as document:
            for page in document:
                bitmap = page.render(prefer_bgrx=True)
                yield bitmap.width, bitmap.height, bytes(bitmap.buffer)

    def pixels(self):
        return [data for _, _, data in self._rendered()]

    def narrowest_margin(self):
        """From the paper's edge to the nearest ink, in points."""
        margins = []
        for width, height, data in self._rendered():
            green = data[1::4]
            rows = [green[y * width : (y + 1) * width] for y in range(height)]
            inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
            margins += [inked[0], height - 1 - inked[-1]]
            margins.append(width - max(len(row.lstrip(b"\xff")) for row in rows))
            margins.append(width - max(len(row.rstrip(b"\xff")) for row in rows))
        return min(margins)

    def overlapping_texts(self):
        """How many runs of text are printed over another."""
        count = 0
        with self._opened() as document:
            for page in document:
                texts = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT])
                runs = sorted((text.get_bounds(), _line_of(text)) for text in texts)
                for index, ((_, bottom, right, top), line) in enumerate(runs):
                    for other, other_line in runs[index + 1 :]:
                        # In large type, the hook of an f reaches further over the next letter.
                        if other[0] > right - max(1, (top - bottom) / 10):
                            break
                        # Within one text, a kerned letter or the tail of a Q reaches into the next.
                        if not (line and line == other_line):
                            count += min(top, other[3]) - max(bottom, other[1]) > 1.5
        return count

    def smallest_type(self):
        """In points, as it comes out on the paper."""
        with self._opened() as document:
            return min(
                text.get_font_size() * math.hypot(*text.get_matrix().get()[:2])
                for page in document
                for text in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT])
            )

    def images(self):
        with self._opened() as document:
            return len(list(document[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])))

    def everything(self):
        """The text, and every object and stream unpacked."""
        reader = PdfReader(self.path)
        found = [reader.get_object(number) for number in reader.xref[0]]
        streams = [each.get_data().decode("latin-1") for each in found if hasattr(each, "get_data")]
        return " ".join([self.text, *map(repr, found), *streams])

    def fields(self):
        found = PdfReader(self.path).get_fields() or {}
        return {name: field["/V"] for name, field in found.items() if "/FT" in field}

    def set_fields(self, values):
        writer = PdfWriter(clone_from=self.path)
        waiting = dict(values)
        for widget in (each.get_object() for page in writer.pages for each in page["/Annots"]):
            if (value := waiting.pop(_name(widget), None)) is not None:
                kind = NameObject if widget["/FT"] == "/Btn" else TextStringObject
                widget[NameObject("/V")] = kind(value)
        assert not waiting
        writer.write(self.path)

    def click_and_type(self, texts, page=0):
        """As a player does in Chrome, whose viewer this is, and saves."""
        widgets = (each.get_object() for each in PdfReader(self.path).pages[page]["/Annots"])
        rects = {_name(widget): widget["/Rect"] for widget in widgets}
        with self._opened() as document:
            page, form, raw = document[page], document.formenv, pdfium.raw
            for name, text in texts.items():
                left, bottom, right, top = map(float, rects[name])
                for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                    event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
                if text:
                    typed = ctypes.create_string_buffer((text + "\0").encode("utf-16-le"))
                    raw.FORM_SelectAllText(form, page)
                    raw.FORM_ReplaceSelection(form, page, ctypes.cast(typed, raw.FPDF_WIDESTRING))
                raw.FORM_ForceToKillFocus(form)
            document.save(self.path)

    def imported(self):
        return read_back(self.path)

    def character(self):
        (character,), warnings = self.imported()
        assert not warnings
        return character


def _line_of(text):
    """The same for the letters of one heading in Cinzel, and else empty."""
    font = text.get_font().get_base_name()
    return f"{font} {text.get_matrix().f:.1f}" if "Cinzel" in font else ""


def _name(field):
    return f"{_name(field['/Parent'])}.{field['/T']}" if "/Parent" in field else field["/T"]
