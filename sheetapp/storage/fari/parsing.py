"""Reads any version of Fari's format into pages, sections and blocks. Its keys tell the version."""

from typing import Any

from msgspec import Struct

from sheetapp.i18n import Problem, tr
from sheetapp.storage.fari.markup import plain


class Block(Struct, frozen=True):
    kind: str
    label: str
    value: Any
    meta: dict[str, Any]


class Section(Struct, frozen=True):
    label: str
    blocks: list[Block]
    on_card: bool


class FariPage(Struct, frozen=True):
    label: str
    rows: list[list[list[Section]]]
    """Each row is a list of columns, and each column a list of sections."""


def tables_in(holder: dict[str, Any], key: str) -> list[dict[str, Any]]:
    found = holder.get(key) or []
    if not isinstance(found, list) or not all(isinstance(e, dict | None) for e in found):
        raise Problem(tr("its “{key}” are damaged", key=key))
    return [each for each in found if each]


def pages_of(character: dict[str, Any]) -> list[FariPage]:
    if "pages" in character:
        return [FariPage(plain(e.get("label")), _rows(e)) for e in tables_in(character, "pages")]
    if not character.keys() & {"aspects", "skills", "stunts", "stressTracks", "consequences"}:
        raise Problem(tr("it has no pages, so it is not one of Fari’s characters"))
    return [_fate_page(character)]


def _rows(page: dict[str, Any]) -> list[list[list[Section]]]:
    sections = page.get("sections")
    if "rows" in page:
        rows = [
            [tables_in(column, "sections") for column in tables_in(row, "columns")]
            for row in tables_in(page, "rows")
        ]
    elif isinstance(sections, dict):
        rows = [[tables_in(sections, side) for side in ("left", "right")]]
    else:
        rows = [[[], []]]
        for each in tables_in(page, "sections"):
            rows[0][each.get("position") == "Right"].append(each)
    return [[[*map(_section, column)] for column in row] for row in rows]


def _section(raw: dict[str, Any]) -> Section:
    blocks = [
        Block(
            str(each.get("type")),
            plain(each.get("label")),
            each.get("value"),
            meta if isinstance(meta := each.get("meta"), dict) else {},
        )
        for each in tables_in(raw, "blocks")
    ]
    return Section(plain(raw.get("label")), blocks, bool(raw.get("visibleOnCard")))


def _fate_page(old: dict[str, Any]) -> FariPage:
    """Versions 1 and 2 of Fari's format had no pages, only a fixed Fate sheet."""

    def section(key: str, usual: str, blocks: list[Block]) -> Section:
        return Section(plain(old.get(f"{key}Label")) or usual, blocks, key in ("aspects", "skills"))

    def listed(key: str, usual: str, kind: str = "Text", **meta: object) -> Section:
        entries = tables_in(old, key)
        blocks = [Block(kind, plain(e.get("name")), e.get("value") or "", meta) for e in entries]
        return section(key, usual, blocks)

    points, refresh = (3 if old.get(key) is None else old[key] for key in ("fatePoints", "refresh"))
    fate = Block(
        "PointCounter", "Fate Points", points, {"isMainPointCounter": True, "max": refresh}
    )
    left = [
        listed("aspects", "Aspects"),
        listed("stunts", "Stunts & Extras"),
        section("refresh", "Fate Points", [fate]),
        section("notes", "Other", [Block("Text", "Notes", old.get("notes") or "", {})]),
    ]
    right = [
        listed("stressTracks", "Stress", "SlotTracker"),
        listed("consequences", "Consequences"),
        listed("skills", "Skills", "Skill", commands=["4dF"]),
    ]
    return FariPage(
        "Character", [[[each for each in side if each.blocks] for side in (left, right)]]
    )
