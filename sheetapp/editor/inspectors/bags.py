"""The settings of a bag and of a deck."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls, box_for
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import (
    add_button,
    cross,
    labelled,
    settings,
    typed_number,
)
from sheetapp.editor.mending import mend_all
from sheetapp.editor.parts.adding import unique
from sheetapp.editor.parts.values import first_tokens
from sheetapp.editor.removing import RemovePart
from sheetapp.forms.form import Part, Row, Section
from sheetapp.i18n import Text, joined, tr

_CARDS = {
    "ace": (tr("Ace"), 1),
    "jack": (tr("Jack"), 11),
    "queen": (tr("Queen"), 12),
    "king": (tr("King"), 13),
    "joker": (tr("Joker"), 0),
}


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

    return Row(
        [
            c.line(
                box_for(path),
                name,
                c.data.label(path),
                lambda e: change("label", e.strip() or None),
            ),
            typed_number(
                c, (*path, "count"), joined(": ", [name, tr("Count")]), lambda n: change("count", n)
            ),
            typed_number(
                c, (*path, "value"), joined(": ", [name, tr("Worth")]), lambda n: change("value", n)
            ),
            cross(
                name,
                EditTokens(path[:-1], RemovePart(path)) if c.data.keys(path[:-1])[1:] else None,
            ),
        ]
    )


def deck_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    yield _kind(c, path)
    yield labelled(tr("Jokers"), c.number((*path, "jokers"), "", low=0, high=4))
    yield from settings(c, path, "party", "reshuffles")
    yield Section(tr("Worth of cards"))
    for key, (label, usual) in _CARDS.items():
        yield labelled(label, c.number((*path, "values", key), "", name=label, default=usual))
