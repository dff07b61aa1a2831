"""A game file as plain data, read and changed by paths."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Any

from sheetapp.editor.keys import free_key
from sheetapp.editor.shorthand import bare_key, has_fixed_keys, kind_inside, spelled_out
from sheetapp.homebrew.schema import GAME
from sheetapp.homebrew.schema.kinds import Kind
from sheetapp.homebrew.source.node import Path as Path
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.values.names import key_as_label

GONE = tr("That is no longer in the game.")


class Draft:
    """Every method sees through shorthand, and a single value counts as a list of one."""

    def __init__(self, raw: dict[str, Any], used_keys: Collection[str] = ()) -> None:
        self.raw = raw
        self.used_keys = used_keys
        """The keys that the game has ever had. Characters may still hold values under them."""
        self.earlier: Sequence[str] = ()
        """The game's earlier texts in this session, the latest first."""
        self.selection: Path | None = None
        """What to select once the edit has been made."""

    def copy(self) -> "Draft":
        return Draft(deepcopy(self.raw), self.used_keys)

    def get(self, path: Path, default: Any = None) -> Any:
        value = self._walk(path)[1]
        return default if value is None else value

    def items(self, path: Path) -> list[Any]:
        return list(spelled_out(GAME, self.get(path), 0))

    def keys(self, path: Path) -> list[str]:
        return list(spelled_out(*self._walk(path), ""))

    def label(self, path: Path) -> str:
        return str(self.get((*path, "label"), key_as_label(str(path[-1]))))

    def set(self, path: Path, value: Any) -> None:
        """Makes any missing table on the way. None removes the value."""
        if value is None:
            self.remove(path)
        else:
            _put(GAME, self.raw, path, deepcopy(value))

    def remove(self, path: Path) -> None:
        """A setting that is left as an empty list or table goes too."""
        if self.get(path) is None:
            return
        kind, value = self._walk(path[:-1])
        rest = spelled_out(kind, value, path[-1])
        del rest[path[-1]]
        is_setting = len(path) > 2 and has_fixed_keys(self._walk(path[:-2])[0])
        if path[1:]:
            self.set(path[:-1], None if is_setting and not rest else rest)

    def insert(self, path: Path, value: Any, index: int | None = None) -> None:
        items = self.items(path)
        items.insert(len(items) if index is None else index, value)
        self.set(path, items)

    def move(self, path: Path, index: int) -> None:
        """Moves a list's item, or a table's key, among its siblings."""
        self.require(path)
        holder, step = path[:-1], path[-1]
        order: list[Any] = (
            self.keys(holder) if isinstance(step, str) else [*range(len(self.items(holder)))]
        )
        order.remove(step)
        order.insert(max(0, index), step)
        moved = {each: self.get((*holder, each)) for each in order}
        self.set(holder, moved if isinstance(step, str) else [*moved.values()])

    def rename(self, path: Path, key: str) -> None:
        self.require(path)
        holder, keys = path[:-1], self.keys(path[:-1])
        if key != path[-1] and key in keys:
            raise Problem(tr("“{word}” is already in use. Choose another name.", word=key))
        self.set(holder, {key if k == path[-1] else k: self.get((*holder, k)) for k in keys})

    def require(self, path: Path) -> None:
        if self.get(path) is None:
            raise Problem(GONE)

    def new_key(self, label: Text, within: Path = ()) -> str:
        """A key that this game has never had. `within` is a table with names of its own."""
        return free_key(str(label), self.raw, self.used_keys, within, self.keys(within))

    def _walk(self, path: Path) -> tuple[Kind, Any]:
        kind: Kind = GAME
        value: Any = self.raw
        for step in path:
            holder = spelled_out(kind, value, step)
            kind, value = kind_inside(kind, holder, step), _child(holder, step)
        return kind, value


def _child(holder: Any, step: str | int) -> Any:
    if isinstance(step, int):
        return holder[step] if 0 <= step < len(holder) else None
    return holder.get(step)


def _put(kind: Kind, value: Any, path: Path, new: Any) -> Any:
    """Returns `value` with `new` at `path`. It stays short if it can."""
    if not path:
        return new
    step = path[0]
    holder = spelled_out(kind, value, step)
    inner = _put(kind_inside(kind, holder, step), _child(holder, step), path[1:], new)
    if isinstance(step, int) and not 0 <= step <= len(holder):
        raise Problem(GONE)
    if isinstance(step, int):
        holder[step : step + 1] = [inner]
    else:
        holder[step] = inner
    was_short = value is not None and holder is not value and len(holder) == 1
    is_implied = step == 0 or step == bare_key(kind, inner)
    return inner if was_short and is_implied and not isinstance(inner, list) else holder
