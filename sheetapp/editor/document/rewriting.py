"""Brings a TOML text's statements in line with changed data."""

from typing import Any

from sheetapp.editor.document.matching import is_same, origins, unmoved
from sheetapp.editor.document.statements import (
    Statement,
    is_long_table,
    new_entry,
    new_section,
    split,
)
from sheetapp.editor.document.syntax import assignment
from sheetapp.editor.document.values import key_text, rewritten
from sheetapp.homebrew.source.node import Path

_Table = dict[str, Any]


def with_data(text: str, old: _Table, new: _Table) -> str:
    """`old` is the data that the text holds. The result holds `new`."""
    document = _Document(text if text.endswith("\n") else text + "\n")
    document.change_table((), old, new)
    return document.text() if text.endswith("\n") else document.text().removesuffix("\n")


class _Document:
    def __init__(self, text: str) -> None:
        self._statements, self._tail = split(text)
        self._by_path: dict[Path, list[Statement]] = {}
        """The statements at or below each path. It is emptied when they change."""

    def text(self) -> str:
        return "".join(each.lead + each.text + each.end for each in self._statements) + self._tail

    def _under(self, path: Path) -> list[Statement]:
        for each in () if self._by_path else self._statements:
            for depth in range(len(each.path) + 1):
                self._by_path.setdefault(each.path[:depth], []).append(each)
        return [*self._by_path.get(path, ())]

    def _change(self, path: Path, old: Any, new: Any) -> bool:
        """Returns False if the new value cannot be written in the old one's form."""
        if is_same(old, new):
            return True
        first = self._under(path)[0]
        if first.path == path and not first.is_heading:
            key, equals, value = assignment(first.text)
            first.text = key + equals + rewritten(value, old, new)
        elif isinstance(old, dict) and isinstance(new, dict) and (new or first.path == path):
            self.change_table(path, old, new)
        elif isinstance(old, list) and isinstance(new, list) and _are_tables(new):
            self._change_tables(path, old, new)
        else:
            return False
        return True

    def change_table(self, path: Path, old: _Table, new: _Table) -> None:
        old = self._with_keys_renamed(path, old, new)
        keys = list(new)
        in_place = {keys[n] for n in unmoved(list(old), keys)}
        # Old statements go last, because until then they show where the table is.
        outdated = [each for key in old if key not in new for each in self._under((*path, key))]
        before: list[Statement] | None = []
        for n, key in enumerate(keys):
            own = (*path, key)
            is_written = key in old and self._change(own, old[key], new[key])
            if is_written and key in in_place:
                before = None
                continue
            before = self._under((*path, keys[n - 1])) if before is None else before
            former = self._under(own)
            later = [each for each in keys[n + 1 :] if each in in_place]
            before = self._place(own, new[key], before, later, former if is_written else [])
            outdated += (each for each in former if each not in before)
        self._remove(set(outdated))

    def _with_keys_renamed(self, path: Path, old: _Table, new: _Table) -> _Table:
        """An entry whose key alone has changed keeps its line and its comments."""
        names = {}
        for was, now in zip(old, new, strict=False):
            if was not in new and now not in old and is_same(old[was], new[now]):
                entry = self._under((*path, was))[0]
                if entry.path == (*path, was) and entry.section == path:
                    entry.path, names[was] = (*path, now), now
                    self._by_path = {}
                    entry.text = key_text([now]) + "".join(assignment(entry.text)[1:])
        return {names.get(key, key): value for key, value in old.items()}

    def _place(
        self,
        path: Path,
        value: Any,
        before: list[Statement],
        later: list[str],
        own: list[Statement],
    ) -> list[Statement]:
        """Puts a key after the statements `before`, and ahead of the `later` keys.

        Returns its statements, which are its `own` if those fit there.
        """
        table = path[:-1]
        entries = [
            each
            for each in self._under(table)
            if len(each.section) <= len(table) and not each.is_under(path)
        ]
        is_among_entries = any(e.is_under((*table, key)) for e in entries for key in later[:1])
        follows_heading = bool(before) and before[-1] not in entries
        has_heading = bool(own) and own[0].is_heading
        wants_heading = follows_heading or has_heading or not entries
        wants_heading |= len(path) == 1 or (len(path) == 2 and is_long_table(value) and not own)
        if isinstance(value, dict) and wants_heading and not (is_among_entries and table):
            new = own if has_heading else [*new_section(path, value)]
            last = before[-1:] or entries[-1:]
            anchor = last[0] if last else self._under(table)[0]
            self._insert(new, anchor, is_after=bool(last))
        elif not entries:
            # Only the headings of its own tables have made this table so far.
            new = [*new_section(table, {}), new_entry(path, table, value)]
            self._insert(new, self._under(table)[0], is_after=False)
        else:
            anchor = entries[-1] if follows_heading else before[-1] if before else entries[0]
            fits = own and all(each.section == anchor.section for each in own)
            new = own if fits else [new_entry(path, anchor.section, value)]
            self._insert(new, anchor, is_after=bool(before) or anchor.is_heading)
        return new

    def _insert(self, new: list[Statement], anchor: Statement, is_after: bool) -> None:
        place, moved = self._statements.index(anchor) + is_after, set(new)
        rest = [each for each in self._statements[place:] if each not in moved]
        # A heading would take over the entries that follow it.
        skipped = next((n for n, each in enumerate(rest) if each.is_heading), len(rest))
        skipped *= new[0].is_heading
        first = [each for each in self._statements[:place] if each not in moved]
        self._statements, self._by_path = [*first, *rest[:skipped], *new, *rest[skipped:]], {}

    def _remove(self, outdated: set[Statement]) -> None:
        """Comments on lines of their own stay, since they may be about more than one entry."""
        if not outdated:
            return
        kept, comments = [], ""
        for each in self._statements:
            if each not in outdated:
                each.lead, comments = comments + each.lead, ""
                kept.append(each)
            elif "#" in each.lead:
                comments += each.lead.rstrip(" \t")
        self._statements, self._tail, self._by_path = kept, comments + self._tail, {}

    def _change_tables(self, path: Path, old: list[_Table], new: list[_Table]) -> None:
        """For an array that is written as [[tables]]."""
        sources = origins(old, new)
        for n, table in zip(sources, new, strict=True):
            if n is not None:
                self.change_table((*path, n), old[n], table)
        if sources == [*range(len(old))]:
            return
        former = self._under(path)
        ordered = [
            each
            for place, (n, table) in enumerate(zip(sources, new, strict=True))
            for each in (
                new_section((*path, place), table) if n is None else self._under((*path, n))
            )
        ]
        self._insert(ordered, former[0], is_after=False)
        self._remove({*former} - {*ordered})


def _are_tables(items: list[Any]) -> bool:
    return bool(items) and all(isinstance(each, dict) for each in items)
