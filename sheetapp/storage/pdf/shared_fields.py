"""Noticing entries that a viewer spread over joined sheets: it takes one name for one field."""

from collections import defaultdict
from collections.abc import Sequence

from sheetapp.storage.pdf.contents import PdfWidget
from sheetapp.storage.pdf.page_owners import letters
from sheetapp.storage.pdf.sheets import FoundSheet


def shared_widgets(sheets: Sequence[FoundSheet]) -> set[PdfWidget]:
    """Those whose value may have been typed on another sheet."""
    placed = [(sheet, widget) for sheet in sheets for widget in sheet.fields.values()]
    held: dict[int, set[object]] = defaultdict(set)
    named: dict[str, set[FoundSheet]] = defaultdict(set)
    for sheet, widget in placed:
        # Joining may make namesakes one field, which is harmless if a page is just there twice.
        held[widget.holder].add(sheet.attached or sheet)
        named[widget.name].add(sheet)
    written: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    painted: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    for sheet, widget in placed:
        if len(named[widget.name]) == 1:
            continue
        # Firefox writes an entry into every namesake, at the end of the file.
        if widget.resaved:
            written[widget.name, widget.text].add(sheet)
        # Chrome writes it into the first, and only paints it on the others.
        if not widget.as_painted and letters(widget.shown) != letters(widget.text):
            painted[widget.name, letters(widget.shown)].add(sheet)
    return {
        widget
        for sheet, widget in placed
        if len(held[widget.holder]) > 1
        or (widget.resaved and len(written[widget.name, widget.text]) > 1)
        or painted[widget.name, letters(widget.text)] - {sheet}
    }
