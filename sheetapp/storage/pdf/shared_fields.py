"""Finds entries that a viewer copied between joined sheets, whose fields have the same names."""

from collections import defaultdict
from collections.abc import Sequence

from sheetapp.storage.pdf.contents import PdfWidget
from sheetapp.storage.pdf.page_clues import letters
from sheetapp.storage.pdf.sheet_matching import FoundSheet


def shared_widgets(sheets: Sequence[FoundSheet]) -> set[PdfWidget]:
    """The widgets whose value may have been typed on another sheet."""
    placed = [(sheet, widget) for sheet in sheets for widget in sheet.fields.values()]
    held: dict[int, set[object]] = defaultdict(set)
    named: dict[str, set[FoundSheet]] = defaultdict(set)
    for sheet, widget in placed:
        # Joining may merge fields of one name. That is harmless if they are of the same sheet.
        held[widget.holder].add(sheet.attached or sheet)
        named[widget.name].add(sheet)
    written: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    painted: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    for sheet, widget in placed:
        if len(named[widget.name]) == 1:
            continue
        # Firefox writes an entry into every field of that name, at the end of the file.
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
