"""What is being printed, a character or a blank sheet, and what of it may be shown."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from sheetapp.i18n import Text, joined
from sheetapp.model.game.game import Game
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.secrets import without_secrets, without_unknown_keys
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import TextField, TrackField, Values
from sheetapp.model.values.records import PARTS, is_for, records, with_records
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.typesetting.looks import LOOKS
from sheetapp.paper.typesetting.style import accent_named
from sheetapp.structs import replace
from sheetapp.view.sheet.blank_sheet_hints import Primer
from sheetapp.view.sheet.blocks import BlockView, stored_keys
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.sheet import sheet_view, unplaced_card
from sheetapp.view.sheet.viewer import Viewer


class Subject:
    """The page and the attachment are both made from `sheet`, so neither can tell more."""

    def __init__(self, item: Sheet | Game, options: PaperOptions) -> None:
        self.options = options
        self.blank = isinstance(item, Game)
        self.sheet = (
            item.sheet() if isinstance(item, Game) else Sheet(item.game, _on_paper(item, options))
        )
        self.game = self.sheet.game
        self.look = LOOKS[self.game.look.name]
        self.own_accent = accent_named(self.game.accent, options.colour)
        viewer = Viewer(hides_secrets=options.hide_secrets and not self.blank)
        self.view = sheet_view(self.sheet, viewer)
        self.unplaced = unplaced_card(self.sheet, self.view, viewer)

    @property
    def title(self) -> Text:
        return self.game.name if self.blank else self.view.title

    @cached_property
    def primer(self) -> Primer:
        return Primer(self.game)

    def value(self, entry: EntryView) -> Any:
        """None on a blank sheet, but for the text that a game starts a field with."""
        if self.blank:
            return (entry.value or None) if isinstance(entry.field, TextField) else None
        return entry.value

    def derived(self, text: Text) -> Text:
        return "" if self.blank else text

    def formula(self, key: str) -> Text:
        """Only a blank sheet has them."""
        return str(self.primer.formula(key)) if self.blank else ""

    def roll(self, button: ButtonView | None) -> str:
        """The dice and their odds. Nothing, for an action that throws none or cannot be taken."""
        if button is None:
            return ""
        if self.blank:
            return str(self.primer.roll(button.action))
        return str(joined(" · ", [button.outlook.formula, button.outlook.chance]))

    def instructions(self, block: BlockView | None) -> Iterator[Text]:
        """Those that are about this block alone, or with None those that no one block has."""
        if not self.blank:
            return
        keys = stored_keys(block) if block else set()
        for each in self.primer.instructions:
            homes = (own for own in self._keys_by_block if own.issuperset(each.keys))
            if next(homes, set()) == keys and (keys or not block):
                yield each.text

    @cached_property
    def _keys_by_block(self) -> list[set[str]]:
        cards = (card for row in self.view.rows for column in row for card in column.cards)
        return [stored_keys(block) for card in (*cards, self.unplaced) for block in card.blocks]

    def accent(self, name: str) -> str:
        return self.own_accent if self.look.one_colour else accent_named(name, self.options.colour)


def _on_paper(sheet: Sheet, options: PaperOptions) -> Character:
    if options.rested:
        sheet = apply(sheet, effect_expiry.at_rest(sheet))
    character, fields = sheet.character, sheet.game.fields
    values = character.values
    favourites = tuple(
        each for each in character.favourites if each.get("game", character.game) == character.game
    )
    unknown = character.unknown
    if options.rested:
        tracks = {field.key for field in fields if isinstance(field, TrackField)}
        values = {key: value for key, value in values.items() if key not in tracks}
    if options.hide_secrets:
        values, unknown = without_secrets(fields, values), {}
        favourites = tuple(
            {key: each[key] for key in ("name", "expr", "target") if key in each}
            for each in favourites
        )
    for part in PARTS:
        kept: Iterable[Values] = records(character, part)
        if part == "journal":
            kept = kept if options.journal else ()
        else:
            kept = (each for each in kept if is_for(each, character.game))
        if options.hide_secrets:
            kept = map(partial(without_unknown_keys, part), kept)
        character = with_records(character, part, kept)
    return replace(
        character, values=values, other_sheets={}, favourites=favourites, unknown=unknown
    )
