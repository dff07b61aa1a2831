"""The attachments, pages and form fields in a PDF. Importing this imports pypdf."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from typing import Any, NamedTuple

from msgspec import Struct
from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, LimitReachedError
from pypdf.generic import IndirectObject, NameObject, NullObject, StreamObject, create_string_object

from sheetapp.i18n import Problem, tr
from sheetapp.storage.characters.character_file import MAX_PDF_SIZE
from sheetapp.storage.disk.files import too_large
from sheetapp.storage.pdf.format import (
    OUR_DRAWING,
    parse_attachment_name,
    parse_widget_name,
    silence_pypdf,
)
from sheetapp.storage.progress import Cancelled, Progress

_DEEPEST_FIELD = 8
_LONGEST_FILE_OBJECT = 4096
_QT_HEADER = "%PDF-1.4\n%âã\n".encode()
_QT_PAINT = b"/GSa gs"
_OUR_FONTS = ("Inter-SemiBold", "Inter-Regular")
_FILE_OBJECT = re.compile(rb"\s(\d{1,9}) 0 obj\s*<<(?:[^<>]|<\w*>){0,200}/EF\b")


class Attached(NamedTuple):
    number: int
    blank: bool
    data: bytes


class PageRecord(Struct, frozen=True):
    """The data that Sheetapp stores on each page, since format 2."""

    tie: str
    attached: Attached
    page: int
    pages: int
    fields: int
    copy: int
    """Differs between two copies of one export that were joined."""


class PdfWidget:
    """A form field's place on a page."""

    def __init__(self, annotation: Any, page: PageObject, resaved: bool) -> None:
        self._annotation, self._page = annotation, page
        node = annotation.get_object()
        lineage = [node]
        while len(lineage) < _DEEPEST_FIELD and (parent := _parent(lineage[-1])):
            lineage.append(parent)
        parts = [_text(each["/T"]) for each in reversed(lineage) if "/T" in each]
        self.name = ".".join(parts)
        self.last_name = parts[-1] if parts else ""
        self.cut_off = "/Parent" in lineage[-1]
        """Whether its parent field is gone, and with it the start of its name."""
        self.tie, self.tied_name = parse_widget_name(_text(_at(node, "/NM"))) or ("", "")
        holder = next((each for each in lineage if "/V" in each), node)
        self.holder = _identity(holder)
        self.text = _text(_at(holder, "/V" if "/V" in holder else "/AS"))
        self.resaved = resaved
        """Whether a viewer saved it after the file was made."""

    @cached_property
    def as_painted(self) -> bool:
        """Whether it still shows the text that it was exported with."""
        with suppress(Exception):
            drawing = self._annotation.get_object()["/AP"]["/N"].get_data()
            return OUR_DRAWING in drawing or _QT_PAINT in drawing
        return False

    @cached_property
    def shown(self) -> str:
        """The value that its appearance shows, which may differ from the stored one."""
        with suppress(Exception):
            node = self._annotation.get_object()
            if "/AS" in node:
                return _text(node["/AS"])
            text = self._page.extract_xform_text(node["/AP"]["/N"]).strip()
            keys = {_text(label): _text(key) for key, label in _at(node, "/Opt") or ()}
            return keys.get(text, text)
        return self.text


class PdfPage:
    def __init__(
        self, number: int, page: PageObject, record: PageRecord | None, widgets: list[PdfWidget]
    ) -> None:
        self.number, self.record, self.widgets = number, record, widgets
        self._page = page

    @cached_property
    def has_our_fonts(self) -> bool:
        with suppress(Exception):
            fonts = _at(self._page, "/Resources", "/Font")
            names = " ".join(str(_at(fonts, key, "/BaseFont")) for key in fonts)
            return all(font in names for font in _OUR_FONTS)
        return False

    @cached_property
    def text(self) -> str:
        """The page's text. Extracting is slow, so a page without our fonts gives ""."""
        with suppress(Exception):
            return self._page.extract_text() if self.has_our_fonts else ""
        return ""


class PdfContents:
    def __init__(self, data: bytes, progress: Progress) -> None:
        """Raises a Problem if the PDF cannot be read."""
        if b"%PDF-" not in data[:1024]:
            raise Problem(tr("it is not a PDF"))
        silence_pypdf()
        self._unpacked: dict[int, bytes] = {}
        self.straight_from_qt = data.startswith(_QT_HEADER) and data.count(b"%%EOF") == 1
        """Whether it is a plain PDF from the first release that no tool has changed."""
        try:
            self._read(data, progress)
        except (Problem, Cancelled):
            raise
        except DependencyError:
            raise Problem(
                tr(
                    "the PDF is encrypted with AES, which Sheetapp cannot read even if it needs "
                    "no password. Remove its security in a PDF editor, or with “qpdf --decrypt”"
                )
            ) from None
        except LimitReachedError:
            raise Problem(tr("part of the PDF is too large to unpack")) from None
        except Exception:
            # On a broken file pypdf raises nearly anything, not only its own errors.
            raise Problem(tr("the PDF is damaged")) from None

    def _read(self, data: bytes, progress: Progress) -> None:
        reader = PdfReader(BytesIO(data))
        # A PDF that only restricts editing opens with the empty password.
        if reader.is_encrypted and not reader.decrypt(""):
            raise Problem(tr("the PDF is encrypted; save a copy without a password"))
        listed = {id(file.pdf_object): file.pdf_object for file in reader.attachment_list}
        in_document = list(filter(None, map(self._file, listed.values())))
        first_end = data.find(b"%%EOF")
        if b"/Linearized" in data[:1024]:
            first_end = data.find(b"%%EOF", first_end + 1)
        resaved = {n for n, start in reader.xref.get(0, {}).items() if start > first_end > 0}
        self.pages: list[PdfPage] = []
        on_pages: set[Attached | None] = set()
        for number, page in enumerate(reader.pages, 1):
            widgets, files = _annotations(page, resaved)
            self.pages += self._halves(number, page, widgets)
            # Since format 3, a PDF of several sheets attaches each to its own pages.
            on_pages.update(map(self._file, files))
            progress(tr("Reading the pages…"), number, len(reader.pages))
        self.attached = sorted([*in_document, *filter(None, on_pages.difference(in_document))])
        others = (reader.get_object(int(number)) for number in _file_objects(data))
        self.unlisted = list(filter(None, (self._file(f) for f in others if id(f) not in listed)))
        """Attachments missing from the PDF's list of them, as after Poppler has joined files."""

    def _halves(self, number: int, page: PageObject, widgets: list[PdfWidget]) -> Iterator[PdfPage]:
        """A page that two sheets share counts as two."""
        private = _at(page, "/PieceInfo", "/Sheetapp", "/Private")
        beside = self._record(_at(private, "/Beside"))
        theirs = [each for each in widgets if beside and each.tie == beside.tie]
        yield PdfPage(number, page, self._record(private), [w for w in widgets if w not in theirs])
        if beside:
            yield PdfPage(number, page, beside, theirs)

    def _file(self, file: Any) -> Attached | None:
        name, stream = _at(file, "/UF") or _at(file, "/F"), _at(file, "/EF", "/F")
        return self._attached(name, _at(file, "/EF", "/UF") if stream is None else stream)

    def _record(self, record: Any) -> PageRecord | None:
        stream = _at(record, "/Character")
        if not (attached := self._attached(_at(record, "/Attachment"), stream)):
            return None
        place, pages, fields = (int(record[key]) for key in ("/Page", "/Pages", "/Fields"))
        return PageRecord(_text(record["/Tie"]), attached, place, pages, fields, id(stream))

    def _attached(self, name: Any, stream: Any) -> Attached | None:
        found = parse_attachment_name(_text(name))
        if not found or not isinstance(stream, StreamObject):
            return None
        if id(stream) not in self._unpacked:
            self._unpacked[id(stream)] = stream.get_data()
            if sum(map(len, self._unpacked.values())) > MAX_PDF_SIZE:
                raise Problem(too_large(MAX_PDF_SIZE))
        return Attached(*found, self._unpacked[id(stream)])


def _annotations(page: PageObject, resaved: set[int]) -> tuple[list[PdfWidget], list[Any]]:
    """The page's widgets and files. The form's list is not used: some viewers leave it stale."""
    widgets, files = [], []
    for annotation in _at(page, "/Annots") or ():
        node = annotation.get_object()
        if _at(node, "/Subtype") != "/Widget":
            files.append(_at(node, "/FS"))
        elif isinstance(annotation, IndirectObject):
            widgets.append(PdfWidget(annotation, page, annotation.idnum in resaved))
            # pypdf would keep each widget that it has parsed, which is a megabyte for each page.
            annotation.pdf.resolved_objects.pop((annotation.generation, annotation.idnum), None)
        else:
            widgets.append(PdfWidget(annotation, page, resaved=False))
    return widgets, files


def _file_objects(data: bytes) -> Iterator[bytes]:
    """The numbers of the objects that look like attachments, even if nothing refers to them."""
    for key in re.finditer(rb"/EF\b", data):
        start = data.rfind(b" 0 obj", max(0, key.start() - _LONGEST_FILE_OBJECT), key.start())
        if start >= 0:
            yield from _FILE_OBJECT.findall(data, max(0, start - 10), key.end())


def _identity(node: Any) -> int:
    """Tells objects apart, though one may be parsed twice. An object's number is negated."""
    reference = getattr(node, "indirect_reference", None)
    return -reference.idnum if reference else id(node)


def _parent(node: Any) -> Any:
    """After PDFium or Poppler has copied a page, /Parent may lead nowhere, or to any object."""
    parent = _at(node, "/Parent")
    kids = _at(parent, "/Kids") or ()
    return parent if getattr(node, "indirect_reference", None) in kids else None


def _at(node: Any, *keys: str) -> Any:
    """None if there is nothing at that path."""
    for key in keys:
        node = node[key] if isinstance(node, dict) and key in node else None
    return None if isinstance(node, NullObject) else node


def _text(value: Any) -> str:
    match value:
        case None | NullObject():
            return ""
        case NameObject():
            return "" if value == "/Off" else value[1:]
        case StreamObject():
            return _text(create_string_object(value.get_data()))
        case list():
            return _text(value[0].get_object()) if value else ""
        case bytes():
            return value.decode("utf-8-sig", "replace")
    return str(value)
