"""Spelling: turns a formula's names into the labels that players know, and back."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from sheetapp.homebrew.formulas import Name, Scope
from sheetapp.homebrew.formulas.names import KEYWORDS, THIS
from sheetapp.homebrew.source.mistakes import closest, unknown
from sheetapp.i18n import Argument, Message, Text, storable_text, tr
from sheetapp.model.values.fields import ListField, TextField

_QUOTED = r"""(?<!\w)(?:"[^"]*"|'[^']*')"""
# A word before a bracket is a function or a table, and is left as it is.
_KEY_OR_QUOTED = re.compile(
    rf"({_QUOTED}|(?<![\w.])[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)?(?![\w(]))"
)
_OWN_WORDS = {
    *KEYWORDS, "if", "min", "max", "abs", "sum", "count", "showing", "highest", "lowest", "matches",
    "dice", "to",
}  # fmt: skip
# A label that could be read as a number, dice or a calculation is not used.
_READS_AS_FORMULA = re.compile(r"^[^\w“]|^\d*[dD]?[\dF%]*$|^\d*[dD]\d|[+*<>={}\"]|\s[-−/]\s")
_SIZE_IN_BRACKETS = re.compile(r"(?<![^\W\d])d\(([^()]*)\)")
_COUNT_IN_BRACKETS = re.compile(r"(?<!\w)\(([^()]*)\)(?=d[\dF({])")


class Spelling:
    def __init__(self, scope: Scope, this: Text = "") -> None:
        self._scope = scope
        labels = {key: storable_text(label) for key, label in _labels(scope, this)}
        uses = Counter(labels.values())
        self.labels = {
            key: label if uses[label] == 1 and _is_usable(label, key, labels) else key
            for key, label in labels.items()
        }
        """What is shown for each name."""
        self._keys = {label: key for key, label in self.labels.items()}
        self._keys_in_any_case = {label.lower(): key for label, key in self._keys.items()}

    def completions(self) -> list[str]:
        """Numbers come first, since a formula seldom needs a text."""
        texts = {k for k, name in self._scope.names.items() if isinstance(name.field, TextField)}
        keys = sorted(self.labels, key=lambda key: (key in texts, self.labels[key].casefold()))
        tables = (f"{key}(" for key, table in self._scope.tables.items() if not table.is_list)
        return [*(self.labels[key] for key in keys), *tables]

    def pieces(self, formula: str) -> list[tuple[str, bool]]:
        """The formula as it is shown, in pieces, each with whether it is a name."""
        parts = filter(None, _KEY_OR_QUOTED.split(formula))
        found = [(self.labels.get(part, part), part in self.labels) for part in parts]
        # Labels side by side might read as another label. Such a formula is shown as it is.
        return (
            found
            if self.stored("".join(text for text, _ in found)) == formula
            else [(formula, False)]
        )

    def shown(self, formula: str) -> str:
        return "".join(text for text, _ in self.pieces(formula))

    def stored(self, typed: str) -> str:
        """Takes labels in any case, the names themselves, and round brackets inside dice."""
        typed = _SIZE_IN_BRACKETS.sub(r"d{\1}", _COUNT_IN_BRACKETS.sub(r"{\1}", typed))
        lowered = typed.lower()
        present = sorted((e for e in self._keys if e.lower() in lowered), key=len, reverse=True)
        if not present:
            return typed
        labels = "|".join(map(re.escape, present))
        return re.sub(rf"(?i){_QUOTED}|(?<![\w.])(?:{labels})(?![\w(]|\.\w)", self._key_for, typed)

    def _key_for(self, found: re.Match[str]) -> str:
        if (words := found[0]) in self._keys:
            return self._keys[words]
        is_as_meant = words in self.labels or words in _OWN_WORDS
        return words if is_as_meant else self._keys_in_any_case.get(words.lower(), words)

    def in_message(self, text: Text) -> Text:
        """A mistake's message, with labels for the names that it quotes."""
        if not isinstance(text, Message):
            return text
        word, known = (str(text.arguments.get(key, "")) for key in ("word", "known"))
        # What was typed may be near a label, though it is near none of the names.
        is_unknown = word not in self.labels and known.partition(",")[0] in self.labels
        if is_unknown and closest(word, self._keys):
            return unknown(word, self._keys)
        quoted = {key: self._argument(each) for key, each in text.arguments.items()}
        return Message(text.source, quoted, text.plural, text.context)

    def _argument(self, value: Argument) -> Argument:
        if isinstance(value, Message):
            return self.in_message(value)
        if isinstance(value, str) and value[:1] == value[-1:] == '"':
            # A message quotes the whole formula like this.
            return f'"{self.shown(value[1:-1])}"'
        return self.shown(value) if isinstance(value, str) else value


def _is_usable(label: str, key: str, labels: Mapping[str, str]) -> bool:
    is_another_name = label != key and (label in labels or label in _OWN_WORDS)
    return bool(label) and not (is_another_name or _READS_AS_FORMULA.search(label))


def _labels(scope: Scope, this: Text) -> Iterator[tuple[str, Text]]:
    for key, name in scope.names.items():
        yield key, this if key == THIS else _label(key, name, scope)
    for rows in scope.lists.values():
        yield rows.key, rows.label
        yield from ((f"{rows.key}.{each.key}", _of(rows, each.label)) for each in rows.columns)


def _label(key: str, name: Name, scope: Scope) -> Text:
    owner, dot, part = key.partition(".")
    label = name.field.label
    if key == "previous":
        return tr("Previous total")
    if owner == THIS and dot:
        is_stat = name.field.key == key
        return tr("for {stat}", stat=label) if is_stat else tr("its {column}", column=label)
    if dot and part and owner in scope.names:
        return tr("{label}: {value}", label=scope.names[owner].field.label, value=label)
    return label


def _of(rows: ListField, column: Text) -> Text:
    return tr("{label}: {value}", label=rows.label, value=column)
