"""Searches packs by what a result shows: its name and the start of its text, and by its tags."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from sheetapp.model.compendium.pack import ActionText, Entry, Pack, PackFoe, PackTable
from sheetapp.view.sheet.search import searchable

Item: TypeAlias = Entry | PackTable | PackFoe | ActionText
TABLES, FOES, TEXTS = "$tables", "$foes", "$texts"
"""The kinds of item besides entries, whose kind is the key of their list."""
START_OF_TEXT = 160


class Found(NamedTuple):
    pack: Pack
    item: Item


_Line: TypeAlias = tuple[str, str, str, Item]
"""An item's kind, its name and tags, the start of its text, and the item."""

_known: dict[tuple[str, str, str], tuple[Sequence[Item], list[_Line]]] = {}
"""By game, pack and part. Folding 20,000 texts takes longer than a key may."""


def search(
    packs: Sequence[Pack], kinds: Collection[str] | None, wanted: str, most: int
) -> tuple[list[Found], int]:
    """The best matches, and how many more there are. With no `kinds`, every kind is searched.

    Names that begin as wanted come first, then other names and tags, and then texts.
    """
    start = searchable(wanted.strip())
    # Texts keep their accents, because taking them out of so much would delay the first search.
    words = [(searchable(word), word.casefold()) for word in wanted.split()]
    ranks: list[list[tuple[Pack, list[_Line]]]] = [[], [], []]
    for pack in packs:
        for lines in _parts(pack):
            found = named = lines if kinds is None else [e for e in lines if e[0] in kinds]
            for word, accented in words:
                found = [e for e in found if word in e[1] or accented in e[2]]
                named = [e for e in named if word in e[1]]
            first = [e for e in named if e[1].startswith(start)] if start else named
            for rank, matches in zip(ranks, (first, named, found), strict=True):
                rank.append((pack, matches))
    best: dict[int, Found] = {}
    for pack, matches in (each for rank in ranks for each in rank):
        for *_, item in matches[:most] if len(best) < most else ():
            best.setdefault(id(item), Found(pack, item))
    shown = [*best.values()][:most]
    return shown, sum(len(matches) for _, matches in ranks[-1]) - len(shown)


def _parts(pack: Pack) -> Iterator[list[_Line]]:
    for part in ("entries", "tables", "foes", "texts"):
        items, key = getattr(pack, part), (pack.game, pack.id, part)
        before, lines = _known.get(key, ((), []))
        if items is not before:
            # An edit changes one item, so the lines of the others are used again.
            old = {id(each[3]): each for each in lines}
            _known[key] = items, (lines := [old.get(id(each)) or _line(each) for each in items])
        yield lines


def _line(item: Item) -> _Line:
    if isinstance(item, Entry):
        kind, tags, text = item.list_key, item.tags, item.description
    elif isinstance(item, PackTable):
        kind, tags, text = TABLES, (item.collection,), item.description
    elif isinstance(item, PackFoe):
        kind, tags, text = FOES, item.tags, ""
    else:
        kind, tags, text = TEXTS, (item.action,), item.text
    name = " ".join((item.name, *tags)) if tags else item.name
    name = name.lower() if name.isascii() else searchable(name)
    return kind, name, text[:START_OF_TEXT].casefold(), item
