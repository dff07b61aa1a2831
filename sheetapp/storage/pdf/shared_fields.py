"""Finds entries that a viewer copied between joined sheets, whose fields have the same names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sheetapp.storage.pdf.contents import PdfWidget
from sheetapp.storage.pdf.page_clues import letters
from sheetapp.storage.pdf.sheet_matching import FoundSheet


def shared_widgets(sheets: Sequence[FoundSheet]) -> set[PdfWidget]:
    """The widgets whose value may have been typed on another sheet."""
    placed = [(sheet, widget) for sheet in sheets for widget in sheet.fields.values()]
    # Joining may merge fields of one name. That is harmless if they are of the same sheet.
    merged = _with_several((widget.holder, sheet.attached or sheet) for sheet, widget in placed)
    repeated = _with_several((widget.name, sheet) for sheet, widget in placed)
    written: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    painted: dict[tuple[str, str], set[FoundSheet]] = defaultdict(set)
    for sheet, widget in placed:
        if widget.name not in repeated:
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
        if widget.holder in merged
        or (widget.resaved and len(written[widget.name, widget.text]) > 1)
        or (painted and painted[widget.name, letters(widget.text)] - {sheet})
    }


def _with_several(pairs: Iterable[tuple[object, object]]) -> set[object]:
    """The keys that come with more than one value."""
    first: dict[object, object] = {}
    return {key for key, value in pairs if first.setdefault(key, value) != value}
