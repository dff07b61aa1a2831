"""Reads [layout] into pages, rows and cards."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from itertools import accumulate, pairwise

from sheetapp.homebrew.formulas import Context, Sentence, read_sentence
from sheetapp.homebrew.layout.blocks import BlockReader
from sheetapp.homebrew.layout.default_layout import rows_for_the_rest
from sheetapp.homebrew.layout.empty_cards import without_empty_cards
from sheetapp.homebrew.schema.layout import MOST_ACROSS
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_COLUMNS, MAX_ENTRIES, MAX_PAGES
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, tr
from sheetapp.model.game.layout import (
    Block,
    Button,
    Card,
    Column,
    Divider,
    Layout,
    LayoutPage,
    LookupTable,
    Stats,
    TextBlock,
)
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.table import Table
from sheetapp.model.values.fields import TextField

_DIVIDER = "---"


def read_layout(section: Node, blocks: BlockReader, advice: tuple[str, ...], accent: str) -> Layout:
    blocks.named = set(_shown_words(section))
    if section.is_format_2:
        blocks.set_aside_for_menus(blocks.named)
    lines = [
        key
        for key in blocks.stored.nodes
        if isinstance(field := blocks.stored.fields.get(key), TextField)
        and not (field.multiline or field.secret)
    ]
    for each in section["subtitle"].items():
        if isinstance(field := blocks.stored.fields.get(str(each.raw)), TextField) and field.secret:
            raise each.mistake(mistakes.secret_in_view())
    subtitle = tuple(_place(each, lines, blocks) for each in section["subtitle"].items())
    actions = [key for key in blocks.keys if blocks.is_action(key)]
    buttons = tuple(
        blocks.button(_place(each, actions, blocks), minor=True)
        for each in section["buttons"].items()
    )
    single = [key for key in actions if key in blocks.actions]
    setup = tuple(
        Button(_place(each, single, blocks), minor=True) for each in section["setup"].items()
    )
    by_page = _by_page(section["cards"])
    pages = [(title, _rows(cards, blocks)) for title, cards in by_page.items()]
    pages[-1][1].extend(rows_for_the_rest(blocks, accent))
    ends = pairwise(accumulate((len(rows) for _, rows in pages), initial=0))
    spans = {title: range(*end) for (title, _), end in zip(pages, ends, strict=True)}
    borrowed = _borrowed_rows(by_page, spans)
    titled = tuple(
        LayoutPage(title, span, tuple(sorted(borrowed[title] - {*span})))
        for title, span in spans.items()
    )
    every_row = tuple(row for _, rows in pages for row in rows)
    layout = Layout(subtitle, buttons, every_row, advice, titled if titled[1:] else (), setup)
    return layout if section.file.keeps_empty_cards else without_empty_cards(layout)


def _shown_words(section: Node) -> Iterator[str]:
    nodes = section["buttons"].items()
    for card in section["cards"].items():
        nodes += [card["corner"], *(each for line in card["show"].items() for each in line.items())]
    return (node.raw for node in nodes if isinstance(node.raw, str))


def _by_page(cards: Node) -> dict[Text, list[Node]]:
    pages: dict[Text, list[Node]] = {}
    title: Text = tr("Main")
    for card in cards.items():
        title = card["page"].text() if card["page"] else title
        pages.setdefault(title, []).append(card)
        if len(pages) > MAX_PAGES:
            raise card["page"].mistake(mistakes.too_many(MAX_PAGES))
    return pages or {title: []}


def _borrowed_rows(pages: dict[Text, list[Node]], spans: dict[Text, range]) -> dict[Text, set[int]]:
    """For each page, the indexes of the rows that have a card whose `also_on` names it."""
    named = (card["page"] for cards in pages.values() for card in cards if card["page"])
    titles = {str(page.raw): page.text() for page in named}
    borrowed: dict[Text, set[int]] = defaultdict(set)
    for title, cards in pages.items():
        numbers = _row_numbers(cards)
        for card, number in zip(cards, numbers, strict=True):
            for each in card["also_on"].items():
                borrowed[each.among(titles)].add(spans[title][sorted({*numbers}).index(number)])
    return borrowed


def _row_numbers(cards: list[Node]) -> list[int]:
    """A card without a `row` is in that of the card before."""
    return [*accumulate(cards, lambda row, card: card["row"].number(row), initial=1)][1:]


def _place(node: Node, known: Collection[str], blocks: BlockReader) -> str:
    """Reads a key and marks it placed. A field shown twice could get two values in a PDF form."""
    is_known = isinstance(node.raw, str) and node.raw in known
    key = node.fitting(known, () if is_known else [*blocks.keys, *blocks.actions])
    if key in blocks.placed:
        raise node.mistake(tr("“{word}” is on the sheet already. Remove one of the two.", word=key))
    blocks.placed.add(key)
    return key


def _rows(cards: list[Node], blocks: BlockReader) -> list[tuple[Column, ...]]:
    grid: dict[int, dict[int, Column]] = defaultdict(dict)
    for node, row in zip(cards, _row_numbers(cards), strict=True):
        if not node["column"] and max(grid[row], default=0) == MOST_ACROSS:
            raise node.mistake(mistakes.too_many(MOST_ACROSS))
        at = node["column"].number(max(grid[row], default=0) + 1)
        above = grid[row].get(at, Column(()))
        width = node["width"].number(above.weight)
        grid[row][at] = Column((*above.cards, _card(node, blocks)), width)
    return [tuple(grid[row][at] for at in sorted(grid[row])) for row in sorted(grid)]


def _card(node: Node, blocks: BlockReader) -> Card:
    items = node["show"].items()
    # The editor writes an empty list for a card that is still to be filled.
    if not items and node["show"].raw != []:
        raise node["show"].expected('show = ["notes"]')
    small = blocks.small_keys
    corner = blocks.small(_place(node["corner"], small, blocks)) if node["corner"] else None
    title, accent = node["title"].text(""), node["color"].string("")
    body: list[Block] = []
    for item in items:
        if item.raw == _DIVIDER:
            body.append(Divider())
        elif table := _table_in(item, blocks):
            is_title = not (title or items[1:])
            title = table.label if is_title else title
            body.append(LookupTable(table, is_headed=str(title) != str(table.label)))
        elif isinstance(item.raw, dict):
            is_plain, text = item["as_written"].flag(), item["text"]
            sentence = (
                Sentence(text.prose(), {}) if is_plain else read_sentence(text, blocks.scope, None)
            )
            body.append(TextBlock(partial(_filled, sentence), item["heading"].flag()))
        elif isinstance(item.raw, list) and item.items():
            keys = [_in_line(e, small, blocks) for e in item.items()]
            body.append(blocks.line(keys, accent))
        else:
            key = _place(item, blocks.keys, blocks)
            if not (body or node["title"]) and (blocks.is_list(key) or blocks.is_long(key)):
                title = blocks.stored.fields[key].label
            is_first = all(isinstance(block, TextBlock) for block in body)
            body += blocks.of(
                key, not (body or title or corner), accent, is_named=is_first and bool(title)
            )
    return Card(title, _with_stats_together(body), accent=accent, aside=corner)


def _table_in(item: Node, blocks: BlockReader) -> Table | None:
    """A table's bare name counts only where nothing else has that name."""
    tables = blocks.scope.tables
    if isinstance(item.raw, dict) and item["table"]:
        table = item["table"].among(tables)
    elif isinstance(item.raw, str) and item.raw in tables and item.raw not in blocks.keys:
        table = tables[item.raw]
    else:
        return None
    if len(table.lines) > MAX_ENTRIES or len(table.columns) > MAX_COLUMNS:
        cause = tr(
            "A card shows a table of at most {rows} rows and {columns} columns. Split it.",
            rows=MAX_ENTRIES,
            columns=MAX_COLUMNS,
        )
        raise item.mistake(cause)
    return table


def _filled(sentence: Sentence, sheet: Sheet) -> Text:
    return sentence.filled(Context(sheet))


def _with_stats_together(body: list[Block]) -> tuple[Block, ...]:
    """Merges consecutive stat lines into one block, so that they can be aligned."""
    blocks: list[Block] = []
    for block in body:
        match (*blocks[-1:], block):
            case (Stats(above, True), Stats(below, True)):
                blocks[-1] = Stats(above + below, in_lines=True)
            case _:
                blocks.append(block)
    return tuple(blocks)


def _in_line(node: Node, small: Collection[str], blocks: BlockReader) -> str:
    if isinstance(node.raw, str) and node.raw in blocks.keys and node.raw not in small:
        cause = tr(
            "“{word}” needs a line of its own. Take it out of the inner brackets.", word=node.raw
        )
        raise node.mistake(cause)
    return _place(node, small, blocks)
