"""Sentence: text with placeholders for values, such as "{damage} damage"."""

import re
from collections.abc import Mapping

from msgspec import Struct

from sheetapp.homebrew.formulas.names import THIS, Context, Name, Scope
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Message, Text, number
from sheetapp.model.values.fields import TextField

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Sentence(Struct, frozen=True):
    text: Text
    names: Mapping[str, Name]

    def filled(self, context: Context) -> Text:
        if not self.names:
            return self.text
        values = {
            key: context.this if key == THIS else name.shown(context)
            for key, name in self.names.items()
        }
        if isinstance(self.text, Message):
            return Message(self.text.source, values)
        return _PLACEHOLDER.sub(lambda found: _in_words(values[found[1]]), self.text)


def _in_words(value: Text | int) -> str:
    return number(value) if isinstance(value, int) else str(value)


def read_sentence(node: Node, scope: Scope, default: str | None = "") -> Sentence:
    text = node.prose(default)
    keys = _PLACEHOLDER.findall(node.raw or "")
    node.charge(ITEM_WORK * len(keys))
    plain = {key: name for key, name in scope.names.items() if "." not in key} if keys else {}
    with node.with_stand_in("…"):
        names = {key: node.with_raw(key).among(plain) for key in keys}
    if any(isinstance(name.field, TextField) and name.field.secret for name in names.values()):
        raise node.mistake(mistakes.secret_in_view())
    return Sentence(text, names)
