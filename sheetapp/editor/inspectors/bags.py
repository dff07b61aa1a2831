"""The settings of a bag and of a deck."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls, box_for, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import add_button, cross, settings, typed_number
from sheetapp.editor.key_help import key_at
from sheetapp.editor.mending import mend_all
from sheetapp.editor.parts.adding import unique
from sheetapp.editor.parts.values import first_tokens
from sheetapp.editor.removing import RemovePart
from sheetapp.forms.form import Part, Row, Section
from sheetapp.i18n import Text, joined, tr


def _spell_out(draft: Draft, tokens: Path) -> None:
    """Turns a list of names, in which repeats count, into a table of counts."""
    if not isinstance(draft.get(tokens), dict):
        draft.set(tokens, dict(Counter(map(str, draft.items(tokens)))))


class EditTokens(Edit, frozen=True):
    tokens: Path
    edit: Edit | None = None
    """None adds a kind of token."""

    def apply(self, draft: Draft) -> None:
        _spell_out(draft, self.tokens)
        if self.edit:
            self.edit.apply(draft)
            return
        labels = [draft.label((*self.tokens, key)) for key in draft.keys(self.tokens)]
        new = {"count": 1, "label": unique(tr("Token"), labels)}
        draft.set((*self.tokens, draft.new_key("token", self.tokens)), new)


class SetKind(Edit, frozen=True):
    """Turns a bag into a deck, or back."""

    path: Path
    type: str

    def apply(self, draft: Draft) -> None:
        if draft.get((*self.path, "type")) != self.type:
            own = {"type": self.type, "tokens": first_tokens() if self.type == "bag" else None}
            for key in ("jokers", "values", *own):
                draft.set((*self.path, key), own.get(key))
            mend_all(draft)


def _kind(c: Controls, path: Path) -> Part:
    kinds, now = {"bag": tr("Bag"), "deck": tr("Deck")}, c.data.get((*path, "type"))
    return labelled(tr("Kind"), c.pick("kind", tr("Kind"), kinds, now, partial(SetKind, path)))


def bag_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    own, tokens = Controls(c.context), (*path, "tokens")
    own.data = c.data.copy()
    _spell_out(own.data, tokens)
    yield _kind(c, path)
    yield Section(tr("Tokens"), joined(" · ", [tr("Count"), tr("Worth")]))
    for n, key in enumerate(own.data.keys(tokens), 1):
        yield _token(own, (*tokens, key), joined(" ", [tr("Token"), n]))
    yield add_button(tr("Another token"), EditTokens(tokens))
    yield from settings(c, path, "party", "reshuffles")


def _token(c: Controls, path: Path, name: Text) -> Part:
    def change(key: str, value: object) -> Edit:
        return EditTokens(path[:-1], Set((*path, key), value))

    def number(key: str, label: Text) -> Part:
        return typed_number(c, (*path, key), joined(": ", [name, label]), partial(change, key))

    label = c.line(box_for(path), name, c.data.label(path), lambda e: change("label", e or None))
    remove = EditTokens(path[:-1], RemovePart(path)) if c.data.keys(path[:-1])[1:] else None
    numbers = number("count", tr("Count")), number("value", tr("Worth"))
    return Row([label, *numbers, cross(name, remove)])


def deck_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    yield _kind(c, path)
    yield labelled(tr("Jokers"), c.number((*path, "jokers"), "", low=0, high=4))
    yield from settings(c, path, "party", "reshuffles")
    yield Section(tr("Worth of cards"))
    for name in ("ace", "jack", "queen", "king", "joker"):
        key = key_at(c.data, value := (*path, "values", name))
        usual = key.default if isinstance(key.default, int) else 0
        yield labelled(key.label, c.number(value, "", default=usual))
