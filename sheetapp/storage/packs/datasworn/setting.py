"""A book's truths, and Delve's themes, domains and sites, which are rolled on like oracles."""

from msgspec import to_builtins

from sheetapp.i18n import Text, tr, trc
from sheetapp.storage.packs.datasworn.markdown import macro_ids
from sheetapp.storage.packs.datasworn.oracles import Oracles, range_of
from sheetapp.storage.packs.datasworn.reader import QUEST_STARTER, Reader, labelled, name_from
from sheetapp.storage.packs.datasworn.schema import Book, Oracle, Row, Site, SiteCard, Truth

_TRUTHS = tr("Truths")
_LAST_TOTAL = 100


def add_truths(book: Book, reader: Reader, oracles: Oracles) -> None:
    for truth in reader.read(book.truths, Truth):
        reader.note_licence(truth, str(_TRUTHS))
        rows = [_option(truth, row, reader, oracles) for row in truth.options]
        about = "\n\n".join(filter(None, [truth.summary, truth.your_character]))
        oracle = Oracle(new_id=truth.id, name=truth.name, summary=about, dice=truth.dice, rows=rows)
        oracles.add(oracle, [str(_TRUTHS)])


def add_sites(book: Book, reader: Reader, oracles: Oracles) -> None:
    theme, domain = tr("Look this roll up in the theme"), tr("Look this roll up in the domain")
    for title, cards in (tr("Themes"), book.site_themes), (tr("Domains"), book.site_domains):
        for card in reader.read(cards, SiteCard):
            reader.note_licence(card, str(title))
            tables = {
                trc("of a place or a creature", "Features"): _shared(card.features, theme, domain),
                tr("Dangers"): _shared(card.dangers, theme, tr("Look this roll up in the move")),
            }
            for name, rows in ((name, rows) for name, rows in tables.items() if rows):
                own = Oracle(new_id=f"{card.id}/{name}", name=str(name), rows=rows)
                own.summary, own.description = card.summary, card.description
                oracles.add(own, [str(title), card.name])
    denizens = str(tr("Denizens"))
    for site in reader.read(book.delve_sites, Site):
        reader.note_licence(site, denizens)
        for row in site.denizens:
            row.text = row.name or name_from(row.npc or "") or str(tr("Choose one yourself"))
        own = Oracle(new_id=site.id, name=site.name, summary=site.description, rows=site.denizens)
        oracles.add(own, [denizens])


def _option(truth: Truth, row: Row, reader: Reader, oracles: Oracles) -> Row:
    """One of a truth's options as a row, which draws from the option's own table if it has one."""
    path, description = [str(_TRUTHS), truth.name], row.description or ""
    inner = [*reader.read(row.oracles, Oracle)]
    if row.table:
        # Before 0.1.0, this table has no name or id, and only the option's text names it.
        raw = row.table if isinstance(row.table, dict) else {"rows": to_builtins(row.table)}
        name = f"{truth.name} {range_of(row)}"
        key = next(iter(macro_ids(description)), name)
        inner += reader.read({key: {**raw, "name": name, "_id": key}}, Oracle)
    for each in inner:
        oracles.add(each, path)
    quest = labelled(QUEST_STARTER, row.quest_starter)
    text = "\n\n".join(filter(None, [row.summary, description, quest]))
    return Row(roll=row.roll, min=row.min, max=row.max, text=text)


def _shared(rows: list[Row], below: Text, above: Text) -> list[Row]:
    """A theme and a domain share one d100. Each one's table says where the other totals go."""
    if not (spans := [row.span for row in rows if row.span]):
        return []
    first, last = min(spans)[0], max(spans)[1]
    before = [Row(min=1, max=first - 1, text=str(below))] if first > 1 else []
    after = [Row(min=last + 1, max=_LAST_TOTAL, text=str(above))] if last < _LAST_TOTAL else []
    return [*before, *rows, *after]
