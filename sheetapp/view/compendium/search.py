"""Searches packs by the names, tags and texts of what they hold."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress, islice, repeat
from operator import contains, is_not, or_
from typing import NamedTuple, TypeAlias

from sheetapp.model.compendium.pack import ActionText, Entry, Pack, PackFoe, PackTable
from sheetapp.view.sheet.search import searchable

Item: TypeAlias = Entry | PackTable | PackFoe | ActionText
TABLES, FOES, TEXTS = "$tables", "$foes", "$texts"
"""The kinds of item besides entries, whose kind is the key of their list."""


class Found(NamedTuple):
    pack: Pack
    item: Item


class _Index(NamedTuple):
    """The items of one kind in one pack. Its lists are searched by `map`, which is quickest."""

    items: Sequence[Item]
    names: list[str]
    """Each name with its tags, without case or accents."""
    texts: list[str]
    """These keep their accents, because taking them out of so much would delay the picker."""


_known: dict[tuple[str, str, str], tuple[object, dict[str, _Index]]] = {}
"""By game, pack and part of the pack: the items that were indexed, and an index of each kind."""


def search(
    packs: Sequence[Pack], kinds: Collection[str] | None, wanted: str, most: int
) -> tuple[list[Found], bool]:
    """The best matches, and whether there are more. With no `kinds`, every kind is searched."""
    indexes = [
        (pack, index)
        for pack in packs
        for kind, index in _indexes(pack)
        if kinds is None or kind in kinds
    ]
    best: dict[int, Found] = {}
    for matching in (_by_start, _by_name, _by_text):
        for pack, index in indexes:
            for place in islice(matching(index, wanted), most + 1):
                best.setdefault(id(index.items[place]), Found(pack, index.items[place]))
            if len(best) > most:
                return [*best.values()][:most], True
    return [*best.values()], False


def _by_start(index: _Index, wanted: str) -> Iterator[int]:
    start = repeat(searchable(wanted.strip()))
    return compress(range(len(index.names)), map(str.startswith, index.names, start))


def _by_name(index: _Index, wanted: str) -> Iterator[int]:
    first, *others = sorted(searchable(wanted).split(), key=len, reverse=True) or [""]
    places = compress(range(len(index.names)), map(contains, index.names, repeat(first)))
    return (n for n in places if all(word in index.names[n] for word in others))


def _by_text(index: _Index, wanted: str) -> Iterator[int]:
    """Each word may be in the name or in the text."""
    _, names, texts = index
    words = sorted(wanted.lower().split(), key=len, reverse=True) or [""]
    (plain, typed), *others = ((searchable(word), word) for word in words)
    has_first = map(or_, map(contains, names, repeat(plain)), map(contains, texts, repeat(typed)))
    places = compress(range(len(names)), has_first)
    return (n for n in places if all(one in names[n] or two in texts[n] for one, two in others))


def _indexes(pack: Pack) -> Iterator[tuple[str, _Index]]:
    parts = ("", pack.entries), (TABLES, pack.tables), (FOES, pack.foes), (TEXTS, pack.texts)
    for kind, items in parts:
        indexed, by_kind = _known.get(key := (pack.game, pack.id, kind), ((), {}))
        if items is not indexed:
            grouped: Mapping[str, Sequence[Item]] = {kind: items} if kind else _by_list(pack)
            by_kind = {own: _updated(by_kind.get(own), grouped[own]) for own in grouped}
            _known[key] = items, by_kind
        yield from by_kind.items()


def _by_list(pack: Pack) -> dict[str, list[Entry]]:
    lists = defaultdict(list)
    for entry in pack.entries:
        lists[entry.list_key].append(entry)
    return lists


def _updated(old: _Index | None, items: Sequence[Item]) -> _Index:
    """A key that is typed in one item must not index thousands of others again."""
    if old is None or len(old.items) != len(items):
        return _index(items)
    places = [*compress(range(len(items)), map(is_not, old.items, items))]
    _, names, texts = _index([items[place] for place in places])
    for place, name, text in zip(places, names, texts, strict=True):
        old.names[place], old.texts[place] = name, text
    return old._replace(items=items)


def _index(items: Sequence[Item]) -> _Index:
    names = [" ".join((e.name, *(e.tags if type(e) is Entry else _tags(e)))) for e in items]
    texts = [(e.description if type(e) is Entry else _text(e)).lower() for e in items]
    # All names are folded as one text, which is much quicker, unless one has a line break.
    folded = searchable("\n".join(names)).split("\n")
    return _Index(items, folded if len(folded) == len(names) else [*map(searchable, names)], texts)


def _tags(item: Item) -> Sequence[str]:
    return [item.collection] if isinstance(item, PackTable) else getattr(item, "tags", ())


def _text(item: Item) -> str:
    return item.text if isinstance(item, ActionText) else getattr(item, "description", "")
