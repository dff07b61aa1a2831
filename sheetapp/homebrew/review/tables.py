"""Warns of tables that their dice do not cover, and of names that miss a table or its rows."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import isinf

from sheetapp.dice.bands import Bands, merged
from sheetapp.homebrew.formulas.choice_fields import NONE, ValuedChoiceField
from sheetapp.homebrew.formulas.comparing import spellings_of
from sheetapp.homebrew.review.findings import Finding, about, as_written
from sheetapp.homebrew.review.reasoning.formula_terms import Shared
from sheetapp.homebrew.review.reasoning.move_terms import MoveTerms
from sheetapp.homebrew.review.reasoning.number_sets import (
    between,
    ends,
    members,
    set_of,
    shared,
    size,
)
from sheetapp.homebrew.review.table_uses import Use, uses_of_tables
from sheetapp.homebrew.sheet.named_tables import line_nodes
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.tables.checks import (
    Fault,
    coverage,
    coverage_faults,
    totals_of,
    unreached_faults,
)
from sheetapp.model.tables.drawing import meaning
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import Table

_MOST_TOTALS = 2_000
_MOST_NAMED = 8

_Complaint = tuple[Node, Text]


def table_warnings(file: Shared, moves: Sequence[MoveTerms]) -> Iterator[Finding]:
    top, uses = file.reading.top, list(uses_of_tables(file, moves))
    complaints = list(_missing_rows(top))
    for node in top["tables"].entries():
        own = [each for each in uses if each.table.key == node.key]
        if own or isinstance(node.raw, dict) or "{" in str(node.raw):
            table = file.reading.tables.named[node.key]
            complaints += _misspelt_draws(table, node, top) if table.find else ()
            complaints += _uncovered(table, node, own) if table.down.is_by_number else ()
    return (about(node, top, text) for node, text in complaints)


def _uncovered(table: Table, node: Node, uses: Sequence[Use]) -> Iterator[_Complaint]:
    lines = line_nodes(node)
    held = merged([band for key in table.down.keys if key.bands for band in key.bands.each])
    # A table that nothing uses can still be rolled on from the tray.
    is_rolled = any(each.totals is None for each in uses) or bool(
        not table.is_list and (node["roll"] or not uses)
    )
    told, faults = _own_faults(table, held, is_rolled)
    yield from ((lines[at], text) for at, text in faults)
    for use in uses:
        if (
            use.totals
            and (left := shared(_without_a_line(use, use.totals, held), told.others)).each
        ):
            yield use.node, _gap(left)
    yield from _unreached(table, lines, uses, is_rolled)


def _own_faults(table: Table, held: Bands, is_rolled: bool) -> tuple[Bands, list[Fault]]:
    """The gaps that the table has however it is used, and the faults for those and for overlaps."""
    bands = (band for key in table.down.keys if key.bands for band in key.bands.each)
    # With keys such as 1, 5 and 10, a lookup is meant to take the line below.
    has_ranges = any(low < high and not isinf(high) for low, high in bands)
    if table.dice and (is_rolled or has_ranges):
        return coverage(table).gaps, list(coverage_faults(table))
    # The overlaps come first among the faults.
    faults = list(islice(coverage_faults(table), len(coverage(table, ()).overlaps)))
    gaps = shared(held.others, between(*ends(held))) if has_ranges else Bands(())
    faults += (Fault(table.down.at(int(gap.high) + 1), _gap(Bands((gap,)))) for gap in gaps.each)
    return gaps, faults


def _without_a_line(use: Use, totals: Bands, held: Bands) -> Bands:
    if size(totals) > _MOST_TOTALS:
        return Bands(())
    # A list that has an entry for each total, such as 11 for 2d6, is matched to them in order.
    if any(use.place(total) != use.table.down.at(total) for total in members(totals)):
        return Bands(())
    left = shared(totals, held.others)
    return left if use.is_plain else shared(left, between(*ends(held)))


def _gap(totals: Bands) -> Text:
    return tr(
        "The table has no row for {totals}. Add or widen a row, or change the dice.",
        totals=str(totals),
    )


def _unreached(
    table: Table, lines: Sequence[Node], uses: Sequence[Use], is_rolled: bool
) -> Iterator[_Complaint]:
    """The lines that none of the table's uses can pick."""
    given = [(each, each.totals) for each in uses if each.totals]
    if not given:
        faults = unreached_faults(table) if is_rolled and not table.is_list else ()
        yield from ((lines[at], text) for at, text in faults)
        return
    if any(size(totals) > _MOST_TOTALS for _, totals in given):
        return
    reached = {use.place(total) for use, totals in given for total in members(totals)}
    reached |= {*map(table.down.at, totals_of(table))} if is_rolled else set()
    if missed := [at for at in range(len(lines)) if at not in reached]:
        bands = (table.lines[at].key.bands or set_of(()) for at in missed)
        rows = merged([band for each in bands for band in each.each])
        cause = tr(
            "The dice never reach {rows} in “{table}”. Change the dice, or those rows.",
            rows=str(rows),
            table=table.label,
        )
        yield given[0][0].node if table.is_list else lines[missed[0]], cause


def _misspelt_draws(table: Table, node: Node, top: Node) -> Iterator[_Complaint]:
    """In a list, braces that name nothing stay as text, which hides a slip of the keys."""
    for line, own in zip(table.lines, line_nodes(node), strict=True):
        for key in (key for text in table.texts(line) for key in placeholders(text)):
            if meaning(key, table.find) is None and mistakes.closest(key, top["tables"].raw):
                yield own, mistakes.unknown(key, top["tables"].raw)


def _missing_rows(top: Node) -> Iterator[_Complaint]:
    """The choices that are looked up in a table that has no row for them."""
    for node, name, table, axis in top.file.word_keys:
        if not isinstance(field := name.field, ValuedChoiceField):
            continue
        places = {
            field.show(key): {axis.named(word) for word in spellings_of(field, key)} - {None}
            for key in field.values
            if key != NONE.key
        }
        if not (lacking := [label for label, found in places.items() if not found]):
            continue
        taken = set[int | None]().union(*places.values())
        spare = [word for at, word in enumerate(axis.words) if word and at not in taken]
        misspelt = tr(
            "The table has no row for {choices}, and no choice is called {rows}. Spell them alike.",
            choices=_listed(lacking),
            rows=_listed(spare),
        )
        left_out = tr(
            "“{table}” has no row for {choices}, which gives 0 or no text. Add a row for each.",
            table=table.label,
            choices=_listed(lacking),
        )
        yield as_written(node, top), misspelt if spare else left_out


def _listed(words: Sequence[Text]) -> Text:
    return joined(", ", [*words[:_MOST_NAMED], "…" if words[_MOST_NAMED:] else ""])
