"""Reader: walks a book's collections, and notes what it cannot carry over."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.compendium.pack import free_id
from sheetapp.storage.packs.datasworn.markdown import plain
from sheetapp.storage.packs.datasworn.schema import Collection, Node, Raw

_Node = TypeVar("_Node", bound=Node)
QUEST_STARTER = tr("Quest starter")
_DEEPEST = 20
_MOST_NAMED = 8


def slug_of(datasworn_id: str) -> str:
    """Such as "face_danger", the last word of "move:classic/adventure/face_danger"."""
    return datasworn_id.replace(".", "/").rpartition("/")[2]


def name_from(datasworn_id: str) -> str:
    """For something of another book, of which only the id is known."""
    return slug_of(datasworn_id).replace("_", " ").title()


def labelled(label: Text, text: Text | None) -> str:
    """Such as "Drives: Find food". Empty if the text is."""
    return str(tr("{label}: {value}", label=label, value=text)) if text else ""


def listed(names: list[str]) -> Text:
    names = list(dict.fromkeys(names))
    shown, more = ", ".join(name[:60] for name in names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return tr("{names} and {count} more", names=shown, count=more) if more > 0 else shown


class Reader:
    def __init__(self) -> None:
        self.licences: dict[str, list[str]] = defaultdict(list)
        """The names of the things under each licence that one of them states for itself."""
        self._left_out: dict[Text, list[str]] = defaultdict(list)
        self._ids: set[str] = set()

    def note(self, cause: Text, name: str) -> None:
        self._left_out[cause].append(name)

    def warnings(self) -> list[Text]:
        return [joined(" ", [cause, listed(names)]) for cause, names in self._left_out.items()]

    def new_id(self, name: str) -> str:
        self._ids.add(made := free_id(name, self._ids))
        return made

    def read(self, raw: Raw | None, kind: type[_Node]) -> Iterator[_Node]:
        """Each of the values that is of that kind. A faulty one is noted, and the rest are read."""
        for key, each in (raw or {}).items():
            if node := self._converted(key, each, kind):
                yield node

    def _converted(self, key: str, raw: Any, kind: type[_Node]) -> _Node | None:
        try:
            node = msgspec.convert(raw, kind)
        except msgspec.ValidationError as error:
            self.note(
                tr("Left out, as it does not follow the format ({cause}):", cause=str(error)), key
            )
            return None
        node.name = " ".join(plain(node.name).split()) or name_from(key)
        node.new_id = node.id or key
        return node

    def walk(
        self, raw: Raw | None, kind: type[_Node], path: tuple[Collection, ...] = ()
    ) -> Iterator[tuple[tuple[Collection, ...], _Node]]:
        """Each thing in these collections, with the collections that it is in."""
        for collection in self.read(raw, Collection):
            if len(path) == _DEEPEST:
                self.note(tr("Left out, as it is nested too deeply:"), collection.name)
                continue
            here = *path, collection
            for node in self.read(collection.contents, kind):
                self.note_licence(node, here[0].name)
                yield here, node
            yield from self.walk(collection.collections, kind, here)

    def note_licence(self, node: Node, part: str) -> None:
        if node.source and node.source.license:
            self.licences[node.source.license.rstrip("/")].append(part)
