"""Warns of numbers that a kit, a new row or a random roll gives, and that a limit cuts short."""

from collections.abc import Iterator
from contextlib import suppress

from sheetapp.dice.notation import NotationError, parse
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.review.findings import Finding, Mend, Put, warning
from sheetapp.homebrew.review.reasoning.number_sets import ends
from sheetapp.homebrew.review.reasoning.possible_dice import exact_totals
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr


def cut_by_limits(reading: Reading) -> Iterator[Finding]:
    top, fields = reading.top, reading.stored.nodes
    kits = [kit for field in top["kits"].entries() for kit in field.entries()]
    for entry in (each for kit in kits for each in kit["set"].entries()):
        if entry.key in fields and type(entry.raw) is int:
            yield from _cut(entry, fields[entry.key], entry.raw, entry.raw)
    actions = top["actions"].entries()
    cases = (e for action in actions for key in ("outcomes", "also") for e in action[key].items())
    for holder in (*kits, *actions, *cases, *top["offers"].entries()):
        for rows in holder["add_row"].entries() if isinstance(holder.raw, dict) else ():
            yield from _in_rows(rows, fields[rows.key]) if rows.key in fields else ()
    for line in (each for holder in (top, *kits) for each in holder["random"].entries()):
        for key in (each for each in map(str.strip, line.key.split(",")) if each in fields):
            yield from _rolled(line, fields[key])


def _in_rows(rows: Node, field: Node) -> Iterator[Finding]:
    for row in (each for each in rows.items() if isinstance(each.raw, dict)):
        for cell in (each for each in row.entries() if type(each.raw) is int):
            yield from _cut(cell, field["columns"][cell.key], cell.raw, cell.raw)


def _rolled(line: Node, field: Node) -> Iterator[Finding]:
    with suppress(NotationError):
        if isinstance(line.raw, str) and (totals := exact_totals(parse(line.raw))):
            yield from _cut(line, field, *ends(totals))


def _cut(node: Node, field: Node, low: float, high: float) -> Iterator[Finding]:
    """A limit that cuts only the rarer end of a roll is taken to be meant."""
    if not isinstance(field.raw, dict) or field["type"].raw != "number":
        return
    for limit, sign in ((field["min"], -1), (field["max"], 1)):
        if type(limit.raw) is int and sign * ((low + high) / 2 - limit.raw) > 0:
            cause = tr(
                "{name} stops at {limit}, which cuts {value} short.",
                name=field.label(),
                limit=limit.raw,
                value=str(node.raw),
            )
            end = high if sign > 0 else low
            edits = (Put(limit.path, int(end)),) if abs(end) != float("inf") else ()
            yield warning(node, cause, Mend(tr("Move the limit"), edits) if edits else None)
