"""Writes a value, and rewrites one inside its own brackets."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import tomlkit

from sheetapp.editor.document.matching import is_same, origins
from sheetapp.editor.document.syntax import assignment, key_steps, tokens

LINE_LENGTH = 100


def key_text(steps: Sequence[str]) -> str:
    return ".".join(tomlkit.key(step).as_string() for step in steps)


def written(value: Any) -> str:
    """The value on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{key_text([key])} = {written(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return str(tomlkit.item(value).as_string())


def written_in_lines(value: Any) -> str:
    """Like `written`, but a long list has a line for each item."""
    line = written(value)
    if len(line) <= LINE_LENGTH or not isinstance(value, list):
        return line
    return "[\n" + "".join(f"  {written(each)},\n" for each in value) + "]"


def rewritten(text: str, old: Any, new: Any) -> str:
    """`text` says `old`. The result says `new`, with as much of that text as still holds."""
    if is_same(old, new):
        return text
    if isinstance(old, list) and isinstance(new, list) and old:
        return _array(text, old, new)
    if isinstance(old, dict) and isinstance(new, dict) and old and new:
        return _inline_table(text, old, new)
    if isinstance(new, str) and text[0] == "'" and "'" not in new and new.isprintable():
        return tomlkit.string(new, literal=True).as_string()
    if isinstance(new, str) and text.startswith('"""') and "\n" in new.strip():
        # TOML drops a line break that directly follows the opening quotes.
        return '"""\n' + tomlkit.string(new, multiline=True).as_string()[3:].lstrip("\n")
    return written(new)


class _Item(NamedTuple):
    lead: str
    """The spaces, line breaks and comments before it."""
    text: str
    note: str = ""
    """The comment at the end of its line."""


class _Brackets:
    """An array or an inline table that has items."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans: list[tuple[int, int]] = []
        commas: list[int] = []
        for token in tokens(text):
            if token.depth == 1 and token.text == ",":
                commas.append(token.start)
            elif token.depth and not token.is_filler:
                start = self._spans.pop()[0] if len(self._spans) > len(commas) else token.start
                self._spans.append((start, token.end))
        self._ends_in_comma = len(commas) == len(self._spans)
        self.items: list[_Item] = []
        lead = text[1 : self._spans[0][0]]
        for n, (start, end) in enumerate(self._spans):
            stop = self._spans[n + 1][0] if self._spans[n + 1 :] else len(text) - 1
            comma = commas[n] if n < len(commas) else stop
            gap = text[end:comma] + text[comma + 1 : stop]
            rest_of_line = gap.partition("\n")[0]
            note = rest_of_line if "#" in rest_of_line else ""
            self.items.append(_Item(lead, text[start:end], note))
            lead = gap[len(note) :]
        self._tail = lead

    def with_items(self, items: Sequence[tuple[int | None, str]]) -> str:
        """Takes each item's text, with the index of the old item whose comments it keeps."""
        if [origin for origin, _ in items] == [*range(len(self.items))]:
            text = self._text
            for (start, end), (_, new) in reversed([*zip(self._spans, items, strict=True)]):
                text = text[:start] + new + text[end:]
            return text
        if not any("\n" in each for each in (self._tail, *(item.lead for item in self.items))):
            inside = self.items[0].lead + ", ".join(text for _, text in items) + self._tail
        else:
            inside = "".join(self._lines(items))
        return self._text[0] + inside + self._text[-1]

    def _lines(self, items: Sequence[tuple[int | None, str]]) -> Iterator[str]:
        leads = [each.lead for each in self.items if "\n" in each.lead] or ["\n  "]
        new_line = "\n" + leads[-1].rpartition("\n")[2]
        kept = {origin for origin, _ in items}
        note = ""
        for n, (origin, text) in enumerate(items):
            item = _Item(new_line, "") if origin is None else self.items[origin]
            yield new_line if note and "\n" not in item.lead else item.lead
            yield text + ("," if self._ends_in_comma or items[n + 1 :] else "") + item.note
            note = item.note
        # A comment on a line of its own may be about more than the item that was removed.
        lost = [e.lead for n, e in enumerate(self.items) if n not in kept and "#" in e.lead]
        yield from (lead.rstrip() for lead in lost)
        yield "\n" if (note or lost) and "\n" not in self._tail else self._tail


def _array(text: str, old: list[Any], new: list[Any]) -> str:
    brackets = _Brackets(text)
    items = [
        (n, written(value) if n is None else rewritten(brackets.items[n].text, old[n], value))
        for n, value in zip(origins(old, new), new, strict=True)
    ]
    return brackets.with_items(items)


def _inline_table(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    brackets = _Brackets(text)
    pairs = [assignment(item.text) for item in brackets.items]
    places = {key_steps(pair.key): n for n, pair in enumerate(pairs)}
    dotted = {steps[:n] for steps in places for n in range(1, len(steps))}

    def items(above: tuple[str, ...], was: Any, now: Any) -> Iterator[tuple[int | None, str]]:
        for name, value in now.items():
            if (steps := (*above, name)) in places:
                key, equals, old_text = pairs[places[steps]]
                yield places[steps], key + equals + rewritten(old_text, was[name], value)
            elif steps in dotted and isinstance(value, dict) and value:
                yield from items(steps, was[name], value)
            else:
                yield None, f"{key_text(steps)} = {written(value)}"

    return brackets.with_items([*items((), old, new)])
