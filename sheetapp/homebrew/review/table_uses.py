"""Finds where each table is rolled on or looked up in, and with which totals."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from sheetapp.dice.bands import Bands
from sheetapp.dice.notation import NotationError, parse
from sheetapp.homebrew.formulas.dice_recipes import read_recipe
from sheetapp.homebrew.review.reasoning.formula_terms import FormulaTerms, Shared
from sheetapp.homebrew.review.reasoning.move_terms import MoveTerms
from sheetapp.homebrew.review.reasoning.number_sets import ANY_NUMBER, combined, size
from sheetapp.homebrew.review.reasoning.possible_dice import exact_totals, totals_of
from sheetapp.homebrew.sheet.table_rolls import RolledTable, with_table_dice
from sheetapp.homebrew.source.node import Node
from sheetapp.model.tables.table import Table
from sheetapp.structs import replace

_CALL_OR_DRAW = re.compile(r"(?<![\w.])([a-z]\w*)\s*\(([^(),]*)([(),])|\{\s*([a-z]\w*)\s*\}")


class Use(Struct, frozen=True):
    table: Table
    node: Node
    totals: Bands | None
    """None where the table's own dice are thrown."""
    place: Callable[[int], int]
    """Returns the index of the line that a total picks."""
    is_plain: bool = False
    """Whether it is only dice. With a stat added, totals are meant to run past the table's ends."""


def uses_of_tables(shared: Shared, moves: Sequence[MoveTerms]) -> Iterator[Use]:
    top = shared.reading.top
    for terms in moves:
        if terms.move.table:
            yield _by_an_action(terms, terms.move.table.rolled)
    kits = (kit for field in top["kits"].entries() for kit in field.entries())
    for section in (top["random"], *(kit["random"] for kit in kits)):
        for line in section.entries():
            if isinstance(line.raw, dict) and isinstance(line["table"].raw, str):
                yield _by_a_random_line(line, shared)
    for node in _texts(top):
        yield from _named_in(node, shared)


def _by_an_action(terms: MoveTerms, rolled: RolledTable) -> Use:
    node = terms.shared.reading.top["actions"][terms.move.node.key]
    if not any(node[key] for key in ("roll", "best_of", "dice", "like", "draw", "offers")):
        return Use(rolled.table, node["table"], None, rolled.place)
    totals, natural = terms.total.values, terms.natural.values
    is_fixed = all(each.is_complete and not each.dice[1:] for each in terms.dice)
    is_plain = is_fixed and size(totals) == size(natural) and not terms.move.counts_as
    return Use(rolled.table, node["roll"] or node["table"], totals, rolled.place, is_plain)


def _by_a_random_line(line: Node, shared: Shared) -> Use:
    table = shared.reading.tables.named[line["table"].raw]
    if not line["roll"]:
        return Use(table, line, None, table.down.at)
    recipe = read_recipe(with_table_dice(line["roll"], table), shared.reading.scope)
    terms = FormulaTerms(shared)
    totals = combined("+", totals_of(recipe, terms), terms.of(recipe.bonus).values)
    return Use(table, line["roll"], totals, RolledTable(table, [recipe]).place, not recipe.uses)


def _texts(node: Node) -> Iterator[Node]:
    """The strings that may name a table."""
    if isinstance(node.raw, str):
        yield from [node] if "(" in node.raw or "{" in node.raw else ()
    elif isinstance(node.raw, dict | list) and node.path[:1] not in (("rules",), ("rulings",)):
        for inner in node.entries() if isinstance(node.raw, dict) else node.items():
            yield from _texts(inner)


def _named_in(node: Node, shared: Shared) -> Iterator[Use]:
    tables = shared.reading.tables.named
    for called, key, end, drawn in _CALL_OR_DRAW.findall(node.raw):
        if (called or drawn) not in tables or node.key in ("label", "hint", "title"):
            continue
        table = tables[called or drawn]
        use = Use(table, node, ANY_NUMBER, table.down.at)
        if drawn or (end == ")" and not key.strip()):
            use = replace(use, totals=None)
        elif end != "(" and re.search(r"d[\d%]", key):
            with suppress(NotationError):
                totals = exact_totals(parse(table.down.notation(key.strip())))
                use = replace(use, totals=totals, is_plain=True)
        yield use
