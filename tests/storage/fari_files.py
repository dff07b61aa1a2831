"""Files in Fari's format, written for these tests."""

import json
from pathlib import Path

from sheetapp.games import catalog
from sheetapp.storage.readers import read_characters

SAMPLES = Path(__file__).parent / "samples" / "fari"


def block(kind, label=None, value=None, **meta):
    given = {"id": "b", "type": kind, "label": label, "value": value, "meta": meta}
    return {key: each for key, each in given.items() if each is not None}


def boxes(*ticks, labels=None):
    labels = labels or [""] * len(ticks)
    return [{"label": a, "checked": bool(b)} for a, b in zip(labels, ticks, strict=True)]


def page(label, *columns):
    """Each column is `{section's label: blocks}`."""
    filled = [
        {"sections": [{"label": title, "blocks": blocks} for title, blocks in column.items()]}
        for column in columns
    ]
    return {"label": label, "rows": [{"columns": filled}]}


def character(*blocks, pages=None, **top):
    pages = pages or [page("Character", {"Body": list(blocks)})]
    return {"fariType": "character", "version": 6, "id": "c", "name": "Wren", "pages": pages} | top


def ferryman(might="2", **top):
    """One of each kind of block, over two pages."""
    front = {
        "Body": [
            block("Skill", "Might", might, commands=["2d6"]),
            block("DicePool", "Oar", commands=["1d8", "1d6", "1d6"]),
            block("PointCounter", "Luck", "4", max="3", isMainPointCounter=True),
            block("Numeric", "Age", "31", checked=True, helperText="In <i>winters</i>"),
        ]
    }
    side = {
        "Hurt": [
            block("SlotTracker", "Cuts", boxes(1, 1, 0)),
            block("SlotTracker", "Tide", boxes(1, 0, 0, 0), asClock=True),
            block("Separator", "Lasting", hasLabel=True),
            block("SlotTracker", "Moods", boxes(0, 1, labels=["Angry", "Afraid"])),
        ]
    }
    back = {
        "Past": [
            block("InfoText", "Info Text", "Ferrymen {never} swim."),
            block("Text", "Story", "Born <b>aboard</b>.<br>Salt &amp; tar, señor"),
            block("Link", "Chart", "https://example.org/chart?a=1&copy=2"),
            block("Text", "Has sworn the long oath of the river, and may not refuse", checked=True),
        ]
    }
    return character(pages=[page("Front", front, side), page("Back", back)], **top)


def written(folder, document, name="wren.fari.json"):
    (path := folder / name).write_text(json.dumps(document, ensure_ascii=False), "utf-8")
    return path


def imported(path):
    """The sheets, and the warnings."""
    found = read_characters(path, games := catalog())
    return [*map(games.sheet, found.characters)], [*map(str, found.warnings)]
