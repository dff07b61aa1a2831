"""Makes a pack for Ironsworn from a Datasworn file, the open data of that game and its kin."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.compendium.pack import Pack, free_id
from sheetapp.model.counting import Count, counted, stages, uncounted
from sheetapp.storage.disk import json_text
from sheetapp.storage.disk.files import Unreadable, problems_as, read_bytes
from sheetapp.storage.disk.text import decode
from sheetapp.storage.packs import pack_file
from sheetapp.storage.packs.datasworn.assets import asset_entry, rarity_entry
from sheetapp.storage.packs.datasworn.markdown import plain
from sheetapp.storage.packs.datasworn.moves import move_texts
from sheetapp.storage.packs.datasworn.npcs import GAME, npc_contents
from sheetapp.storage.packs.datasworn.oracles import Oracles
from sheetapp.storage.packs.datasworn.reader import Reader, labelled, listed
from sheetapp.storage.packs.datasworn.schema import Asset, Book, Move, Node, Npc, Oracle, Rarity
from sheetapp.storage.packs.datasworn.setting import add_sites, add_truths

_CLASSIC = "classic"
_CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/([\d.]+)")


def read_datasworn(path: Path, count: Count = uncounted) -> tuple[Pack, list[Text]]:
    data = read_bytes(path, pack_file.LARGEST)
    with problems_as(Unreadable, path):
        try:
            book = msgspec.convert(json_text.loads(decode(data).text), Book)
        except msgspec.ValidationError as error:
            raise Problem(tr("a value does not fit ({detail})", detail=str(error)[:300])) from None
        pack, warnings = _pack_of(book, count)
        if not (pack.texts or any(pack.contents())):
            raise Problem(tr("it has no oracle, asset, move or NPC that can be read"))
        # Encoding checks the limits, so that a pack that could not be saved is refused at once.
        pack_file.encode(pack)
    return pack, warnings


def _pack_of(book: Book, count: Count) -> tuple[Pack, list[Text]]:
    """The pack, and what could not be carried over."""
    reader = Reader()
    oracles = Oracles(reader)
    oracles_done, assets_done, tables_done = stages(count, 3)
    for path, oracle in counted([*reader.walk(book.oracles, Oracle)], oracles_done):
        oracles.add(oracle, [each.name for each in path], path[-1].column_labels)
    moves = [move for _, move in reader.walk(book.moves, Move)]
    assets = [asset for _, asset in reader.walk(book.assets, Asset)]
    for names, oracle in _embedded_oracles(moves, assets, reader):
        oracles.add(oracle, names)
    add_truths(book, reader, oracles)
    add_sites(book, reader, oracles)
    entries = [asset_entry(asset, reader, oracles) for asset in counted(assets, assets_done)]
    entries += (rarity_entry(each, reader, oracles) for each in reader.read(book.rarities, Rarity))
    npcs = (npc for _, npc in reader.walk(book.npcs, Npc))
    foes = [pair for npc in npcs for pair in npc_contents(npc, reader, oracles)]
    title = " ".join(plain(book.title).split()) or book.id or "Datasworn"
    pack = Pack(
        id=free_id(f"datasworn {book.id or title}"),
        game=GAME,
        name=title,
        credit=" · ".join(filter(None, [title, _authors(book), book.url])),
        licence=_licence(book, reader),
        entries=(*entries, *(entry for entry, _ in foes)),
        tables=oracles.tables(tables_done),
        foes=tuple(foe for _, foe in foes),
        texts=tuple(move_texts(moves, oracles)),
    )
    return pack, [*_limits(book, pack, reader), *reader.warnings()]


def _embedded_oracles(
    moves: list[Move], assets: list[Asset], reader: Reader
) -> Iterator[tuple[list[str], Oracle]]:
    """Since 0.1.0, a move's or an ability's own oracles stand inside it."""
    owners = [(str(tr("Moves")), move.name, move.oracles) for move in moves]
    owners += ((str(tr("Assets")), a.name, each.oracles) for a in assets for each in a.abilities)
    for part, name, raw in owners:
        for oracle in reader.read(raw if isinstance(raw, dict) else None, Oracle):
            yield [part] if oracle.name == name else [part, name], oracle


def _authors(book: Book) -> str:
    return ", ".join(plain(each.name) for each in book.authors)


def _licence(book: Book, reader: Reader) -> str:
    """The book's licence, and each other one that some of its parts are under."""
    own = (book.license or "").rstrip("/")
    others = {key: parts for key, parts in reader.licences.items() if key != own}
    lines = [_licence_name(own) if own else str(tr("The file states no licence."))]
    lines += (labelled(listed(parts), _licence_name(key)) for key, parts in others.items())
    return "\n".join(lines)


def _licence_name(address: str) -> str:
    found = _CREATIVE_COMMONS.match(address)
    return f"CC {found[1].upper()} {found[2]} ({address})" if found else address


def _limits(book: Book, pack: Pack, reader: Reader) -> Iterator[Text]:
    if (book.ruleset or book.id) != _CLASSIC:
        yield tr("The sheet and its buttons keep Ironsworn’s rules, where this book’s differ.")
    if any(entry.list_key == "assets" for entry in pack.entries):
        yield tr("An asset changes no roll by itself. Give what it adds as the roll’s modifier.")
    if places := [place.name for _, place in Reader().walk(book.atlas, Node)]:
        yield tr("Left out, as a pack has no atlas: {names}", names=listed(places))
