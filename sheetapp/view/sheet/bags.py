"""A bag or a deck: what is left in it, and what has been drawn."""

from itertools import groupby

from msgspec import Struct

from sheetapp.dice.bags import Token
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.bag_fields import BagField, BagState, token_names
from sheetapp.model.values.fields import ToggleField
from sheetapp.model.values.playing_cards import SUITS
from sheetapp.view.sheet.entries import EntryView, value_view


class KindView(Struct, frozen=True):
    token: Token
    left: int
    held: int
    """How many the bag holds when it is full."""


class BagView(Struct, frozen=True):
    key: str
    label: Text
    hint: Text
    is_deck: bool
    is_shared: bool
    is_locked: bool
    """Whether what it holds is fixed. Drawing and shuffling are never locked."""
    gauge: Text
    """Such as "41 of 52 left"."""
    kinds: tuple[KindView, ...]
    drawn: tuple[Token, ...]
    """The latest first."""
    face_down: int
    """How many were drawn in secret. `kinds` still counts them as left."""

    @property
    def title(self) -> Text:
        return tr("{bag} (the party’s)", bag=self.label) if self.is_shared else self.label

    @property
    def groups(self) -> list[list[KindView]]:
        """The kinds that it holds: a deck's by suit, and a bag's all together."""
        held = (each for each in self.kinds if each.held)
        return [[*own] for _, own in groupby(held, lambda e: self.is_deck and e.token.traits[0])]

    @property
    def left_text(self) -> Text:
        """How many of each suit or kind are left."""
        groups = self.groups if self.is_deck else [[each] for each in self.kinds if each.held]
        names = (SUITS.get(own[0].token.traits[0], "") * self.is_deck for own in groups)
        counts = (
            joined(" ", [name or own[0].token.label, f"×{sum(each.left for each in own)}"])
            for name, own in zip(names, groups, strict=True)
        )
        return joined("  ·  ", counts)

    @property
    def drawn_text(self) -> Text:
        if not (self.drawn or self.face_down):
            return tr("Nothing is drawn yet.")
        tokens = joined(", ", [self.face_down_text, token_names(self.drawn) if self.drawn else ""])
        return tr("Drawn: {tokens}", tokens=tokens)

    @property
    def face_down_text(self) -> Text:
        return tr("{count} face down", count=self.face_down) if self.face_down else ""

    def tick_of(self, kind: KindView) -> EntryView:
        """The check box that stands for one token on paper."""
        return value_view(
            ToggleField(self.key, joined(": ", [self.label, kind.token.label])), False
        )

    @property
    def shuffle_name(self) -> Text:
        return tr("Shuffle {bag}", bag=self.label)


def bag_view(sheet: Sheet, key: str) -> BagView:
    field, value = sheet.game.find(key, BagField), sheet[key]
    return BagView(
        key,
        field.label,
        field.hint,
        field.bag.is_deck,
        field.is_shared,
        sheet.is_locked(key),
        field.show(value),
        tuple(map(KindView, field.bag.tokens, field.left(value), field.held(value))),
        tuple(reversed(field.drawn(value))),
        len(BagState.of(value).face_down),
    )
