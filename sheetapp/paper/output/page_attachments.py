"""Attaching each character's file to the PDF pages that the character is printed on.

Tools that join or split PDFs copy whatever a page refers to. Some also copy document-level
attachments with any page, so those are never used: even a PDF of one sheet may be joined to others.
"""

from typing import Any

from pypdf import PageObject, PdfWriter

from sheetapp.paper.output.pdf_objects import add_annotation, add_object, set_entries, stream
from sheetapp.storage.pdf.format import FORMAT, new_tie

# Annotation flags, as the PDF standard numbers them.
_HIDDEN = 1 << 1


class Attachment:
    """One sheet's character file, and the pages that the sheet is on."""

    def __init__(self, writer: PdfWriter, file_name: str, data: bytes) -> None:
        self.tie = new_tie(data)
        self._writer, self._name = writer, file_name
        contents = stream(data, Type=b"/EmbeddedFile", Subtype=b"/application#2Fjson")
        self._stream = add_object(writer, contents)
        file = {"Type": b"/Filespec", "F": file_name, "EF": {"F": self._stream}}
        self._file = add_object(writer, file)
        self._pages: list[tuple[PageObject, int]] = []

    def add_page(self, page: PageObject, field_count: int) -> None:
        self._pages.append((page, field_count))

    def tie_pages(self, date: str) -> None:
        for place, (page, field_count) in enumerate(self._pages, 1):
            record = {
                "Format": FORMAT,
                "Tie": self.tie,
                "Attachment": self._name,
                "Character": self._stream,
                "Page": place,
                "Pages": len(self._pages),
                "Fields": field_count,
            }
            _add_record(page, record, date)

    def attach_to_pages(self) -> None:
        """Uses annotations, which survive editors that discard other programs' private data."""
        for page, _ in self._pages:
            annotation = {
                "Type": b"/Annot",
                "Subtype": b"/FileAttachment",
                "T": "Sheetapp",
                "NM": self._name,
                "Rect": [0, 0, 0, 0],
                "F": _HIDDEN,
                "FS": self._file,
            }
            add_annotation(page, add_object(self._writer, annotation))


def _add_record(page: PageObject, record: dict[str, Any], date: str) -> None:
    if pieces := page.get("/PieceInfo"):
        pieces.value["Sheetapp"]["Private"]["Beside"] = record
    else:
        ours = {"LastModified": date, "Private": record}
        set_entries(page, LastModified=date, PieceInfo={"Sheetapp": ours})
